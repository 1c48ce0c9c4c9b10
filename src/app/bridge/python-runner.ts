import lockUrl from 'pyodide/pyodide-lock.json?url';
import glueUrl from 'pyodide/pyodide.asm.mjs?url';
import wasmUrl from 'pyodide/pyodide.asm.wasm?url';
import loaderUrl from 'pyodide/pyodide.mjs?url';
import libraryUrl from 'pyodide/python_stdlib.zip?url';
import interpreterUrl from '../../../workers/python-interpreter?worker&url';
import type { SandboxMessage, SandboxStart } from '../../../workers/python-sandbox';
import {
  sandboxedRunner,
  type Sandbox,
  type SandboxEvents,
} from '../../adapters/pyodide/sandboxed-runner';
import { askServiceWorker } from './offline';
import { fetchAppFile } from './python-files';
import { startSandboxWorker } from './python-sandbox';

async function fetchText(url: string): Promise<string> {
  // See scripts/python-dev-plugin.ts.
  const address = import.meta.env.DEV ? `/python-source/${url.replace(/^.*\/|\?.*$/g, '')}` : url;
  return new TextDecoder().decode(await fetchAppFile(address));
}

async function openSandbox({ onReply, onFailure }: SandboxEvents): Promise<Sandbox> {
  const [interpreter, loader, glue, lock, wasm, library] = await Promise.all([
    fetchText(interpreterUrl),
    fetchText(loaderUrl),
    fetchText(glueUrl),
    fetchText(lockUrl),
    fetchAppFile(wasmUrl),
    fetchAppFile(libraryUrl),
  ]);
  // Whoever has run Python once will want it offline too.
  void askServiceWorker({ action: 'keep', group: 'python' });

  const worker = await startSandboxWorker();
  worker.onmessage = ({ data }: MessageEvent<SandboxMessage>) =>
    'text' in data ? onReply(data.text) : onFailure(data.failure);
  worker.onerror = () => onFailure('Check your connection and try again.');
  const start: SandboxStart = { interpreter, files: { loader, glue, lock, wasm, library } };
  worker.postMessage(start, [wasm.buffer as ArrayBuffer, library.buffer as ArrayBuffer]);
  return { send: (request) => worker.postMessage(request), kill: () => worker.terminate() };
}

/** Pyodide is fetched and started on the first run. */
export const pythonRunner = sandboxedRunner(openSandbox);
