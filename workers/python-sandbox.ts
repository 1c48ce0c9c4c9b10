// Two walls stand around a student's program. This worker is served with a policy that allows no
// connection at all. It starts the interpreter from a data: URL, which inherits that policy and
// has no origin, so it is refused the app's storage too.
import type { PyodideFiles } from '../src/adapters/pyodide/files';

export interface SandboxStart {
  /** The built source of python-interpreter.ts. */
  interpreter: string;
  files: PyodideFiles;
}

export type SandboxMessage = { text: string } | { failure: string };

const reply = (message: SandboxMessage) => postMessage(message);

onmessage = ({ data: { interpreter, files } }: MessageEvent<SandboxStart>) => {
  const inner = new Worker(`data:text/javascript,${encodeURIComponent(interpreter)}`, {
    type: 'module',
  });
  inner.onmessage = ({ data }) =>
    reply(typeof data === 'string' ? { text: data } : { failure: String(data?.failure) });
  inner.onerror = (event) => {
    event.preventDefault();
    reply({ failure: event.message ?? 'This browser refused to start it.' });
  };
  inner.postMessage(files, [files.wasm.buffer as ArrayBuffer, files.library.buffer as ArrayBuffer]);
  onmessage = ({ data }) => inner.postMessage(data);
};
