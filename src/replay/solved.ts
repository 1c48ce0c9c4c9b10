import type { ReadingSettings } from '../domain/attempt';
import type { Step } from '../domain/finding';
import { meaningOf, type Meaning } from '../maths/compare/meaning';
import type { Chance } from '../maths/moves/move';
import type { Line } from '../maths/notation/tree';
import { readQuestion, type QuestionReading } from '../maths/question/read-question';
import type { Task } from '../maths/question/task';
import { Unworkable } from '../maths/unworkable';
import { Work } from '../maths/work/work';
import { workOut } from '../maths/work/work-out';

/** One reading of a question, rightly worked out. */
export interface Solved {
  task: Task;
  answer: Line;
  meaning: Meaning;
  steps: Step[];
  chances: Chance[];
}

export interface SolvedQuestion {
  /** Empty when the engine cannot work the question out. */
  readings: Solved[];
  /** Why not, when there are no readings. */
  reason: string;
  groupsThousands: boolean;
}

const NO_METHOD = 'I cannot work this question out by myself.';

/** Reading looks at the values of numbers, so it can already meet a division by zero. */
function readOrSayWhyNot(...question: Parameters<typeof readQuestion>): QuestionReading {
  try {
    return readQuestion(...question);
  } catch (error) {
    if (!(error instanceof Unworkable)) throw error;
    return { kind: 'unreadable', reason: error.reason ?? NO_METHOD, groupsThousands: false };
  }
}

export function solveQuestion(
  question: string,
  settings: ReadingSettings = {},
  options: readonly string[] = [],
): SolvedQuestion {
  const read = readOrSayWhyNot(question, settings, options);
  const { groupsThousands } = read;
  if (read.kind === 'unreadable') {
    return { readings: [], reason: read.reason, groupsThousands };
  }

  let reason = NO_METHOD;
  const readings: Solved[] = [];
  function solve(task: Task): void {
    try {
      const work = new Work(true);
      const answer = workOut(task, work);
      readings.push({
        task,
        answer,
        meaning: meaningOf(answer),
        steps: work.steps,
        chances: work.chances,
      });
    } catch (error) {
      if (!(error instanceof Unworkable)) throw error;
      reason = error.reason ?? reason;
    }
  }

  read.readings.forEach(solve);
  const otherwise = readings.length === 0 && read.inWords?.();
  if (otherwise) solve(otherwise);
  return { readings, reason, groupsThousands };
}
