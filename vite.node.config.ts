import { readFileSync } from 'node:fs';
import { chmod } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { weakJaxCache } from './scripts/jax-cache-plugin.ts';
import { licences } from './scripts/licences-plugin.ts';
import { pythonFolder } from './scripts/python-plugin.ts';

const { resolve } = createRequire(import.meta.url);
const PROGRAM = 'whywrong.js';
const ONNX_RUNTIME_FILES = ['ort-wasm-simd-threaded.mjs', 'ort-wasm-simd-threaded.wasm'];

const finishProgram: Plugin = {
  name: 'finish-program',
  generateBundle() {
    for (const name of ONNX_RUNTIME_FILES) {
      const source = readFileSync(resolve(`onnxruntime-web/${name}`));
      this.emitFile({ type: 'asset', fileName: name, source });
    }
  },
  async writeBundle({ dir = '.' }) {
    await chmod(join(dir, PROGRAM), 0o755);
  },
};

// The command line and the library, with their dependencies bundled in.
export default defineConfig({
  plugins: [finishProgram, pythonFolder(), weakJaxCache(), licences().write],
  publicDir: false,
  resolve: {
    alias: {
      // The Node build of Transformers.js needs native libraries. The web build needs only WASM.
      '@huggingface/transformers': join(
        dirname(resolve('@huggingface/transformers')),
        'transformers.web.js',
      ),
      'onnxruntime-web/webgpu': 'onnxruntime-web',
    },
  },
  ssr: { noExternal: true, external: ['@cortex-js/compute-engine'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    reportCompressedSize: false,
    rolldownOptions: {
      input: {
        whywrong: 'src/cli/main.ts',
        index: 'src/index.ts',
        node: 'src/cli/library.ts',
      },
      // web-tree-sitter holds an eval that it never reaches.
      checks: { eval: false },
      // One flat folder, so that any module can find dist/app from its own address.
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
