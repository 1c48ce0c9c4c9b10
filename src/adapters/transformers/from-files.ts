import { env } from '@huggingface/transformers';

// In Node, Transformers.js knows no device named "wasm", so the provider is named instead.
export const ON_WASM = {
  device: 'auto' as const,
  session_options: { executionProviders: ['wasm'] },
};

// The settings are global, so only one model may be loading at a time.
let lastLoad: Promise<unknown> = Promise.resolve();

/** Runs `load` with Transformers.js able to see these files, by path, and to fetch nothing. */
export function fromFiles<T>(files: Map<string, Blob>, load: () => Promise<T>): Promise<T> {
  const loading = lastLoad.then(() => {
    showOnly(files);
    return load().finally(() => files.clear());
  });
  lastLoad = loading.then(
    () => {},
    () => {},
  );
  return loading;
}

function showOnly(files: Map<string, Blob>): void {
  env.allowRemoteModels = false;
  env.allowLocalModels = true;
  env.useFS = false;
  env.fetch = async () => new Response(null, { status: 404 });
  // This cache would import the runtime from a blob address, which the security policy forbids.
  env.useWasmCache = false;
  env.useCustomCache = true;
  env.customCache = {
    async match(address: string) {
      const [, file] = [...files].find(([path]) => address.endsWith(`/${path}`)) ?? [];
      return file && new Response(file, { headers: { 'content-length': String(file.size) } });
    },
    async put() {},
  };
}
