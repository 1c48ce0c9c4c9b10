import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'vite';
import { PYODIDE_FILE_NAMES } from '../src/adapters/pyodide/files.ts';

const { resolve } = createRequire(import.meta.url);
const ENTRY = fileURLToPath(new URL('../workers/python-interpreter.ts', import.meta.url));

async function sourceOf(name: string): Promise<string | Buffer> {
  const isPyodide = Object.values<string>(PYODIDE_FILE_NAMES).includes(name);
  if (isPyodide) return readFile(resolve(`pyodide/${name}`));
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, modulePreload: false, rolldownOptions: { input: ENTRY } },
  });
  return 'output' in built ? built.output[0].code : '';
}

/** The dev server rewrites modules to import each other, but the Python sandbox can fetch nothing. */
export function pythonInDev(): Plugin {
  return {
    name: 'python-in-dev',
    configureServer({ middlewares }) {
      middlewares.use('/python-source', (request, response, next) => {
        sourceOf(request.url?.slice(1) ?? '').then((source) => response.end(source), next);
      });
    },
  };
}
