import type { Question, ReadingSettings } from '../domain/attempt';
import { InputError } from '../domain/input-error';
import type { Random } from '../domain/random';
import { diagnose } from '../explain/diagnose';
import { distractors, type Distractor } from '../explain/distractors';
import type { QuizOption, QuizQuestion } from '../formats/quiz/quiz';
import { sameAnswer } from '../maths/answers/same-answer';

export const MOST_DISTRACTORS = 3;

/** Nobody would choose £560/15 or £-560 as a price. */
const isOddMoney = ({ answer }: Distractor) => /[£$€](?:-|\d+\/)/.test(answer);

/**
 * The wrong options for one question. Those that reveal just one belief come before those that
 * several share, and no belief gets a second option while another has none.
 */
export function chooseDistractors(all: Distractor[], wanted: readonly string[] = []): Distractor[] {
  const isRepeat = (one: Distractor) => all.find(({ id }) => id === one.id) !== one;
  const priority = (one: Distractor) => {
    if (isRepeat(one)) return 3;
    if (isOddMoney(one)) return 4;
    if (one.rivals.length > 0) return 2;
    return wanted.includes(one.id) ? 0 : 1;
  };
  return all.toSorted((a, b) => priority(a) - priority(b)).slice(0, MOST_DISTRACTORS);
}

/** None equals the key, even where the key and the engine disagree. */
function wrongAnswersTo(question: Question, settings: ReadingSettings): Distractor[] {
  return distractors(question, settings).filter(
    ({ answer }) => !sameAnswer(answer, question.correct ?? '', settings),
  );
}

/** Up to three wrong answers that students are likely to give. */
export function bestDistractors(question: Question, settings: ReadingSettings = {}): Distractor[] {
  return wrongAnswersTo(question, settings)
    .filter(({ isLikely }) => isLikely)
    .slice(0, MOST_DISTRACTORS);
}

export function optionsFrom(right: string, wrong: Distractor[], random: Random): QuizOption[] {
  const options = wrong.map(({ answer, id, belief, feedback }) => {
    return { text: answer, isCorrect: false, belief: { id, belief }, feedback };
  });
  return random.shuffle<QuizOption>([{ text: right, isCorrect: true }, ...options]);
}

/**
 * A teacher's own question as multiple choice. Where no rule covers it, it keeps the options that it
 * came with. With none, pupils type their answer.
 */
export function buildQuestion(
  own: Question,
  random: Random,
  settings: ReadingSettings,
): QuizQuestion {
  try {
    const right = own.correct || (diagnose({ ...own, answer: '' }, settings).expected ?? '');
    const wrong = wrongAnswersTo(own, settings);
    if (wrong.length > 0)
      return { stem: own.question, options: optionsFrom(right, chooseDistractors(wrong), random) };
    return asGiven({ ...own, correct: right });
  } catch (error) {
    if (error instanceof InputError) return asGiven(own);
    throw error;
  }
}

function asGiven({ question, correct = '', options }: Question): QuizQuestion {
  if (correct && !options) {
    return { stem: question, typed: true, options: [{ text: correct, isCorrect: true }] };
  }
  const texts = options?.includes(correct) ? options : [correct, ...(options ?? [''])];
  return {
    stem: question,
    options: texts.map((text, index) => ({ text, isCorrect: index === texts.indexOf(correct) })),
  };
}
