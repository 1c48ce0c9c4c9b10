import type { Expr, Line, Phrase, RelationSign } from '../notation/tree';
import { Rational } from '../number/rational';
import { defineOpening } from './move';

/** The whole expression, before any work is done on it. */
export const readExpression = defineOpening<Expr>('read-expression');

export interface Sides {
  left: Expr;
  sign: RelationSign;
  right: Expr;
  unknown: string;
}

/** The whole equation or inequality, before any work is done on it. */
export const readEquation = defineOpening<Sides, Line>('read-equation');

/** Both sides, term by term, and what they are to be multiplied or divided by. */
export interface SideScaling {
  left: Expr[];
  sign: RelationSign;
  right: Expr[];
  operator: '×' | '÷';
  by: Expr;
}

/** The method undoes one thing at a time, but a student's own working may scale whole sides. */
export const scaleSides = defineOpening<SideScaling, Line>('scale-sides');

/** An expression whose first operation is asked for. */
export const chooseFirst = defineOpening<Expr, Phrase>('choose-first');

/** Where a curve with these roots meets an axis, before the points are written down. */
export const nameCrossings = defineOpening<{ roots: Rational[]; axis: 'x' | 'y' }, Phrase>(
  'name-crossings',
);
