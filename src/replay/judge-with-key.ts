import type { Attempt } from '../domain/attempt';
import { readKey } from '../maths/answers/key';
import { sameText, WORD } from '../maths/answers/kinds/word';
import { bestVerdict, markText, type Marked } from '../maths/answers/mark';
import { sameAnswer } from '../maths/answers/same-answer';
import type { Understood } from '../maths/answers/understood';
import { judgeAgainst, targetsOf, type Judgement } from './judge';

const KEY_DIFFERS = 'The key and my own working give different answers. Please check the key.';
const METHOD_DIFFERS = 'The key and the calculation give different answers. Please check both.';
const OTHER_FORM = 'The value is right, but another option has the form that was asked for.';

/** Every pairing of a reading of the answer with a reading of the question, or with the key. */
export function judge(attempt: Attempt, { readings, key, setting }: Understood): Judgement[] {
  const targets = targetsOf(readings, setting);
  const own = judgeAgainst(attempt.answer, targets);
  if (key === null) return own;

  // A key that the engine finds right has nothing to add, unless it is in another unit.
  const keyMarks = targets.flatMap(({ expected }) => markText(key, expected));
  const keyVerdict = bestVerdict(keyMarks);
  const unit = keyMarks[0]?.given?.unit;
  const addsUnit = unit !== undefined && unit.symbol !== readings[0]?.task.unit?.symbol;
  const keys = keyVerdict === 'correct' && !addsUnit ? [] : readKey(key, setting);
  const byKey = bestReading(keys.map((expected) => markText(attempt.answer, expected)));
  const agrees = keyVerdict === 'correct' || keyVerdict === 'wrong-form';
  const differs = attempt.method?.trim() ? METHOD_DIFFERS : KEY_DIFFERS;
  const message = targets.length > 0 && !agrees && keys[0]?.kind !== WORD ? differs : undefined;

  // The engine does not know the unit, so the key judges it.
  const given = byKey[0]?.given?.unit;
  const isUnconverted =
    bestVerdict(byKey) === 'wrong-form' && !!given && given.symbol !== unit?.symbol;
  const keyObjects = bestVerdict(byKey) === 'incorrect' || isUnconverted;
  const isWrongUnit = agrees && addsUnit && keyObjects && bestVerdict(own) === 'correct';
  const all = isWrongUnit ? byKey : eitherAccepted(own, byKey, message);
  const [first] = all;
  if (first && sameText(attempt.answer, key)) return [{ ...first, verdict: 'correct', message }];
  return isAnotherOption(attempt, key) ? all.map((one) => asWrongOption(one, attempt, key)) : all;
}

/** The student is not to blame for a key that has two readings. */
function bestReading(byReading: Marked[][]): Marked[] {
  const best = bestVerdict(byReading.flat());
  return byReading.find((marks) => bestVerdict(marks) === best) ?? [];
}

/** When the two disagree, either is accepted: calling a right answer wrong is the worse mistake. */
function eitherAccepted(own: Judgement[], byKey: Marked[], message?: string): Judgement[] {
  if (byKey.length === 0) return own;
  if (!own[0]?.given) return own.length === 0 || byKey[0]?.given ? byKey : own;
  const matchesKey = byKey.every(({ verdict }) => verdict === 'correct');
  return own.map((one) => {
    if (matchesKey) return { ...one, verdict: 'correct', message };
    return { ...one, message: message ?? one.message };
  });
}

function isAnotherOption({ answer, options = [] }: Attempt, key: string): boolean {
  const offers = (text: string) => options.some((option) => sameText(option, text));
  return offers(answer) && offers(key);
}

/** Whoever set the options meant only one of them, so an equal one is in the wrong form. */
function asWrongOption(judgement: Judgement, { answer }: Attempt, key: string): Judgement {
  const { verdict, message, against, given } = judgement;
  if (against && given) {
    return verdict === 'correct' && !message
      ? { ...judgement, verdict: 'wrong-form', message: OTHER_FORM }
      : judgement;
  }
  if (verdict !== 'incorrect' && sameAnswer(answer, key)) {
    return { given, verdict: 'wrong-form', message: OTHER_FORM };
  }
  return { given, verdict: 'incorrect', message: 'This is not the answer in the key.' };
}
