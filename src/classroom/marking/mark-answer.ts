import { withKnownFindings } from '../../department/diagnose-known';
import type { Known } from '../../department/knowledge';
import type { ReadingSettings } from '../../domain/attempt';
import type { Finding } from '../../domain/finding';
import { InputError } from '../../domain/input-error';
import { diagnose, diagnoseTask } from '../../explain/diagnose';
import { distractors } from '../../explain/distractors';
import type { SetQuestion } from '../../formats/results/results';
import { looksLikeDate } from '../../formats/sheets/clean-cell';
import { diagnoseFromQuiz, type Outcome } from './diagnose-from-quiz';
import type { Marking, Match } from './marking';

/**
 * How often a pupil without a belief gives its answer anyway: about one answer in ten is a slip,
 * and most slips land close to the right answer. These are judgements, not measurements.
 */
const COINCIDENCE = { option: 0.04, pair: 0.05, close: 0.015, near: 0.004, far: 0.001 };
/** In units of a number's last place. */
const DISTANCE = { close: 3, near: 10 };
const A_TIME = /^\d\d?:\d\d\b(?!:)|\d ?[ap]\.?m\b/i;
// The engine would read n/a as algebra.
const AWAY = /^(?:#?n\/a|abs|absent|[-–—]+)$/i;
const NUMBER = /\d+(?:[.,]\d+)?/g;

/** Input past a limit spoils one answer, not the import. */
function unlessRefused<T>(work: () => T, otherwise: (message: string) => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return otherwise(error.message);
    throw error;
  }
}

/** The engine's own answer, or null when it cannot work the question out. */
export function rightAnswerTo(set: SetQuestion, settings: ReadingSettings): string | null {
  const { question, fromQuiz } = set;
  function workOut(): string | null {
    if (!fromQuiz) return diagnose({ ...set, answer: '' }, settings).expected;
    if (!fromQuiz.task) return null;
    return diagnoseTask(fromQuiz.task, { question, answer: '' }, settings).expected;
  }
  return unlessRefused(workOut, () => null);
}

export function isOptionLetter(text: string): boolean {
  return /^[A-F]$/.test(text);
}

/** A letter from an answer sheet is marked against the key's letter, or not at all. */
function letterVerdict(set: SetQuestion, answer: string, settings: ReadingSettings) {
  if (set.fromQuiz || set.options?.includes(answer) || !/^[A-F]$/i.test(answer)) return undefined;
  if (isOptionLetter(set.correct ?? '')) {
    return answer.toUpperCase() === set.correct ? 'correct' : 'incorrect';
  }
  const right = set.correct || rightAnswerTo(set, settings);
  const isAlgebra = new RegExp(`(?<![a-z])${answer}(?![a-z]{2})`).test(`${set.question} ${right}`);
  return right && !isAlgebra && right.toLowerCase() !== answer.toLowerCase()
    ? 'unreadable'
    : undefined;
}

/** Whether a spreadsheet has made the answer into a date, as opposed to the question asking for one. */
export function isSpoiled(set: SetQuestion, answer: string, settings: ReadingSettings): boolean {
  if (!looksLikeDate(answer) || set.options?.includes(answer)) return false;
  const right = set.correct || (rightAnswerTo(set, settings) ?? '');
  return !looksLikeDate(right) && !A_TIME.test(right);
}

export function markAnswer(
  set: SetQuestion,
  answer: string,
  settings: ReadingSettings,
  known?: Known,
): Marking {
  const bare = (verdict: Marking['verdict'], message?: string) => ({
    verdict,
    message,
    findings: [],
    matches: [],
  });
  if (set.alsoCorrect?.includes(answer)) return bare('correct');
  const byLetter = letterVerdict(set, answer, settings);
  if (byLetter === 'unreadable') return bare(byLetter, 'This looks like an option’s letter.');
  if (byLetter) return bare(byLetter);
  if (isSpoiled(set, answer, settings)) {
    return bare(
      'unreadable',
      'This looks like a date or a time. A spreadsheet may have changed it.',
    );
  }
  return unlessRefused<Marking>(
    () => {
      const attempt = { ...set, answer };
      const byRules: Outcome = set.fromQuiz
        ? diagnoseFromQuiz(set.fromQuiz, answer, settings)
        : diagnose(attempt, settings);
      const outcome = withKnownFindings(byRules, attempt, known, settings);
      const { verdict, findings, message, expected, readAs } = outcome;
      const isAway = AWAY.test(answer) && !set.options?.includes(answer);
      if (verdict !== 'correct' && isAway) return bare('blank');
      const coincidence = set.options
        ? COINCIDENCE.option
        : chanceOfSlip(readAs?.[0] ?? answer, expected ?? set.correct ?? '');
      // Where a teacher has explained this answer, a rule that also gives it does not compete.
      const taught = findings.filter(({ id }) => known?.wrong.some((wrong) => wrong.id === id));
      const matches = matchesIn(taught.length > 0 ? taught : findings, coincidence);
      return { verdict, findings, message, matches };
    },
    (message) => bare('unreadable', message),
  );
}

function matchesIn(findings: Finding[], coincidence: number): Match[] {
  const matches = findings
    .filter(({ evidence }) => evidence === 'replayed' || evidence === 'observed')
    .flatMap(({ id, combinedWith }) => {
      if (!combinedWith) return [{ id, coincidence }];
      return [id, combinedWith.id].map((half) => ({ id: half, coincidence: COINCIDENCE.pair }));
    });
  return matches.filter(({ id }, index) => matches.findIndex((other) => other.id === id) === index);
}

/** The chance that a pupil with no belief gives this very answer. */
export function chanceOfSlip(answer: string, expected: string): number {
  const unsigned = (text: string) => text.replace(/[-+\s]/g, '');
  if (unsigned(answer) === unsigned(expected)) return COINCIDENCE.close;
  const shape = (text: string) => unsigned(text).replace(NUMBER, '#');
  if (shape(answer) !== shape(expected)) return COINCIDENCE.far;

  const given = answer.match(NUMBER) ?? [];
  const distances = (expected.match(NUMBER) ?? []).map((right, index) => {
    const value = (text = '') => Number(text.replace(',', '.'));
    const places = right.split(/[.,]/)[1]?.length ?? 0;
    return Math.round(Math.abs(value(given[index]) - value(right)) * 10 ** places);
  });
  const [distance = 0, another] = distances.filter((one) => one > 0);
  if (another !== undefined || distance > DISTANCE.near) return COINCIDENCE.far;
  return distance <= DISTANCE.close ? COINCIDENCE.close : COINCIDENCE.near;
}

/** The beliefs that would show on this question. With options, only those whose answer is offered. */
export function beliefsExposedBy(
  set: SetQuestion,
  settings: ReadingSettings,
  known?: Known,
): string[] {
  const options = set.options ?? set.fromQuiz?.options.map(({ text }) => text);
  if (options) {
    return options.flatMap((option) =>
      markAnswer(set, option, settings, known).matches.map(({ id }) => id),
    );
  }
  const byRules = unlessRefused(
    () => distractors(set, settings).flatMap(({ id, rivals }) => [id, ...rivals]),
    () => [],
  );
  return [...byRules, ...(known?.wrong ?? []).map(({ id }) => id)];
}
