import type { Expr, Line } from '../notation/tree';
import { contains, hasLetters } from '../notation/walk';
import { print } from '../print/print';
import { describeAccuracy, NOTATION_NAMES, startingLine } from '../task/describe-task';
import type { Notation } from '../task/goal';
import type { MethodName } from '../task/problem';
import type { Task } from '../task/task';
import { isFractional } from '../value/quantity';
import {
  asTimesPowerOfTen,
  asWrittenNumber,
  isCancelledFraction,
  isCollected,
  isExpanded,
  isFullyFactorised,
  isInLowestTerms,
  isPowerOfNumber,
  isProductOfBrackets,
  isStandardForm,
} from '../value/form';
import { hasRadicals } from '../value/radicals';
import { hasFractionalPower, isSimplestRadical } from '../value/written-radical';
import { hasSquaredBracket } from './key-form';

const NOT_FINISHED = 'The value is right, but there is still some working out to do.';
const NOT_SIMPLEST = 'The value is right, but it can be written more simply.';
const ANY_FORM_WILL_DO = new Set<MethodName>(['percentage-change', 'percentage-left', 'rearrange']);

/** For an answer with the right value: what is wrong with how it is written, if anything. */
export function formFault(value: Expr, model: Expr, task: Task): string | null {
  if (task.anyForm) return null;
  if (task.goal.kind === 'problem') {
    const { method, input } = task.goal;
    if (ANY_FORM_WILL_DO.has(method)) return null;
    if (method === 'complete-square' && (input.part ?? 'square') === 'square')
      return squareFault(value);
  }
  if (task.goal.kind === 'factorise') {
    if (!isProductOfBrackets(value)) return 'The value is right, but it is not written as factors.';
    return isFullyFactorised(value)
      ? null
      : 'The value is right, but it can be factorised further.';
  }
  if (isAboutRadicals(value, model, task)) return radicalFault(value, model, task);
  if (task.goal.kind === 'expand' && !isExpanded(value)) {
    return 'The value is right, but it is not fully multiplied out.';
  }
  if (task.goal.kind === 'expand' && !task.simplest) return null;
  if (hasLetters(model) || hasLetters(value)) return algebraFault(value, task);

  if (task.notation && !isInNotation(value, model, task.notation)) {
    return `The value is right, but the question wants it ${NOTATION_NAMES[task.notation]}.`;
  }
  if (task.accuracy && task.accuracy.kind !== 'nearest' && !showsSamePlaces(value, model)) {
    return `The value is right, but it should be written ${describeAccuracy(task.accuracy)}.`;
  }
  return numberFault(value, model, task);
}

function isAboutRadicals(value: Expr, model: Expr, { notation, goal }: Task): boolean {
  if (notation) return notation === 'root' || notation === 'power';
  // √(x^2) is |x| in some books and x in others.
  const hasBars = hasLetters(value) && contains(value, ({ kind }) => kind === 'call');
  if (hasBars || hasRadicals(model) || (hasLetters(value) && hasRadicals(value))) return true;
  const isSurd = contains(model, ({ kind }) => kind === 'root');
  return isSurd && goal.kind === 'calculate' && hasRadicals(goal.expr);
}

function radicalFault(value: Expr, model: Expr, task: Task): string | null {
  const { notation } = task;
  const hasRoot = contains(value, ({ kind }) => kind === 'root');
  if (notation && (notation === 'root' ? hasFractionalPower(value) : hasRoot)) {
    return `The value is right, but the question wants it ${NOTATION_NAMES[notation]}.`;
  }
  const isUnchanged = isQuestionAgain(value, task) && print(value) !== print(model);
  if (!task.simplest && !isUnchanged) return null;
  return isSimplestRadical(value) ? null : NOT_SIMPLEST;
}

function squareFault(value: Expr): string | null {
  return hasSquaredBracket(value)
    ? null
    : 'The value is right, but it is not written with a squared bracket.';
}

function isQuestionAgain(value: Expr, task: Task): boolean {
  return print(value) === print(startingLine(task.goal));
}

function algebraFault(value: Expr, task: Task): string | null {
  const start = startingLine(task.goal);
  // One fraction may be split into terms, as in dividing a polynomial by 3x.
  const asksForOneFraction =
    task.simplest && start.kind !== 'fraction' && contains(start, dividesByLetter);
  if (isCancelledFraction(value)) return null;
  if (isCollected(value))
    return asksForOneFraction && isSeveralFractions(value) ? NOT_SIMPLEST : null;
  // 4(x + 1) is as simple as 4x + 4, unless it is just what was given.
  const isFactorised = isProductOfBrackets(value) && isFullyFactorised(value);
  return isFactorised && task.goal.kind !== 'expand' && !isQuestionAgain(value, task)
    ? null
    : NOT_SIMPLEST;
}

function dividesByLetter(part: Line): boolean {
  return part.kind === 'fraction' && hasLetters(part.bottom);
}

function isSeveralFractions(value: Expr): boolean {
  return value.kind === 'operation' && contains(value, dividesByLetter);
}

function isInNotation(value: Expr, model: Expr, notation: Notation): boolean {
  if (notation === 'standard') return isStandardForm(value);
  const number = asWrittenNumber(value);
  if (!number) return false;
  if (number.form === asWrittenNumber(model)?.form)
    return number.form !== 'mixed' || hasProperPart(value);
  if (notation === 'decimal') return number.form === 'decimal' || number.form === 'whole';
  return notation === 'fraction' && isFractional(number);
}

function hasProperPart(value: Expr): boolean {
  return contains(value, (part) => part.kind === 'mixed' && part.top < part.bottom);
}

function showsSamePlaces(value: Expr, model: Expr): boolean {
  const places = (expr: Expr) => /\.(\d*)/.exec(print(expr))?.[1]?.length ?? 0;
  return asWrittenNumber(value) !== null && places(value) === places(model);
}

function numberFault(value: Expr, model: Expr, task: Task): string | null {
  const number = asWrittenNumber(value);
  if (number) {
    if (number.form === 'mixed' && !hasProperPart(value)) return NOT_FINISHED;
    const wanted = asWrittenNumber(model);
    const repeatsDivision =
      wanted?.form === 'whole' && isFractional(number) && isQuestionAgain(value, task);
    if (repeatsDivision) return NOT_FINISHED;
    if (!task.simplest) return null;
    if (wanted && isFractional(wanted) && !isFractional(number) && !task.notation) {
      return 'The value is right, but the question wants a fraction in its simplest form.';
    }
    return isInLowestTerms(number) ? null : NOT_SIMPLEST;
  }

  if (print(value) === print(model) || isStandardForm(value)) return null;
  if (isQuestionAgain(value, task)) return NOT_FINISHED;
  const questionHasPowers = contains(startingLine(task.goal), ({ kind }) => kind === 'power');
  if (questionHasPowers && (isPowerOfNumber(value) || asTimesPowerOfTen(value))) return null;

  // Surds and π can be arranged in many ways, and only "simplify" asks for the tidiest.
  const isIrrational = !asWrittenNumber(model) && !isPowerOfNumber(model);
  if (isIrrational && (!task.simplest || isCollected(value) || isCancelledFraction(value)))
    return null;
  return isIrrational ? NOT_SIMPLEST : NOT_FINISHED;
}
