import * as v from 'valibot';
import { ruledAnswers } from '../classroom/saved-classes';
import type { BeliefRecord, LabelledAnswer } from '../domain/belief-record';
import { InputError } from '../domain/input-error';
import { catalogue } from '../explain/catalogue';
import { forgetEmbeddings } from '../explain/ranking';
import { readCatalogueCsv } from '../formats/catalogue-csv';
import { bytesOf } from '../formats/decode-text';
import { readLabelledCsv } from '../formats/labelled-csv';
import { ifStored, readSaved, type Keeping } from '../ports/keeping';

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

/** A school's own catalogue and labelled answers, and what its teachers have ruled in Class. */
export class SchoolData {
  constructor(private readonly keeping: Keeping) {}

  /** Changes whenever a file is imported or removed, or a teacher overrules a finding, in any tab. */
  async revision(): Promise<string> {
    const ofFiles = await readSaved(this.keeping, COLLECTION, REVISION);
    return JSON.stringify([ofFiles, await this.#rulings()]);
  }

  /** The built-in records and the school's. Where an id is in both, the school's wording wins. */
  async records(): Promise<BeliefRecord[]> {
    const builtIn = catalogue().filter(({ subject }) => subject === 'maths');
    const own = (await this.#saved('catalogue', Records))?.rows ?? [];
    // A teacher may have named a belief of their own.
    const named = (await this.#rulings()).map(({ misconception: id, belief }) => ({ id, belief }));
    return [
      ...new Map([...named, ...builtIn, ...own].map((record) => [record.id, record])).values(),
    ];
  }

  async answers(): Promise<LabelledAnswer[]> {
    const imported = (await this.#saved('answers', Answers))?.rows ?? [];
    return [...imported, ...(await this.#rulings())];
  }

  async summary(): Promise<SchoolSummary> {
    const records = await this.#saved('catalogue', Records);
    const answers = await this.#saved('answers', Answers);
    return {
      catalogue: records && { fileName: records.fileName, count: records.rows.length },
      answers: answers && {
        fileName: answers.fileName,
        count: answers.rows.length,
        unmatched: await this.#countUnmatched(answers.rows),
      },
    };
  }

  /** Replaces the earlier file of this kind. A file that cannot be used changes nothing. */
  async import(kind: SchoolFile, file: File): Promise<void> {
    const bytes = await bytesOf(file);
    const rows = kind === 'catalogue' ? readCatalogueCsv(bytes) : await this.#readAnswers(bytes);
    await this.#save(kind, { fileName: file.name, rows });
  }

  /** What was computed from the file goes with it. */
  async remove(kind: SchoolFile): Promise<void> {
    await this.keeping.withStore(forgetEmbeddings);
    await this.#save(kind, undefined);
  }

  async #readAnswers(bytes: Uint8Array): Promise<LabelledAnswer[]> {
    const rows = readLabelledCsv(bytes);
    if ((await this.#countUnmatched(rows)) < rows.length) return rows;
    throw new InputError(
      `None of its misconceptions, such as "${rows[0]?.misconception}", is in the catalogue. Import your catalogue first.`,
    );
  }

  async #countUnmatched(answers: LabelledAnswer[]): Promise<number> {
    const known = new Set((await this.records()).flatMap(({ id, belief }) => [id, belief]));
    return answers.filter(({ misconception }) => !known.has(misconception)).length;
  }

  async #rulings() {
    return (await ifStored(this.keeping, ruledAnswers)) ?? [];
  }

  async #saved<Value>(key: SchoolFile, shape: v.GenericSchema<Value>) {
    const result = v.safeParse(shape, await readSaved(this.keeping, COLLECTION, key));
    return result.success ? result.output : undefined;
  }

  #save(key: SchoolFile, value: unknown): Promise<void> {
    return this.keeping.withStore((store) =>
      store.write([
        value
          ? { kind: 'put', collection: COLLECTION, key, value }
          : { kind: 'delete', collection: COLLECTION, key },
        { kind: 'put', collection: COLLECTION, key: REVISION, value: this.keeping.freshId() },
      ]),
    );
  }
}
