import type { Attempt, ReadingSettings } from '../../domain/attempt';
import { InputError } from '../../domain/input-error';
import { sameAnswer } from '../../maths/answers/same-answer';
import type { LanguageModel } from '../../ports/language-model';
import { plainText } from '../../retrieval/plain-text';
import type { Run } from './ask';
import { simulateStudent } from './roles';
import { statesAnswer } from './states-answer';

/** Only `same-answer` passes. */
export type CycleOutcome =
  'same-answer' | 'right-answer' | 'other-answer' | 'states-answer' | 'malformed';

/** MISTAKE's test: would a student who believes this give that answer? */
export async function checkCycle(
  model: LanguageModel,
  attempt: Attempt,
  belief: string,
  run: Run & { settings?: ReadingSettings } = {},
): Promise<CycleOutcome> {
  if (statesAnswer(belief, attempt)) return 'states-answer';

  const { question, topic, answer, correct } = attempt;
  const options = needsOptions(attempt) ? attempt.options : undefined;
  const student = await simulateStudent(model, { question, topic, options }, belief, run);
  if (!student) return 'malformed';

  const gives = (text: string) => isSameAnswer(student.answer, text, run.settings);
  if (correct !== undefined && gives(correct)) return 'right-answer';
  return gives(answer) ? 'same-answer' : 'other-answer';
}

// With four options on show, a guess passes one time in four. So, unlike the paper, they are
// shown only where the question cannot be answered without them.
function needsOptions({ question, answer }: Attempt): boolean {
  return /\b(which|who|following)\b/i.test(question) || !/\d/.test(answer);
}

// A model writes "45 apples" where the student wrote "45". "45 hundred" is another number.
const TRAILING_NOUN = /(?<=\d) (?!hundred|thousand|[mb]illion|\w+ths|squared|cubed)[a-z]{3,}$/;

function isSameAnswer(simulated: string, given: string, settings?: ReadingSettings): boolean {
  const bare = (text: string) => plainText(text).toLowerCase().replace(/\.$/, '');
  if ([bare(simulated), bare(simulated).replace(TRAILING_NOUN, '')].includes(bare(given))) {
    return true;
  }
  try {
    return sameAnswer(simulated, given, settings) === true;
  } catch (error) {
    // A model may write a number that is past the engine's limits.
    if (error instanceof InputError) return false;
    throw error;
  }
}
