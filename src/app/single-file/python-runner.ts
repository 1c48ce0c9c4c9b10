// Stands in for bridge/python-runner.ts. Pyodide alone is larger than the whole file.
import { InputError } from '../../domain/input-error';
import type { PythonRunner } from '../../ports/python-runner';

const MESSAGE = 'This single file can read Python, but running it needs Whywrong on a server.';

export const pythonRunner: PythonRunner = {
  run: () => Promise.reject(new InputError(MESSAGE)),
};
