import { availableParallelism } from 'node:os';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { LongestFirst } from './test/longest-first.ts';

/** These touch nothing global, so they share one loaded copy of the rules. */
const CORE =
  'test/{app,bench,classroom,department,device,e2e,explain,formats,jobs,lab,maths,methods,misconceptions,pictures,practise,python,quiz,reading,replay,retrieval,working}/**/*.test.ts';

const OTHER_BROWSERS = 'test/e2e/other-browsers.test.ts';

/** A language model in WebAssembly takes minutes of processor time. */
const LANGUAGE_MODELS = [
  'test/e2e/{lab-rounds,real-language-model}.test.ts',
  'test/contracts/language-model-wllama.test.ts',
];
const RUN_APART = [OTHER_BROWSERS, ...LANGUAGE_MODELS];

export default defineConfig({
  plugins: [svelte()],
  test: {
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Vitest would leave one of two cores idle. Past four, the real models crowd each other.
    maxWorkers: Math.min(availableParallelism(), 4),
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        extends: true,
        test: { name: 'system', include: ['test/**/*.test.ts'], exclude: [CORE, ...RUN_APART] },
      },
      { extends: true, test: { name: 'other-browsers', include: [OTHER_BROWSERS] } },
      { extends: true, test: { name: 'language-models', include: LANGUAGE_MODELS } },
      {
        extends: true,
        test: { name: 'core', include: [CORE], exclude: RUN_APART, isolate: false },
      },
    ],
  },
});
