// A task, with its result, settles what kind of answer is wanted.
import { isExpr, type Line } from '../notation/tree';
import { hasLetters, lettersIn } from '../notation/walk';
import { print } from '../print/print';
import { isMoney } from '../read/units';
import { startingLine } from '../task/describe-task';
import type { MethodName } from '../task/problem';
import { isWorded, type Goal, type Task } from '../task/task';
import { asQuantity } from '../value/quantity';
import { sameValue } from '../value/same-value';
import type { Solved } from '../work/solved';
import { choicesOf } from './choices';
import { askedInWords } from './in-words';
import type { Answer, Asked, Expected, Kind, Setting } from './kind';
import { CHOICE } from './kinds/choice';
import { CLOCK_TIME } from './kinds/clock-time';
import { DURATION } from './kinds/duration';
import { EQUATION } from './kinds/equation';
import { EXPRESSION } from './kinds/expression';
import { INTERVAL } from './kinds/interval';
import { NAMED_VALUES } from './kinds/named-values';
import { isNoValue, NO_VALUE } from './kinds/no-value';
import { NUMBER } from './kinds/number';
import { ORDERED_LIST } from './kinds/ordered-list';
import { asksForPercentage, hasSign, PERCENTAGE } from './kinds/percentage';
import { POINT } from './kinds/point';
import { QUANTITY } from './kinds/quantity';
import { RATIO } from './kinds/ratio';
import { quotientOf, REMAINDER } from './kinds/remainder';
import { SET } from './kinds/set';
import { SHARES } from './kinds/shares';
import { answerOf } from './mark';
import { formFault } from './task-form';

/** The methods whose kind does not show in their result. */
const KINDS: Partial<Record<MethodName, Kind>> = {
  'find-vector': POINT,
  'find-midpoint': POINT,
  'find-turning-point': POINT,
  'cross-axis': POINT,
  reflect: POINT,
  translate: POINT,
  rotate: POINT,
  enlarge: POINT,
  'find-line-of-symmetry': EQUATION,
  'line-through-point': EQUATION,
  'line-along-axis': EQUATION,
  rearrange: EQUATION,
  'count-on-time': CLOCK_TIME,
  order: ORDERED_LIST,
};

/** An English question with nothing in it that leads to a decimal, so its answer has no decimal comma. */
const STAYS_WHOLE =
  /^(?:work out|calculate|what is|round) [\d\s+×x*-]+(?:to the nearest \w+)?\W?$/i;

/** The engine's answer, as what other answers are marked against. */
export function expectedOf({ task, answer, solver }: Solved, setting?: Setting): Expected {
  const start = startingLine(task.goal);
  // "It does not simplify" and the question copied out say the same thing.
  const staysAsItIs = answer.kind === 'phrase' && answer.meaning === 'cannot be simplified';
  const result = staysAsItIs ? start : answer;

  const asked = askedBy(task, result, start, setting);
  if (task.goal.kind === 'solve') asked.solve = solver.solverFor?.(task.goal.unknown);
  if (staysAsItIs) Object.assign(asked, { formFault: undefined, staysAsItIs: () => true });
  const quotient = !task.story?.remainder && asQuotient(start, asked, setting);
  if (quotient) return quotient;

  const kind = asked.choose ? CHOICE : kindOf(task, result, asked);
  if (kind === PERCENTAGE && asked.method && !task.notation) asked.percentSignGiven = true;

  const value = answerOf(result, { kind, value: { line: result, unit: task.unit }, asked }, true);
  if (!value) return { kind: NO_VALUE, value: { line: result }, asked };
  return { kind, value: withDirection(value, task.goal), asked };
}

/** A division of whole numbers, in a question that speaks of what is left over. */
function asQuotient(start: Line, asked: Asked, setting?: Setting): Expected | undefined {
  const { divisor } = asked;
  if (!divisor || start.kind !== 'operation' || !setting) return undefined;
  const total = asQuantity(start.left);
  if (total?.form !== 'whole' || !/remainder|left over/i.test(setting.question)) return undefined;
  const value = quotientOf([total.top / divisor, total.top % divisor]);
  return { kind: REMAINDER, value, asked: { ...asked, question: setting.question } };
}

function kindOf({ goal, notation, unit }: Task, result: Line, asked: Asked): Kind {
  const named = goal.kind === 'problem' && KINDS[goal.method];
  if (isNoValue(result)) return NO_VALUE;
  if (named) return named;
  if (goal.kind === 'problem' && goal.method === 'use-variation' && !goal.input.to) return EQUATION;
  if (result.kind === 'ratio') return goal.kind === 'share' ? SHARES : RATIO;

  if (isExpr(result)) {
    if (hasLetters(result)) return EXPRESSION;
    const mayBePercentage = asked.method !== undefined && !unit && asksForPercentage(asked);
    if (notation === 'percentage' || hasSign(result) || mayBePercentage) return PERCENTAGE;
  } else {
    const first = result.kind === 'list' ? result.items[0] : result;
    if (first?.kind === 'relation' && first.signs[0] !== '=') return INTERVAL;
    if (result.kind === 'list') return lettersIn(result).size > 1 ? NAMED_VALUES : SET;
  }
  if (!unit) return NUMBER;
  return unit.measure === 'time' ? DURATION : QUANTITY;
}

function askedBy(task: Task, result: Line, start: Line, setting?: Setting): Asked {
  const { goal, unit } = task;
  const isMethod = goal.kind !== 'problem' && task.inWords === true;
  const worded = isWorded(task);
  const base: Asked = {
    decimal: setting?.decimal,
    groupsThousands: setting?.groupsThousands === true || STAYS_WHOLE.test(setting?.question ?? ''),
    // Bare maths says nothing that its task does not, but for who has which share.
    question: (worded || goal.kind === 'share' ? setting?.question : '') ?? '',
    source: worded || goal.kind === 'statistic' ? 'words' : 'calculation',
  };
  const asked = worded && setting ? askedInWords(base) : base;

  asked.letters = lettersIn(result, lettersIn(start));
  asked.isRounded = task.accuracy !== undefined;
  asked.wantsSimplest = task.anyForm ? false : goal.kind === 'simplify-ratio' || task.simplest;
  asked.wantsDigits = task.wantsDigits;
  asked.percentSignGiven = task.percentSignGiven;
  asked.divisor = divisorOf(goal);
  asked.formFault = (given, expected) => formFault(given, expected, task);
  asked.staysAsItIs = () =>
    isExpr(start) &&
    isExpr(result) &&
    sameValue(start, result) &&
    !formFault(start, result, { ...task, simplest: true });

  if (goal.kind === 'problem') {
    asked.choose = choicesOf(goal);
    if (goal.method === 'convert-units') asked.wantsUnit = unit;
    if (goal.method === 'unit-ratio') asked.wantsUnitRatio = true;
  } else if (unit && !isMoney(unit)) {
    asked.unitIsDoubtful = /[×÷^/√]/.test(print(start));
  }
  return isMethod ? { ...asked, source: 'method', method: start } : asked;
}

function withDirection(value: Answer, goal: Goal): Answer {
  if (goal.kind !== 'problem' || goal.method !== 'percentage-change') return value;
  const isFall = goal.input.after.value.compare(goal.input.before.value) < 0;
  return Object.assign(value, { isFall });
}

function divisorOf(goal: Goal): bigint | undefined {
  if (goal.kind !== 'calculate' || goal.expr.kind !== 'operation' || goal.expr.operator !== '÷') {
    return undefined;
  }
  const divisor = asQuantity(goal.expr.right);
  return divisor?.form === 'whole' && divisor.top > 0n ? divisor.top : undefined;
}
