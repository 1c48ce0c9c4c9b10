/** The app is stored for offline use at once, but a runtime only along with a model, or once it is used. */
export type FileGroup = 'app' | 'embedding' | 'cpu' | 'gpu' | 'python';

// The build names each chunk after the module that is imported lazily.
const RUNTIMES: [FileGroup, RegExp][] = [
  ['embedding', /assets\/(browser-embedder|browser-classifier|ort)[-.]/],
  ['cpu', /assets\/wllama-/],
  ['python', /assets\/(pyodide|python_stdlib)[-.]/],
  ['gpu', /assets\/webllm-/],
];

export function groupOf(path: string): FileGroup {
  return RUNTIMES.find(([, pattern]) => pattern.test(path))?.[0] ?? 'app';
}

/** What the page may ask of the service worker. The answer is whether the group is now stored. */
export interface OfflineRequest {
  action: 'check' | 'keep' | 'drop';
  group: FileGroup;
}
