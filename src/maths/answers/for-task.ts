// Answers that are not plain maths, for the methods that have them.
import { only } from '../../domain/only';
import { sameValue } from '../compare/same-value';
import { clockFace, DAY, hourOfDay } from '../moves/clock-times';
import { lineWith, uprightLine } from '../moves/straight-lines';
import { letter, negative, percent, phrase } from '../notation/build';
import type { Expr, Line } from '../notation/tree';
import { withoutBrackets } from '../notation/walk';
import { print } from '../print/print';
import { listedNumbers } from '../read/listed-numbers';
import { exprOf, lineOf, numberOf, pattern } from '../read/pattern';
import { journeyIn, pointOf, pointsIn, withoutPoints } from '../read/points';
import { readPlain } from '../read/read-maths';
import { tidied } from '../read/tidied';
import type { Problem } from '../task/problem';
import { unlessStuck } from '../unworkable';
import { rationalValue } from '../value/exact-value';
import { asStraightLine, gradientOf } from '../value/linear-equation';
import { pointAt, somePoints } from '../value/point';
import { asQuantity } from '../value/quantity';
import { agreeingWith, NONE_OF_THESE } from '../work/judge-claims';
import type { Solved } from '../work/solved';
import { sidesTaken } from './dispute';

type Reader = (plain: string) => Line | null;

/** Null from the reader leaves the answer to the usual one. */
export function specialReader(solved: Solved | undefined): Reader | undefined {
  const goal = solved?.task.goal;
  if (goal?.kind !== 'problem') return undefined;
  return (plain) => unlessStuck(() => readFor(goal, plain));
}

function readFor(goal: Problem, plain: string): Line | null {
  switch (goal.method) {
    case 'find-vector':
      return readJourney(plain) ?? readPoints(plain);
    case 'find-midpoint':
    case 'find-turning-point':
    case 'cross-axis':
    case 'reflect':
    case 'translate':
    case 'rotate':
    case 'enlarge':
      return readPoints(plain);
    case 'find-line-of-symmetry':
    case 'line-through-point':
    case 'line-along-axis':
      return readLine(plain);
    case 'count-on-time':
      return readTime(plain, goal.input.start + goal.input.length);
    case 'read-intercept':
      return exprOf(/^\(\s*0\s*[,;](.+)\)$/.exec(plain)?.[1]);
    case 'rearrange':
      // Undoing a square gives ±, and school formulae keep the positive root. Either is right.
      return plain.includes('±') ? lineOf(plain.replace('±', '')) : null;
    case 'percentage-change':
      return readChange(plain, goal.input.after.value.compare(goal.input.before.value) > 0);
    case 'unit-ratio': {
      const line = lineOf(plain);
      const one = line?.kind === 'ratio' && line.parts[goal.input.one];
      return line && !(one && rationalValue(one)?.is(1n)) ? phrase(print(line)) : null;
    }
    case 'first-operation': {
      const given = exprOf(plain);
      if (given) return phrase(print(withoutBrackets(given)));
      return /matter/i.test(plain) ? phrase('it does not matter') : null;
    }
    case 'compare':
      return readSign(plain);
    case 'order': {
      const own = (one: Expr) => goal.input.numbers.find((other) => sameValue(other, one)) ?? one;
      const given = listedNumbers(tidied(plain, { groupsThousands: true }));
      return given && phrase(given.map(own).map(print).join(', '));
    }
    case 'extreme':
      return readChoice(plain, goal.input.numbers.map(print));
    case 'which-holds':
      return readChoice(
        plain,
        goal.input.choices.map(({ name }) => name),
      );
    case 'who-is-right': {
      const sides = sidesTaken(goal.input, plain);
      return sides && agreeingWith(goal.input.filter((_, i) => sides[i]).map(({ name }) => name));
    }
    default:
      return null;
  }
}

// A column vector arrives as two lines in brackets.
const POINT_ANSWER = pattern('^(?:[a-z] ?=? ?)?[([]? ?\\+?#(?: ?[,;] ?| )\\+?# ?[)\\]]?$');

function readPoints(plain: string): Line | null {
  const text = tidied(plain, plain.includes(';') ? { decimal: 'comma' } : {});
  const [, x, y] = POINT_ANSWER.exec(text) ?? [];
  if (x) return somePoints([pointOf(x, y)]);
  const points = pointsIn(text);
  const isJustPoints = points.length > 0 && /^(?:\s|,|and|or)*$/.test(withoutPoints(text));
  return isJustPoints ? somePoints(points) : null;
}

function readJourney(plain: string): Line | null {
  const journey = journeyIn(tidied(plain));
  return journey && pointAt(journey.by.x, journey.by.y);
}

/** However it is arranged, an equation of the same line is the same answer. */
function readLine(plain: string): Line | null {
  const readings = readPlain(plain, {});
  const given = readings.kind === 'read' ? readings.readings[0] : null;
  const line = asStraightLine(given);
  if (!line) return given?.kind === 'relation' ? phrase(print(given)) : null;
  if (line.b.isZero) return uprightLine(line.c.over(line.a));
  return lineWith(gradientOf(line), line.c.over(line.b));
}

const TIME = /^(\d{1,2})(?:\s?[:.]\s?(\d\d))?\s*(?:([ap])\.?\s?m\.?)?$/i;

/** `1:15` may stand for 13:15, but `01:15` may not. */
function readTime(plain: string, expected: number): Line | null {
  const expectedHour = Math.floor((((expected % DAY) + DAY) % DAY) / 60);
  const [, hours, minutes, half] = TIME.exec(plain) ?? [];
  if (!hours || !(minutes ?? half)) return null;
  const isTwelveHour = !half && !hours.startsWith('0') && Number(hours) % 12 === expectedHour % 12;
  return clockFace(
    isTwelveHour ? expectedHour : hourOfDay(Number(hours), half),
    Number(minutes ?? 0),
  );
}

/** "A decrease of 20%" is 20% if the amount did fall, and -20% if it rose. */
function readChange(plain: string, rose: boolean): Line | null {
  const [, size] = /^\D*?([\d.]+)\s?%\D*$/.exec(plain) ?? [];
  const [saysRise, saysFall] = [/increas|ris|up/i, /decreas|reduc|fall|down|drop/i].map((words) =>
    words.test(plain),
  );
  if (!size || saysRise === saysFall) return null;
  const change = percent(numberOf(size).expr);
  return saysRise === rose ? change : negative(change);
}

function readSign(plain: string): Line | null {
  const sign = plain
    .replace(/^(?:is )?less than$/i, '<')
    .replace(/^(?:is )?(?:greater|more) than$/i, '>')
    .replace(/^equals?$/i, '=');
  return /^[<>=≤≥≈]$/.test(sign) ? phrase(sign) : null;
}

function readChoice(plain: string, names: string[]): Line | null {
  const given = nameOfChoice(plain);
  if (given === NONE_OF_THESE || names.includes(given)) return phrase(given);
  const value = exprOf(given);
  if (!value || !asQuantity(value)) return null;
  const same = only(names.filter((name) => sameValue(value, exprOf(name) ?? letter('?'))));
  return same === undefined ? null : phrase(same);
}

/** One spelling for an option, however it is written. */
export function nameOfChoice(plain: string): string {
  const text = tidied(plain, { groupsThousands: true }).replace(/\s+/g, ' ');
  if (/^none\b/i.test(text)) return NONE_OF_THESE;
  const line = lineOf(text);
  return line ? print(line) : text;
}
