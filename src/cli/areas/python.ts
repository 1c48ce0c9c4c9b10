import type { BenchEntry, CommandEntry } from '../entries';

export const COMMANDS: CommandEntry[] = [
  ['mine', "find the misconceptions in a student's Python", () => import('../commands/mine')],
  ['inject', 'write a misconception into a Python program', () => import('../commands/inject')],
];

export const BENCHES: BenchEntry[] = [
  ['mcminer', "mining, on McMiner's and Refactory's programs", () => import('../benches/mcminer')],
  ['mcinject', 'mining, on bags built from your own problems', () => import('../benches/mcinject')],
];
