import type { CatalogueEntry, Subject } from '../domain/catalogue-entry';
import { fullCatalogue } from '../explain/full-catalogue';
import type { Ruling } from './classroom';

export interface BeliefInfo
  extends
    Pick<CatalogueEntry, 'id' | 'belief'>,
    Partial<Pick<CatalogueEntry, 'topic' | 'feedback' | 'teacherNote'>> {
  /** Whether it has a page in the Catalogue. One that the teacher or a model named has none. */
  catalogued: boolean;
}

let entries: Map<string, CatalogueEntry> | undefined;

function knownBeliefs(): Map<string, CatalogueEntry> {
  return (entries ??= new Map(fullCatalogue().map((entry) => [entry.id, entry])));
}

export function beliefInfo(id: string, rulings: Ruling[] = []): BeliefInfo {
  const entry = knownBeliefs().get(id);
  if (entry) {
    const { belief, topic, feedback, teacherNote } = entry;
    return { id, belief, topic, feedback, teacherNote, catalogued: true };
  }
  const named = rulings.flatMap(({ decision }) =>
    decision.kind === 'belief' && decision.id === id ? [decision] : [],
  );
  return { id, belief: named[0]?.belief ?? id, catalogued: false };
}

export function beliefsIn(subject: Subject) {
  return [...knownBeliefs().values()]
    .filter((one) => one.subject === subject)
    .map(({ id, belief }) => ({ id, belief }));
}
