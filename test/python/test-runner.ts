import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';
import { openRunner } from '../../src/cli/python/open';

/** Real Pyodide, from the build. It is closed after the file's tests. */
export function testRunner() {
  const runner = openRunner(fileURLToPath(new URL('../../dist/node/python/', import.meta.url)));
  afterAll(() => runner.close());
  return runner;
}
