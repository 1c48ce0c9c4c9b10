import type { Department } from '../../department/department';
import type { CatalogueEntry } from '../../domain/catalogue-entry';
import { searchOver } from '../../retrieval/catalogue-search';
import { withCatalogue } from '../bridge/catalogue';
import { withClassroom } from '../bridge/classroom';
import { hasKnowledge } from './has-knowledge';
import { asEntry, keptBeliefs } from './kept-beliefs';
import { Latest } from './latest.svelte';

type Contents = Awaited<ReturnType<Department['contents']>>;

async function contents(): Promise<Contents> {
  if (await hasKnowledge()) return withClassroom((worker) => worker.department.contents());
  const entries = await withCatalogue((worker) => worker.fullCatalogue());
  return { entries, beliefs: [], questions: [] };
}

/** Every belief on this device, built in or not, and the question bank. */
class KnownBeliefs extends Latest<Contents> {
  readonly #search = $derived(searchOver(this.value?.entries ?? []));

  load(): Promise<boolean> {
    return this.run(async () => {
      const [known, kept] = await Promise.all([contents(), keptBeliefs()]);
      return { ...known, entries: [...known.entries, ...kept.map(asEntry)] };
    });
  }

  /** Best first. With nothing typed, all of them in the catalogue's order. */
  matching(query: string): CatalogueEntry[] {
    return query.trim() === '' ? (this.value?.entries ?? []) : this.#search(query);
  }
}

export const known = new KnownBeliefs();
