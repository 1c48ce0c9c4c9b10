// Check's first load: the four operations on numbers, without the readers of words or the other
// topics. Each function gives what its namesake would, or undefined where it needs more than that.
import type { Attempt, Question, ReadingSettings } from '../domain/attempt';
import type { Diagnosis, Preview } from '../domain/diagnosis';
import type { Finding } from '../domain/finding';
import type { Inquiry } from '../domain/inquiry';
import { only } from '../domain/only';
import type { Understood } from '../maths/answers/understood';
import { isExpr, type Line } from '../maths/notation/tree';
import { contains } from '../maths/notation/walk';
import { withinEffort } from '../maths/number/effort';
import { readPlain } from '../maths/read/read-maths';
import type { Task } from '../maths/task/task';
import { giveUp, unlessStuck } from '../maths/unworkable';
import { bareSolver } from '../maths/work/bare-solver';
import { calculate } from '../maths/work/calculate';
import type { Solver } from '../maths/work/solver';
import { ARITHMETIC_RULES } from '../misconceptions/maths/arithmetic-catalogue';
import { settle, solveEach } from '../reading/settle';
import { sourcesOf } from '../reading/source';
import { judgeAgainst, targetsOf } from '../replay/judge';
import { diagnosisOf, fromJudgements, withDifference, type Outcome } from '../replay/outcome';
import { previewOfAnswer, previewOfQuestion, readAsAsked } from './as-read';
import { openInquiry, replayedIds } from './open-inquiry';
import { inUsersNotation } from './users-notation';

const NUMBERS_AND_SIGNS = /^[\d\s.()+×÷/-]+$/;

/** A belief's follow-up question may be of a kind that only the whole engine can do. */
class NeedsMore extends Error {}

const CALCULATOR = bareSolver((task, work) =>
  task.goal.kind === 'calculate' ? calculate(task.goal.expr, task, work) : giveUp(),
);

const SOLVER: Solver = {
  ...CALCULATOR,
  workOut(task, work) {
    const { goal, inWords } = task;
    if (goal.kind !== 'calculate' || goal.bindings.size > 0 || inWords) throw new NeedsMore();
    return CALCULATOR.workOut(task, work);
  },
};

function isArithmetic(line: Line): boolean {
  return (
    line.kind === 'operation' &&
    !contains(line, (part) => {
      if (part.kind === 'operation') return part.operator === 'next-to';
      return !['number', 'mixed', 'fraction', 'negative', 'brackets'].includes(part.kind);
    })
  );
}

function understandArithmetic(
  question: Question,
  settings: ReadingSettings,
): Understood | undefined {
  const [{ plain, context }, otherWay] = sourcesOf(question.question, settings);
  if (question.method?.trim() || question.correct?.trim()) return undefined;
  if (otherWay || !NUMBERS_AND_SIGNS.test(plain)) return undefined;
  const read = unlessStuck(() => readPlain(plain, context));
  if (read?.kind !== 'read' || !read.readings.every(isArithmetic)) return undefined;

  const tasks = read.readings
    .filter(isExpr)
    .map((expr): Task => ({ goal: { kind: 'calculate', expr, bindings: new Map() } }));
  const { readings } = solveEach(SOLVER, tasks);
  return readings.length > 0 ? settle(readings, question, context) : undefined;
}

function outcomeOf(attempt: Attempt, { readings, setting }: Understood): Outcome {
  if (!attempt.answer.trim()) return { verdict: 'blank' };
  const judgements = judgeAgainst(attempt.answer, targetsOf(readings, setting));
  const outcome = fromJudgements(attempt, judgements, ARITHMETIC_RULES);
  if (outcome.verdict !== 'incorrect' || outcome.findings?.length) return outcome;
  const judgement = only(judgements);
  return withDifference(outcome, judgement, judgement?.against?.expected);
}

export function diagnoseArithmetic(
  attempt: Attempt,
  settings: ReadingSettings = {},
): Diagnosis | undefined {
  const diagnosis = withinEffort(() => {
    const understood = understandArithmetic(attempt, settings);
    if (!understood?.readings.length) return undefined;
    return diagnosisOf(understood, outcomeOf(attempt, understood));
  });
  return diagnosis && inUsersNotation(diagnosis, settings);
}

export function previewArithmetic(
  question: string,
  settings: ReadingSettings = {},
): Preview | undefined {
  if (!question.trim()) return { kind: 'blank' };
  const understood = understandArithmetic({ question }, settings);
  return understood && previewOfQuestion(understood, settings);
}

export function previewArithmeticAnswer(
  answer: string,
  question: string,
  settings: ReadingSettings = {},
): Preview | undefined {
  if (!answer.trim()) return { kind: 'blank' };
  const understood = unlessStuck(() => understandArithmetic({ question }, settings));
  const read = understood && readAsAsked(answer, understood);
  return read ? previewOfAnswer(read, settings) : undefined;
}

export function openArithmeticInquiry(
  question: string,
  findings: Finding[],
  seed: number,
): Inquiry | undefined {
  if (![...replayedIds(findings)].every((id) => ARITHMETIC_RULES.has(id))) return undefined;
  try {
    return openInquiry(question, findings, seed, { rules: ARITHMETIC_RULES, solver: SOLVER });
  } catch (error) {
    if (error instanceof NeedsMore) return undefined;
    throw error;
  }
}
