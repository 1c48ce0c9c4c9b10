import type { CatalogueEntry, Subject } from '../../../domain/catalogue-entry';
import { withCatalogue } from '../../bridge/catalogue';
import { asEntry, keptBeliefs } from '../../state/kept-beliefs';
import { Latest } from '../../state/latest.svelte';

/** Kept apart from the list, so that coming back from an entry finds the list as it was left. */
class Browsing {
  readonly entries = new Latest<CatalogueEntry[]>();
  query = $state('');
  subject = $state<Subject | ''>('');
  topic = $state('');
  lastOpened?: string;

  load(): void {
    void this.entries.run(async () => {
      const [builtIn, kept] = await Promise.all([
        withCatalogue((worker) => worker.fullCatalogue()),
        keptBeliefs(),
      ]);
      return [...builtIn, ...kept.map(asEntry)];
    });
  }
}

export const browsing = new Browsing();
