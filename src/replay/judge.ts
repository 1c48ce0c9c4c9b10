import type { Attempt } from '../domain/attempt';
import { agreesWithKey, markAgainst, sameText, type Key } from '../maths/answers/key';
import { mark, type Mark } from '../maths/compare/mark';
import type { Answer } from '../maths/read/read-answer';
import type { Solved } from '../maths/work/solved';

/** One reading of the answer, marked against one reading of the question. */
export interface Judgement extends Mark {
  given: Answer;
  /** Absent when there was only the key to go on. */
  solved?: Solved;
}

const KEY_DIFFERS = 'The key and my own working give different answers. Please check the key.';

/** Every pairing of a reading of the answer with a reading of the question or of the key. */
export function judge(
  attempt: Attempt,
  answers: Answer[],
  readings: Solved[],
  key: Key | null,
): Judgement[] {
  const judgements: Judgement[] = [];
  for (const given of answers) {
    for (const solved of readings) judgements.push(byEngine(given, solved, key));
    if (readings.length > 0) continue;
    for (const expected of key?.readings ?? [])
      judgements.push({ ...mark(given, expected), given });
  }
  if (!key) return judgements;

  if (sameText(attempt.answer, key.text)) {
    const differs = readings.length > 0 && !readings.some((solved) => agreesWithKey(solved, key));
    const message = differs ? KEY_DIFFERS : undefined;
    return judgements.slice(0, 1).map((one) => ({ ...one, verdict: 'correct', message }));
  }
  return isAnotherOption(attempt, key) ? judgements.map(asWrongOption) : judgements;
}

/** When the two disagree, either is accepted: calling a right answer wrong is the worse mistake. */
function byEngine(given: Answer, solved: Solved, key: Key | null): Judgement {
  const { verdict, message, meaning } = markAgainst(given, solved);
  const own = { verdict, message, meaning, given, solved };
  if (!key || key.readings.length === 0 || agreesWithKey(solved, key)) return own;

  const matchesKey = key.readings.some((expected) => mark(given, expected).verdict === 'correct');
  return { ...own, verdict: matchesKey ? 'correct' : own.verdict, message: KEY_DIFFERS };
}

export function isAnotherOption({ answer, options = [] }: Attempt, key: Key): boolean {
  const offers = (text: string) => options.some((option) => sameText(option, text));
  return offers(answer) && offers(key.text);
}

/** Whoever set the options meant only one of them, so an equal one is in the wrong form. */
function asWrongOption(judgement: Judgement): Judgement {
  if (judgement.verdict !== 'correct' || judgement.message) return judgement;
  const message = 'The value is right, but another option has the form that was asked for.';
  return { ...judgement, verdict: 'wrong-form', message };
}
