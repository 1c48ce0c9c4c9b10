// Vite's own `build.license` misses what workers bundle, and packages that give only an asset.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

const PACKAGE_FOLDER = /^(?:[^\0]*\/)?node_modules\/(?:@[^/]+\/)?[^/]+/;
const RULE = `\n\n${'='.repeat(80)}\n\n`;

/** Their files are copied into both builds, and so need not be in any bundle. */
const COPIED = ['onnxruntime-web', 'pyodide', 'tree-sitter-python'];

const textOf = (path: string | URL) => readFileSync(path, 'utf8').trim();

function packagesIn(bundle: Rolldown.OutputBundle): string[] {
  return Object.values(bundle)
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : file.originalFileNames))
    .flatMap((path) => PACKAGE_FOLDER.exec(path.replaceAll('\\', '/'))?.[0] ?? [])
    .filter((folder) => existsSync(join(folder, 'package.json')));
}

function noticeFor(folder: string): string {
  const { name, version, license, repository } = JSON.parse(textOf(join(folder, 'package.json')));
  const texts = readdirSync(folder)
    .filter((file) => /^(?:licen[cs]e|notice|copying)/i.test(file))
    .map((file) => textOf(join(folder, file)));
  if (!license && texts.length === 0) throw new Error(`${name} is bundled but has no licence.`);
  const source = repository?.url ?? repository ?? `https://www.npmjs.com/package/${name}`;
  const title = `Package: ${name} ${version} (${license ?? 'see below'})\nSource: ${source}`;
  return [title, ...texts].join('\n\n');
}

/**
 * `write` emits licences.txt for a build. Give `collect` to that build's workers.
 * A build with no model and no Python in it needs none of their notices.
 */
export function licences({ hasRuntimes = true } = {}): { collect: Plugin; write: Plugin } {
  const folders = new Set(hasRuntimes ? COPIED.map((name) => `node_modules/${name}`) : []);
  const add = (bundle: Rolldown.OutputBundle) => {
    for (const folder of packagesIn(bundle)) folders.add(folder);
  };
  return {
    collect: { name: 'collect-licences', generateBundle: (_, bundle) => add(bundle) },
    write: {
      name: 'write-licences',
      generateBundle(_, bundle) {
        add(bundle);
        const sections = [
          `Whywrong\n\n${textOf('LICENSE')}`,
          ...(hasRuntimes ? [textOf('scripts/licence-notes.txt')] : []),
          ...[...new Set([...folders].map(noticeFor))].sort(),
        ];
        // The byte order mark tells a browser the encoding, whatever the host says.
        const source = `\ufeff${sections.join(RULE)}\n`;
        this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
      },
    },
  };
}
