import type { Expr } from '../notation/tree';
import { withValues } from './algebra';
import { defineOpening } from './move';

/** f(x) = 2x + 1 has the name f, the letter x and the rule 2x + 1. */
export interface Definition {
  name: string;
  letter: string;
  rule: Expr;
}

export function outputOf({ letter, rule }: Definition, input: Expr): Expr {
  return withValues(rule, new Map([[letter, input]]));
}

// The right method is then to substitute, or to undo the rule, where the usual slips can be made.
export const applyFunction = defineOpening<{ f: Definition; input: Expr }>('apply-function');
export const invertFunction = defineOpening<{ f: Definition; input: Expr }>('invert-function');
export const composeFunctions = defineOpening<{
  outer: Definition;
  inner: Definition;
  input: Expr;
}>('compose-functions');
