import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { weakJaxCache } from './scripts/jax-cache-plugin.ts';
import { licences } from './scripts/licences-plugin.ts';
import { offline } from './scripts/offline-plugin.ts';
import { pupilPage } from './scripts/pupil-page-plugin.ts';
import { pythonInDev } from './scripts/python-dev-plugin.ts';
import { SECURITY_HEADERS } from './src/hosting/security-headers.ts';

const notices = licences();

export default defineConfig({
  // Relative addresses let the app run from a sub-folder.
  base: './',
  plugins: [svelte(), pupilPage(), offline(), pythonInDev(), notices.write],
  // Transformers.js runs on the CPU here, and its GPU runtime would add 27 MB to the app.
  resolve: { alias: { 'onnxruntime-web/webgpu': 'onnxruntime-web/wasm' } },
  // Modules let the models worker fetch a runtime only when it is needed.
  // web-tree-sitter holds an eval that it never reaches, and that the policy would refuse.
  worker: {
    format: 'es',
    plugins: () => [notices.collect, weakJaxCache()],
    rolldownOptions: { checks: { eval: false } },
  },
  // The runtimes are large, and are fetched only along with a model.
  build: { outDir: 'dist/app', chunkSizeWarningLimit: 7000, reportCompressedSize: false },
  preview: { headers: SECURITY_HEADERS },
});
