import * as v from 'valibot';
import { ruledAnswers } from '../../src/classroom/saved-classes';
import type { BeliefRecord, LabelledAnswer } from '../../src/domain/belief-record';
import { InputError } from '../../src/domain/input-error';
import { catalogue } from '../../src/explain/catalogue';
import { forgetEmbeddings } from '../../src/explain/ranking';
import { readCatalogueCsv } from '../../src/formats/catalogue-csv';
import { checkImportSize } from '../../src/formats/decode-text';
import { readLabelledCsv } from '../../src/formats/labelled-csv';
import { ifStored, readSaved, withStore } from './with-store';

export type SchoolFile = 'catalogue' | 'answers';

export interface SchoolSummary {
  catalogue?: { fileName: string; count: number };
  /** `unmatched` answers name a misconception that is in no catalogue, and teach nothing. */
  answers?: { fileName: string; count: number; unmatched: number };
}

const COLLECTION = 'school';
const REVISION = 'revision';

const text = v.optional(v.string());
const Records = v.object({
  fileName: v.string(),
  rows: v.array(v.object({ id: v.string(), belief: v.string(), topic: text, feedback: text })),
});
const Answers = v.object({
  fileName: v.string(),
  rows: v.array(
    v.object({
      question: v.string(),
      answer: v.string(),
      misconception: v.string(),
      correct: text,
      topic: text,
      options: v.optional(v.array(v.string())),
    }),
  ),
});

async function saved<Value>(key: SchoolFile, shape: v.GenericSchema<Value>) {
  const result = v.safeParse(shape, await readSaved(COLLECTION, key));
  return result.success ? result.output : undefined;
}

const rulings = async () => (await ifStored(ruledAnswers)) ?? [];

/** Changes whenever a file is imported or removed, or a teacher overrules a finding, in any tab. */
export async function schoolRevision(): Promise<string> {
  return JSON.stringify([await readSaved(COLLECTION, REVISION), await rulings()]);
}

/** The built-in records and the school's. Where an id is in both, the school's wording wins. */
export async function allRecords(): Promise<BeliefRecord[]> {
  const builtIn = catalogue().filter(({ subject }) => subject === 'maths');
  const own = (await saved('catalogue', Records))?.rows ?? [];
  // A teacher may have named a belief of their own.
  const named = (await rulings()).map(({ misconception: id, belief }) => ({ id, belief }));
  return [...new Map([...named, ...builtIn, ...own].map((record) => [record.id, record])).values()];
}

export async function labelledAnswers(): Promise<LabelledAnswer[]> {
  return [...((await saved('answers', Answers))?.rows ?? []), ...(await rulings())];
}

async function countUnmatched(answers: LabelledAnswer[]): Promise<number> {
  const known = new Set((await allRecords()).flatMap(({ id, belief }) => [id, belief]));
  return answers.filter(({ misconception }) => !known.has(misconception)).length;
}

export async function schoolSummary(): Promise<SchoolSummary> {
  const [records, answers] = [await saved('catalogue', Records), await saved('answers', Answers)];
  return {
    catalogue: records && { fileName: records.fileName, count: records.rows.length },
    answers: answers && {
      fileName: answers.fileName,
      count: answers.rows.length,
      unmatched: await countUnmatched(answers.rows),
    },
  };
}

async function save(key: SchoolFile, value: unknown): Promise<void> {
  await withStore((store) =>
    store.write([
      value
        ? { kind: 'put', collection: COLLECTION, key, value }
        : { kind: 'delete', collection: COLLECTION, key },
      { kind: 'put', collection: COLLECTION, key: REVISION, value: Math.random() },
    ]),
  );
}

/** Replaces the earlier file of this kind. A file that cannot be used changes nothing. */
export async function importSchoolFile(kind: SchoolFile, file: File): Promise<void> {
  checkImportSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (kind === 'catalogue')
    return save(kind, { fileName: file.name, rows: readCatalogueCsv(bytes) });

  const rows = readLabelledCsv(bytes);
  if ((await countUnmatched(rows)) === rows.length) {
    throw new InputError(
      `None of its misconceptions, such as "${rows[0]?.misconception}", is in the catalogue. Import your catalogue first.`,
    );
  }
  await save(kind, { fileName: file.name, rows });
}

/** What was computed from the file goes with it. */
export async function removeSchoolFile(kind: SchoolFile): Promise<void> {
  await withStore(forgetEmbeddings);
  await save(kind, undefined);
}
