/// <reference types="vite/client" />
import type { loadPyodide } from 'pyodide';
import type { PyodideFiles } from './files';
import cases from './harness/cases.py?raw';
import longCalls from './harness/long_calls.py?raw';
import main from './harness/main.py?raw';
import plan from './harness/plan.py?raw';
import session from './harness/session.py?raw';
import standIn from './harness/stand_in.py?raw';
import suites from './harness/suites.py?raw';
import values from './harness/values.py?raw';

/** The modules of the package `whywrong`. Each imports only those before it. */
const HARNESS = {
  values,
  long_calls: longCalls,
  session,
  cases,
  stand_in: standIn,
  plan,
  suites,
  main,
};
const INSTALL = `
import json, sys, types

def install(sources):
    sys.modules["whywrong"] = types.ModuleType("whywrong")
    for name, source in json.loads(sources).items():
        module = sys.modules[f"whywrong.{name}"] = types.ModuleType(f"whywrong.{name}")
        exec(compile(source, f"{name}.py", "exec"), vars(module))
    return module.run

install`;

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
  // Nothing sets it. Looking at it takes Python through JavaScript, the only place where WebKit can end a worker.
  pyodide.setInterruptBuffer(new Int32Array(1));
  return pyodide.runPython(INSTALL)(JSON.stringify(HARNESS)) as (request: string) => string;
}
