import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as runtime from 'onnxruntime-web';
import type { LoadedEmbedder } from './load-embedder';

export interface EmbedderFolders {
  /** Holds the manifest's files. */
  model: string;
  /** Holds ONNX Runtime's WASM and its loader. */
  runtime: string;
}

const MOST_THREADS = 4;

/** Runs the same WASM as the page: it needs no native library and has no telemetry. */
export async function loadNodeEmbedder(folders: EmbedderFolders): Promise<LoadedEmbedder> {
  const address = (name: string) => pathToFileURL(join(folders.runtime, name)).href;
  runtime.env.wasm.wasmPaths = {
    mjs: address('ort-wasm-simd-threaded.mjs'),
    wasm: address('ort-wasm-simd-threaded.wasm'),
  };
  runtime.env.wasm.numThreads = Math.min(MOST_THREADS, Math.ceil(availableParallelism() / 2));

  // Transformers.js looks for this as it is imported, so that import has to come after.
  Object.assign(globalThis, { [Symbol.for('onnxruntime')]: runtime });
  const { loadEmbedder } = await import('./load-embedder');
  return loadEmbedder(async (path) => new Blob([await readFile(join(folders.model, path))]));
}
