import type { Attempt, ReadingSettings } from '../domain/attempt';
import type { Diagnosis } from '../domain/diagnosis';
import type { Finding } from '../domain/finding';
import { only } from '../domain/only';
import { readKey } from '../maths/answers/key';
import { readAlone } from '../maths/answers/same-answer';
import type { Understood } from '../maths/answers/understood';
import { printAnswer } from '../maths/print/print-answer';
import type { Solved } from '../maths/work/solver';
import type { RuleBook } from '../misconceptions/maths/rule-book';
import { findBeliefs } from './find-beliefs';
import { judge } from './judge-with-key';
import { diagnosisOf, fromJudgements, withDifference, type Outcome } from './outcome';

export function diagnoseByRule(
  attempt: Attempt,
  question: Understood,
  rules: RuleBook,
  settings: ReadingSettings,
): Diagnosis {
  const { readings, key } = question;
  return diagnosisOf(question, outcomeOf());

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
  const { key, setting } = question;
  const judgement = only(judgements);
  const right = judgement?.against?.expected ?? only(key === null ? [] : readKey(key, setting));
  return withDifference(outcome, judgement, right, solved);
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
