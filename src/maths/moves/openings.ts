import type { Expr, Line, RelationSign } from '../notation/tree';
import { defineOpening } from './move';

/** The whole expression, before any work is done on it. */
export const readExpression = defineOpening<Expr>();

export interface Sides {
  left: Expr;
  sign: RelationSign;
  right: Expr;
  unknown: string;
}

/** The whole equation or inequality, before any work is done on it. */
export const readEquation = defineOpening<Sides, Line>();
