// What a language model adds to the rules: questions read, and beliefs that pass the exact check.
import type { Attempt, Question } from '../domain/attempt';
import { eachAtOnce } from '../domain/each-at-once';
import { seededRandom } from '../domain/random';
import { diagnose } from '../explain/diagnose';
import { isForModel, readByModel } from '../explain/read-by-model';
import { soleTask } from '../maths/answers/understood';
import { nearMisses } from '../maths/near-misses';
import { checkExactly, rightCalculation } from '../methods/mistake/exact-check';
import type { OnProgress } from '../ports/job';
import type { LanguageModel } from '../ports/language-model';
import { understand } from '../reading/understand';
import { plainText } from '../retrieval/plain-text';

export interface Asking {
  model: LanguageModel;
  seed: number;
  atOnce: number;
  /** The most items to ask the model about. */
  limit?: number;
  onProgress?: OnProgress;
}

async function askAbout<Item, Result>(
  items: Item[],
  { atOnce, onProgress }: Asking,
  ask: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  let done = 0;
  await eachAtOnce(items.entries(), atOnce, async ([index, item]) => {
    results[index] = await ask(item);
    onProgress?.({ done: ++done, total: items.length });
  });
  return results;
}

function sample<Item>(items: Item[], { seed, limit }: Asking): Item[] {
  return seededRandom(seed).shuffle(items).slice(0, limit);
}

/** With `hidesKey`, the key only scores the proposals, as a person who knew it would. */
export async function measureReading<Keyed extends Question & { correct: string }>(
  questions: Keyed[],
  asking: Asking,
  hidesKey: boolean,
) {
  const shown = (one: Keyed) => (hidesKey ? { ...one, correct: undefined } : one);
  const unread = questions.filter((one) => isForModel(shown(one)));
  const asked = sample(unread, asking);
  const readings = await askAbout(asked, asking, async (source) => {
    const reading = await readByModel(asking.model, shown(source), asking);
    if (!reading) return [];
    const { question, correct } = source;
    const { verdict } = diagnose({ question, method: reading.method, answer: correct });
    return [{ source, ...reading, givesKey: verdict === 'correct' || verdict === 'wrong-form' }];
  });
  return {
    questions: questions.length,
    readWithNoModel: questions.filter((one) => soleTask(understand(shown(one)))).length,
    forModel: unread.length,
    asked: asked.length,
    readings: readings.flat(),
  };
}

/**
 * The exact check on wrong answers that no rule explains, and on near misses that no belief lies
 * behind. It is worth only as much as the gap between the two.
 */
export async function measureExactCheck<Wrong extends Attempt>(answers: Wrong[], asking: Asking) {
  const unexplained = answers.filter(isUnexplained);
  const checkable = unexplained.filter((attempt) => rightCalculation(attempt));
  const real = sample(checkable, asking);
  const random = seededRandom(asking.seed);
  const arbitrary = real.flatMap((attempt) => {
    const taken = new Set(attempt.options?.map(plainText));
    const answer = random
      .shuffle(nearMisses(attempt.correct ?? ''))
      .find((miss) => !taken.has(miss) && isUnexplained({ ...attempt, answer: miss }));
    return answer === undefined ? [] : [{ ...attempt, answer }];
  });
  const results = await askAbout([...real, ...arbitrary], asking, async (attempt) => ({
    attempt,
    checked: await checkExactly(asking.model, attempt, { seed: asking.seed }),
  }));
  return {
    answers: answers.length,
    unexplained: unexplained.length,
    checkable: checkable.length,
    real: results.slice(0, real.length),
    arbitrary: results.slice(real.length),
  };
}

function isUnexplained(attempt: Attempt): boolean {
  const { verdict, findings } = diagnose(attempt);
  return verdict === 'incorrect' && findings.length === 0;
}
