import type { BenchEntry, CommandEntry } from '../entries';

export const COMMANDS: CommandEntry[] = [
  [
    'class',
    'find who holds what in a quiz export or a zip of programs',
    () => import('../commands/class'),
  ],
  [
    'distractors',
    'write wrong options that each reveal a belief',
    () => import('../commands/distractors'),
  ],
];

export const BENCHES: BenchEntry[] = [
  ['class', 'beliefs planted in simulated classes', () => import('../benches/class')],
  [
    'class-scale',
    'time and memory for 10,000 and 100,000 answers',
    () => import('../benches/class-scale'),
  ],
  ['quiz', 'how cleanly drawn questions test their beliefs', () => import('../benches/quiz')],
];
