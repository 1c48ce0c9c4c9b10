import { env } from '@huggingface/transformers';
import mjs from 'onnxruntime-web/ort-wasm-simd-threaded.mjs?url';
import wasm from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';

/** For a worker. The runtime comes from the app's own origin, where the default is a CDN. */
export function useBrowserRuntime(threads?: number): void {
  const runtime = env.backends.onnx.wasm;
  if (!runtime) return;
  runtime.wasmPaths = { mjs, wasm };
  if (threads) runtime.numThreads = threads;
}
