import * as v from 'valibot';
import { ruledAnswers } from '../classroom/saved-classes';
import { completed, knownAbout } from '../department/diagnose-known';
import { SavedKnowledge, SchoolCatalogue } from '../department/saved-knowledge';
import { REVISION, SCHOOL } from '../department/where-saved';
import type { Question, ReadingSettings } from '../domain/attempt';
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

const text = v.optional(v.string());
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

/** A school's own catalogue and labelled answers, its question bank, and what it has ruled in Class. */
export class SchoolData {
  readonly #knowledge: SavedKnowledge;

  constructor(private readonly keeping: Keeping) {
    this.#knowledge = new SavedKnowledge(keeping);
  }

  /** Changes whenever any of those does, in any tab. */
  async revision(): Promise<string> {
    await this.#knowledge.current();
    return JSON.stringify([this.#knowledge.revision, await this.#rulings()]);
  }

  /** With the question bank's key and method, where it comes with none of its own. */
  async completed<Asked extends Question>(asked: Asked, settings: ReadingSettings): Promise<Asked> {
    return completed(asked, knownAbout(asked, await this.#knowledge.current()), settings);
  }

  /** The built-in records and the school's. Where an id is in both, the school's wording wins. */
  async records(): Promise<BeliefRecord[]> {
    const { beliefs, school } = await this.#knowledge.current();
    const known = [...catalogue(), ...beliefs].filter(({ subject }) => subject === 'maths');
    // A teacher may have named a belief of their own.
    const named = (await this.#rulings()).map(({ misconception: id, belief }) => ({ id, belief }));
    return [
      ...new Map([...named, ...known, ...school].map((record) => [record.id, record])).values(),
    ];
  }

  async answers(): Promise<LabelledAnswer[]> {
    const imported = (await this.#saved('answers', Answers))?.rows ?? [];
    const ruled = await this.#rulings();
    const banked = (await this.#knowledge.current()).questions
      .flatMap(({ question, correct, tags }) =>
        tags.map(({ answer, belief }) => ({ question, correct, answer, misconception: belief.id })),
      )
      .filter(
        (one) =>
          !ruled.some(({ question, answer }) => question === one.question && answer === one.answer),
      );
    return [...imported, ...ruled, ...banked];
  }

  async summary(): Promise<SchoolSummary> {
    const records = await this.#saved('catalogue', SchoolCatalogue);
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
    const result = v.safeParse(shape, await readSaved(this.keeping, SCHOOL, key));
    return result.success ? result.output : undefined;
  }

  #save(key: SchoolFile, value: unknown): Promise<void> {
    return this.keeping.withStore((store) =>
      store.write([
        value
          ? { kind: 'put', collection: SCHOOL, key, value }
          : { kind: 'delete', collection: SCHOOL, key },
        { kind: 'put', collection: SCHOOL, key: REVISION, value: this.keeping.freshId() },
      ]),
    );
  }
}
