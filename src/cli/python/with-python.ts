import type { ClosableRunner } from '../../adapters/pyodide/sandboxed-runner';
import type { ModelTools } from '../../explain/mine';
import { decodeText } from '../../formats/decode-text';
import { readProgramFile } from '../../formats/notebook';
import type { SharedFlags } from '../flags';
import { importFile } from '../io/files';
import { openLanguageModel } from '../models/open';
import { openParser, openRunner } from './open';

/** Opens the parser, the runner and any model for the length of a command. */
export async function withPython<T>(
  flags: SharedFlags,
  work: (tools: ModelTools & { runner: ClosableRunner }) => Promise<T>,
): Promise<T> {
  const model = await openLanguageModel(flags);
  const runner = openRunner();
  try {
    return await work({ parser: await openParser(), runner, model, seed: flags.seed });
  } finally {
    runner.close();
  }
}

export function readProgram(path: string): Promise<string> {
  return importFile(path, (bytes) => readProgramFile(path, bytes));
}

export async function readTests(path: string | undefined): Promise<string | undefined> {
  return path === undefined ? undefined : importFile(path, decodeText);
}
