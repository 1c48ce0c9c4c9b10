import type { ReadingSettings } from '../../domain/attempt';
import { InputError } from '../../domain/input-error';
import { sameAnswer } from '../../maths/compare/same-answer';
import type { LanguageModel } from '../../ports/language-model';
import { plainText } from '../../retrieval/plain-text';
import { ask, type Run } from './ask';
import { JUDGING } from './prompts';

/** Whether two answers are the same apart from how they are written. */
export type Judge = (first: string, second: string, run: Run) => Promise<boolean>;

/** The maths engine decides. A model is asked only about answers that the engine cannot read. */
export function createJudge(model?: LanguageModel, settings?: ReadingSettings): Judge {
  function byEngine(first: string, second: string): boolean | null {
    try {
      return sameAnswer(first, second, settings);
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  }

  return async (first, second, { seed, signal }) => {
    const [one, other] = [plainText(first), plainText(second)];
    if (one.toLowerCase() === other.toLowerCase()) return true;
    const verdict = byEngine(first, second);
    if (verdict !== null || !model) return verdict === true;

    const fields = { same: { enum: ['yes', 'no'] } };
    const reply = await ask(model, JUDGING, `First: ${one}\nSecond: ${other}`, fields, {
      seed,
      signal,
    });
    return reply?.same === 'yes';
  };
}
