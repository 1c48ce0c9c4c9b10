// MISTAKE's cycle, with the engine as the student. A small model's own arithmetic is wrong too often
// to check anything, so it writes the student's working as a calculation, and the engine runs that.
import type { Attempt, ReadingSettings } from '../../domain/attempt';
import type { Step } from '../../domain/finding';
import { InputError } from '../../domain/input-error';
import { soleTask } from '../../maths/answers/understood';
import { isExpr, type Expr } from '../../maths/notation/tree';
import { withinEffort } from '../../maths/number/effort';
import { withDecimalMark } from '../../maths/print/decimal-mark';
import { print } from '../../maths/print/print';
import { exprOf } from '../../maths/read/pattern';
import { unlessStuck } from '../../maths/unworkable';
import { rationalValue } from '../../maths/value/exact-value';
import { oneSlipAway } from '../../maths/value/one-slip-away';
import { asQuantity } from '../../maths/value/quantity';
import { isWithinSteps } from '../../maths/value/steps-apart';
import { RuleBook } from '../../misconceptions/maths/rule-book';
import type { LanguageModel } from '../../ports/language-model';
import {
  LONGEST_PROPOSAL,
  numeralsOf,
  ownNumbers,
  printProposal,
  proposedMaths,
} from '../../reading/from-model/proposed-maths';
import { understand } from '../../reading/understand';
import { diagnoseByRule } from '../../replay/diagnose-by-rule';
import { ask, type Run } from './ask';
import { describeTask, STUDENTS_WORKING } from './prompts';
import { asBelief, BELIEF } from './roles';
import { statesAnswer } from './states-answer';

export const EXACT_FAILURES = [
  /** The right method is not known to be one calculation, so the model was not asked. */
  'no-calculation',
  'malformed',
  /** The working is not a calculation on the question's own numbers. */
  'made-up',
  'other-answer',
  'too-far',
  'states-answer',
] as const;
export type ExactFailure = (typeof EXACT_FAILURES)[number];

export interface CheckedBelief {
  belief: string;
  /** The model's calculation, and then the engine's run of it. */
  steps: Step[];
}

const MOST_STEPS = 2;
const NO_RULES = new RuleBook([]);

/** The right method as one calculation, where the question has been read as one. */
export function rightCalculation(attempt: Attempt, settings?: ReadingSettings): string | undefined {
  const solved = soleTask(understand(attempt, settings));
  const calculation = solved?.solver.calculationOf(solved.task);
  const expr = exprOf(calculation);
  // Rounding and converting start from a lone number, which has no step to go wrong in.
  return expr && !asQuantity(expr) ? calculation : undefined;
}

export async function checkExactly(
  model: LanguageModel,
  attempt: Attempt,
  run: Run & { settings?: ReadingSettings } = {},
): Promise<CheckedBelief | ExactFailure> {
  const { settings = {} } = run;
  const calculation = rightCalculation(attempt, settings);
  const right = exprOf(calculation);
  if (!right) return 'no-calculation';

  const task = describeTask(
    { question: attempt.question },
    { 'Right working': calculation, "Student's answer": attempt.answer },
  );
  // A small model mostly copies the right working. Where one slip gives the answer, it is held to that.
  const found = workingsFor(right, attempt, settings);
  const rule = found.length > 0 ? { enum: found } : { maxLength: LONGEST_PROPOSAL };
  const fields = { working: rule, misconception: BELIEF };
  const reply = await ask(model, STUDENTS_WORKING, task, fields, run);
  const belief = reply && asBelief(reply.misconception);
  if (!reply || !belief) return 'malformed';

  const allowed = [...ownNumbers(attempt.question), ...numeralsOf(right)];
  const working = proposedMaths(reply.working, allowed);
  if (!working || !isExpr(working) || onlyRepeats(working)) return 'made-up';
  const steps = stepsToAnswer(working, attempt, settings);
  if (!steps) return 'other-answer';
  if (!unlessStuck(() => isWithinSteps(right, working, MOST_STEPS))) return 'too-far';
  return statesAnswer(belief, attempt) ? 'states-answer' : { belief, steps };
}

function workingsFor(right: Expr, attempt: Attempt, settings: ReadingSettings): string[] {
  const slips = oneSlipAway(right).filter((slip) => !asQuantity(slip) && !onlyRepeats(slip));
  const short = slips.filter((slip) => print(slip).length <= LONGEST_PROPOSAL);
  return [...new Set(short.filter((slip) => stepsToAnswer(slip, attempt, settings)).map(print))];
}

/** `9 + 5 - 5` does no more than write 9 down. */
function onlyRepeats(working: Expr): boolean {
  const value = unlessStuck(() => rationalValue(working))?.toNumber();
  return value !== undefined && numeralsOf(working).includes(value);
}

function stepsToAnswer(working: Expr, { question, answer }: Attempt, settings: ReadingSettings) {
  const method = withDecimalMark(printProposal(working, question), settings);
  const attempt = { question, method, answer };
  try {
    const { verdict, working: lines } = withinEffort(() =>
      diagnoseByRule(attempt, understand(attempt, settings), NO_RULES, settings),
    );
    if (verdict !== 'correct' && verdict !== 'wrong-form') return null;
    const start: Step = { maths: method, note: 'This may be the calculation used.', mistake: true };
    return [start, ...lines.slice(1)];
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
