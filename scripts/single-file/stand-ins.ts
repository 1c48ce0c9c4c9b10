// The single file is built from the app's own source, with these modules swapped.
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';

const ROOT = normalizePath(fileURLToPath(new URL('../../', import.meta.url)));
const WORKER = '\0single-file-worker:';
const LEFT_OUT = '\0single-file-left-out';
const SPARE_RUNTIME = 'new URL("web-tree-sitter.wasm", import.meta.url).href';

const LOADS_IN_PARTS = [`${ROOT}workers/single-file/main.ts`, `${ROOT}workers/rules.ts`];

type StandIns = [original: RegExp, standIn: string][];

const IN_PAGE: StandIns = [
  [/^src\/adapters\/indexeddb-store\.ts$/, 'src/app/single-file/store.ts'],
  [/^src\/app\/bridge\/fresh-start\.ts$/, 'src/app/single-file/fresh-start.ts'],
  [/^src\/app\/bridge\/python-runner\.ts$/, 'src/app/single-file/python-runner.ts'],
  [/^src\/app\/screens\/device\/device-screen\.svelte$/, 'src/app/single-file/file-screen.svelte'],
  [/^src\/app\/screens\/lab\/.*-screen\.svelte$/, 'src/app/single-file/no-lab-screen.svelte'],
];

const IN_WORKERS: StandIns = [
  [/^src\/adapters\/indexeddb-store\.ts$/, 'workers/single-file/store.ts'],
];

function standInFor(id: string | undefined, standIns: StandIns): string | undefined {
  if (!id?.startsWith(ROOT)) return undefined;
  const found = standIns.find(([original]) => original.test(id.slice(ROOT.length)));
  return found && ROOT + found[1];
}

export function pageStandIns(): Plugin {
  return {
    name: 'single-file-page',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (source.endsWith('?worker')) return WORKER + basename(source, '?worker');
      if (!source.startsWith('.')) return undefined;
      return standInFor((await this.resolve(source, importer))?.id, IN_PAGE);
    },
    load(id) {
      if (!id.startsWith(WORKER)) return undefined;
      return `
        import { startWorker } from ${JSON.stringify(`${ROOT}src/app/single-file/workers.ts`)};
        export default function () { return startWorker(${JSON.stringify(id.slice(WORKER.length))}); }`;
    },
  };
}

export function workerStandIns(): Plugin {
  return {
    name: 'single-file-workers',
    enforce: 'pre',
    async resolveId(source, importer, { kind }) {
      // Whatever else a worker imports lazily is a model's runtime, or is for the Lab or for Node.
      const isLazy = kind === 'dynamic-import' && !LOADS_IN_PARTS.includes(importer ?? '');
      if (isLazy) return LEFT_OUT;
      if (!source.startsWith('.')) return undefined;
      return standInFor((await this.resolve(source, importer))?.id, IN_WORKERS);
    },
    // The parser is handed its runtime, and the library's own address for it would inline a second copy.
    transform: (code, id) =>
      id.endsWith('/web-tree-sitter.js') ? code.replace(SPARE_RUNTIME, '""') : undefined,
    load: (id) =>
      id === LEFT_OUT ? 'throw new Error("This is not part of the single file.");' : undefined,
  };
}
