import { findMidpoint } from '../moves/coordinates';
import {
  meanFromTable,
  modeFromTable,
  totalFrequency,
  type Tally,
} from '../moves/frequency-tables';
import type { Move } from '../moves/move';
import { changeRepeatedly, findPercentageChange } from '../moves/percentage-change';
import { pickOne } from '../moves/probability';
import { findRule } from '../moves/sequences';
import { circleArea } from '../moves/shapes';
import { findAngle, findSide } from '../moves/trigonometry';
import { convertUnits } from '../moves/units';
import { fraction, operation, percent, phrase, ratio, whole } from '../notation/build';
import type { Expr, Line } from '../notation/tree';
import { print } from '../print/print';
import type { Demands } from '../task/goal';
import { ANSWERING, SETTING_UP, type LongerInputs, type Problem } from '../task/problem';
import { giveUp } from '../unworkable';
import { coefficientOf } from '../value/coefficient';
import { decimalIfExact } from '../value/quantity';
import {
  completeSquare,
  crossAxis,
  rearrange,
  solveQuadraticInequality,
  solveTogether,
  useVariation,
} from './algebra-methods';
import { calculate, present } from './calculate';
import { compared, inOrderOfSize } from './compare-sizes';
import { whichHolds, whoIsRight } from './judge-claims';
import { countSurds, estimate, firstOperation } from './number-methods';
import { reduce, settle } from './reduce';
import { resultOf } from './result-of';
import { byCalculator, needsCalculator } from './trigonometry';
import { withOutputs } from './use-functions';
import { wholeLine, Work } from './work';
import { finished } from './work-calculation';
import { workStory } from './work-story';

type Method<Input> = (input: Input, work: Work, demands: Demands) => Line;

/** For results with too many sums to search for slips in. */
function bySettling(calculation: Expr, work: Work, demands: Demands): Expr {
  return present(settle(calculation, work, wholeLine), demands, work, wholeLine);
}

function fromTable(move: Move<Tally>): Method<Tally> {
  return (tally, work, demands) => bySettling(work.do(move(tally), wholeLine), work, demands);
}

function inTriangle<Input>(move: Move<Input>): Method<Input> {
  return (input, work, demands) => {
    const calculation = work.do(move(input), wholeLine);
    // A surd that a belief leads to would be rounded, and so not be recognised.
    const isExact = work.mistakes === 0 && !needsCalculator(calculation);
    const result = isExact ? settle(calculation, work, wholeLine) : byCalculator(calculation, work);
    return present(result, demands, work, wholeLine);
  };
}

const LONGER: { [Name in keyof LongerInputs]: Method<LongerInputs[Name]> } = {
  'mean-from-table': fromTable(meanFromTable),
  'mode-from-table': fromTable(modeFromTable),
  'total-frequency': fromTable(totalFrequency),

  'pick-one'(draw, work, demands) {
    const chance = work.do(pickOne(draw), wholeLine);
    return demands.notation || demands.simplest
      ? present(chance, demands, work, wholeLine)
      : chance;
  },
  'percentage-change'(change, work, { accuracy }) {
    const size = resultOf(findPercentageChange(change), work);
    return percent(accuracy ? present(size, { accuracy }, work, percent) : size);
  },
  'percentage-left': ({ rates }, work) =>
    percent(resultOf(changeRepeatedly({ start: whole(100n), rates }), work)),
  'amount-gained'(changes, work, demands) {
    const lessStart = (end: Expr) => operation(end, '-', changes.start);
    return workStory(lessStart(work.do(changeRepeatedly(changes), lessStart)), demands, work);
  },
  'share-of-amount'({ part, total }, work, demands) {
    const converted = resultOf(convertUnits({ amounts: [total], to: part.unit }), work);
    return finished(fraction(part.number.expr, converted), demands, work);
  },
  'use-variation': useVariation,
  'unit-ratio': ({ parts, one }) =>
    ratio(parts.map((part) => decimalIfExact(part.over(parts[one])))),
  'cylinder-volume'({ radius, height }, work, demands) {
    const withHeight = (area: Expr) => operation(area, '×', height);
    return bySettling(withHeight(work.do(circleArea({ radius }), withHeight)), work, demands);
  },
  'find-side': inTriangle(findSide),
  'find-angle': inTriangle(findAngle),

  estimate,
  'first-operation': firstOperation,
  compare: ({ left, right }, work) => phrase(compared(left, right, work)),
  order({ numbers, isAscending }, work) {
    const ordered = inOrderOfSize(numbers, work);
    return phrase((isAscending ? ordered : ordered.toReversed()).map(print).join(', '));
  },
  extreme({ numbers, wantsLargest }, work) {
    const beats = wantsLargest ? '>' : '<';
    const better = (best: Expr, next: Expr) => (compared(next, best, work) === beats ? next : best);
    return phrase(print(numbers.reduce(better)));
  },

  'use-functions': ({ definitions, expr }, work, demands) =>
    calculate(withOutputs(expr, definitions, work, wholeLine), demands, work),
  'complete-square': completeSquare,
  coefficient: ({ expr, letter: name, power }, work) =>
    coefficientOf(reduce(expr, work, wholeLine), name, power),
  'count-surds': countSurds,
  'rule-coefficient': ({ sequence, power }, work) =>
    coefficientOf(work.do(findRule(sequence), wholeLine), 'n', power),
  rearrange,
  simultaneous: solveTogether,
  'quadratic-inequality': solveQuadraticInequality,
  'cross-axis': crossAxis,
  'midpoint-part'({ from, to, axis }, work) {
    const midpoint = work.do(findMidpoint({ from, to }), wholeLine);
    const point = (midpoint.kind === 'phrase' && midpoint.point) || giveUp();
    return decimalIfExact(point[axis]);
  },

  'who-is-right': whoIsRight,
  'which-holds': whichHolds,
};

const METHODS = new Map<string, Method<never>>(Object.entries(LONGER));
for (const move of Object.values(SETTING_UP)) {
  METHODS.set(move.id, (input, work, demands) =>
    present(resultOf(move(input), work), demands, work, wholeLine),
  );
}
for (const move of Object.values(ANSWERING)) {
  METHODS.set(move.id, (input, work) => work.do<Line>(move(input), wholeLine));
}

/** Does a question in words by its method. */
export function workProblem({ method, input }: Problem, demands: Demands, work: Work): Line {
  // `Problem` ties each name to its input, which a map cannot say.
  return (METHODS.get(method) ?? giveUp())(input as never, work, demands);
}
