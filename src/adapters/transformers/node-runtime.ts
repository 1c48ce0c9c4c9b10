import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as runtime from 'onnxruntime-web';

/**
 * Runs the same WASM as the page: it needs no native library and has no telemetry.
 * Transformers.js looks for the runtime as it is imported, so that import has to come after.
 * @param folder Holds ONNX Runtime's WASM and its loader.
 */
export function useNodeRuntime(folder: string, threads: number): void {
  const address = (name: string) => pathToFileURL(join(folder, name)).href;
  runtime.env.wasm.wasmPaths = {
    mjs: address('ort-wasm-simd-threaded.mjs'),
    wasm: address('ort-wasm-simd-threaded.wasm'),
  };
  runtime.env.wasm.numThreads = threads;
  Object.assign(globalThis, { [Symbol.for('onnxruntime')]: runtime });
}
