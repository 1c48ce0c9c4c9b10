import { seededRandom } from '../domain/random';

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The value that this share of the values lies below, interpolated between neighbours. */
export function quantile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  const below = sorted[Math.floor(place)] ?? NaN;
  const above = sorted[Math.ceil(place)] ?? NaN;
  return below + (above - below) * (place % 1);
}

export function median(values: number[]): number {
  return quantile(values, 0.5);
}

export interface Estimate {
  value: number;
  /** A 95% interval. */
  low: number;
  high: number;
}

const RESAMPLES = 1000;

/** The mean of all the values. The interval resamples whole groups, whose members are alike. */
export function groupedMean(groups: number[][], seed: number): Estimate | null {
  const filled = groups.filter((group) => group.length > 0);
  if (filled.length === 0) return null;
  const random = seededRandom(seed);
  const resample = () => mean(filled.flatMap(() => random.pick(filled)));
  const means = Array.from({ length: RESAMPLES }, resample);
  return { value: mean(filled.flat()), low: quantile(means, 0.025), high: quantile(means, 0.975) };
}
