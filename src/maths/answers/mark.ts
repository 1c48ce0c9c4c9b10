import { checkLength } from '../limits';
import { isExpr, type Line } from '../notation/tree';
import { print } from '../print/print';
import { FRAC, GAP, groupsThousandsInLatex } from '../read/latex';
import { plainSymbols } from '../read/plain-symbols';
import { readPlain, type Read } from '../read/read-maths';
import { unlessStuck, Unworkable } from '../unworkable';
import { INCORRECT, isBetter, rightIf, says } from './kind';
import type { Answer, Asked, Expected, Kind, Mark } from './kind';
import { isNoValue, NO_VALUE, noValueIn } from './kinds/no-value';
import { WORD } from './kinds/word';
import { plainAnswer } from './spellings';
import { unwrapped, withoutRemarks } from './unwrap';

// Most answers are a number, a fraction or a little algebra, with nothing to take off.
const HAS_WRAPPING = new RegExp(`[^-+×÷/^√π%£=<>≤≥(){}.\\da-z ${FRAC}${GAP}]|[a-z]{2}|[-=]>|\\.$`);
const IN_TURN = /,?\s*(?:→|\b(?:and )?then\b|\bfollowed by\b)\s*/gi;
const SENSE = /\b(?:(?:anti|counter)[- ]?)?clockwise|\b(?:north|south|east|west|profit|loss)\b/i;
const MEANS_NEGATIVE =
  /\b(?:overdra(?:wn|ft)|debt|deficit|owe[sd]?|owing|loss|below|under par|down|decrease|drop|fall|fell)\b/i;
const ASKS_FOR_PROFIT = /\b(?:the|much|his|her) profit\b(?!.*\bloss)[^.]*.?$/i;

export interface Marked {
  verdict: Mark['verdict'] | 'unreadable';
  message?: string;
  given?: Answer;
}

/** Reads an answer as the kind that is expected. */
export function readAnswer(answer: string, { kind, value, asked }: Expected): Read<Answer> {
  checkLength(answer);
  const symbols = plainSymbols(answer);
  const bare = HAS_WRAPPING.test(symbols) ? [] : kind.read(symbols, asked, value);
  if (bare.length > 0) return { kind: 'read', readings: bare as [Answer] };

  const plain = plainAnswer(answer);
  const inLatex = plain.includes(',') && groupsThousandsInLatex(answer);
  const context = inLatex ? { ...asked, groupsThousands: true } : asked;
  const readings = readInTurn(kind, plain, context, value) ?? readAs([kind], plain, context, value);
  if (readings) return { kind: 'read', readings: readings.values as [Answer] };

  const maths = readPlain(plain, asked);
  const isNotation = maths.kind === 'unreadable' && kind.of !== undefined;
  return isNotation ? maths : { kind: 'unreadable', reason: `I was expecting ${kind.name}.` };
}

/** "Then" and an arrow start the next step of working, unless they part just the values wanted. */
function readInTurn(kind: Kind, plain: string, asked: Asked, like: Answer) {
  const [listed, count = 0] = [plain.replace(IN_TURN, '; '), like.items?.length];
  if (listed === plain || count < 2 || /[=<>≤≥]/.test(plain)) return null;
  const readings = readAs([kind], listed, asked, like);
  return readings?.values.every((one: Answer) => one.items?.length === count) ? readings : null;
}

/** The first of these kinds that the text can be read as, with as little taken off as possible. */
export function readAs(kinds: Kind[], plain: string, asked: Asked, like?: Answer) {
  for (const text of unwrapped(plain)) {
    if (!like && losesNumbers(plain, text, asked)) continue;
    const line = kinds[0] === WORD || asked.choose?.(text) ? undefined : noValueIn(text);
    if (line) return { kind: NO_VALUE, values: [{ line }] };
    for (const kind of kinds) {
      const values = kind.read(text, asked, like);
      if (values.length === 0) continue;
      const sense = SENSE.exec(plain)?.[0]
        .toLowerCase()
        .replace(/^counter/, 'anti')
        .slice(0, 4);
      const meansNegative = MEANS_NEGATIVE.test(plain);
      if (!sense && !meansNegative) return { kind, values };
      return { kind, values: values.map((value) => ({ ...value, sense, meansNegative })) };
    }
  }
  return null;
}

