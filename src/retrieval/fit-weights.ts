import { checkIn, type Job } from '../ports/job';
import { dot, weightedSum, type Weighted } from './vectors';

/** The signals of each candidate for one labelled answer. The right candidate is first. */
export type Choice = Float32Array[];

const STEPS = 150;
const RATE = 0.1;
const MOMENTUM = 0.9;
const SMOOTHING = 0.99;
/** The starting weights count as about this many answers. */
const CAUTION = 4;

/** Finds the weights under which a softmax best picks the right candidates, by Adam. */
export async function fitWeights(
  choices: Choice[],
  start: number[],
  job: Omit<Job, 'onProgress'>,
): Promise<number[]> {
  const state = start.map((weight) => ({ start: weight, weight, drift: 0, spread: 0 }));
  for (let step = 1; step <= STEPS; step++) {
    const weights = Float32Array.from(state, ({ weight }) => weight);
    const gradient = weightedSum(choices.map((choice) => [gradientOf(choice, weights), 1]));
    const rate = RATE * (1 - step / (STEPS + 1));

    state.forEach((entry, signal) => {
      const slope = (gradient[signal] ?? 0) + CAUTION * (entry.weight - entry.start);
      entry.drift += (1 - MOMENTUM) * (slope - entry.drift);
      entry.spread += (1 - SMOOTHING) * (slope * slope - entry.spread);
      const drift = entry.drift / (1 - MOMENTUM ** step);
      const spread = entry.spread / (1 - SMOOTHING ** step);
      entry.weight -= (rate * drift) / (Math.sqrt(spread) + 1e-8);
    });
    await checkIn(job);
  }
  return state.map(({ weight }) => weight);
}

/** The signals that the weights expect of the winner, less those of the right candidate. */
function gradientOf(choice: Choice, weights: Float32Array): Float32Array {
  const scores = choice.map((signals) => dot(signals, weights));
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return weightedSum(
    choice.map((signals, index): Weighted<Float32Array> => {
      const chance = (odds[index] ?? 0) / total;
      return [signals, index === 0 ? chance - 1 : chance];
    }),
  );
}
