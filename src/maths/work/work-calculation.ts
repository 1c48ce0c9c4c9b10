import { findCommonFactor, findCommonMultiple } from '../moves/algebra';
import { findReciprocal } from '../moves/conversions';
import { valueDigit } from '../moves/place-value';
import { changeByPercentage, share, simplifyRatio } from '../moves/proportion';
import { findHcf, findLcm, findMean, findMedian, findMode, findRange } from '../moves/statistics';
import { isExpr, isSum, type Expr, type Line } from '../notation/tree';
import { contains, hasLetters, mapExprs } from '../notation/walk';
import { Rational } from '../number/rational';
import type { BareGoal, BareTask, Demands, Statistic } from '../task/goal';
import { Unworkable } from '../unworkable';
import { polynomialValue } from '../value/exact-value';
import { asQuantity, type Quantity } from '../value/quantity';
import type { Term } from '../value/term';
import { bareSolver } from './bare-solver';
import { calculate, factoriseFully, present, substituted } from './calculate';
import { reduce, settle } from './reduce';
import { solve, solverFor } from './solve';
import type { Solver } from './solver';
import { wholeLine, Work } from './work';
import { workStory } from './work-story';

const STATISTICS = {
  mean: findMean,
  median: findMedian,
  mode: findMode,
  range: findRange,
  hcf: findHcf,
  lcm: findLcm,
};

export const BARE_SOLVER: Solver = { ...bareSolver(workBare), solverFor };

/** Does a task in bare maths. */
export function workBare(task: BareTask, work: Work): Line {
  const { goal } = task;
  switch (goal.kind) {
    case 'calculate':
    case 'expand':
      return calculated(goal, task, work);
    case 'factorise':
      return factoriseFully(goal.expr, work);
    case 'solve': {
      const sides = [...goal.relation.sides];
      sides.forEach((side, index) => {
        const line = (part: Expr) => ({ ...goal.relation, sides: sides.with(index, part) });
        sides[index] = substituted(side, goal.bindings, work, line);
      });
      return solve({ ...goal.relation, sides }, goal.unknown, task, work);
    }
    case 'reciprocal':
      return work.do(findReciprocal(numberFrom(goal.expr)), wholeLine);
    case 'change': {
      const sign = goal.direction === 'increase' ? '+' : '-';
      const change = changeByPercentage({
        sign,
        amount: numberFrom(goal.amount),
        rate: numberFrom(goal.rate),
      });
      return finished(work.do(change, wholeLine), task, work);
    }
    case 'simplify-ratio':
      return settled(work.do(simplifyRatio(goal.parts.map(numberFrom)), wholeLine), work);
    case 'share': {
      const sharing = { amount: numberFrom(goal.amount), parts: goal.parts.map(numberFrom) };
      return settled(work.do(share(sharing), wholeLine), work);
    }
    case 'statistic': {
      if (goal.data.some(hasLetters)) return ofTerms(goal.statistic, goal.data.map(termFrom), work);
      const result = work.do(STATISTICS[goal.statistic](goal.data.map(numberFrom)), wholeLine);
      if (!isExpr(result)) return result;
      // A range is one subtraction, where the usual slips apply. A mean has too many to search.
      return finished(
        goal.statistic === 'range' ? result : settle(result, work, wholeLine),
        task,
        work,
      );
    }

    case 'digit-value':
      return work.do(valueDigit(placeOfDigit(goal)), wholeLine);
  }
}

function calculated(
  goal: Extract<BareGoal, { bindings: unknown; expr: Expr }>,
  task: Demands,
  work: Work,
): Line {
  if (contains(goal.expr, addsPercentToAmount)) {
    throw new Unworkable('A percentage of what? Try “Increase 50 by 10%”.');
  }
  if ((task.inWords || task.story) && !hasLetters(goal.expr))
    return workStory(goal.expr, task, work);
  const result = calculate(substituted(goal.expr, goal.bindings, work, wholeLine), task, work);
  if (goal.kind === 'expand' && contains(result, dividesByLetter)) {
    throw new Unworkable();
  }
  return result;
}

/** A calculator takes `50 + 10%` for 55, and a textbook for 50.1. */
function addsPercentToAmount(part: Line): boolean {
  if (!isExpr(part) || !isSum(part) || part.right.kind !== 'percent') return false;
  const amount = asQuantity(part.left);
  return amount !== null && amount.form !== 'percent' && amount.value.compare(Rational.ONE) > 0;
}

function dividesByLetter(part: Line): boolean {
  return part.kind === 'fraction' && hasLetters(part.bottom);
}

/** Works out what a move left, and writes it as the question asks. */
export function finished(expr: Expr, task: Demands, work: Work): Expr {
  return present(reduce(expr, work, wholeLine), task, work, wholeLine);
}

export function settled(line: Line, work: Work): Line {
  const result = mapExprs(line, (part) => reduce(part, new Work(), wholeLine));
  work.show(result, 'Work it out.');
  return result;
}

function ofTerms(statistic: Statistic, terms: Term[], work: Work): Expr {
  if (statistic !== 'hcf' && statistic !== 'lcm') throw new Unworkable();
  return work.do((statistic === 'hcf' ? findCommonFactor : findCommonMultiple)(terms), wholeLine);
}

function termFrom(expr: Expr): Term {
  const [term, other] = polynomialValue(expr) ?? [];
  if (!term?.coefficient.isWhole || other || term.surd > 1n) throw new Unworkable();
  return term;
}

function numberFrom(expr: Expr): Quantity {
  const number = asQuantity(reduce(expr, new Work(), wholeLine));
  if (!number) throw new Unworkable();
  return number;
}

function placeOfDigit({ digit, number }: Extract<BareGoal, { kind: 'digit-value' }>) {
  const [wholes = '', decimals = ''] = number.kind === 'number' ? number.text.split('.') : [];
  const digits = wholes + decimals;
  const position = digits.indexOf(digit);
  if (position < 0 || position !== digits.lastIndexOf(digit)) {
    throw new Unworkable('That digit needs to appear exactly once in the number.');
  }
  return { digit: BigInt(digit), place: wholes.length - 1 - position };
}
