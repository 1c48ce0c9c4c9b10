import type { Expr } from '../notation/tree';
import { contains } from '../notation/walk';
import { asCalculated } from '../print/as-calculated';
import { giveUp } from '../unworkable';
import { approximate } from '../value/approximate';
import { exactForm, isTrigonometric } from '../value/trigonometry';
import type { Work } from './work';

export function needsCalculator(expr: Expr): boolean {
  return contains(expr, (part) => isTrigonometric(part) && exactForm(part) === null);
}

/** The calculation stays as it is, so that nothing is lost before it is rounded or compared. */
export function byCalculator(expr: Expr, work: Work): Expr {
  if (!Number.isFinite(approximate(expr))) giveUp();
  work.show(asCalculated(expr), 'Use a calculator, set to degrees.');
  return expr;
}
