import { withValues } from '../moves/algebra';
import {
  asQuadratic,
  correctConstant,
  halveMiddle,
  type Square,
} from '../moves/completing-the-square';
import { asMachine, undoMachine } from '../moves/machines';
import type { Move } from '../moves/move';
import { nameCrossings } from '../moves/openings';
import { chooseRegion } from '../moves/quadratic-graphs';
import { plus } from '../moves/sequences';
import { eliminate, type Elimination } from '../moves/simultaneous';
import { planVariation, varied } from '../moves/variation';
import {
  brackets,
  letter,
  list,
  operation,
  power,
  relation,
  simplest,
  whole,
} from '../notation/build';
import { maths } from '../notation/template';
import type { Expr, Line, Relation } from '../notation/tree';
import { lettersIn } from '../notation/walk';
import { Rational } from '../number/rational';
import type { Demands } from '../task/goal';
import type { Inputs } from '../task/problem';
import { giveUp, unlessStuck } from '../unworkable';
import { rationalValue } from '../value/exact-value';
import { asLinearEquation } from '../value/linear-equation';
import { pointAt, somePoints } from '../value/point';
import { commonFactor } from '../value/polynomial';
import { decimalIfExact } from '../value/quantity';
import { rootsOf } from '../value/solution';
import { constantTerm } from '../value/term';
import { present } from './calculate';
import { reduce, settle } from './reduce';
import { solve } from './solve';
import { wholeLine, Work } from './work';

export function completeSquare({ expr, part }: Inputs['complete-square'], work: Work): Expr {
  const square = asQuadratic(expr) ?? giveUp();
  const by = (move: Move<Square>, input: Square) =>
    rationalValue(work.do(move(input), wholeLine)) ?? giveUp();
  if (part === 'square') {
    if (!square.a.is(1n) || !square.c.isZero) giveUp();
    return power(brackets(plus(letter(square.name), by(halveMiddle, square))), whole(2n));
  }
  if (part) return decimalIfExact(by(part === 'inside' ? halveMiddle : correctConstant, square));

  const p = by(halveMiddle, square);
  const q = by(correctConstant, { ...square, p });
  const squared = power(brackets(plus(letter(square.name), p)), whole(2n));
  const scaled = square.a.is(1n)
    ? squared
    : operation(decimalIfExact(square.a), 'next-to', squared);
  return q.isZero ? scaled : plus(scaled, q);
}

export function rearrange({ formula, subject }: Inputs['rearrange'], work: Work): Line {
  const place = (part: Expr) => relation(letter(subject), '=', part);
  return place(work.do(undoMachine(asMachine(formula, subject) ?? giveUp()), place));
}

export function useVariation(given: Inputs['use-variation'], work: Work, demands: Demands): Line {
  const { power: index, from, amount, to } = given;
  const at = to ?? letter(given.x);
  const asFormula = (part: Expr) => relation(letter(given.y), '=', part);
  let formula = work.offer(planVariation({ ...given, at }), asFormula);
  if (!formula) {
    const asConstant = (part: Expr) => relation(letter('k'), '=', part);
    const calculation = varied(-index, amount, from);
    work.show(calculation, 'Find the constant from the pair of values.', asConstant);
    const constant = present(settle(calculation, work, asConstant), {}, work, asConstant);
    formula = varied(index, constant, at);
    work.show(formula, 'Put it into the formula.', asFormula);
  }
  const result = settle(formula, work, asFormula);
  return to ? present(result, demands, work, asFormula) : asFormula(result);
}

/** Two linear equations, by elimination. */
export function solveTogether({ equations, wanted }: Inputs['simultaneous'], work: Work): Line {
  const names = [...lettersIn(equations[1], lettersIn(equations[0]))];
  const [x = '', y = ''] = names;
  const [first, second] = equations.map((one) => asLinearEquation(one, names));
  if (names.length !== 2 || !first || !second || first.b.isZero || second.b.isZero) giveUp();

  const common = commonFactor([first.b, second.b].map((value) => constantTerm(value))).coefficient;
  const scales: Elimination['scales'] = [second.b.abs().over(common), first.b.abs().over(common)];
  const pair = { first, second, scales, subtracts: first.b.isNegative === second.b.isNegative };
  const solveFor = (name: string, calculation: Expr) => {
    const place = (part: Expr) => relation(letter(name), '=', part);
    const value = rationalValue(calculation) ?? giveUp();
    work.show(simplest(value), 'Work it out.', place);
    return { value, line: place(simplest(value)) };
  };

  const eliminated = work.do(eliminate(pair), (part) => relation(letter(x), '=', part));
  const one = solveFor(x, eliminated);
  const rest = maths`(${first.c} - ${first.a} × ${one.value})/${first.b}`;
  work.show(relation(letter(y), '=', rest), 'Put that into the first equation.');
  const other = solveFor(y, rest);
  if (wanted) return wanted === x ? one.line : other.line;
  return list([one.line, other.line], ',');
}

/** It needs two rational roots. */
export function solveQuadraticInequality({ sides, signs }: Relation, work: Work): Line {
  const [left, right] = sides as [Expr, Expr];
  const [sign = '='] = signs;
  const { name, a } = asQuadratic(operation(left, '-', brackets(right))) ?? giveUp();
  const equation = relation(left, '=', right);
  work.show(equation, 'First find where the two sides are equal.');
  const [low, high] = rootsOf(solve(equation, name, {}, work));
  if (!low || !high || sign === '=') giveUp();
  const isBetween = '<≤'.includes(sign) === a.isPositive;
  return work.do(
    chooseRegion({ name, low, high, isBetween, isStrict: '<>'.includes(sign) }),
    wholeLine,
  );
}

export function crossAxis({ curve, axis }: Inputs['cross-axis'], work: Work): Line {
  const equation = relation(curve, '=', whole(0n));
  if (axis === 'y') {
    const roots = unlessStuck(() => rootsOf(solve(equation, 'x', {}, new Work()))) ?? [];
    const mistaken = work.offer(nameCrossings({ roots, axis }), wholeLine);
    if (mistaken) return mistaken;
    const atZero = withValues(curve, new Map([['x', whole(0n)]]));
    work.show(atZero, 'On the y-axis, x is 0.');
    return pointAt(Rational.ZERO, rationalValue(reduce(atZero, work, wholeLine)) ?? giveUp());
  }
  work.show(equation, 'On the x-axis, y is 0.');
  const roots = rootsOf(solve(equation, 'x', {}, work));
  return (
    work.offer(nameCrossings({ roots, axis }), wholeLine) ??
    somePoints(roots.map((x) => ({ x, y: Rational.ZERO })))
  );
}
