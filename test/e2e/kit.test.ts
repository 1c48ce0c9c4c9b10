import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CPU_OFFERS, EMBEDDER, gpuOffers } from '../../src/adapters/device/offered-models';
import { llamaTerms } from '../../src/cli/kit/llama-terms';
import { readMe } from '../../src/cli/kit/read-me';
import { saved, scratch, whywrong } from '../cli/run-cli';
import { serveForTest } from '../models/loopback';
import { bareHost } from './harness/bare-host';
import { browserTest } from './harness/browser-test';
import { heading } from './harness/check-page';
import { expectRulesToWork } from './harness/device-page';
import {
  findBeliefInPython,
  findSlipInWorking,
  importClassAndMakeQuiz,
  runPrediction,
} from './harness/tasks';

const { id, repository, file } = CPU_OFFERS.small;
const WEIGHTS = Buffer.from('GGUF and some weights');

test('a kit holds the chosen model, and a checksum of every file', async () => {
  saved(`shelf/${repository}/${file}`, WEIGHTS);
  saved('shelf/someone/else/notes.txt', 'Not for the kit');
  expect((await whywrong(['kit', 'full', '--with', id, '--models', 'shelf'])).status).toBe(0);

  const kit = join(scratch, 'full');
  const paths = readdirSync(kit, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(kit, path)).isFile() && path !== 'SHA256SUMS')
    .sort();
  const sumOf = (path: string) =>
    createHash('sha256')
      .update(readFileSync(join(kit, path)))
      .digest('hex');
  expect(readFileSync(join(kit, 'SHA256SUMS'), 'utf8')).toBe(
    paths.map((path) => `${sumOf(path)}  ${path}\n`).join(''),
  );
  expect(paths).toEqual(expect.arrayContaining(['index.html', 'whywrong.html', 'README.txt']));
  expect(paths.filter((path) => path.startsWith('models/'))).toEqual([
    `models/${repository}/${file}`,
  ]);
  expect((await whywrong(['kit', 'full'])).err).toContain('is not empty');
});

test('a missing or damaged model leaves no kit', async () => {
  const missing = await whywrong(['kit', 'none', '--with', EMBEDDER.id]);
  expect(missing).toMatchObject({
    status: 2,
    err: expect.stringContaining('models get embedding'),
  });

  const { path, bytes } = EMBEDDER.files[0]!;
  saved(`spoilt/${EMBEDDER.repository}/${path}`, Buffer.alloc(bytes));
  const damaged = await whywrong(['kit', 'none', '--with', EMBEDDER.id, '--models', 'spoilt']);
  expect(damaged).toMatchObject({ status: 2, err: expect.stringContaining('is damaged') });
  expect(readdirSync(join(scratch, 'none'))).toEqual([]);
});

browserTest(
  'a kit works over plain http, with no headers',
  { timeout: 300_000 },
  async ({ app }) => {
    app.allowErrors(/Content Security Policy|Policy violation/);
    await whywrong(['kit', 'site']);
    const host = await bareHost(join(scratch, 'site'));
    // Loopback counts as secure, so the host stands in as a proxy for a name that does not.
    const page = await app.newPage({ proxy: { server: host.origin, bypass: '127.0.0.1' } });
    await page.goto('http://school.test/maths/#/device');
    await heading(page, 'What https would add').waitFor();
    await page.getByText('does not send the headers').waitFor();
    expect(await page.evaluate(() => isSecureContext)).toBe(false);

    await expectRulesToWork(page);
    await findSlipInWorking(page);
    await page
      .getByText('The classifier has finished.')
      .waitFor({ state: 'attached', timeout: 120_000 });
    await importClassAndMakeQuiz(page, '8B');
    await findBeliefInPython(page);
    await runPrediction(page);

    let visits = 0;
    const other = await serveForTest((_, response) => response.end(String(++visits)));
    const sandboxes = page.workers().filter((worker) => worker.url().startsWith('data:'));
    expect(sandboxes).toHaveLength(2);
    for (const worker of sandboxes) {
      const reach = `import('${other}').then(() => 'allowed', () => 'refused')`;
      expect(await worker.evaluate(reach)).toBe('refused');
    }
    expect(visits).toBe(0);
  },
);

test.each(['3.1', '3.2'])('a kit with Llama %s carries its licence and notice', (version) => {
  const { spec } = gpuOffers(true).find((one) => one.spec.id.startsWith(`Llama-${version}`))!;
  const { LICENSE, Notice } = Object.fromEntries(llamaTerms(spec));
  expect(LICENSE).toContain(`LLAMA ${version} COMMUNITY LICENSE AGREEMENT`);
  expect(LICENSE).toContain(Notice.trim());
  expect(readMe([], [spec.name], true)).toContain('Built with Llama');
  expect(llamaTerms(CPU_OFFERS.small)).toEqual([]);
});
