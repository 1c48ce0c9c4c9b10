import { seededRandom } from '../domain/random';
import { checkIn, type Job, type Staged } from '../ports/job';
import { fitWeights, type Choice } from './fit-weights';
import type { Example } from './neighbours';
import type { Clues } from './query';
import type { Signal } from './signals';
import { best, weightedSum } from './vectors';

// A dozen weights need no more than this many answers, and cannot be trusted to fewer.
const FEWEST_TO_FIT = 100;
const MOST_TO_FIT = 600;
const CANDIDATES = 100;

/** The labelled answers that the weights are fitted to. All of them vote, however many there are. */
export function chooseLessons(examples: Example[]): Example[] {
  if (examples.length < FEWEST_TO_FIT) return [];
  return seededRandom(1).shuffle(examples).slice(0, MOST_TO_FIT);
}

/**
 * Learns how far to trust each signal. `signalsOf` must treat the lesson's question as unseen,
 * or the vote would look perfect.
 */
export async function learnWeights(
  lessons: Example[],
  signalsOf: (clues: Clues) => Signal[],
  job: Job<Staged<'learning'>>,
): Promise<number[]> {
  const choices: Choice[] = [];
  let start: number[] = [];
  for (const { clues, record } of lessons) {
    const signals = signalsOf(clues);
    const rivals = best(weightedSum(signals), CANDIDATES).filter((place) => place !== record);
    choices.push([record, ...rivals].map((place) => signalsAt(signals, place)));
    start = signals.map(([, weight]) => weight);
    job.onProgress?.({ stage: 'learning', done: choices.length, total: lessons.length });
    await checkIn(job);
  }
  return choices.length > 0 ? fitWeights(choices, start, job) : [];
}

function signalsAt(signals: Signal[], place: number): Float32Array {
  return new Float32Array(signals.map(([values]) => values[place] ?? 0));
}
