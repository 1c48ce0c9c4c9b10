import { unreadQuestions } from '../../classroom/unread-questions';
import type { Knowledge } from '../../department/knowledge';
import { eachAtOnce } from '../../domain/each-at-once';
import { ModelError } from '../../domain/model-error';
import { readByModel } from '../../explain/read-by-model';
import type { SetQuestion } from '../../formats/results/results';
import type { SharedFlags } from '../flags';
import { warn } from '../io/output';
import { LINES_AT_ONCE, openLanguageModel } from '../models/open';

/** Uses a model's reading where it gives the key, and only reports the others. No answer is sent. */
export async function withModelReadings(
  questions: SetQuestion[],
  knowledge: Knowledge,
  flags: SharedFlags,
): Promise<SetQuestion[]> {
  const model = await openLanguageModel(flags);
  if (!model) return questions;
  const run = { settings: { decimal: flags.decimal }, seed: flags.seed };
  const methods = new Map<string, string>();
  try {
    await eachAtOnce(
      unreadQuestions(questions, knowledge, flags),
      LINES_AT_ONCE,
      async (unread) => {
        const reading = await readByModel(model, unread, run);
        if (!reading) return warn(`The language model found no reading of "${unread.question}".`);
        if (reading.isConfirmed) methods.set(unread.question, reading.method);
        const use = reading.isConfirmed
          ? 'That gives the key, so it is used.'
          : 'To use it, put it in the Method column of a --bank file.';
        warn(`A language model reads "${unread.question}" as ${reading.method}. ${use}`);
      },
    );
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    warn(error.message);
  }
  return questions.map((set) => {
    const method = methods.get(set.question);
    return method ? { ...set, method } : set;
  });
}
