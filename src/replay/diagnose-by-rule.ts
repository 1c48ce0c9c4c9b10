import type { Attempt, ReadingSettings } from '../domain/attempt';
import type { Diagnosis, Reading } from '../domain/diagnosis';
import { answerContext } from '../maths/answers/answer-context';
import { sameText, type Key } from '../maths/answers/key';
import type { Understood } from '../maths/answers/understood';
import { printAnswer } from '../maths/print/print-answer';
import { readAnswer } from '../maths/read/read-answer';
import { senseCheck } from '../maths/sense/sense-check';
import { describeTask } from '../maths/task/describe-task';
import { unlessStuck } from '../maths/unworkable';
import { calculationOf } from '../maths/work/calculation-of';
import type { Solved } from '../maths/work/solved';
import { RuleBook } from '../misconceptions/maths/rule-book';
import { findBeliefs } from './find-beliefs';
import { isAnotherOption, judge, type Judgement } from './judge';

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
    const context = answerContext(question, key?.readings[0]?.line, settings);
    const answer = readAnswer(attempt.answer, context);
    const answers = answer.kind === 'read' ? answer.readings : [];

    if (readings.length === 0 && !key) {
      return { verdict: 'unmarked', readAs: answers.map(printAnswer), message: question.reason };
    }
    const judgements = judge(attempt, answers, readings, key);
    if (judgements.length > 0) return fromJudgements(judgements, rules);
    const asText = key && byText(attempt, key);
    if (asText) return asText;
    return { verdict: 'unreadable', message: answer.kind === 'read' ? undefined : answer.reason };
  }
}

function readingOf({ readings: [solved], source, key }: Understood): Reading | null {
  if (!solved) return key && { source: 'key' };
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

/** For an answer or a key that is not maths. Null if the answer should have been maths. */
function byText(attempt: Attempt, key: Key): Outcome | null {
  const readAs = [attempt.answer.trim()];
  if (sameText(attempt.answer, key.text)) return { verdict: 'correct', readAs };
  if (key.readings.length > 0 && !isAnotherOption(attempt, key)) return null;
  return { verdict: 'incorrect', readAs, message: 'This is not the answer in the key.' };
}

function fromJudgements(judgements: Judgement[], rules: RuleBook): Outcome {
  const first = judgements[0] as Judgement;
  if (judgements.some(({ verdict }) => verdict !== first.verdict)) return ambiguous(judgements);

  const explanations = judgements.map((one) =>
    one.solved ? findBeliefs(one.solved, one, rules) : [],
  );
  const place = explanations.findIndex((findings) => findings.length > 0);
  const best = judgements[place] ?? first;
  const findings = explanations[place] ?? [];
  const { verdict, message, solved, meaning } = best;
  const canCheck = verdict === 'incorrect' && solved && judgements.length === 1;
  const check = canCheck ? unlessStuck(() => senseCheck(solved.task, meaning)) : null;
  const outcome: Outcome = { verdict, readAs: [printAnswer(best.given)], findings };
  if (message) outcome.message = message;
  if (check) outcome.senseCheck = check;
  return outcome;
}

function ambiguous(judgements: Judgement[]): Outcome {
  const readAs = [...new Set(judgements.map(({ given }) => printAnswer(given)))];
  if (new Set(judgements.map(({ solved }) => solved)).size > 1) {
    const message = 'The question can be read in more than one way. That is not your fault.';
    return { verdict: 'ambiguous', readAs, message };
  }
  const unclear = readAs.length > 1 ? 'Your answer' : 'The key';
  return { verdict: 'ambiguous', readAs, message: `${unclear} can be read in more than one way.` };
}
