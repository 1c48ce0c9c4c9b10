import type { Expr, Line, Relation } from '../notation/tree';
import { lettersIn } from '../notation/walk';
import { print } from '../print/print';
import type { Answer } from '../read/read-answer';
import { startingLine } from '../task/describe-task';
import { isWorded, type Task } from '../task/task';
import { Unworkable } from '../unworkable';
import { rationalValue } from '../value/exact-value';
import { solve } from '../work/solve';
import { Work } from '../work/work';
import { inExpectedTerms } from './expected-terms';
import { formFault } from './form-fault';
import { meaningOf, type Meaning } from './meaning';
import { isRoundedFrom, isSensiblyRounded } from './rounded';
import { equalOrTrailsOff, sameMeaning } from './same-meaning';

export interface Mark {
  verdict: 'correct' | 'wrong-form' | 'incorrect';
  message?: string;
  /** The answer proper, without any working. Misconceptions are matched against this. */
  meaning: Meaning;
}

/** Judges the value first, and the form apart from it. Without a task, as for a key, any form will do. */
export function mark(given: Answer, expected: Answer, task?: Task): Mark {
  const hasOtherMeasure =
    given.unit && expected.unit && given.unit.measure !== expected.unit.measure;
  // A key gives the answer's unit. A calculation's may not be it, as in 3 cm × 4 cm.
  if (!task && hasOtherMeasure) {
    return { verdict: 'incorrect', message: 'Check the unit.', meaning: { kind: 'other' } };
  }
  try {
    const { line, fault } = inExpectedTerms(given, expected, task);
    const unitFault =
      hasOtherMeasure && isWorded(task) ? 'The number is right, but check the unit.' : undefined;
    return markLine(line, meaningOf(expected.line), task, fault ?? unitFault);
  } catch (error) {
    // The answer itself divides by zero.
    if (error instanceof Unworkable) return { verdict: 'incorrect', meaning: { kind: 'other' } };
    throw error;
  }
}

/** Whether two answers to a task have the same value. */
export function agree(given: Meaning, expected: Meaning, task?: Task): boolean {
  return sameMeaning(given, expected, { exactRatio: task?.goal.kind === 'share' });
}

function markLine(line: Line, wanted: Meaning, task: Task | undefined, knownFault?: string): Mark {
  let meaning = meaningOf(line);
  let fault = knownFault;

  if (task && task.goal.kind !== 'solve' && line.kind === 'relation' && isChain(line)) {
    meaning = meaningOf(line.sides.at(-1) as Expr);
  } else if (task?.goal.kind === 'solve' && meaning.kind === 'statement') {
    meaning = solved(meaning.relation, task.goal.unknown);
    fault = `That is true, but ${task.goal.unknown} is not on its own yet.`;
  }
  if (task && isUnchangedClaim(meaning, wanted, task)) return { verdict: 'correct', meaning };

  if (!agree(meaning, wanted, task)) {
    if (isNearEnough(meaning, wanted, task)) return { verdict: 'correct', meaning };
    if (task?.accuracy || !sameMeaning(meaning, wanted, { equal: isRoundedFrom })) {
      return { verdict: 'incorrect', meaning };
    }
    const isIrrational =
      wanted.kind === 'values' && wanted.values.some((value) => !rationalValue(value));
    if (isIrrational && !task?.simplest) return { verdict: 'correct', meaning };
    fault = 'That is the right number, rounded. Give the exact answer.';
  }

  fault ??= (task && formFault(meaning, wanted, task)) ?? brokenLink(line, task);
  return fault
    ? { verdict: 'wrong-form', message: fault, meaning }
    : { verdict: 'correct', meaning };
}

export function isNearEnough(given: Meaning, expected: Meaning, task?: Task): boolean {
  const allowsRounding = isWorded(task) && !task?.accuracy;
  return allowsRounding && sameMeaning(given, expected, { equal: isSensiblyRounded });
}

function isChain({ signs }: Relation): boolean {
  return signs.every((sign) => sign === '=');
}

function solved(relation: Relation, unknown: string): Meaning {
  const letters = [...lettersIn(relation)];
  if (letters.join('') !== unknown) return { kind: 'other' };
  return meaningOf(solve(relation, unknown, {}, new Work()));
}

/** "It does not simplify" and the question copied out say the same thing. */
function isUnchangedClaim(given: Meaning, wanted: Meaning, task: Task): boolean {
  const question = startingLine(task.goal);
  const saysSo = (one: Meaning) => one.kind === 'phrase' && one.meaning === 'cannot be simplified';
  if (saysSo(wanted)) return sameMeaning(given, meaningOf(question));
  if (!saysSo(given)) return false;
  const asItStands = meaningOf(question);
  return (
    agree(asItStands, wanted, task) && !formFault(asItStands, wanted, { ...task, simplest: true })
  );
}

/** In `3 + 4 = 7 × 2 = 14`, the first equals sign is false. */
function brokenLink(line: Line, task: Task | undefined): string | undefined {
  if (line.kind !== 'relation' || !isChain(line) || !task || task.accuracy) return undefined;
  const { goal } = task;
  const sides = line.sides.filter((side) => goal.kind !== 'solve' || lettersIn(side).size === 0);
  if (goal.kind === 'statistic' || isWorded(task) || sides.some((side) => side.kind === 'letter'))
    return undefined;
  if ('bindings' in goal && goal.bindings.size > 0) return undefined;

  const broken = sides.findIndex(
    (side, i) => i > 0 && !equalOrTrailsOff(side, sides[i - 1] as Expr),
  );
  if (broken < 0) return undefined;
  const [before, after] = sides.slice(broken - 1).map(print);
  return `The last part is right, but ${before} does not equal ${after}.`;
}
