import {
  fraction,
  letter,
  list,
  negative,
  operation,
  phrase,
  power,
  relation,
  root,
  whole,
} from '../notation/build';
import { maths, toExpr } from '../notation/template';
import {
  reversed,
  type Expr,
  type Line,
  type Power,
  type Relation,
  type RelationSign,
} from '../notation/tree';
import { hasLetters, withoutBrackets } from '../notation/walk';
import { Rational } from '../number/rational';
import { giveUp, Unworkable } from '../unworkable';
import { approximate } from '../value/approximate';
import { rationalValue } from '../value/exact-value';
import { discriminant } from '../value/factorise';
import { asQuantity, type Quantity } from '../value/quantity';
import { negatedTerm, type Term } from '../value/term';
import { termExpr } from '../value/written-term';
import { defineMove, stage } from './move';
import type { Sides } from './openings';

export const swapSides = defineMove<Sides, Relation>('swap-sides', ({ left, sign, right }) => [
  stage(relation(right, reversed(sign), left), 'Write it the other way round.'),
]);

export interface Transfer {
  /** The term that leaves one side. */
  moved: Term;
  /** What it joins on the other side. The move's result replaces this. */
  onto: Expr;
}

/** `onto` with the term added, written with one sign: `7 - 3`, not `7 + (-3)`. */
export function withTerm(onto: Expr, term: Term): Expr {
  if (!term.coefficient.isNegative) return operation(onto, '+', termExpr(term));
  return operation(onto, '-', termExpr(negatedTerm(term)));
}

export const moveTerm = defineMove<Transfer>('move-term', ({ moved, onto }) => {
  const note = moved.coefficient.isNegative
    ? 'Add the same to both sides.'
    : 'Take the same from both sides.';
  return [stage(withTerm(onto, negatedTerm(moved)), note)];
});

/** `coefficient × target sign value` */
export interface Scaling {
  coefficient: Quantity;
  target: Expr;
  sign: RelationSign;
  value: Expr;
}

/** Whole numbers divide to a fraction, which is exact. */
export function quotientExpr(value: Expr, divisor: Expr): Expr {
  const areWhole = [value, divisor].every((part) => asQuantity(part)?.form === 'whole');
  return areWhole ? fraction(value, divisor) : operation(value, '÷', divisor);
}

export const undoCoefficient = defineMove<Scaling, Relation>(
  'undo-coefficient',
  ({ coefficient, target, sign, value }) => {
    const turns = coefficient.value.isNegative && sign !== '=';
    const note = turns
      ? 'Divide both sides. Dividing by a negative turns the sign round.'
      : 'Divide both sides by the number in front.';
    const result = quotientExpr(value, coefficient.expr);
    return [stage(relation(target, turns ? reversed(sign) : sign, result), note)];
  },
);

/** `top/bottom sign other`. For an inequality, the bottom is a positive number. */
export interface Clearing {
  top: Expr;
  bottom: Expr;
  sign: RelationSign;
  other: Expr;
}

export const clearFraction = defineMove<Clearing, Relation>(
  'clear-fraction',
  ({ top, bottom, sign, other }) => [
    stage(relation(top, sign, maths`${bottom} × ${other}`), 'Multiply both sides by the bottom.'),
  ],
);

export const undoSquare = defineMove<{ base: Expr; value: Quantity }, Line>(
  'undo-square',
  ({ base, value }) => {
    if (value.value.isNegative) {
      return [stage({ kind: 'phrase', meaning: 'no solution' }, 'A square is never negative.')];
    }
    const roots = [root(value.expr), negative(root(value.expr))];
    const cases = roots.map((one) => relation(base, '=', one));
    return [stage(list(cases, 'or'), 'Take the square root, which can be positive or negative.')];
  },
);

/** The factors, each with the unknown in it, of a product that equals zero. */
export const splitProduct = defineMove<Expr[], Line>('split-product', (factors) => {
  const cases = factors.map((factor) => relation(factor, '=', whole(0n)));
  return [stage(list(cases, 'or'), 'A product is 0 only when one of its factors is 0.')];
});

export interface Quadratic {
  /** c, b and a. */
  byPower: Rational[];
  unknown: string;
}

export const useFormula = defineMove<Quadratic, Line>('use-formula', ({ byPower, unknown }) => {
  const [c, b, a, higher] = byPower;
  if (!a || !b || !c || higher) throw new Unworkable();
  const gap = discriminant(a, b, c);
  if (gap.isNegative) {
    return [stage({ kind: 'phrase', meaning: 'no solution' }, 'The discriminant is negative.')];
  }
  const cases = (['+', '-'] as const).map((sign) => {
    const top = operation(toExpr(b.negated()), sign, root(toExpr(gap)));
    return relation(letter(unknown), '=', fraction(top, toExpr(a.plus(a))));
  });
  return [stage(list(cases, 'or'), 'Use the quadratic formula.')];
});

/** The root of `inside` equals `other`. */
export interface Rooted {
  inside: Expr;
  index: number;
  other: Expr;
}

export const undoRoot = defineMove<Rooted, Line>('undo-root', ({ inside, index, other }) => {
  if (index % 2 === 0 && approximate(other) < 0) {
    return [stage(phrase('no solution'), 'That root is never negative.')];
  }
  const note =
    ['Square both sides.', 'Cube both sides.'][index - 2] ?? 'Undo the root with its power.';
  return [stage(relation(inside, '=', power(other, whole(BigInt(index)))), note)];
});

/** The most that the bottom of a school power is. */
const SMALL_BOTTOMS = [1n, 2n, 3n, 4n, 5n, 6n];

/** `left` has the unknown in its power. `right` is a number, or another such power. */
export const equatePowers = defineMove<{ left: Power; right: Expr }, Relation>(
  'equate-powers',
  ({ left, right }) => {
    const isPower = right.kind === 'power' && hasLetters(right.exponent);
    const scale = toExpr(logarithm(isPower ? right.base : right, left.base));
    let index = scale;
    if (isPower) {
      const isSameBase = asQuantity(scale)?.value.is(1n);
      index = isSameBase ? right.exponent : operation(scale, '×', right.exponent);
    }
    return [
      stage(
        relation(left, '=', power(left.base, index)),
        'Write both sides as powers of one number.',
      ),
      stage(relation(withoutBrackets(left.exponent), '=', index), 'Then the powers are equal.'),
    ];
  },
);

/** @throws Unworkable unless it is a simple fraction. */
function logarithm(of: Expr, toBase: Expr): Rational {
  const [value, base] = [rationalValue(of) ?? giveUp(), rationalValue(toBase) ?? giveUp()];
  const rough = Math.log(value.toNumber()) / Math.log(base.toNumber());
  if (!Number.isFinite(rough) || !base.isPositive) giveUp();
  const nearest = (bottom: bigint) =>
    Rational.of(BigInt(Math.round(rough * Number(bottom))), bottom);
  return SMALL_BOTTOMS.map(nearest).find((index) => base.toThe(index)?.equals(value)) ?? giveUp();
}

/** `fitting` are those of the solutions found that fit the question. */
export const rejectSolutions = defineMove<{ found: Line; fitting: Line[] }, Line>(
  'reject-solutions',
  ({ fitting }) => [
    stage(
      fitting.length > 0 ? list(fitting, 'or') : phrase('no solution'),
      'Try each value in the question, and keep only those that fit.',
    ),
  ],
);
