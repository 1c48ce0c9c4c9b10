import type { Subject } from '../../../domain/catalogue-entry';

/** Kept apart from the list, so that coming back from an entry finds the list as it was left. */
class Browsing {
  query = $state('');
  subject = $state<Subject | ''>('');
  topic = $state('');
  /** 0 for every year. */
  year = $state(0);
  lastOpened?: string;
}

export const browsing = new Browsing();
