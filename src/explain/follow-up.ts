import type { ReadingSettings } from '../domain/attempt';
import type { Diagnosis } from '../domain/diagnosis';
import type { Finding } from '../domain/finding';
import { InputError } from '../domain/input-error';
import type { Inquiry } from '../domain/inquiry';
import { seededRandom } from '../domain/random';
import { withDecimalMark } from '../maths/print/decimal-mark';
import { taskFromRecord } from '../maths/task/record/read-record';
import { taskToRecord } from '../maths/task/record/write-record';
import { SOLVER } from '../maths/work/solved';
import { MATHS_RULES, recordById } from '../misconceptions/maths/catalogue';
import { understandTask } from '../reading/understand';
import { updatedChances } from '../replay/beliefs';
import { diagnoseByRule } from '../replay/diagnose-by-rule';
import { chooseProbe } from '../replay/probe';
import { wrongRuns } from '../replay/simulate';
import { checkAttempt } from './diagnose';
import { inquiryFrom, openInquiry as openWithRules, replayedIds } from './open-inquiry';
import { inUsersNotation } from './users-notation';

const ENGINE = { rules: MATHS_RULES, solver: SOLVER };

/** Opens an inquiry over the whole catalogue. */
export function openInquiry(question: string, findings: Finding[], seed: number): Inquiry {
  return openWithRules(question, findings, seed, ENGINE);
}

/** Marks an answer to `inquiry.next`, and updates which belief is likely. */
export function answerInquiry(
  inquiry: Inquiry,
  answer: string,
  seed: number,
  settings: ReadingSettings = {},
): { inquiry: Inquiry; diagnosis: Diagnosis } {
  const { next: question, nextTask } = inquiry;
  if (question === null) throw new InputError('There is no question waiting for an answer.');
  const attempt = { question: withDecimalMark(question, settings), answer };
  checkAttempt(attempt);
  const understood = understandTask(taskFromRecord(nextTask), attempt, settings);
  const [solved] = understood.readings;
  if (!solved) throw new InputError('The question that is waiting cannot be worked out.');

  const diagnosis = inUsersNotation(
    diagnoseByRule(attempt, understood, MATHS_RULES, settings),
    settings,
  );
  const { verdict, findings } = diagnosis;
  if (verdict !== 'correct' && verdict !== 'incorrect' && verdict !== 'wrong-form') {
    return { inquiry, diagnosis };
  }

  const before = new Map(inquiry.suspicions.map(({ id, probability }) => [id, probability]));
  const exposed = [...before.keys()].filter((id) => wrongRuns(recordById(id), solved).length > 0);
  const isRight = verdict !== 'incorrect' && findings.length === 0;
  const after = updatedChances(before, {
    isRight,
    matching: replayedIds(findings),
    exposed: new Set(exposed),
  });
  const updated = inquiryFrom(after, [...inquiry.asked, question], seed, ENGINE);
  return { inquiry: isRight ? updated : withAnotherQuestion(updated, seed), diagnosis };
}

/** A belief may be ruled out by wrong answers alone. The student still needs practice. */
function withAnotherQuestion(inquiry: Inquiry, seed: number): Inquiry {
  if (inquiry.next !== null) return inquiry;
  const suspects = inquiry.suspicions.map(({ id, probability }) => ({
    record: recordById(id),
    chance: probability,
  }));
  const next = chooseProbe(suspects, inquiry.asked, seededRandom(seed), SOLVER);
  return next ? { ...inquiry, next: next.question, nextTask: taskToRecord(next.task) } : inquiry;
}
