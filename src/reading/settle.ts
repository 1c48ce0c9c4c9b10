// From the tasks that were read to those that stand, given the key or the options.
import type { Question } from '../domain/attempt';
import { expectedOf } from '../maths/answers/for-task';
import type { Setting } from '../maths/answers/kind';
import { bestVerdict, isExactly, markText, type Marked } from '../maths/answers/mark';
import type { Understood } from '../maths/answers/understood';
import type { ReadingContext } from '../maths/read/reading-context';

import type { Task } from '../maths/task/task';
import { unlessStuck, Unworkable } from '../maths/unworkable';
import { solveWith, type Solved, type Solver } from '../maths/work/solver';
import type { Doubt } from './check-reading';

/** A task that a reader found. With a doubt, it needs the key or the options to confirm it. */
export interface Candidate {
  task: Task;
  doubt?: Doubt | null;
  isStory?: boolean;
}

export const NO_METHOD = 'I cannot work this question out by myself.';

/** Works out each task that can be, leaving out repeats. `reason` is why one could not. */
export function solveEach(
  solver: Solver,
  tasks: readonly Task[],
): { readings: Solved[]; reason?: string } {
  const readings: Solved[] = [];
  let reason: string | undefined;
  for (const task of tasks) {
    if (readings.some((one) => solver.describe(one.task) === solver.describe(task))) continue;
    try {
      readings.push(solveWith(solver, task));
    } catch (error) {
      if (!(error instanceof Unworkable)) throw error;
      reason = error.reason ?? reason;
    }
  }
  return { readings, reason };
}

/**
 * The readings that the key or the options bear out. If the key bears out none, bare maths is kept,
 * as the key may be wrong, but a question in words is dropped, as it is likelier to be misread.
 */
export function settle(found: Solved[], question: Question, context: ReadingContext): Understood {
  const key = question.correct?.trim() ? question.correct : null;
  const { decimal, groupsThousands } = context;
  const setting = {
    question: question.question,
    options: question.options,
    decimal,
    groupsThousands,
  };
  let readings = found;
  if (key) {
    const agreeing = found.filter((solved) => hasRightValue(verdictOn([key], solved, setting)));
    readings =
      agreeing.length > 0 ? agreeing : found.filter(({ task }) => task.goal.kind !== 'problem');
  } else if (hasOptions(question)) {
    readings = found.flatMap((solved) => amongOptions(solved, setting) ?? []);
  }
  const source = readings.length > 0 ? 'question' : 'key';
  const reason = readings.length < found.length ? NO_OPTION_FITS : NO_METHOD;
  return { readings, source, reason, key, setting };
}

export function haveOneAnswer([first, ...others]: Solved[], question: Question): boolean {
  if (!first || others.length === 0) return true;
  const setting = { question: question.question };
  const expected = expectedOf(first, setting);
  return others.every((one) => isExactly(expectedOf(one, setting).value, expected.value, expected));
}

/** The best verdict that any of these answers gets. */
function verdictOn(
  answers: readonly string[],
  solved: Solved,
  setting: Setting,
): Marked['verdict'] {
  const expected = expectedOf(solved, setting);
  return bestVerdict(answers.flatMap((one) => unlessStuck(() => markText(one, expected)) ?? []));
}

function hasRightValue(verdict: Marked['verdict']): boolean {
  return verdict === 'correct' || verdict === 'wrong-form';
}

const NO_OPTION_FITS = 'No option has the answer that I get, so I may have misread the question.';

function hasOptions({ options = [] }: Question): boolean {
  return options.length > 1;
}

/**
 * A doubted reading stands if it gives the key. The options settle only a slight doubt, since
 * whoever adds a twist to a question also offers the answer that misses it.
 */
export function confirm(
  solver: Solver,
  { task, doubt }: Candidate,
  question: Question,
  context: ReadingContext,
): Understood | null {
  const hasKey = Boolean(question.correct?.trim());
  if (!hasKey && !(doubt?.isSlight && hasOptions(question))) return null;
  const solved = unlessStuck(() => solveWith(solver, task));
  if (!solved) return null;

  const settled = settle([solved], question, context);
  if (!hasKey) return settled.readings.length > 0 ? settled : null;
  const verdict = verdictOn([question.correct ?? ''], solved, settled.setting);
  if (verdict === 'correct') return { ...settled, source: 'key' };
  // What went unread may be what asked for the key's form.
  return verdict === 'wrong-form'
    ? { ...settled, readings: [inAnyForm(solved)], source: 'key' }
    : null;
}

/** If no option has the engine's answer, the question was misread, or wants "none of these". */
function amongOptions(solved: Solved, setting: Setting): Solved | null {
  const verdict = verdictOn(setting.options ?? [], solved, setting);
  if (verdict === 'correct') return solved;
  return verdict === 'wrong-form' ? inAnyForm(solved) : null;
}

function inAnyForm(solved: Solved): Solved {
  return { ...solved, task: { ...solved.task, anyForm: true } };
}
