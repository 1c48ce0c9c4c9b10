import { isHandIn, readHandIn, receiptFor, type HandIn } from '../../formats/quiz/hand-in';
import { paperOf } from '../../formats/quiz/paper';
import type { Quiz } from '../../formats/quiz/quiz';
import { readShortCode } from '../../formats/quiz/short-code';
import { InputError } from '../../domain/input-error';
import type { OpenClass } from '../open-class';
import type { OpenClasses } from '../open-classes';
import { namesOf } from '../report/names';
import { namesIn, numberOf, ownerOf } from './class-list';
import { papersIn, type PupilPaper } from './papers';
import { setQuestionOf } from './set-question';

/** One class doing one quiz. */
export interface Collection {
  classId: string;
  quiz: Quiz;
  /** From 1. A class may sit the same quiz again. */
  round: number;
}

export interface SheetRow extends PupilPaper {
  number: number;
  name: string;
}

export type AnswerSheet = Awaited<ReturnType<Collecting['sheet']>>;

/** What became of a hand-in. Only `taken` has saved anything. */
export type Taking = { handIn: HandIn } & (
  { kind: 'taken' | 'given-twice' | 'has-answers'; pupil: number } | { kind: 'unknown' }
);

/** A pupil's id, or the name of one to add. */
export type Owner = { pupil: number } | { name: string };

const LONGEST_CODE = 120;

/** Takes in answers to Whywrong's own quizzes, from paper and from pupils' devices. */
export class Collecting {
  constructor(
    private readonly classes: OpenClasses,
    private readonly today: () => string,
  ) {}

  /** Gives its id. With no names, pupils join as they hand in. */
  async startClass(name: string, pasted: string): Promise<string> {
    const names = pasted.trim() ? namesIn(pasted) : [];
    const open = this.classes.create(name);
    await open.edit({ kind: 'list', names });
    return open.current.id;
  }

  async addNames(classId: string, pasted: string): Promise<void> {
    await this.classes.edit(classId, [{ kind: 'list', names: namesIn(pasted) }]);
  }

  /** How many times the class has sat this quiz. */
  async roundsSat({ classId, quiz }: Omit<Collection, 'round'>): Promise<number> {
    const prefix = sittingPrefix(quiz);
    const { sittings } = (await this.#open(classId)).current;
    const ours = sittings.filter(({ id }) => id.startsWith(prefix));
    return Math.max(0, ...ours.map(({ id }) => Number(id.slice(prefix.length))));
  }

  /** Every pupil's paper so far. If the key has been mended since, the saved answers get the new one. */
  async sheet(collection: Collection) {
    const open = await this.#open(collection.classId);
    const { id, questions } = this.#heading(collection);
    const saved = open.current.sittings.find((one) => one.id === id);
    if (saved && keysOf(saved.questions) !== keysOf(questions)) await this.record(collection, []);

    const names = namesOf(open.current.pupils);
    const rows = papersIn(open.current, id, questions.length).map((paper): SheetRow => ({
      ...paper,
      number: numberOf(paper.pupil),
      name: names.get(paper.pupil) ?? '',
    }));
    return { className: open.current.name, sitting: id, date: saved?.date, rows };
  }

  async record(collection: Collection, papers: PupilPaper[]): Promise<void> {
    const sitting = this.#heading(collection);
    await this.classes.edit(collection.classId, [{ kind: 'papers', sitting, papers }]);
  }

  /**
   * Reads a QR code's text, a file or a short code, and saves it if nothing is in doubt.
   * @throws InputError when it is mistyped, damaged or from another quiz.
   */
  async take(collection: Collection, text: string): Promise<Taking> {
    const handIn = handInFrom(collection.quiz, text);
    const { rows } = await this.sheet(collection);
    const twin = rows.find(({ receipt }) => receipt === receiptFor(handIn));
    if (twin) return { kind: 'given-twice', pupil: twin.pupil, handIn };

    const { pupils } = (await this.classes.open(collection.classId)).current;
    const owner = rows.find(({ pupil }) => pupil === ownerOf(handIn, pupils));
    if (owner?.answers.some((answer) => answer !== null)) {
      return { kind: 'has-answers', pupil: owner.pupil, handIn };
    }
    if (owner) return this.takeFor(collection, handIn, owner);
    return { kind: 'unknown', handIn };
  }

  /** On the teacher's word. It replaces any answers that the pupil has. */
  async takeFor(collection: Collection, handIn: HandIn, owner: Owner): Promise<Taking> {
    const pupil = 'pupil' in owner ? owner.pupil : await this.#add(collection.classId, owner.name);
    const answers = handIn.answers.map((answer, place) =>
      typeof answer === 'number'
        ? (collection.quiz.questions[place]?.options[answer]?.text ?? '')
        : (answer ?? ''),
    );
    await this.record(collection, [{ pupil, answers, receipt: receiptFor(handIn) }]);
    return { kind: 'taken', pupil, handIn };
  }

  async #add(classId: string, name: string): Promise<number> {
    const open = await this.classes.open(classId);
    await open.edit({ kind: 'list', names: [name], areNew: true });
    return open.current.nextPupilId - 1;
  }

  async #open(classId: string): Promise<OpenClass> {
    const open = await this.classes.open(classId);
    await open.refresh();
    return open;
  }

  #heading({ quiz, round }: Collection) {
    return {
      // Not drawn at random, so that two tabs collect into the same sitting.
      id: sittingPrefix(quiz) + round,
      title: round > 1 ? `${quiz.title} (${round})` : quiz.title,
      date: this.today(),
      questions: quiz.questions.map(setQuestionOf),
    };
  }
}

function sittingPrefix(quiz: Quiz): string {
  return `quiz-${paperOf(quiz).mark.toString(36)}-`;
}

function keysOf(questions: { correct?: string }[]): string {
  return JSON.stringify(questions.map(({ correct }) => correct));
}

function handInFrom(quiz: Quiz, text: string): HandIn {
  if (isHandIn(text)) return readHandIn(paperOf(quiz), text);
  if (text.length <= LONGEST_CODE && !/[:/{]/.test(text)) return readShortCode(paperOf(quiz), text);
  throw new InputError('This is not a pupil’s hand-in. They get one when they finish the quiz.');
}
