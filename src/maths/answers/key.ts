import type { Question, ReadingSettings } from '../../domain/attempt';
import { mark, type Mark } from '../compare/mark';
import { plainSymbols } from '../read/plain-symbols';
import { readAnswer, type Answer } from '../read/read-answer';
import type { Solved } from '../work/solved';
import { specialReader } from './for-task';

/** The right answer, as the teacher or student gave it. */
export interface Key {
  text: string;
  /** Empty when the key is words, a picture or anything else that can only be compared as text. */
  readings: Answer[];
}

const ASKS_FOR_ALGEBRA = /expression|simplif|expand|factori|formula|in terms of|algebra/i;

export function readKey(
  { question, correct }: Question,
  settings: ReadingSettings,
  solved?: Solved,
): Key | null {
  if (!correct?.trim()) return null;
  // "8 m" is a length, unless the question uses m as a letter.
  const lastLetter = /\d\s*([a-z])\W*$/i.exec(plainSymbols(correct))?.[1];
  const usesLetter =
    lastLetter && new RegExp(`(?<![\\w'.]|\\d\\s)${lastLetter}\\b`).test(plainSymbols(question));
  const isAmount = lastLetter !== undefined && !/[-+/^(]/.test(plainSymbols(correct).slice(1));
  const expectsAlgebra = !isAmount || usesLetter === true || ASKS_FOR_ALGEBRA.test(question);

  // These prices have a decimal point, so their commas group thousands.
  const groupsThousands = /[£$]/.test(correct);
  const readSpecial = specialReader(solved);
  const result = readAnswer(correct, { ...settings, expectsAlgebra, groupsThousands, readSpecial });
  return { text: correct, readings: result.kind === 'read' ? result.readings : [] };
}

/** The same words, whatever the case, spacing, articles or LaTeX around them. */
export function sameText(a: string, b: string): boolean {
  return comparable(a) === comparable(b);
}

function comparable(text: string): string {
  return plainSymbols(text)
    .toLowerCase()
    .replace(/^(?:an?|the) (?=[a-z]{3})|[.!]$/g, '')
    .replace(/(?<!\d)\s+|\s+(?!\d)/g, '');
}

export function markAgainst(given: Answer, { answer, task }: Solved): Mark {
  return mark(given, { line: answer, unit: task.unit }, task);
}

export function agreesWithKey(solved: Solved, key: Key | null): boolean {
  return key?.readings.some((one) => markAgainst(one, solved).verdict !== 'incorrect') ?? false;
}
