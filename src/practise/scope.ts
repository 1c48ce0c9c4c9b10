import { InputError } from '../domain/input-error';
import { isTaughtIn } from '../misconceptions/school-years';
import type { Belief, PractiseQuestion } from './source';

/** What a student has asked to be tested on. */
export interface Scope {
  topics: string[];
  /** As England counts them. It keeps out the parts of a topic that are taught later. */
  year?: number;
}

/** A topic spans several years. These are judgements of when each sign or phrase first comes up. */
const FIRST_MET: [year: number, sign: RegExp][] = [
  [4, /\d[.,]\d|\d{5}/],
  [5, /%|\^|\d\/\d+ ×|× \d+\/|\d[.,]\d+ [-+×÷]|\d\d × \d\d|prime|cube/],
  [6, /(?:^|[ (])-\d|\d\/\d+ ÷|÷ \d+\/|\d\/\d+ × .*\/| when |\d[.,]\d+ [×÷] \d+[.,]|\bratio\b/],
  [7, /√|∛|\||reciprocal|significant|\^(?![23]\b)|nth term/],
  [8, /standard form|interest|gradient|original price|\)\(|\)\^2|enlarge/i],
  [9, /bound|proportional|\^-|quadratic|independent/],
  [10, /\^\(|Simplify.*√|Solve.*√|\b(?:sin|cos|tan)\b/],
];

export function suitsYear({ text, code }: PractiseQuestion, year: number | undefined): boolean {
  if (year === undefined || code !== undefined) return true;
  return FIRST_MET.every(([first, sign]) => first <= year || !sign.test(text));
}

/** @throws InputError for a topic that has no questions. With no topics, it is all of the year's maths. */
export function beliefsIn({ topics, year }: Scope, beliefs: readonly Belief[]): Belief[] {
  if (topics.length === 0) {
    return beliefs.filter(
      (one) => one.subject === 'maths' && (year === undefined || isTaughtIn(year, one)),
    );
  }
  const plain = (topic: string) => topic.trim().toLowerCase();
  const unknown = topics.find((name) => !beliefs.some(({ topic }) => plain(topic) === plain(name)));
  if (unknown !== undefined) {
    const known = [...new Set(beliefs.map(({ topic }) => topic))].sort().join('; ');
    throw new InputError(
      `There are no questions on the topic “${unknown}”. The topics are: ${known}.`,
    );
  }
  const wanted = new Set(topics.map(plain));
  return beliefs.filter(({ topic }) => wanted.has(plain(topic)));
}
