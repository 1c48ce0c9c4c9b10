import type { ReadingSettings } from '../domain/attempt';
import type { Step } from '../domain/finding';
import { InputError } from '../domain/input-error';
import { sameAnswer } from '../maths/answers/same-answer';
import { print } from '../maths/print/print';
import { readMaths } from '../maths/read/read-maths';
import { diagnose } from './diagnose';

/**
 * `sound` is another line that leads to the same answer. `different` is not called wrong, as a student
 * may know a way that the engine does not.
 */
export type StepTried =
  | { outcome: 'same'; lines: number }
  | { outcome: 'sound' | 'repeated' | 'different' | 'unreadable' };

/** Judges a student's try at the line that follows the first `shown` lines of some right working. */
export function tryStep(
  working: Step[],
  shown: number,
  typed: string,
  settings: ReadingSettings = {},
): StepTried {
  const ways = spellings(typed, settings);
  const isTyped = ({ maths }: Step) => spellings(maths, settings).some((one) => ways.includes(one));
  const reached = working.findLastIndex(isTyped);
  if (reached >= shown) return { outcome: 'same', lines: reached + 1 };
  if (reached >= 0) return { outcome: 'repeated' };

  const [next = '', last = ''] = [working[shown]?.maths, working.at(-1)?.maths];
  if (sameAnswer(typed, next, settings) || leadsTo(typed, last, settings))
    return { outcome: 'sound' };
  return { outcome: readMaths(typed, settings).kind === 'read' ? 'different' : 'unreadable' };
}

/** However it is spaced, and whichever signs were to hand. */
function spellings(line: string, settings: ReadingSettings): string[] {
  const read = readMaths(line, settings);
  const printed = read.kind === 'read' ? read.readings.map((one) => print(one)) : [];
  return [line, ...printed].map((text) => text.replace(/\s+/g, ' ').trim().toLowerCase());
}

function leadsTo(line: string, answer: string, settings: ReadingSettings): boolean {
  try {
    const { verdict } = diagnose({ question: line, answer }, settings);
    return verdict === 'correct' || verdict === 'wrong-form';
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
