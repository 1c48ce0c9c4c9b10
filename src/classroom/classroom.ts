import type { Subject } from '../domain/catalogue-entry';
import type { Evidence } from '../domain/finding';
import type { Identity, Response, SetQuestion } from '../formats/results/results';
import { plainSymbols } from '../maths/read/plain-symbols';

export interface Pupil {
  /** Permanent within the class, and never used again. */
  id: number;
  /** Each way that an import has named them. */
  identities: Identity[];
  /** Set when the teacher has said that this is the same pupil as another. */
  mergedInto?: number;
  /** On the teacher's list of names, and so in the class even with no answers. */
  listed?: true;
  /** The teacher's own name for them, which is shown in place of any other. */
  name?: string;
  /** What stands for their name when names are hidden. It never changes. */
  hiddenNumber?: number;
}

/** One quiz or assignment, as the class did it. A response's `pupil` is a pupil's id. */
export interface Sitting {
  id: string;
  title: string;
  /** The day of the import, unless the teacher has changed it, as `2026-03-02`. */
  date: string;
  subject: Subject;
  questions: SetQuestion[];
  responses: Response[];
  /** Where Whywrong collected the answers itself: who was away. */
  absent?: number[];
  /** And whose answers came from a device, so that the same ones are not taken twice. */
  receipts?: { pupil: number; receipt: number }[];
}

/** One answer to one question, whoever gave it. */
export interface GivenAnswer {
  subject: Subject;
  question: string;
  answer: string;
  correct?: string;
  /** The program that the question ends with, where it asks what one prints. */
  code?: string;
}

export type Decision =
  { kind: 'belief'; id: string; belief: string } | { kind: 'slip' } | { kind: 'right' };

/** The teacher's word on an answer. It replaces whatever was found. */
export interface Ruling extends GivenAnswer {
  decision: Decision;
}

/** What retrieval or a model made of an answer that no rule explains. It counts for nothing until accepted. */
export interface Suggestion extends GivenAnswer {
  /** `working` is the calculation that gives the answer, where the engine has run one. */
  ideas: { id: string; belief: string; evidence: Evidence; working?: string }[];
  askedModel: boolean;
}

/** Only what was imported or decided. Marks are worked out afresh, so they improve with the engine. */
export interface Classroom {
  id: string;
  name: string;
  simulated?: true;
  pupils: Pupil[];
  nextPupilId: number;
  /** Oldest first. */
  sittings: Sitting[];
  rulings: Ruling[];
  suggestions: Suggestion[];
}

export function emptyClassroom(id: string, name: string): Classroom {
  return { id, name, pupils: [], nextPupilId: 0, sittings: [], rulings: [], suggestions: [] };
}

/** Answers are identical when they differ only in spacing, case or the style of a symbol. */
export function answerKey({ subject, question, answer }: GivenAnswer): string {
  if (subject === 'python') return `${question}\n${answer.trimEnd()}`;
  // The space in 1 1/2 matters.
  const plain = (text: string) =>
    plainSymbols(text)
      .toLowerCase()
      .replace(/(?<!\d)\s+|\s+(?!\d)/g, '');
  return `${plain(question)}\n${plain(answer)}`;
}
