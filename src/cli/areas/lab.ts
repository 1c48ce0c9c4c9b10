import type { BenchEntry, CommandEntry } from '../entries';

export const COMMANDS: CommandEntry[] = [
  ['simulate', 'answer as a student who has a misconception', () => import('../commands/simulate')],
  ['generate', "make a data set with MISTAKE's cycle", () => import('../commands/generate')],
];

export const BENCHES: BenchEntry[] = [
  ['mistake', "MISTAKE's evaluations, on drawn questions", () => import('../benches/mistake')],
];
