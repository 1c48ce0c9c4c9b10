// Where the Lab's questions come from.

import type { Question, ReadingSettings } from '../../domain/attempt';
import type { CatalogueEntry } from '../../domain/catalogue-entry';
import { InputError } from '../../domain/input-error';
import { seededRandom } from '../../domain/random';
import { catalogue, freshQuestion } from '../../explain/catalogue';
import { distractors } from '../../explain/distractors';
import { withKey } from '../../explain/mistake-cast';
import { readEediTable, type EediQuestion } from '../../formats/eedi-csv';
import { readQuestions } from '../../formats/quiz/read-questions';
import { tableText } from '../../formats/read-table';
import { isWorkbook } from '../../formats/sheets/read-sheets';
import type { Header } from '../../methods/mistake/data-set';
import { promptsFor } from '../../methods/mistake/prompts';
import { splitEedi } from '../eedi-split';

const DRAWS_FOR_EACH = 20;
const WRONG_OPTIONS = 3;

export interface Drawing {
  count: number;
  seed: number;
  /** A topic's name, or part of some. Without it, every topic is drawn from. */
  topic?: string;
  /** Questions that must not be drawn, such as those that a model was tuned on. */
  except?: string[];
  settings?: ReadingSettings;
}

/**
 * Different questions from the catalogue's generators, labelled by the rules. They have four options,
 * or fewer in a topic whose rules never give three wrong answers to one question.
 */
export function drawQuestions(drawing: Drawing): EediQuestion[] {
  const records = recordsIn(drawing.topic ?? '');
  for (let wrongOptions = WRONG_OPTIONS; wrongOptions > 0; wrongOptions--) {
    const drawn = drawFrom(records, wrongOptions, drawing);
    if (drawn.length > 0) return drawn;
  }
  throw new InputError('That topic has no question left that a rule gets wrong.');
}

/** "Fractions" is a topic of its own, and so does not bring in "Algebraic fractions". */
function recordsIn(topic: string): CatalogueEntry[] {
  const wanted = topic.trim().toLowerCase();
  const containing = catalogue().filter(
    (entry) => entry.executable && entry.topic.toLowerCase().includes(wanted),
  );
  if (containing.length === 0)
    throw new InputError(`No topic with rules has "${topic}" in its name.`);
  const named = containing.filter((entry) => entry.topic.toLowerCase() === wanted);
  return named.length > 0 ? named : containing;
}

function drawFrom(
  records: CatalogueEntry[],
  wrongOptions: number,
  { count, seed, except, settings }: Drawing,
): EediQuestion[] {
  const random = seededRandom(seed);
  const seen = new Set(except);
  const drawn: EediQuestion[] = [];
  for (let draw = 0; drawn.length < count && draw < (count + 5) * DRAWS_FOR_EACH; draw++) {
    const record = random.pick(records);
    const question = freshQuestion(record.id, random.int(0, 2 ** 30), settings);
    if (seen.has(question)) continue;
    seen.add(question);
    const { correct } = withKey({ question }, settings);
    const found = distractors({ question }, settings).slice(0, WRONG_OPTIONS);
    if (!correct || found.length < wrongOptions) continue;

    const wrong = found.map(({ answer, id }) => ({ answer, misconception: id }));
    const options = random.shuffle([correct, ...wrong.map(({ answer }) => answer)]);
    drawn.push({
      id: question,
      constructId: record.topic,
      question,
      topic: record.topic,
      correct,
      options,
      wrong,
    });
  }
  return drawn;
}

/** Eedi's layout, or anything that Quiz reads. */
export async function readQuestionFile(bytes: Uint8Array): Promise<Question[]> {
  const eedi = isWorkbook(bytes) ? null : readEediTable(tableText(bytes));
  return eedi?.length ? eedi : readQuestions(bytes);
}

/** The rows of Eedi's file that no evaluation scores. */
export async function readEediTraining(bytes: Uint8Array): Promise<Question[]> {
  const all = isWorkbook(bytes) ? null : readEediTable(tableText(bytes));
  if (!all) throw new InputError("The file is not in Eedi's layout.");
  const { train } = await splitEedi(all, 'question');
  if (train.length === 0) throw new InputError('None of its questions is in the training split.');
  return train;
}

/** Keeps an evaluation's questions apart from those that Generate draws with the same seed. */
export const testSeed = (seed: number) => (seed + 2 ** 31) % 2 ** 32;

export type Settings = Omit<Header, 'kind' | 'version' | 'prompts' | 'questions'>;

/** Any options and labels are left behind: Generate works without them. */
export function newHeader(settings: Settings, questions: Question[]): Header {
  const keyed = questions.map((question) => withKey(question, settings));
  const prompts = promptsFor(settings.variant);
  return { kind: 'data-set', version: 1, ...settings, prompts, questions: keyed };
}
