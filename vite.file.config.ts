import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { licences } from './scripts/licences-plugin.ts';
import { pupilPage } from './scripts/pupil-page-plugin.ts';
import { pageStandIns, workerStandIns } from './scripts/single-file/stand-ins.ts';
import { ONE_FILE_BUILD, writePage } from './scripts/single-file/write-page.ts';

// web-tree-sitter holds an eval and an import.meta that it never reaches.
const checks = { eval: false, emptyImportMeta: false };
// Module scripts do not start from file://, so everything is one classic script.
const output = { format: 'iife', codeSplitting: false } as const;

const notices = licences();

// The app as one HTML file, dist/whywrong.html.
export default defineConfig({
  mode: 'single-file',
  plugins: [pageStandIns(), svelte(), pupilPage(), notices.write, writePage('whywrong.html')],
  publicDir: false,
  worker: {
    format: 'iife',
    plugins: () => [workerStandIns(), notices.collect],
    rolldownOptions: { checks, output },
  },
  build: {
    outDir: 'dist',
    emptyOutDir: false,
    ...ONE_FILE_BUILD,
    rolldownOptions: { input: 'src/app/single-file/main.ts', checks, output },
  },
});
