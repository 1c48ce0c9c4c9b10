// Makes the declarations that tsc wrote fit to publish. Under Node's module resolution their imports
// need extensions, and they can name no other package, since none is installed along with this one.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';

const FOLDER = 'dist/types';
const IMPORT = /(?<=\bfrom |\bimport\()(['"])([^'"\s]+?)(?:\.js)?\1/g;

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const reached = new Set(Object.values(exports).map(({ types }) => normalize(types)));

for (const file of reached) {
  const text = readFileSync(file, 'utf8').replace(IMPORT, (_, quote, path) => {
    if (!path.startsWith('.')) throw new Error(`The public types reach "${path}", in ${file}.`);
    reached.add(join(dirname(file), `${path}.d.ts`));
    return `${quote}${path}.js${quote}`;
  });
  writeFileSync(file, text);
}

for (const path of readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })) {
  const file = join(FOLDER, path);
  if (file.endsWith('.d.ts') && !reached.has(file)) rmSync(file);
}
