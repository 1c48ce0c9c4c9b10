import * as v from 'valibot';
import type { LabelledAnswer } from '../domain/belief-record';
import { StoredQuestion } from '../formats/quiz/stored-question';
import { StoreError, type Change, type Store, type StoreReader } from '../ports/store';
import type { Classroom } from './classroom';

export const CLASSES = 'classes';
export const STANDINGS = 'standings';
// Apart from the class, so that overruling one answer does not write every answer again.
const sittingsOf = (classId: string) => `sittings/${classId}`;

const text = v.optional(v.string());
const texts = v.optional(v.array(v.string()));
const subject = v.picklist(['maths', 'python']);
const given = { subject, question: v.string(), answer: v.string(), correct: text, code: text };
const belief = { id: v.string(), belief: v.string() };

const ClassRecord = v.object({
  revision: v.string(),
  name: v.string(),
  simulated: v.optional(v.literal(true)),
  pupils: v.array(
    v.object({
      id: v.number(),
      identities: v.array(
        v.object({
          name: v.string(),
          email: text,
          id: text,
          anonymous: v.optional(v.literal(true)),
        }),
      ),
      mergedInto: v.optional(v.number()),
      listed: v.optional(v.literal(true)),
      name: text,
      hiddenNumber: v.optional(v.number()),
    }),
  ),
  nextPupilId: v.number(),
  sittingIds: v.array(v.string()),
  rulings: v.array(
    v.object({
      ...given,
      decision: v.union([
        v.object({ kind: v.literal('belief'), ...belief }),
        v.object({ kind: v.literal('slip') }),
        v.object({ kind: v.literal('right') }),
      ]),
    }),
  ),
  suggestions: v.array(
    v.object({
      ...given,
      ideas: v.array(
        v.object({
          ...belief,
          evidence: v.picklist(['replayed', 'observed', 'model-checked', 'suggested']),
          working: text,
        }),
      ),
      askedModel: v.boolean(),
    }),
  ),
});

const SittingRecord = v.object({
  id: v.string(),
  title: v.string(),
  date: v.string(),
  subject,
  questions: v.array(
    v.object({
      label: v.string(),
      question: v.string(),
      correct: text,
      alsoCorrect: texts,
      options: texts,
      topic: text,
      problem: text,
      tests: text,
      cases: v.optional(v.array(v.object({ input: v.string(), output: text }))),
      solution: text,
      exact: v.optional(v.boolean()),
      fromQuiz: v.optional(StoredQuestion),
      proposedMethod: v.nullish(v.string()),
    }),
  ),
  absent: v.optional(v.array(v.number())),
  receipts: v.optional(v.array(v.object({ pupil: v.number(), receipt: v.number() }))),
  responses: v.array(
    v.object({
      pupil: v.number(),
      question: v.number(),
      answer: v.string(),
      platform: v.optional(v.picklist(['right', 'wrong'])),
    }),
  ),
});

export interface SavedClass {
  classroom: Classroom;
  revision: string;
}

export interface ClassSummary {
  id: string;
  name: string;
  simulated?: true;
  pupils: number;
  sittings: number;
  revision?: string;
}

/** A damaged class is listed too, so that it can be deleted. */
export async function listClasses(store: StoreReader): Promise<ClassSummary[]> {
  const summaries = [...(await store.entries(CLASSES))].map(([id, value]) => {
    const record = v.safeParse(ClassRecord, value);
    if (!record.success) return { id, name: 'A damaged class', pupils: 0, sittings: 0 };
    const { name, simulated, pupils, sittingIds, revision } = record.output;
    const unmerged = pupils.filter(({ mergedInto }) => mergedInto === undefined);
    return { id, name, simulated, pupils: unmerged.length, sittings: sittingIds.length, revision };
  });
  return summaries.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

/** The pupils of each real class, read without their answers. */
export async function pupilsByClass(store: StoreReader): Promise<[string, Classroom['pupils']][]> {
  return [...(await store.entries(CLASSES))].flatMap(([id, value]) => {
    const record = v.safeParse(v.pick(ClassRecord, ['simulated', 'pupils']), value);
    return record.success && !record.output.simulated ? [[id, record.output.pupils]] : [];
  });
}

export async function revisionOf(store: StoreReader, id: string): Promise<string | undefined> {
  return ((await store.get(CLASSES, id)) as { revision?: string } | undefined)?.revision;
}

export async function loadClass(store: StoreReader, id: string): Promise<SavedClass | undefined> {
  const value = await store.get(CLASSES, id);
  if (value === undefined) return undefined;
  const { revision, sittingIds, ...rest } = checked(ClassRecord, value);
  const stored = await store.entries(sittingsOf(id));
  // Another tab wrote between the two reads.
  if ((await revisionOf(store, id)) !== revision) return loadClass(store, id);
  const sittings = sittingIds.map((key) => checked(SittingRecord, stored.get(key)));
  return { classroom: { ...rest, id, sittings }, revision };
}

function checked<Value>(shape: v.GenericSchema<unknown, Value>, value: unknown): Value {
  const result = v.safeParse(shape, value, { abortEarly: true });
  if (result.success) return result.output;
  throw new StoreError(
    'damaged',
    'This class cannot be read, so it was left as it is. Restore it from a backup.',
  );
}

/** One write, which is refused as a conflict unless the store still holds `before`. */
export function saveClass(
  store: Store,
  before: SavedClass | undefined,
  after: SavedClass,
): Promise<void> {
  const { id, sittings, ...rest } = after.classroom;
  const collection = sittingsOf(id);
  const earlier = before?.classroom.sittings ?? [];
  const record = { ...rest, revision: after.revision, sittingIds: sittings.map((one) => one.id) };
  const changes: Change[] = [
    ...earlier
      .filter((sitting) => !sittings.includes(sitting))
      .map((sitting): Change => ({ kind: 'delete', collection, key: sitting.id })),
    ...sittings
      .filter((sitting) => !earlier.includes(sitting))
      .map((value): Change => ({ kind: 'put', collection, key: value.id, value })),
    { kind: 'put', collection: CLASSES, key: id, value: record },
    // It may hold a teacher's words for an answer that has now been deleted.
    { kind: 'delete', collection: STANDINGS, key: id },
  ];
  return store.write(changes, { collection: CLASSES, key: id, revision: before?.revision });
}

export function deleteClass(store: Store, id: string): Promise<void> {
  return store.write([
    { kind: 'clear', collection: sittingsOf(id) },
    { kind: 'delete', collection: STANDINGS, key: id },
    { kind: 'delete', collection: CLASSES, key: id },
  ]);
}

/** What teachers have decided about real maths answers, for retrieval to learn from. */
export async function ruledAnswers(
  store: StoreReader,
): Promise<(LabelledAnswer & { belief: string })[]> {
  return [...(await store.entries(CLASSES)).values()].flatMap((value) => {
    const record = v.safeParse(v.pick(ClassRecord, ['simulated', 'rulings']), value);
    if (!record.success || record.output.simulated) return [];
    return record.output.rulings.flatMap(({ subject, decision, ...attempt }) =>
      subject === 'maths' && decision.kind === 'belief'
        ? [{ ...attempt, misconception: decision.id, belief: decision.belief }]
        : [],
    );
  });
}
