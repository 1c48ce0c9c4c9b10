/** The app is stored for offline use at once, but a model's runtime only along with a model. */
export type FileGroup = 'app' | 'embedding' | 'cpu' | 'gpu';

// The build names each chunk after the module that is imported lazily.
const RUNTIMES: [FileGroup, RegExp][] = [
  ['embedding', /assets\/(browser-embedder|ort)[-.]/],
  ['cpu', /assets\/wllama-/],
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
