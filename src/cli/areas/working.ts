import type { BenchEntry, CommandEntry } from '../entries';

export const COMMANDS: CommandEntry[] = [
  ['steps', 'check working line by line', () => import('../commands/steps')],
  ['classify', 'name the kind of mistake in a wrong step', () => import('../commands/classify')],
  ['train', 'train a model on this machine', () => import('../commands/train')],
];

export const BENCHES: BenchEntry[] = [
  ['cogtutor', 'classifying the wrong steps of CogTutorBugs', () => import('../benches/cogtutor')],
  ['working', 'false alarms on correct working', () => import('../benches/working')],
];
