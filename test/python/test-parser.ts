import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { openPythonParser } from '../../src/python/parser';
import type { PythonParser } from '../../src/python/tree';

const read = (file: string) => readFileSync(createRequire(import.meta.url).resolve(file));
let parser: Promise<PythonParser> | undefined;

export function testParser(): Promise<PythonParser> {
  return (parser ??= openPythonParser({
    runtime: read('web-tree-sitter/web-tree-sitter.wasm'),
    grammar: read('tree-sitter-python/tree-sitter-python.wasm'),
  }));
}
