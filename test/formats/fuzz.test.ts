import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/domain/input-error';
import { readQuestions } from '../../src/formats/quiz/read-questions';
import type { NamedFile } from '../../src/formats/read-zip';
import { readResults } from '../../src/formats/results/read-results';
import { sample, samplePath, textFile } from '../fixtures/exports';

/** Whatever the file, an importer reads it or says what is wrong with it. */
async function expectReadOrRefused(file: NamedFile) {
  for (const read of [() => readResults([file]), () => readQuestions(file.bytes)]) {
    const outcome = await read().catch((error) => error);
    if (outcome instanceof Error) expect(outcome).toBeInstanceOf(InputError);
    else expect(outcome).toBeTypeOf('object');
  }
}

const MANY = 300_000;
const moodle = (stem: string) => `<?xml?><quiz><question type="x"><questiontext>${stem}`;

// At this size, a pattern that backtracks runs for minutes.
test.each([
  ['blank lines', `name${'\n'.repeat(MANY)}id`],
  ['leading spaces', `${' '.repeat(MANY)}a`],
  ['GIFT titles', '::'.repeat(MANY)],
  ['unclosed text elements', moodle('<text>'.repeat(MANY))],
  ['unclosed CDATA', moodle(`<text>${'<![CDATA['.repeat(MANY)}</text>`)],
  ['words in one cell', `Who,${'word '.repeat(MANY / 30)}\nAda,3`],
  ['at signs', `Who,${'@'.repeat(MANY)} a\nAda,3`],
])('a long run of %s does not hang an importer', (_, text) => expectReadOrRefused(textFile(text)));

test('a damaged export is read, or refused with a reason', async () => {
  const names = readdirSync(samplePath(''), { recursive: true }) as string[];
  const files = names.filter((name) => name.includes('.')).map(sample);
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('",;\t\n{}<>')));
  const damage = fc.array(fc.tuple(fc.nat(), byte), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), damage, ({ path, bytes: whole }, changes) => {
      const bytes = whole.slice();
      for (const [place, value] of changes) bytes[place % bytes.length] = value;
      return expectReadOrRefused({ path, bytes });
    }),
    { seed: 1, numRuns: 100 },
  );
});
