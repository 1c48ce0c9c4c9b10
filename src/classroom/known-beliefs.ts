import type { Knowledge } from '../department/knowledge';
import type { CatalogueEntry } from '../domain/catalogue-entry';
import { fullCatalogue } from '../explain/full-catalogue';

export interface BeliefInfo
  extends
    Pick<CatalogueEntry, 'id' | 'belief'>,
    Partial<Pick<CatalogueEntry, 'topic' | 'feedback' | 'teacherNote'>> {
  /** Whether it has a page in the Catalogue. */
  catalogued: boolean;
  /** Set unless it is built in. Its words were then not written for a pupil to read. */
  isPrivate?: true;
}

type Named = Pick<CatalogueEntry, 'id' | 'belief'>;

let builtIn: Map<string, CatalogueEntry> | undefined;

export function builtInInfo(id: string): CatalogueEntry | undefined {
  builtIn ??= new Map(fullCatalogue().map((entry) => [entry.id, entry]));
  return builtIn.get(id);
}

/** `named` gives the words for a belief that is in no catalogue, such as one from another school's quiz. */
export function beliefInfo(id: string, knowledge: Knowledge, named: Named[]): BeliefInfo {
  const entry = knowledge.entry(id, builtInInfo(id));
  if (!entry) {
    const belief = named.find((one) => one.id === id)?.belief ?? id;
    return { id, belief, catalogued: false, isPrivate: true };
  }
  const { belief, topic, feedback, source } = entry;
  const teacherNote = [entry.teacherNote, entry.ownNote].filter(Boolean).join(' ') || undefined;
  return {
    id,
    belief,
    topic,
    feedback,
    teacherNote,
    catalogued: true,
    ...(source && { isPrivate: true }),
  };
}
