import type { Attempt, ReadingSettings } from '../domain/attempt';
import type { Diagnosis, Reading } from '../domain/diagnosis';
import type { Finding } from '../domain/finding';
import { only } from '../domain/only';
import { readKey } from '../maths/answers/key';
import { readAlone } from '../maths/answers/same-answer';
import type { Understood } from '../maths/answers/understood';
import { isExpr } from '../maths/notation/tree';
import { printAnswer } from '../maths/print/print-answer';
import { describeDifference } from '../maths/sense/difference';
import { senseCheck } from '../maths/sense/sense-check';

import { unlessStuck } from '../maths/unworkable';
import { describeSolved, type Solved } from '../maths/work/solver';
import { RuleBook } from '../misconceptions/maths/rule-book';
import { findBeliefs } from './find-beliefs';
import { judge, type Judgement } from './judge';

type Outcome = Pick<Diagnosis, 'verdict'> & Partial<Diagnosis>;

export function diagnoseByRule(
  attempt: Attempt,
  question: Understood,
  rules: RuleBook,
  settings: ReadingSettings,
): Diagnosis {
  const { readings, key } = question;
  const outcome = outcomeOf();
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

  function outcomeOf(): Outcome {
    if (!attempt.answer.trim()) return { verdict: 'blank' };
    if (readings.length > 0 || key) return marked(attempt, question, rules);
    const answer = readAlone(attempt.answer, settings);
    const readAs = answer.kind === 'read' ? answer.readings.map(printAnswer) : [];
    return { verdict: 'unmarked', readAs, message: question.reason };
  }
}

function marked(attempt: Attempt, question: Understood, rules: RuleBook): Outcome {
  const judgements = judge(attempt, question);
  const outcome = fromJudgements(attempt, judgements, rules);
  if (outcome.verdict !== 'incorrect' || outcome.findings?.length) return outcome;

  const { solved, isSure } = question.recovered ?? {};
  const findings = solved ? findingsBy(solved, attempt, question, rules) : [];
  if (findings.length > 0)
    return { ...outcome, findings: isSure ? findings : findings.map(asSuggestion) };
  const difference = differenceIn(only(judgements), question);
  return difference ? { ...outcome, difference } : outcome;
}

function differenceIn(
  judgement: Judgement | undefined,
  { key, setting, recovered }: Understood,
): string | null {
  const { given, against } = judgement ?? {};
  const right = against?.expected ?? (key === null ? undefined : only(readKey(key, setting)));
  const [yours, wanted] = [given, right?.value].map((answer) => only(answer?.items ?? []));
  if (!yours || !wanted || !isExpr(yours.line) || !isExpr(wanted.line)) return null;
  // In another unit, the numbers are not comparable as they stand.
  if (yours.unit && wanted.unit && yours.unit.symbol !== wanted.unit.symbol) return null;
  const [a, b] = [yours.line, wanted.line];
  return unlessStuck(() => describeDifference(a, b, against?.solved ?? recovered?.solved));
}

/** The beliefs that give this answer, if the question's method is this one. */
export function findingsBy(
  solved: Solved,
  attempt: Attempt,
  { setting }: Understood,
  rules: RuleBook,
): Finding[] {
  const judgements = judge(attempt, {
    readings: [solved],
    source: 'key',
    reason: '',
    key: null,
    setting,
  });
  // A method that was only inferred leaves no room for two beliefs to fit by chance.
  return judgements.flatMap((one) =>
    one.verdict === 'incorrect' ? findBeliefs(one, rules, 'singly') : [],
  );
}

export function asSuggestion(finding: Finding): Finding {
  return { ...finding, evidence: 'suggested' };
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

function fromJudgements(attempt: Attempt, judgements: Judgement[], rules: RuleBook): Outcome {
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
