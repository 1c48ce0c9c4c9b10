import type { Command } from 'commander';
import type { RunBench } from './benches/bench';

/** A command's code is loaded only when it is called. */
export type CommandEntry = [
  name: string,
  summary: string,
  load: () => Promise<{ define(command: Command, args: string[]): void | Promise<void> }>,
];

/** A benchmark's `define` adds any flags of its own. */
export type BenchEntry = [
  name: string,
  summary: string,
  load: () => Promise<{ run: RunBench; define?(command: Command): void }>,
];
