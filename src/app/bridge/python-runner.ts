import lockUrl from 'pyodide/pyodide-lock.json?url';
import glueUrl from 'pyodide/pyodide.asm.mjs?url';
import wasmUrl from 'pyodide/pyodide.asm.wasm?url';
import loaderUrl from 'pyodide/pyodide.mjs?url';
import libraryUrl from 'pyodide/python_stdlib.zip?url';
import interpreterUrl from '../../../workers/python-interpreter?worker&url';
import type { SandboxMessage, SandboxStart } from '../../../workers/python-sandbox';
import SandboxWorker from '../../../workers/python-sandbox?worker';
import {
  sandboxedRunner,
  type Sandbox,
  type SandboxEvents,
} from '../../adapters/pyodide/sandboxed-runner';
import { askServiceWorker } from './offline';
import { fetchAppFile } from './python-files';

const fetchText = async (url: string) => new TextDecoder().decode(await fetchAppFile(url));

/** The dev server gives modules that import each other, which the sandbox could not fetch. */
const interpreterSource = () =>
  fetchText(import.meta.env.DEV ? '/python-interpreter.js' : interpreterUrl);

async function openSandbox({ onReply, onFailure }: SandboxEvents): Promise<Sandbox> {
  const [interpreter, loader, glue, lock, wasm, library] = await Promise.all([
    interpreterSource(),
    fetchText(loaderUrl),
    fetchText(glueUrl),
    fetchText(lockUrl),
    fetchAppFile(wasmUrl),
    fetchAppFile(libraryUrl),
  ]);
  // Whoever has run Python once will want it offline too.
  void askServiceWorker({ action: 'keep', group: 'python' });

  const worker = new SandboxWorker();
  worker.onmessage = ({ data }: MessageEvent<SandboxMessage>) =>
    'text' in data ? onReply(data.text) : onFailure(data.failure);
  worker.onerror = () => onFailure('Check your connection and try again.');
  const start: SandboxStart = { interpreter, files: { loader, glue, lock, wasm, library } };
  worker.postMessage(start, [wasm.buffer as ArrayBuffer, library.buffer as ArrayBuffer]);
  return { send: (request) => worker.postMessage(request), kill: () => worker.terminate() };
}

/** Pyodide is fetched and started on the first run. */
export const pythonRunner = sandboxedRunner(openSandbox);
