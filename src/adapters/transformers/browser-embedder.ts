import { env } from '@huggingface/transformers';
import mjs from 'onnxruntime-web/ort-wasm-simd-threaded.mjs?url';
import wasm from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import { loadEmbedder, type LoadedEmbedder, type ReadModelFile } from './load-embedder';

/** For a worker. The runtime comes from the app's own origin, where the default is a CDN. */
export function loadBrowserEmbedder(readFile: ReadModelFile): Promise<LoadedEmbedder> {
  const runtime = env.backends.onnx.wasm;
  if (runtime) runtime.wasmPaths = { mjs, wasm };
  return loadEmbedder(readFile);
}
