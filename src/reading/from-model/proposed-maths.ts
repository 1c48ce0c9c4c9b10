// What a language model wrote, taken as maths only if it is made of the question's own numbers.
// Otherwise a model could reach any answer by writing that answer down.
import { operation } from '../../maths/notation/build';
import type { Expr, Line } from '../../maths/notation/tree';
import { childrenOf, hasLetters, mapChildren, mapExprs } from '../../maths/notation/walk';
import { print } from '../../maths/print/print';
import { withPlainNumbers } from '../../maths/read/tidied';
import { FRAC } from '../../maths/read/latex';
import { lineOf } from '../../maths/read/pattern';
import { plainSymbols } from '../../maths/read/plain-symbols';
import { unlessStuck } from '../../maths/unworkable';
import { ingredientsOf } from '../from-key/ingredients';
import { isNear } from '../from-key/search';

export const LONGEST_PROPOSAL = 80;
const STACKED_FRACTION = new RegExp(String.raw`${FRAC}\{\s*(\d+)\s*\}\{\s*(\d+)\s*\}`, 'g');

/** Those that it states, those that it takes for granted, and the usual ways to write its rates. */
export function ownNumbers(question: string): number[] {
  const story = withPlainNumbers(plainSymbols(question), { groupsThousands: true });
  const written = (story.match(/\d*\.?\d+/g) ?? []).map(Number);
  const ingredients = ingredientsOf(story, '');
  const rates = ingredients.filter(({ isRate }) => isRate);
  return [
    ...written,
    ...ingredients.flatMap(({ expr, value }) => [value, ...numeralsOf(expr)]),
    ...rates.flatMap(({ value }) => [1, 1 + value, 1 - value]),
    ...(/\bhalf\b/i.test(story) ? [1, 0.5] : []),
  ];
}

/** A calculation with no 2 in it can give the key to a story about a half only by luck. */
export function missesAHalving(line: Line, question: string): boolean {
  const hasHalving = /\b(?:half (?:of|as)|halve[sd]?|twice|doubled?s?)\b/i.test(question);
  return hasHalving && !numeralsOf(line).some((number) => [2, 0.5, 50].includes(number));
}

/** A calculation, or an equation. Null if it is neither, or has a number from nowhere. */
export function proposedMaths(text: string, allowed: number[]): Line | null {
  if (text.length > LONGEST_PROPOSAL) return null;
  const plain = plainSymbols(text).replace(/[£$€]/g, '');
  const line = [plain, plain.split('=')[0]]
    .map((part) => unlessStuck(() => lineOf(part)))
    .find((one) => one && isEquation(one) === hasLetters(one) && childrenOf(one).length > 0);
  if (!line) return null;
  const isOwn = (value: number) => allowed.some((one) => isNear(one, value));
  return numeralsOf(line).every(isOwn) ? line : null;
}

/** Models write every division with a slash. It stays a fraction only if the question has it so. */
export function printProposal(line: Line, question: string): string {
  const asked = plainSymbols(question).replace(STACKED_FRACTION, '$1/$2');
  function tidy(expr: Expr): Expr {
    const inner = mapChildren(expr, tidy);
    const isDivision = inner.kind === 'fraction' && !asked.includes(print(inner));
    return isDivision ? operation(inner.top, '÷', inner.bottom) : inner;
  }
  return print(mapExprs(line, tidy));
}

function isEquation(line: Line): boolean {
  return line.kind === 'relation';
}

export function numeralsOf(line: Line): number[] {
  if (line.kind === 'number') return [line.value.toNumber()];
  if (line.kind === 'mixed') return [line.whole, line.top, line.bottom].map(Number);
  // A square or a cube is an operation, and needs no number from the question.
  if (line.kind === 'power' && line.exponent.kind === 'number' && /^[23]$/.test(line.exponent.text))
    return numeralsOf(line.base);
  return childrenOf(line).flatMap(numeralsOf);
}
