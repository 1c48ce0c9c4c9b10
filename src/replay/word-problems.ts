// A question that the engine cannot read still has numbers and a key. A short calculation that
// joins the two is probably its method, and a known change to that may give the student's answer.
// Such a search finds coincidences easily, so what it finds is only ever a suggestion.
import type { Attempt } from '../domain/attempt';
import { plainSymbols } from '../maths/read/plain-symbols';
import { numbersIn, only } from '../maths/topics/phrases';
import { tidied } from '../maths/topics/wording';
import { unlessStuck } from '../maths/unworkable';

type Sign = '+' | '-' | '×' | '÷';
type Sum = { value: number } & ({ sign?: undefined } | { sign: Sign; left: Sum; right: Sum });

export interface Hint {
  /** The record for this kind of change. */
  id: string;
  /** The calculation that gives the student's answer. */
  calculation: string;
}

const MOST_NUMBERS = 4;
const APPLY: Record<Sign, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '×': (a, b) => a * b,
  '÷': (a, b) => a / b,
};
const WRONG_SIGNS: Record<Sign, [Sign, id: string][]> = {
  '+': [
    ['-', 'subtracts-instead-of-adding'],
    ['×', 'multiplies-instead-of-adding'],
  ],
  '-': [['+', 'adds-instead-of-subtracting']],
  '×': [
    ['+', 'adds-instead-of-multiplying'],
    ['÷', 'divides-instead-of-multiplying'],
  ],
  '÷': [
    ['×', 'multiplies-instead-of-dividing'],
    ['-', 'subtracts-instead-of-dividing'],
  ],
};
const WRONG_WAY_ROUND: Partial<Record<Sign, string>> = {
  '-': 'subtraction-has-no-order',
  '÷': 'divides-larger-by-smaller',
};
const STEP_LEFT_OUT = 'stops-after-one-operation';

/** Changes to the calculation behind the key that give the student's answer, one for each record. */
export function hintsFromNumbers({ question, answer, correct = '' }: Attempt): Hint[] {
  const [key, given] = [correct, answer].map((text) => only(valuesIn(text)));
  const numbers = valuesIn(question);
  if (
    key === undefined ||
    given === undefined ||
    isNear(given, key) ||
    numbers.length > MOST_NUMBERS + 1
  )
    return [];

  const hints = methodsFor(numbers, key)
    .flatMap((method) => [...changesTo(method)])
    .filter(([, sum]) => isNear(sum.value, given))
    .map(([id, sum]) => ({ id, calculation: describe(sum) }));
  return hints.filter(({ id }, index) => hints.findIndex((other) => other.id === id) === index);
}

function valuesIn(text: string): number[] {
  const words = tidied(plainSymbols(text), { groupsThousands: true }).replace(/\^\S*/g, '');
  return unlessStuck(() => numbersIn(words).map(({ value }) => value.toNumber())) ?? [];
}

/** The calculations that use every number, or failing that all but one. */
function methodsFor(numbers: number[], key: number): Sum[] {
  const leaves = numbers.map((value) => ({ value }));
  for (const choices of [[leaves], leaves.map((_, spare) => leaves.toSpliced(spare, 1))]) {
    const usable = choices.filter(({ length }) => length > 1 && length <= MOST_NUMBERS);
    const methods = usable.flatMap(sumsOf).filter(({ value }) => isNear(value, key));
    if (methods.length > 0) return methods;
  }
  return [];
}

/** Every calculation that uses each of these once, and stays positive as a word problem's does. */
function sumsOf(leaves: Sum[]): Sum[] {
  if (leaves.length === 1) return leaves;
  const sums: Sum[] = [];
  // Each bit says whether that number is on the left.
  for (let bits = 1; bits < 2 ** leaves.length - 1; bits++) {
    const side = (bit: number) =>
      sumsOf(leaves.filter((_, index) => ((bits >> index) & 1) === bit));
    const signs: Sign[] = bits % 2 === 1 ? ['+', '×', '-', '÷'] : ['-', '÷'];
    const rights = side(0);
    for (const left of side(1)) {
      for (const right of rights) sums.push(...signs.map((sign) => join(left, sign, right)));
    }
  }
  return sums.filter(({ value }) => value > 0 && Number.isFinite(value));
}

function join(left: Sum, sign: Sign, right: Sum): Sum {
  return { value: APPLY[sign](left.value, right.value), sign, left, right };
}

function* changesTo(sum: Sum): Generator<[id: string, Sum]> {
  if (!sum.sign) return;
  const { left, sign, right } = sum;
  for (const [wrong, id] of WRONG_SIGNS[sign]) yield [id, join(left, wrong, right)];
  const reversedId = WRONG_WAY_ROUND[sign];
  if (reversedId) yield [reversedId, join(right, sign, left)];
  for (const part of [left, right]) if (part.sign) yield [STEP_LEFT_OUT, part];

  for (const [id, changed] of changesTo(left)) yield [id, join(changed, sign, right)];
  for (const [id, changed] of changesTo(right)) yield [id, join(left, sign, changed)];
}

function describe(sum: Sum): string {
  if (!sum.sign) return String(Number(sum.value.toPrecision(6)));
  const part = (inner: Sum) => (inner.sign ? `(${describe(inner)})` : describe(inner));
  return `${part(sum.left)} ${sum.sign} ${part(sum.right)}`;
}

function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-9 * Math.abs(b);
}
