import type { Attempt, ReadingSettings } from '../domain/attempt';
import type { Diagnosis, Reading } from '../domain/diagnosis';
import { readAlone } from '../maths/answers/same-answer';
import type { Understood } from '../maths/answers/understood';
import { isExpr } from '../maths/notation/tree';
import { printAnswer } from '../maths/print/print-answer';
import { senseCheck } from '../maths/sense/sense-check';
import { describeTask } from '../maths/task/describe-task';
import { unlessStuck } from '../maths/unworkable';
import { calculationOf } from '../maths/work/calculation-of';
import type { Solved } from '../maths/work/solved';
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
    working,
    findings: [],
  };
  // Spreading objects of many shapes is slow, and this runs for every answer.
  return Object.assign(diagnosis, outcome, questionReadAs && { questionReadAs });

  function outcomeOf(): Outcome {
    if (!attempt.answer.trim()) return { verdict: 'blank' };
    if (readings.length > 0 || key) return fromJudgements(attempt, judge(attempt, question), rules);
    const answer = readAlone(attempt.answer, settings);
    const readAs = answer.kind === 'read' ? answer.readings.map(printAnswer) : [];
    return { verdict: 'unmarked', readAs, message: question.reason };
  }
}

function readingOf({ readings: [solved], source, key }: Understood): Reading | null {
  if (!solved) return key === null ? null : { source: 'key' };
  const reading: Reading = { source, summary: describeTask(solved.task) };
  const calculation = calculationOf(solved.task);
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
      questionReadAs: readings.map(({ task }) => describeTask(task)),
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
