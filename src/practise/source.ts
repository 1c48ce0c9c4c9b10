import type { Subject } from '../domain/catalogue-entry';
import type { Diagnosis } from '../domain/diagnosis';
import type { Random } from '../domain/random';
import type { Match } from '../classroom/marking/marking';
import type { Picture } from '../domain/picture';
import type { Illustration } from '../explain/illustrate';
import type { TaskRecord } from '../maths/task/record/write-record';

/** What the tutor knows about a misconception. */
export interface Belief {
  id: string;
  subject: Subject;
  topic: string;
  belief: string;
  feedback: string;
  teacherNote?: string;
  frequency?: 'common' | 'rare';
}

/** Plain data, so that it can go to the page and come back with its answer. */
export interface PractiseQuestion {
  /** The name of the source that marks it. */
  source: string;
  text: string;
  /** The program that `text` asks about. */
  code?: string;
  /** The answers to pick from. Without them, the answer is typed. */
  choices?: string[];
  /** What it asks, so that its English is not read back. */
  task?: TaskRecord;
  figure?: Picture;
}

export interface Marked {
  diagnosis: Diagnosis;
  matches: Match[];
}

/** Some beliefs, with a way to write and mark questions on them. */
export interface QuestionSource {
  name: string;
  beliefs: readonly Belief[];
  /** A question on which this belief gives a wrong answer. */
  draw(id: string, random: Random): PractiseQuestion;
  /** As `draw`, testing another belief too. For a source whose questions would each test just one. */
  drawWide?(id: string, random: Random): PractiseQuestion;
  /** The question with this whole text, if it is one that this source can mark. */
  recognise(text: string): PractiseQuestion | null;
  /** By id, the answer of each belief that goes wrong on it. */
  wrongAnswers(question: PractiseQuestion): ReadonlyMap<string, string>;
  mark(question: PractiseQuestion, answer: string): Marked;
  /** The question done with the belief, and done rightly. Null where the belief does no harm. */
  demonstrate(id: string, question: PractiseQuestion, answer?: string): Illustration | null;
}

/** The question as one text, which also tells it from every other. */
export function wholeText({ text, code }: PractiseQuestion): string {
  return code === undefined ? text : `${text}\n\n${code}`;
}

/**
 * How often a student without a belief gives its answer when there are only two or three to pick
 * from. It is high enough that such questions need three matches to make a pattern.
 */
export const CHOICE_COINCIDENCE = 0.1;
