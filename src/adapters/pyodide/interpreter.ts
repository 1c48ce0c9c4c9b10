/// <reference types="vite/client" />
import type { loadPyodide } from 'pyodide';
import type { PyodideFiles } from './files';
import harness from './harness.py?raw';

/** The JavaScript world that Pyodide is to live in. It must have no way out. */
export interface Realm {
  globals: Record<string, unknown>;
  importModule(source: string): Promise<Record<string, unknown>>;
}

// Never contacted: the only `fetch` in the realm is the one below.
const ORIGIN = 'https://pyodide.invalid/';

/** Starts Python, and gives a function from a request to its result, both as JSON. */
export async function startInterpreter(files: PyodideFiles, { globals, importModule }: Realm) {
  globals.fetch = async (url: unknown) => {
    const bytes = String(url).endsWith('.wasm') ? files.wasm : files.library;
    return new Response(bytes as Uint8Array<ArrayBuffer>, {
      headers: { 'Content-Type': 'application/wasm' },
    });
  };
  const [loader, glue] = await Promise.all([files.loader, files.glue].map(importModule));
  const options = {
    indexURL: ORIGIN,
    packageBaseUrl: ORIGIN,
    lockFileContents: files.lock,
    createPyodideModule: glue?.default,
    jsglobals: Object.create(null),
    // So that a set of strings comes out in the same order on every run.
    env: { PYTHONHASHSEED: '0' },
    stdout() {},
    stderr() {},
  };
  const pyodide = await (loader?.loadPyodide as typeof loadPyodide)(
    options as Parameters<typeof loadPyodide>[0],
  );
  globals.fetch = undefined;
  pyodide.runPython(harness);
  return pyodide.globals.get('run') as (request: string) => string;
}
