import type { Question } from '../../domain/attempt';
import type { Subject } from '../../domain/catalogue-entry';
import { LimitError } from '../../domain/input-error';
import type { Testing } from '../../domain/mining';
import type { QuizQuestion } from '../quiz/quiz';
import type { ColumnUse } from './column-roles';

/** How a file names a pupil. */
export interface Identity {
  /** What to show. It is the email or the id when the file has nothing better. */
  name: string;
  email?: string;
  id?: string;
  /** The file does not say who this is, so they match nobody in another file. */
  anonymous?: true;
}

/** A maths question, or a programming exercise. `question` is empty when the file has only a label. */
export interface SetQuestion extends Question, Testing {
  /** Such as "Response 2". */
  label: string;
  /** Further options that the key allows. */
  alsoCorrect?: string[];
  /** What an exercise asks for, in words. */
  problem?: string;
  /** The question as Whywrong's own quiz has it. Answers are then marked by that alone. */
  fromQuiz?: QuizQuestion;
  /** A language model's reading, which marks nothing. Null if it had none, or the teacher refused it. */
  proposedMethod?: string | null;
}

export interface Response {
  /** Places in the lists of pupils and questions. */
  pupil: number;
  question: number;
  /** For an exercise, the program. */
  answer: string;
  /** How the platform marked it, where the file says. */
  platform?: 'right' | 'wrong';
}

export interface ImportedResponse extends Response {
  /** From 1, among this pupil's tries at this question. */
  attempt: number;
  isLastAttempt: boolean;
  /** Such as "Row 5", or a file's path. */
  source: string;
}

export interface Skipped {
  source: string;
  reason: string;
}

/** Everything in one export, whatever its layout. */
export interface Results {
  subject: Subject;
  /** Such as "Google Forms quiz". */
  layout: string;
  pupils: Identity[];
  questions: SetQuestion[];
  responses: ImportedResponse[];
  /** Each row or file that gave no response, and why. */
  skipped: Skipped[];
  /** Whatever else the teacher should know about how the file was read. */
  notes: string[];
  /** For a table: what each of its columns was taken to be. */
  columns?: ColumnUse[];
  /** Where a workbook has several sheets of answers: all of their names, and the one that was read. */
  sheets?: { names: string[]; chosen: string };
}

export interface Entry extends Pick<ImportedResponse, 'answer' | 'platform' | 'source'> {
  /** Entries by one pupil with the same slot are attempts at one question. */
  slot: string;
  /** The attempt's number, where the file has one. Otherwise the file's order holds. */
  order?: number;
}

const MAX_ANSWERS = 1_000_000;

/** Gathers an export's answers, giving each distinct pupil and question one place. */
export class ResultsBuilder {
  readonly skipped: Skipped[] = [];
  readonly notes: string[] = [];
  readonly #pupils = new Places<Identity>();
  readonly #questions = new Places<SetQuestion>();
  readonly #responses: ImportedResponse[] = [];
  readonly #attempts = new Map<string, { response: ImportedResponse; order: number }[]>();

  /** `key` tells pupils apart within this file. */
  pupil(identity: Identity, key = identity.id ?? identity.email ?? identity.name): number {
    return this.#pupils.placeOf(key.toLowerCase(), identity);
  }

  question(question: SetQuestion, key = JSON.stringify(question)): number {
    return this.#questions.placeOf(key, question);
  }

  add(pupil: number, question: number, { slot, order = 0, answer, platform, source }: Entry): void {
    if (this.#responses.length >= MAX_ANSWERS) {
      throw new LimitError('The file is over the limit of 1,000,000 answers.');
    }
    const response = { pupil, question, answer, platform, source, attempt: 1, isLastAttempt: true };
    this.#responses.push(response);
    const key = `${pupil} ${slot}`;
    const attempts = this.#attempts.get(key);
    if (attempts) attempts.push({ response, order });
    else this.#attempts.set(key, [{ response, order }]);
  }

  skip(source: string, reason: string): void {
    this.skipped.push({ source, reason });
  }

  finish(subject: Subject, layout: string): Results {
    for (const attempts of this.#attempts.values()) {
      attempts.sort((a, b) => a.order - b.order);
      attempts.forEach(({ response }, index) => {
        response.attempt = index + 1;
        response.isLastAttempt = index === attempts.length - 1;
      });
    }
    return {
      subject,
      layout,
      pupils: this.#pupils.items,
      questions: this.#questions.items,
      responses: this.#responses,
      skipped: this.skipped,
      notes: this.notes,
    };
  }
}

class Places<Item> {
  readonly items: Item[] = [];
  readonly #places = new Map<string, number>();

  placeOf(key: string, item: Item): number {
    if (!this.#places.has(key)) this.#places.set(key, this.items.push(item) - 1);
    return this.#places.get(key) as number;
  }
}
