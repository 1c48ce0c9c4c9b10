import MiniSearch from 'minisearch';
import type { CatalogueEntry } from '../domain/catalogue-entry';
import { withCatalogueWords } from './teachers-terms';
import { stems } from './terms';

const FIELD_WEIGHTS = { name: 3, belief: 2, symptom: 1.5, topic: 2, notes: 0.5 };
const FREQUENCY_WEIGHTS = { common: 1.5, rare: 0.8 };
/** A match this much weaker than the best is there only for sharing a stray word. */
const WEAKEST_SHOWN = 0.15;

/** Gives a search over these entries, which returns the matches, best first. */
export function searchOver<Entry extends CatalogueEntry>(
  entries: readonly Entry[],
): (search: string) => Entry[] {
  const index = new MiniSearch({
    fields: Object.keys(FIELD_WEIGHTS),
    tokenize: stems,
    searchOptions: {
      boost: FIELD_WEIGHTS,
      // The last word may be half typed, and any long one misspelt.
      prefix: (term, place, terms) => term.length > 2 && place === terms.length - 1,
      fuzzy: (term) => (term.length > 5 ? 1 : false),
      boostDocument: (place: number) => {
        const frequency = entries[place]?.frequency;
        return frequency ? FREQUENCY_WEIGHTS[frequency] : 1;
      },
    },
  });
  index.addAll(entries.map(fieldsOf));

  return (search) => {
    const named = entries.filter(({ id }) => id === search.trim());
    if (named.length > 0) return named;
    const found = index.search([...new Set(withCatalogueWords(search).split(' '))].join(' '));
    const least = WEAKEST_SHOWN * (found[0]?.score ?? 0);
    return found.filter(({ score }) => score >= least).map(({ id }) => entries[id] as Entry);
  };
}

function fieldsOf(entry: CatalogueEntry, place: number) {
  const { id, subject, topic, belief, symptom, feedback, teacherNote, ownNote, examples } = entry;
  const questions = examples.map(({ question }) => question);
  return {
    id: place,
    // The id of a teacher's own belief says nothing.
    name: entry.source ? belief : id,
    belief,
    symptom,
    topic: subject === 'python' ? `${topic} python` : topic,
    notes: [feedback, teacherNote, ownNote, ...questions].join(' '),
  };
}
