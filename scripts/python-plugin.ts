import { copyFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'vite';
import { PYODIDE_FILE_NAMES } from '../src/adapters/pyodide/files.ts';

const { resolve } = createRequire(import.meta.url);
const ENTRY = fileURLToPath(new URL('../src/cli/python/sandbox-process.ts', import.meta.url));
const FILES = [
  'web-tree-sitter/web-tree-sitter.wasm',
  'tree-sitter-python/tree-sitter-python.wasm',
  ...Object.values(PYODIDE_FILE_NAMES).map((name) => `pyodide/${name}`),
];

/** Fills the `python` folder. It stands alone, as it is all that the sandbox is allowed to read. */
export function pythonFolder(): Plugin {
  return {
    name: 'python-folder',
    async writeBundle({ dir = '' }) {
      const outDir = join(dir, 'python');
      await build({
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        build: {
          ssr: true,
          target: 'node20',
          outDir,
          rolldownOptions: { input: ENTRY, output: { entryFileNames: 'sandbox.mjs' } },
        },
      });
      for (const file of FILES) await copyFile(resolve(file), join(outDir, basename(file)));
    },
  };
}
