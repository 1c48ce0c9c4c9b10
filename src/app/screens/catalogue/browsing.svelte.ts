import type { CatalogueEntry } from '../../../domain/catalogue-entry';
import { withRules } from '../../bridge/rules';
import { Latest } from '../../state/latest.svelte';

/** Kept apart from the list, so that coming back from an entry finds the list as it was left. */
class Browsing {
  readonly entries = new Latest<CatalogueEntry[]>();
  query = $state('');
  topic = $state('');
  lastOpened?: string;

  load(): void {
    void this.entries.run(() => withRules((rules) => rules.catalogue()));
  }
}

export const browsing = new Browsing();
