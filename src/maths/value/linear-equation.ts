import { brackets, operation } from '../notation/build';
import type { Expr, Line, Relation } from '../notation/tree';
import { Rational } from '../number/rational';
import { polynomialValue } from './exact-value';
import { degreeOf, isConstant, lettersOf } from './term';

/** ax + by = c */
export interface LinearEquation {
  a: Rational;
  b: Rational;
  c: Rational;
}

/** Null unless it is an equation of the first degree in just these letters. */
export function asLinearEquation(
  { sides, signs }: Relation,
  [x, y]: readonly string[],
): LinearEquation | null {
  const terms =
    signs.join('') === '=' &&
    polynomialValue(operation(sides[0] as Expr, '-', brackets(sides[1] as Expr)));
  const isLinear =
    terms &&
    terms.every(
      (term) =>
        term.surd === 1n &&
        (isConstant(term) ||
          (lettersOf(term).length === 1 &&
            degreeOf(term) === 1 &&
            lettersOf(term).some((name) => name === x || name === y))),
    );
  if (!isLinear) return null;
  const of = (name?: string) =>
    terms.find((term) => lettersOf(term)[0] === name)?.coefficient ?? Rational.ZERO;
  return { a: of(x), b: of(y), c: of(undefined).negated() };
}

const XY = ['x', 'y'];

export function asStraightLine(line: Line | null | undefined): LinearEquation | null {
  const equation = line?.kind === 'relation' ? asLinearEquation(line, XY) : null;
  return equation && !(equation.a.isZero && equation.b.isZero) ? equation : null;
}

export function gradientOf({ a, b }: LinearEquation): Rational {
  return a.over(b).negated();
}

/** A line's equation, with the coefficient of x and the number as they were written. */
export interface WrittenLine extends LinearEquation {
  equation: Relation;
  writtenX: Rational;
  writtenNumber: Rational;
}

export function asWrittenLine(line: Line | null | undefined): WrittenLine | null {
  const equation = asStraightLine(line);
  if (!equation || line?.kind !== 'relation') return null;
  const terms = line.sides.flatMap((side) => polynomialValue(side) ?? []);
  const of = (name?: string) =>
    terms.find((term) => lettersOf(term)[0] === name)?.coefficient ?? Rational.ZERO;
  return { ...equation, equation: line, writtenX: of('x'), writtenNumber: of(undefined) };
}
