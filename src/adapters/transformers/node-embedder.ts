import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { LoadedEmbedder } from './load-embedder';
import { useNodeRuntime } from './node-runtime';

export interface EmbedderFolders {
  /** Holds the manifest's files. */
  model: string;
  /** Holds ONNX Runtime's WASM and its loader. */
  runtime: string;
}

const MOST_THREADS = 4;

export async function loadNodeEmbedder(folders: EmbedderFolders): Promise<LoadedEmbedder> {
  useNodeRuntime(folders.runtime, Math.min(MOST_THREADS, Math.ceil(availableParallelism() / 2)));
  const { loadEmbedder } = await import('./load-embedder');
  return loadEmbedder(async (path) => new Blob([await readFile(join(folders.model, path))]));
}
