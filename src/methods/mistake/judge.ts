import type { Question, ReadingSettings } from '../../domain/attempt';
import { InputError } from '../../domain/input-error';
import { sameAnswer } from '../../maths/answers/same-answer';
import { RuleBook } from '../../misconceptions/maths/rule-book';
import type { LanguageModel } from '../../ports/language-model';
import { understand } from '../../reading/understand';
import { diagnoseByRule } from '../../replay/diagnose-by-rule';
import { plainText } from '../../retrieval/plain-text';
import { ask, type Run } from './ask';
import { JUDGING } from './prompts';

/** Whether two answers to a question are the same apart from how they are written. */
export type Judge = (
  question: Question,
  first: string,
  second: string,
  run: Run,
) => Promise<boolean>;

const NO_RULES = new RuleBook([]);

/** The maths engine decides. A model is asked only about answers that the engine cannot read. */
export function createJudge(model?: LanguageModel, settings: ReadingSettings = {}): Judge {
  function byEngine(question: Question, first: string, second: string): boolean | null {
    // Asked to simplify 12/24, a student who writes 2/4 has not given the answer 1/2.
    const hasWrongForm = (answer: string) =>
      diagnoseByRule({ ...question, answer }, understand(question, settings), NO_RULES, settings)
        .verdict === 'wrong-form';
    try {
      return sameAnswer(first, second, settings) && ![first, second].some(hasWrongForm);
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  }

  return async (question, first, second, { seed, signal }) => {
    const [one, other] = [plainText(first), plainText(second)];
    if (one.toLowerCase() === other.toLowerCase()) return true;
    const verdict = byEngine(question, first, second);
    if (verdict !== null || !model) return verdict === true;

    const fields = { same: { enum: ['yes', 'no'] } };
    const reply = await ask(model, JUDGING, `First: ${one}\nSecond: ${other}`, fields, {
      seed,
      signal,
    });
    return reply?.same === 'yes';
  };
}
