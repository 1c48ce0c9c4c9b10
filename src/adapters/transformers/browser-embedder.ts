import { useBrowserRuntime } from './browser-runtime';
import { loadEmbedder, type LoadedEmbedder, type ReadModelFile } from './load-embedder';

export function loadBrowserEmbedder(readFile: ReadModelFile): Promise<LoadedEmbedder> {
  useBrowserRuntime();
  return loadEmbedder(readFile);
}
