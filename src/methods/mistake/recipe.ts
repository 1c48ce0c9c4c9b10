import type { TunedRole } from './training-sets';

/** What a round tunes. The last two are the paper's ablations. */
export const ABLATIONS = {
  both: ['student', 'inference'],
  'student-only': ['student'],
  'misconception-only': ['inference'],
} satisfies Record<string, TunedRole[]>;

export type Ablation = keyof typeof ABLATIONS;

/** The paper's limit on epochs. The rest suits the few rows that a CPU has time for. */
export const USUAL_TUNING = { epochs: 4, learningRate: 0.002, batchSize: 1 };
