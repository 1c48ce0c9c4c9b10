import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openNodeSandbox } from '../../adapters/pyodide/node-sandbox';
import { sandboxedRunner, type ClosableRunner } from '../../adapters/pyodide/sandboxed-runner';
import { openPythonParser } from '../../python/parser';
import type { PythonParser } from '../../python/tree';
import { besideProgram } from '../folders';

/** Filled by scripts/python-plugin.ts. */
const builtFolder = () => besideProgram('python/');

export async function openParser(folder = builtFolder()): Promise<PythonParser> {
  return openPythonParser({
    runtime: await readFile(join(folder, 'web-tree-sitter.wasm')),
    grammar: await readFile(join(folder, 'tree-sitter-python.wasm')),
  });
}

/** Python starts on the first run. Close it, or the command will not end. */
export function openRunner(folder = builtFolder()): ClosableRunner {
  return sandboxedRunner((events) => openNodeSandbox(join(folder, 'sandbox.mjs'), events));
}
