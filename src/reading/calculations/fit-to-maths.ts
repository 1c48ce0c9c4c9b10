// Some instructions mean one thing or another, or nothing, depending on the maths that they come with.
import { isProduct, isSum, type Expr, type Line } from '../../maths/notation/tree';
import { contains, hasLetters, lettersIn, withoutBrackets } from '../../maths/notation/walk';
import type { BareTask } from '../../maths/task/goal';
import { cancelled } from '../../maths/value/cancel';
import { polynomialValue, rationalValue } from '../../maths/value/exact-value';
import { factorise } from '../../maths/value/factorise';
import { asQuantity } from '../../maths/value/quantity';
import type { Operation } from './instruction-words';
import type { Instructions } from './read-instructions';

const SHOWS: Record<Operation, (expr: Expr) => boolean> = {
  add: isSum,
  subtract: isSum,
  multiply: (expr) => isProduct(expr) || expr.kind === 'power',
  divide: (expr) => partsOfDivision(expr) !== null,
  square: (expr) => expr.kind === 'power' && asQuantity(expr.exponent)?.value.is(2n) === true,
};

/** The task with all that the instructions say about it. Null if they do not fit it. */
export function fitted(task: BareTask, found: Instructions): BareTask | null {
  const { goal } = task;
  const { cues, operation, verbs } = found;
  if (cues.has('round') && !found.accuracy) return null;
  if (goal.kind === 'solve')
    return !operation && asksToSolve(goal.relation.sides, found) ? task : null;
  // With no box in the maths, "the square" is a shape, or an instruction that was not understood.
  if (cues.has('shape')) return null;
  if (!('bindings' in goal)) return operation && goal.kind !== 'share' ? null : task;

  const expr = withoutBrackets(goal.expr);
  if (mayBeImaginary(expr) && goal.bindings.size === 0) return null;
  if (operation && !SHOWS[operation](expr.kind === 'negative' ? expr.inside : expr)) return null;
  if (goal.kind === 'factorise') {
    // Taking out the common factor is the whole answer only if no more can be done.
    const terms = found.statistic && polynomialValue(expr);
    return terms && factorise(terms).brackets.length > 1 ? null : task;
  }
  if (operation === 'divide' && leavesRemainder(expr)) return null;
  if (cues.has('between')) return asDistance(task, expr);

  const isAlgebra = hasLetters(expr) && goal.bindings.size === 0;
  const asksForValue = found.simplest || verbs.size > 0;
  // "Write an expression for…" and "rewrite 6(10 + 2) by distributing" need not be worked out.
  const mayStay = cues.has('compose') || (cues.has('distribute') && !isAlgebra);
  if (mayStay && !asksForValue && !asQuantity(expr)) return { ...task, anyForm: true };
  const expands = operation === 'multiply' || operation === 'square' || cues.has('distribute');
  if (expands && isAlgebra && polynomialValue(expr) && !contains(expr, dividesByLetter)) {
    return { ...task, goal: { ...goal, kind: 'expand' } };
  }
  return goal.kind === 'expand' || asksSomething(expr, task) ? task : null;
}

function asksToSolve([left, right]: Expr[], { verbs, cues, anyForm }: Instructions): boolean {
  if (verbs.has('solve')) return true;
  const isSolved = left?.kind === 'letter' && right !== undefined && asQuantity(right) !== null;
  // "Which of these…" about an equation is more often about a step than about its solution.
  return !isSolved && !anyForm && !(cues.has('equation') && cues.has('compose'));
}

/** A lone number or letter is not a question until something is asked of it. */
function asksSomething(expr: Expr, { goal, simplest, notation, accuracy }: BareTask): boolean {
  if (simplest || notation || accuracy) return true;
  const form = asQuantity(expr)?.form;
  if (form !== undefined) return form === 'fraction';
  return expr.kind !== 'letter' || ('bindings' in goal && goal.bindings.size > 0);
}

/** "The difference between 3 and 10" is 10 - 3. */
function asDistance(task: BareTask, expr: Expr): BareTask | null {
  const value = rationalValue(expr);
  if (!value || !isSum(expr) || expr.operator !== '-' || task.goal.kind !== 'calculate')
    return null;
  if (!value.isNegative) return task;
  return { ...task, goal: { ...task.goal, expr: { ...expr, left: expr.right, right: expr.left } } };
}

function partsOfDivision(expr: Expr): Expr[] | null {
  if (expr.kind === 'fraction') return [expr.top, expr.bottom];
  return expr.kind === 'operation' && expr.operator === '÷' ? [expr.left, expr.right] : null;
}

function dividesByLetter(part: Line): boolean {
  const bottom =
    (part.kind === 'fraction' || part.kind === 'operation') && partsOfDivision(part)?.[1];
  return bottom ? hasLetters(bottom) : false;
}

/** Long division of polynomials writes its remainder in ways that the engine does not. */
function leavesRemainder(expr: Expr): boolean {
  const parts = partsOfDivision(expr) ?? [];
  if (!dividesByLetter(expr) || parts.some((part) => contains(part, dividesByLetter))) return false;
  const result = cancelled(expr);
  return result !== null && polynomialValue(result) === null;
}

/** Where i is multiplied by itself, it may be the square root of -1. */
function mayBeImaginary(expr: Expr): boolean {
  if (!hasLetters(expr) || [...lettersIn(expr)].join('') !== 'i') return false;
  return !polynomialValue(expr)?.every(({ powers }) => (powers.i ?? 1) === 1);
}
