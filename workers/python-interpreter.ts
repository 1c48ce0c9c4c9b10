// Runs inside python-sandbox.ts.
import type { PyodideFiles } from '../src/adapters/pyodide/files';
import { startInterpreter } from '../src/adapters/pyodide/interpreter';
import { describeError } from '../src/domain/model-error';

// The policy already refuses these. Removing them covers a host that sends no headers.
const WAYS_OUT = [
  'fetch',
  'XMLHttpRequest',
  'WebSocket',
  'WebSocketStream',
  'WebTransport',
  'EventSource',
  'Worker',
  'FontFace',
  'BroadcastChannel',
];

function removeWaysOut(): void {
  for (let holder: object | null = self; holder; holder = Object.getPrototypeOf(holder)) {
    for (const name of WAYS_OUT) Reflect.deleteProperty(holder, name);
  }
}

/** WebKit refuses a blob: here. It is tried first, since a host may send a policy that allows nothing else. */
async function importModule(source: string) {
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  return import(/* @vite-ignore */ url)
    .catch(() => import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(source)}`))
    .finally(() => URL.revokeObjectURL(url));
}

const fail = (error: unknown) => postMessage({ failure: describeError(error) });

onmessage = ({ data: files }: MessageEvent<PyodideFiles>) => {
  removeWaysOut();
  const globals = self as unknown as Record<string, unknown>;
  startInterpreter(files, { globals, importModule }).then((run) => {
    onmessage = ({ data }) => postMessage(run(data));
    postMessage('ready');
  }, fail);
};