/** A key may show its working, but any other number in it is part of what it says. */
function losesNumbers(key: string, part: string, asked: Asked): boolean {
  const lost = withoutRemarks(key).replace(part, '');
  return /\d/.test(lost) && (!lost.includes('=') || says(asked, /\bwhich\b/i));
}

/** Judges the value first, and the form apart from it. */
export function mark(given: Answer, { kind, value, asked }: Expected): Mark {
  if (given.sense && value.sense && given.sense !== value.sense) return INCORRECT;
  if (given.sense === 'loss' && !value.sense && says(asked, ASKS_FOR_PROFIT)) return INCORRECT;
  try {
    if (asked.staysAsItIs && given.line.kind === 'phrase') {
      if (given.line.meaning === 'cannot be simplified') return rightIf(asked.staysAsItIs());
    }
    const saysNone = isNoValue(given.line) || isNoValue(value.line);
    if (saysNone) return NO_VALUE.compare(given, value, asked);
    return kind.compare(signedLike(value, given), signedLike(given, value), asked);
  } catch (error) {
    if (!(error instanceof Unworkable)) throw error;
    // One of the two divides by zero, or takes the root of a negative number.
    const isKeySound = unlessStuck(() => kind.compare(value, value, asked)) !== null;
    return isKeySound ? INCORRECT : { verdict: 'unmarked', message: 'The key has no value.' };
  }
}

/** Beside -£15, "£15 overdrawn" is -£15. */
function signedLike(other: Answer, answer: Answer): Answer {
  const { meansNegative, line, items } = answer;
  if (!meansNegative || items?.length !== 1 || !isExpr(line) || line.kind === 'negative')
    return answer;
  if (!print(other.line).startsWith('-')) return answer;
  const signed: Line = { kind: 'negative', inside: line };
  return { ...answer, line: signed, items: items.map((item) => ({ ...item, line: signed })) };
}

/** Each reading of an answer, marked. One that cannot be read as the kind has no `given`. */
export function markText(answer: string, expected: Expected): Marked[] {
  const read = readAnswer(answer, expected);
  if (read.kind === 'unreadable') return [{ verdict: 'unreadable', message: read.reason }];
  return read.readings.map((given) => {
    const { verdict, message } = mark(given, expected);
    return { verdict, message, given };
  });
}

export function bestVerdict(marks: Marked[]): Marked['verdict'] {
  const none: Marked = { verdict: 'unreadable' };
  return marks.reduce((best, one) => (isBetter(one, best) ? one : best), none).verdict;
}

/** One of the engine's results, such as what a belief leads to, as a value of the expected kind. */
export function answerOf(
  line: Line,
  { kind, value, asked }: Expected,
  isFirst = false,
): Answer | undefined {
  if (isNoValue(line) || asked.choose) return { line };
  if (line.kind === 'phrase') return kind.read(line.meaning, asked, isFirst ? undefined : value)[0];
  const answer = kind.of?.(line);
  const { unit } = value;
  if (!answer || !unit) return answer;
  return { ...answer, unit, items: answer.items?.map((item) => ({ ...item, unit })) };
}

/** Whether two answers have exactly the same value, in whatever form or unit. */
export function isExactly(given: Answer, value: Answer | undefined, expected: Expected): boolean {
  if (!value) return false;
  const { kind, asked } = expected;
  expected.exactly ??= {
    question: asked.question,
    source: 'belief',
    unitIsDoubtful: true,
    percentSignGiven: asked.percentSignGiven,
    method: asked.method,
    divisor: asked.divisor,
  };
  const exact = { kind, value, asked: expected.exactly };
  const verdict = unlessStuck(() => mark(given, exact).verdict);
  return verdict === 'correct' || verdict === 'wrong-form';
}

/** Whether two of the engine's results are the same answer. */
export function sameResult(one: Line, other: Line, expected: Expected): boolean {
  const given = answerOf(one, expected);
  if (!given) return print(one) === print(other);
  return isExactly(given, answerOf(other, expected), expected);
}
