// From the marks of an answer to its diagnosis. Check's first load uses this without any key.
import type { Attempt } from '../domain/attempt';
import type { Diagnosis, Reading } from '../domain/diagnosis';
import { only } from '../domain/only';
import type { Expected } from '../maths/answers/kind';
import type { Understood } from '../maths/answers/understood';
import { isExpr } from '../maths/notation/tree';
import { printAnswer } from '../maths/print/print-answer';
import { describeDifference } from '../maths/sense/difference';
import { senseCheck } from '../maths/sense/sense-check';
import { unlessStuck } from '../maths/unworkable';
import { describeSolved, type Solved } from '../maths/work/solver';
import type { RuleBook } from '../misconceptions/maths/rule-book';
import { findBeliefs } from './find-beliefs';
import type { Judgement } from './judge';

export type Outcome = Pick<Diagnosis, 'verdict'> & Partial<Diagnosis>;

export function diagnosisOf(question: Understood, outcome: Outcome): Diagnosis {
  const { readings } = question;
  const { expected, working, questionReadAs } = rightAnswer(readings);
  const diagnosis: Diagnosis = {
    verdict: outcome.verdict,
    readAs: [],
    expected,
    reading: readingOf(question),
    working: question.recovered?.solved?.steps ?? working,
    findings: [],
  };
  // Spreading objects of many shapes is slow, and this runs for every answer.
  return Object.assign(diagnosis, outcome, questionReadAs && { questionReadAs });
}

/** For an answer that no belief gives: how it stands to the right one, where that can be said. */
export function withDifference(
  outcome: Outcome,
  judgement: Judgement | undefined,
  right: Expected | undefined,
  recovered?: Solved,
): Outcome {
  const { given, against } = judgement ?? {};
  const [yours, wanted] = [given, right?.value].map((answer) => only(answer?.items ?? []));
  if (!yours || !wanted || !isExpr(yours.line) || !isExpr(wanted.line)) return outcome;
  // In another unit, the numbers are not comparable as they stand.
  if (yours.unit && wanted.unit && yours.unit.symbol !== wanted.unit.symbol) return outcome;
  const [a, b] = [yours.line, wanted.line];
  const difference = unlessStuck(() => describeDifference(a, b, against?.solved ?? recovered));
  return difference ? { ...outcome, difference } : outcome;
}

function readingOf({ readings, recovered, source, key }: Understood): Reading | null {
  const solved = readings[0] ?? recovered?.solved;
  if (!solved) {
    const candidates = recovered?.rivals.flatMap(({ task, solver }) =>
      task.story?.remainder ? [] : (solver.calculationOf(task) ?? []),
    );
    return key === null ? null : { source: 'key', ...(candidates?.length && { candidates }) };
  }
  const reading: Reading = { source, summary: describeSolved(solved) };
  const calculation = solved.solver.calculationOf(solved.task);
  if (calculation) reading.calculation = calculation;
  return reading;
}

function rightAnswer(
  readings: Solved[],
): Pick<Diagnosis, 'expected' | 'working' | 'questionReadAs'> {
  const answers = readings.map(({ answer, task }) =>
    printAnswer({ line: answer, unit: task.unit }),
  );
  if (new Set(answers).size > 1) {
    return {
      expected: null,
      working: [],
      questionReadAs: readings.map(describeSolved),
    };
  }
  return { expected: answers[0] ?? null, working: readings[0]?.steps ?? [] };
}

export function fromJudgements(
  attempt: Attempt,
  judgements: Judgement[],
  rules: RuleBook,
): Outcome {
  const first = judgements[0] as Judgement;
  if (first.verdict === 'unreadable') return { verdict: 'unreadable', message: first.message };
  if (judgements.some(({ verdict }) => verdict !== first.verdict)) return ambiguous(judgements);

  const explanations = judgements.map((one) => findBeliefs(one, rules));
  const place = explanations.findIndex((findings) => findings.length > 0);
  const findings = explanations[place] ?? [];
  const { verdict, message, against, given } = judgements[place] ?? first;
  // With the wrong unit, the number itself may be right.
  const canCheck = verdict === 'incorrect' && against && judgements.length === 1 && !message;
  const values = given?.items?.map(({ line }) => line).filter(isExpr);
  const check = canCheck && values && unlessStuck(() => senseCheck(against.solved.task, values));
  const readAs = [given ? printAnswer(given) : attempt.answer.trim()];
  const outcome: Outcome = { verdict, readAs, findings };
  if (message) outcome.message = message;
  if (check) outcome.senseCheck = check;
  return outcome;
}

function ambiguous(judgements: Judgement[]): Outcome {
  const readAs = [...new Set(judgements.flatMap(({ given }) => (given ? printAnswer(given) : [])))];
  if (new Set(judgements.map(({ against }) => against)).size > 1) {
    const message = 'The question can be read in more than one way. That is not your fault.';
    return { verdict: 'ambiguous', readAs, message };
  }
  return { verdict: 'ambiguous', readAs, message: 'Your answer can be read in more than one way.' };
}
