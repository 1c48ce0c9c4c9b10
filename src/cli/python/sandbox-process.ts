// The child process that runs students' programs. See adapters/pyodide/node-sandbox.ts.
import { readFileSync } from 'node:fs';
import { createContext, runInContext, SourceTextModule } from 'node:vm';
import { PYODIDE_FILE_NAMES as NAMES } from '../../adapters/pyodide/files';
import { startInterpreter } from '../../adapters/pyodide/interpreter';

const read = (name: string) => readFileSync(new URL(name, import.meta.url));

/** A world with no `process`, `require`, `import()` or sockets. Pyodide takes it for a web worker. */
function emptyRealm() {
  class WorkerGlobalScope {
    static [Symbol.hasInstance] = () => true;
    readonly isWorker = true;
  }
  const shared = {
    URL,
    TextDecoder,
    TextEncoder,
    setTimeout,
    clearTimeout,
    atob,
    performance,
    crypto,
    AbortController,
    AbortSignal,
  };
  const globals = createContext(
    { ...shared, WorkerGlobalScope, location: 'https://pyodide.invalid/' },
    { codeGeneration: { strings: false, wasm: true } },
  );
  runInContext(
    `globalThis.self = globalThis;
    WebAssembly.instantiateStreaming = async (response, imports) =>
      WebAssembly.instantiate(await (await response).arrayBuffer(), imports);`,
    globals,
  );

  async function importModule(source: string) {
    const module = new SourceTextModule(source, { context: globals });
    await module.link(() => Promise.reject(new Error('Nothing can be imported here.')));
    await module.evaluate();
    return module.namespace as Record<string, unknown>;
  }
  return { globals, importModule };
}

const files = {
  loader: read(NAMES.loader).toString(),
  glue: read(NAMES.glue).toString(),
  lock: read(NAMES.lock).toString(),
  wasm: read(NAMES.wasm),
  library: read(NAMES.library),
};
const run = await startInterpreter(files, emptyRealm());
process.on('message', (request) => process.send?.(run(String(request))));
process.send?.('ready');
