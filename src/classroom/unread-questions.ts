import { completed, knownAbout } from '../department/diagnose-known';
import type { Knowledge } from '../department/knowledge';
import type { Question, ReadingSettings } from '../domain/attempt';
import { InputError } from '../domain/input-error';
import { isForModel } from '../explain/read-by-model';
import type { SetQuestion } from '../formats/results/results';
import { rightAnswerTo } from './marking/mark-answer';

export interface UnreadQuestion extends Question {
  /** Absent until a language model has been asked. */
  proposal?: { method: string; expected: string | null };
}

/** Those that a language model could read, or whose reading is waiting for the teacher. */
export function unreadQuestions(
  questions: SetQuestion[],
  knowledge: Knowledge,
  settings: ReadingSettings,
): UnreadQuestion[] {
  const distinct = new Map(questions.map((set) => [set.question, set]));
  return [...distinct.values()].flatMap((asked) => {
    if (asked.fromQuiz || asked.proposedMethod === null) return [];
    const set = completed(asked, knownAbout(asked, knowledge), settings);
    if (!needsReading(set, settings)) return [];
    const { question, correct, options, proposedMethod: method } = set;
    const proposal = method && { method, expected: rightAnswerTo({ ...set, method }, settings) };
    return [{ question, correct, options, ...(proposal && { proposal }) }];
  });
}

/** A question that is past a limit is reported with its answers. */
function needsReading(question: Question, settings: ReadingSettings): boolean {
  try {
    return isForModel(question, settings);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
