// Builds the page that a teacher hands out as one file, and gives it to the app as a string.
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build, type Plugin, type Rolldown } from 'vite';
import { PAPER_ID, PAPER_SLOT } from '../src/app/screens/sit/paper-slot.ts';
import { licences } from './licences-plugin.ts';
import { ONE_FILE_BUILD, writePage } from './single-file/write-page.ts';

const NAME = 'virtual:pupil-page';

async function buildPage(): Promise<string> {
  const holder = `<div id="${PAPER_ID}" data-packed="${PAPER_SLOT}" hidden></div>`;
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [svelte(), licences({ hasRuntimes: false }).write, writePage('quiz.html', holder)],
    build: {
      ...ONE_FILE_BUILD,
      write: false,
      rolldownOptions: {
        input: 'src/app/screens/sit/file-main.ts',
        output: { format: 'iife', codeSplitting: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  return output.flatMap((file) => (file.type === 'asset' ? String(file.source) : [])).join('');
}

export function pupilPage(): Plugin {
  return {
    name: 'pupil-page',
    resolveId: (source) => (source === NAME ? `\0${NAME}` : undefined),
    load: async (id) =>
      id === `\0${NAME}` ? `export default ${JSON.stringify(await buildPage())};` : undefined,
  };
}
