import { defineMove, stage } from '../moves/move';
import { brackets, letter, list, operation, relation, simplest } from '../notation/build';
import type { Expr, Line, Relation } from '../notation/tree';
import { Rational } from '../number/rational';
import { print } from '../print/print';
import type { Task } from '../question/task';
import { solve } from '../work/solve';
import { wholeLine } from '../work/work';
import { asQuadratic } from './completing-the-square';
import { askingPart, notUnderstood, only, relationsIn } from './phrases';
import { problem, type Topic } from './problem';
import { rootsOf } from './quadratic-graphs';

export interface Region {
  name: string;
  low: Rational;
  high: Rational;
  /** Whether the solution lies between the two roots. */
  isBetween: boolean;
  isStrict: boolean;
}

export function regionLine({ name, low, high, isBetween, isStrict }: Region): Line {
  const [below, above] = isStrict ? (['<', '>'] as const) : (['≤', '≥'] as const);
  const [x, from, to] = [letter(name), simplest(low), simplest(high)];
  if (isBetween) return { kind: 'relation', sides: [from, x, to], signs: [below, below] };
  return list([relation(x, below, from), relation(x, above, to)], 'or');
}

export const chooseRegion = defineMove<Region, Line>((region) => [
  stage(regionLine(region), 'Test a number between the roots, or sketch the curve.'),
]);

/** Null unless the inequality is quadratic, with two rational roots. */
export function quadraticInequality({ sides, signs }: Relation): Task | null {
  // In "y = x^2 - 1 ≥ 0" the first part only names the curve.
  const [left, right] = sides.slice(-2) as [Expr, Expr];
  const sign = signs.at(-1) ?? '=';
  const square =
    sign !== '=' &&
    signs.slice(0, -1).every((one) => one === '=') &&
    asQuadratic(operation(left, '-', brackets(right)));
  if (!square) return null;

  const { name, a } = square;
  const isBetween = '<≤'.includes(sign) === a.isPositive;
  return problem(`Solve ${print(relation(left, sign, right))}`, (work) => {
    const equation = relation(left, '=', right);
    work.show(equation, 'First find where the two sides are equal.');
    const [low, high] = rootsOf(solve(equation, name, {}, work));
    if (!low || !high) notUnderstood();
    return work.do(
      chooseRegion({ name, low, high, isBetween, isStrict: '<>'.includes(sign) }),
      wholeLine,
    );
  });
}

export const QUADRATIC_INEQUALITIES: Topic = {
  mentions: /sol(?:ve|ution)[^]*[<>≤≥]/i,

  read({ text }) {
    const inequality = only(relationsIn(text).filter(({ signs }) => signs.at(-1) !== '='));
    return inequality &&
      /^solve|solution/i.test(askingPart(text)) &&
      !/integer|approximate|critical|could/i.test(text)
      ? quadraticInequality(inequality)
      : null;
  },
};
