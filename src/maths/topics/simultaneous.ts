import { defineMove, stage } from '../moves/move';
import { brackets, fraction, letter, list, operation, relation, simplest } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr, Relation } from '../notation/tree';
import { lettersIn } from '../notation/walk';
import { Rational } from '../number/rational';
import { print } from '../print/print';
import { polynomialValue, rationalValue } from '../value/exact-value';
import { commonFactor } from '../value/polynomial';
import { decimalIfExact } from '../value/quantity';
import { constantTerm, degreeOf, isConstant, lettersOf } from '../value/term';
import { askingPart, notUnderstood, relationsIn } from './phrases';
import { problem, type Topic } from './problem';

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

export interface Elimination {
  first: LinearEquation;
  second: LinearEquation;
  /** What to multiply each by, so that the second letter's terms are the same size. */
  scales: [Rational, Rational];
  /** Whether those terms then have the same sign. */
  subtracts: boolean;
}

/** The first letter's value, from the two left sides and the two right sides. */
export function combined(
  lefts: [Rational, Rational],
  rights: [Rational, Rational],
  subtracts: boolean,
): Expr {
  const join = ([p, q]: [Rational, Rational]) =>
    operation(decimalIfExact(p), subtracts ? '-' : '+', decimalIfExact(q));
  return fraction(join(rights), join(lefts));
}

export function scaled(
  { first, second, scales: [m, n] }: Elimination,
  part: 'a' | 'c',
): [Rational, Rational] {
  return [first[part].times(m), second[part].times(n)];
}

export const eliminate = defineMove<Elimination>((pair) => [
  stage(
    combined(scaled(pair, 'a'), scaled(pair, 'c'), pair.subtracts),
    `Match one letter's terms, and ${pair.subtracts ? 'subtract' : 'add'} the equations.`,
  ),
]);

export const SIMULTANEOUS: Topic = {
  mentions: /simultaneous|solve/i,

  read({ text, picture }) {
    const equations = relationsIn(text.replace(/\(\d\)/g, '\n'));
    const names = [...new Set(equations.flatMap((one) => [...lettersIn(one)]))];
    const [x = '', y = ''] = names;
    const [first, second] = equations.map((one) => asLinearEquation(one, names));
    if (picture || equations.length !== 2 || names.length !== 2 || !first || !second) return null;
    if (
      first.b.isZero ||
      second.b.isZero ||
      /eliminat|transform|multiply|substitut|add|subtract/i.test(text)
    )
      return null;

    const asked = /value of ([a-z])\b(?! ?[-+×])/i.exec(askingPart(text))?.[1];
    if (asked ? !names.includes(asked) : !/^solve|solution/i.test(askingPart(text))) return null;
    const common = commonFactor(
      [first.b, second.b].map((value) => constantTerm(value)),
    ).coefficient;
    const scales: Elimination['scales'] = [second.b.abs().over(common), first.b.abs().over(common)];
    const pair = { first, second, scales, subtracts: first.b.isNegative === second.b.isNegative };

    return problem(`Solve ${print(list(equations, 'and'))}`, (work) => {
      const solveFor = (name: string, calculation: Expr) => {
        const place = (part: Expr) => relation(letter(name), '=', part);
        const value = rationalValue(calculation) ?? notUnderstood();
        work.show(simplest(value), 'Work it out.', place);
        return { value, line: place(simplest(value)) };
      };
      const one = solveFor(
        x,
        work.do(eliminate(pair), (part) => relation(letter(x), '=', part)),
      );
      const rest = maths`(${first.c} - ${first.a} × ${one.value})/${first.b}`;
      work.show(relation(letter(y), '=', rest), 'Put that into the first equation.');
      const other = solveFor(y, rest);
      if (asked) return asked === x ? one.line : other.line;
      return list([one.line, other.line], ',');
    });
  },
};
