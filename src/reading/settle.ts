// From the tasks that were read to those that stand, given the key or the options.
import type { Question } from '../domain/attempt';
import { answerContext } from '../maths/answers/answer-context';
import { agreesWithKey, markAgainst, readKey } from '../maths/answers/key';
import type { Understood } from '../maths/answers/understood';
import { readAnswer } from '../maths/read/read-answer';
import type { ReadingContext } from '../maths/read/reading-context';
import { describeTask } from '../maths/task/describe-task';
import type { Task } from '../maths/task/task';
import { unlessStuck, Unworkable } from '../maths/unworkable';
import { solveTask, type Solved } from '../maths/work/solved';
import type { Doubt } from './check-reading';

/** A task that a reader found. With a doubt, it needs the key or the options to confirm it. */
export interface Candidate {
  task: Task;
  doubt?: Doubt | null;
}

export const NO_METHOD = 'I cannot work this question out by myself.';

/** Works out each task that can be, leaving out repeats. `reason` is why one could not. */
export function solveEach(tasks: readonly Task[]): { readings: Solved[]; reason?: string } {
  const readings: Solved[] = [];
  let reason: string | undefined;
  for (const task of tasks) {
    if (readings.some((one) => describeTask(one.task) === describeTask(task))) continue;
    try {
      readings.push(solveTask(task));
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
  const key = readKey(question, { decimal: context.decimal }, found[0]);
  let readings = found;
  if (key) {
    const agreeing = found.filter((solved) => agreesWithKey(solved, key));
    readings =
      agreeing.length > 0 ? agreeing : found.filter(({ task }) => task.goal.kind !== 'problem');
  } else if (hasOptions(question)) {
    readings = found.flatMap((solved) => amongOptions(solved, question, context) ?? []);
  }
  const source = readings.length > 0 ? 'question' : 'key';
  const reason = readings.length < found.length ? NO_OPTION_FITS : NO_METHOD;
  return { readings, source, reason, key, groupsThousands: context.groupsThousands === true };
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
  { task, doubt }: Candidate,
  question: Question,
  context: ReadingContext,
): Understood | null {
  const hasKey = Boolean(question.correct?.trim());
  if (!hasKey && !(doubt?.isSlight && hasOptions(question))) return null;
  const solved = unlessStuck(() => solveTask(task));
  if (!solved) return null;

  const settled = settle([solved], question, context);
  if (!hasKey) return settled.readings.length > 0 ? settled : null;
  const verdicts = settled.key?.readings.map((key) => markAgainst(key, solved).verdict) ?? [];
  if (verdicts.includes('correct')) return { ...settled, source: 'key' };
  // What went unread may be what asked for the key's form.
  return verdicts.includes('wrong-form')
    ? { ...settled, readings: [inAnyForm(solved)], source: 'key' }
    : null;
}

/** If no option has the engine's answer, the question was misread, or wants "none of these". */
function amongOptions(
  solved: Solved,
  { options = [] }: Question,
  known: ReadingContext,
): Solved | null {
  const groupsThousands = known.groupsThousands === true;
  const context = answerContext({ readings: [solved], groupsThousands }, undefined, known);
  const verdicts = options.flatMap((option) => {
    const read = unlessStuck(() => readAnswer(option, context));
    return read?.kind === 'read'
      ? read.readings.map((one) => markAgainst(one, solved).verdict)
      : [];
  });
  if (verdicts.includes('correct')) return solved;
  return verdicts.includes('wrong-form') ? inAnyForm(solved) : null;
}

function inAnyForm(solved: Solved): Solved {
  return { ...solved, task: { ...solved.task, anyForm: true } };
}
