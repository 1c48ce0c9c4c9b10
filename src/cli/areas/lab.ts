import type { BenchEntry, CommandEntry } from '../entries';

export const COMMANDS: CommandEntry[] = [];

export const BENCHES: BenchEntry[] = [];
