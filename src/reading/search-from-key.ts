// A question that no reader knows still has numbers and a key. A short calculation that joins the
// two is probably its method.
import type { Question } from '../domain/attempt';
import { only } from '../domain/only';
import { operation } from '../maths/notation/build';
import type { Expr } from '../maths/notation/tree';
import { plainSymbols } from '../maths/read/plain-symbols';
import { tidied } from '../maths/read/tidied';
import { calculating } from '../maths/task/goal';
import type { Task } from '../maths/task/task';
import { unlessStuck } from '../maths/unworkable';
import { numbersIn } from './phrases';
import { withoutTrimmings } from './trimmings';

type Sign = '+' | '-' | '×' | '÷';

interface Sum {
  expr: Expr;
  value: number;
}

const MOST_NUMBERS = 4;
const APPLY: Record<Sign, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '×': (a, b) => a * b,
  '÷': (a, b) => a / b,
};

/** The calculations that give the key from all of the question's numbers, or failing that all but one. */
export function calculationsGivingKey({ question, correct = '' }: Question): Task[] {
  const key = only(numbersOf(correct));
  const leaves = numbersOf(withoutTrimmings(question)[0] ?? question);
  if (!key || leaves.length > MOST_NUMBERS + 1) return [];

  for (const choices of [[leaves], leaves.map((_, spare) => leaves.toSpliced(spare, 1))]) {
    const usable = choices.filter(({ length }) => length > 1 && length <= MOST_NUMBERS);
    const found = usable
      .flatMap(sumsOf)
      .filter(({ value }) => Math.abs(value - key.value) <= 1e-9 * key.value);
    if (found.length > 0) return found.map(({ expr }) => ({ ...calculating(expr), inWords: true }));
  }
  return [];
}

function numbersOf(text: string): Sum[] {
  const words = tidied(plainSymbols(text), { groupsThousands: true }).replace(/\^\S*/g, '');
  return (
    unlessStuck(() =>
      numbersIn(words).map(({ expr, value }) => ({ expr, value: value.toNumber() })),
    ) ?? []
  );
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
  return {
    expr: operation(left.expr, sign, right.expr),
    value: APPLY[sign](left.value, right.value),
  };
}
