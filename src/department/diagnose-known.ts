import type { Attempt, Question, ReadingSettings } from '../domain/attempt';
import type { CatalogueEntry } from '../domain/catalogue-entry';
import type { Diagnosis } from '../domain/diagnosis';
import type { Finding } from '../domain/finding';
import { InputError } from '../domain/input-error';
import { catalogue } from '../explain/catalogue';
import { diagnose } from '../explain/diagnose';
import { sameText } from '../maths/answers/kinds/word';
import { sameAnswer } from '../maths/answers/same-answer';
import { withDecimalMark } from '../maths/print/decimal-mark';
import type { Knowledge, Known, KnownWrong } from './knowledge';

let builtIn: Map<string, CatalogueEntry> | undefined;

export function builtInBelief(id: string): CatalogueEntry | undefined {
  builtIn ??= new Map(catalogue().map((entry) => [entry.id, entry]));
  return builtIn.get(id);
}

export function knownAbout(
  { question, correct }: Question,
  knowledge: Knowledge,
): Known | undefined {
  const known = knowledge.about(question, (id) => builtInBelief(id)?.feedback);
  // The same words with another answer are about another diagram.
  const isAnother = known?.correct && correct?.trim() && !isSameAnswer(correct, known.correct);
  return isAnother ? undefined : known;
}

/** The question with the department's key and method, where it comes with none of its own. */
export function completed<Asked extends Question>(
  asked: Asked,
  known: Known | undefined,
  settings: ReadingSettings,
): Asked {
  if (!known) return asked;
  const correct = asked.correct?.trim() || known.correct;
  const method = asked.method?.trim() || usable(asked.question, known.method, settings);
  return { ...asked, ...(correct && { correct }), ...(method && { method }) };
}

/** A formula may have no value for this question's numbers. */
function usable(question: string, formula: string | undefined, settings: ReadingSettings) {
  const method = formula && withDecimalMark(formula, settings);
  return method && byMethod({ question, method, answer: '' }, settings) ? method : undefined;
}

function byMethod(attempt: Attempt, settings: ReadingSettings): Diagnosis | undefined {
  try {
    return diagnose(attempt, settings);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Puts the teachers' explanations first. They never make a right answer wrong. */
export function withKnownFindings<Outcome extends Pick<Diagnosis, 'verdict' | 'findings'>>(
  outcome: Outcome,
  attempt: Attempt,
  known: Known | undefined,
  settings: ReadingSettings,
): Outcome {
  if (!known || ['correct', 'blank', 'ambiguous'].includes(outcome.verdict)) return outcome;
  const own = known.wrong
    .flatMap((wrong) => findingFor(wrong, attempt, settings) ?? [])
    .filter(({ id }, place, all) => all.findIndex((other) => other.id === id) === place)
    // Where a rule gives the same belief, its working is worth more than the label.
    .map((finding) => outcome.findings.find(isReplayOf(finding)) ?? finding);
  if (own.length === 0) return outcome;
  const others = outcome.findings.filter(({ id }) => !own.some((one) => one.id === id));
  const isRightValue = outcome.verdict === 'wrong-form';
  return {
    ...outcome,
    ...(!isRightValue && { verdict: 'incorrect', message: undefined, difference: undefined }),
    findings: [...own, ...others],
  };
}

const isReplayOf = (finding: Finding) => (other: Finding) =>
  other.id === finding.id && other.evidence === 'replayed' && !other.combinedWith;

function findingFor(
  wrong: KnownWrong,
  attempt: Attempt,
  settings: ReadingSettings,
): Finding | undefined {
  const { question, answer } = attempt;
  const { id, belief, feedback } = wrong;
  const named = { id, belief, ...(feedback && { feedback }) };
  if ('answer' in wrong) {
    const fits = isSameAnswer(answer, wrong.answer, settings);
    return fits ? { ...named, evidence: 'observed', steps: [] } : undefined;
  }

  const method = withDecimalMark(wrong.method, settings);
  if (/^[\d.,\s]+$/.test(method))
    return findingFor({ ...named, answer: method }, attempt, settings);
  const replayed = byMethod({ question, method, answer }, settings);
  if (replayed?.verdict !== 'correct' && replayed?.verdict !== 'wrong-form') return undefined;
  const steps = replayed.working.map((step, place) =>
    place === 0 ? { ...step, note: 'Set it up this way.', mistake: true as const } : step,
  );
  return { ...named, evidence: 'replayed', steps };
}

/** However it is written: in a sentence, with its unit, or as another form of the same number. */
export function isSameAnswer(
  given: string,
  tagged: string,
  settings: ReadingSettings = {},
): boolean {
  try {
    return sameText(given, tagged) || sameAnswer(given, tagged, settings) === true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** As `diagnose`, with all that the department knows. */
export function diagnoseKnown(
  attempt: Attempt,
  knowledge: Knowledge,
  settings: ReadingSettings = {},
): Diagnosis {
  const known = knownAbout(attempt, knowledge);
  const diagnosis = diagnose(completed(attempt, known, settings), settings);
  return withKnownFindings(diagnosis, attempt, known, settings);
}
