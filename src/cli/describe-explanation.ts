import type { Attempt } from '../domain/attempt';
import type { Verdict } from '../domain/diagnosis';
import { NEW_BELIEF, type Explanation } from '../domain/explanation';
import type { Evidence, Finding, Step } from '../domain/finding';
import { formatTable } from './io/table';

const VERDICTS: Record<Verdict, string> = {
  correct: 'Correct.',
  'wrong-form': 'The right value, but not in the form that was asked for.',
  incorrect: 'Incorrect.',
  ambiguous: 'This can be read in two ways.',
  unreadable: 'The answer cannot be read.',
  blank: 'No answer was given.',
  unmarked: 'Not marked.',
};

const OPENINGS: Record<Evidence, string> = {
  replayed: 'This is what you get if you think',
  observed: 'This suggests',
  'model-checked': 'Possibly',
  suggested: 'Worth checking',
};

export function describeExplanation(explanation: Explanation, attempt: Attempt): string {
  const { verdict, findings, working, uncheckedWorking } = explanation;
  const parts = [summary(explanation, attempt)];
  if (verdict === 'incorrect' && findings[0]?.evidence !== 'replayed') {
    parts.push('No rule gives this answer.');
  }
  parts.push(...findings.map(describeFinding));
  if (explanation.model?.cycle === 'failed') {
    parts.push("The language model's idea failed its check, so it is left out.");
  }
  if (explanation.model?.isUnproven) {
    parts.push('The language model names a belief only once it has passed: see --scorecard.');
  }
  if (explanation.proposedMethod) {
    const proposal = `A language model reads the question as ${explanation.proposedMethod}.`;
    parts.push(`${proposal} If that is what it asks, pass it as --method.`);
  }
  if (explanation.model?.malformed) parts.push("The language model's reply was malformed.");
  if (['incorrect', 'wrong-form'].includes(verdict) && working.length > 1) {
    parts.push(`The right working:\n${describeSteps(working)}`);
  }
  if (uncheckedWorking) {
    const { reasoning, answer } = uncheckedWorking;
    parts.push(`The model's own working, unchecked:\n${indent(`${reasoning}\nAnswer: ${answer}`)}`);
  }
  return parts.join('\n\n');
}

function summary(explanation: Explanation, attempt: Attempt): string {
  const { verdict, readAs, questionReadAs, message, senseCheck, difference, reading } = explanation;
  const facts = [
    ['Question', attempt.question],
    ['Question read as', questionReadAs?.join('  or  ') ?? reading?.summary ?? ''],
    ['Read by', reading?.source === 'model' ? 'a language model; it gives the right answer' : ''],
    ['Its method may be', reading?.candidates?.join('  or  ') ?? ''],
    ['Answer', readAs.join('  or  ') || attempt.answer],
    ['Expected', attempt.correct ?? explanation.expected ?? ''],
  ].filter(([, value]) => value !== '');
  const hint =
    verdict === 'unmarked' && 'Pass the right answer as --correct, or the calculation as --method.';
  const sentences = [VERDICTS[verdict], message, difference, senseCheck, hint].filter(Boolean);
  return `${formatTable(facts)}\n\n${sentences.join(' ')}`;
}

function describeFinding(finding: Finding): string {
  const { id, belief, evidence, steps, feedback, combinedWith } = finding;
  const source = id === NEW_BELIEF ? 'not in the catalogue' : id;
  const lines = [`${OPENINGS[evidence]}: ${belief} [${source}, ${evidence}]`];
  if (combinedWith) lines.push(indent(`And also: ${combinedWith.belief} [${combinedWith.id}]`));
  if (steps.length > 0) lines.push(describeSteps(steps));
  if (feedback) lines.push(indent(feedback));
  return lines.join('\n');
}

function describeSteps(steps: Step[]): string {
  const rows = steps.map(({ maths, note, mistake }) => [mistake ? '>' : ' ', maths, note]);
  return indent(formatTable(rows));
}

function indent(text: string): string {
  return text.replace(/^/gm, '  ');
}
