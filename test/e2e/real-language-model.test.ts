import { describe, expect } from 'vitest';
import { diagnose } from '../../src/explain/diagnose';
import { EMBEDDING_MODEL, lacks, MODELS, FAST_GGUF } from '../models/real-models';
import { accessibilityFaults } from './harness/accessibility';
import { browserTest } from './harness/browser-test';
import { box, button, check, heading } from './harness/check-page';
import {
  checkWithKey,
  EMBEDDER,
  goTo,
  pickFiles,
  press,
  row,
  SLOW,
  suggestions,
} from './harness/device-page';

/** No short calculation on its numbers gives the key, so whatever the model proposes is wrong. */
const HANDSHAKES = {
  question:
    'A club has 14 girls and 9 boys. Everyone shakes hands once with everyone else. How many handshakes are there?',
  key: '253',
};

describe.skipIf(lacks(EMBEDDING_MODEL, FAST_GGUF))('with the real models', () => {
  browserTest(
    'with the server stopped, a model proposes a reading, and a wrong one marks nothing',
    { timeout: 540_000 },
    async ({ app }) => {
      const url = await app.serve({ modelsFolder: MODELS });
      const page = await app.open('#/device');
      const requests: string[] = [];
      page.context().on('request', (request) => requests.push(request.url()));

      await page.getByLabel('This site’s server').check();
      await press(row(page, EMBEDDER), 'Download');
      await row(page, EMBEDDER).getByText('Ready offline').waitFor(SLOW);
      await pickFiles(page, () => press(page, 'Add a GGUF file'), FAST_GGUF);
      const model = row(page, 'SmolLM2-135M-Instruct-F32');
      await model.getByText('Ready offline').waitFor(SLOW);
      await model.getByText('In use').waitFor();

      await app.stopServer();
      // The HTTP cache must not be what keeps it working.
      await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
      await page.reload();
      await model.getByText('Ready offline').waitFor();
      expect(await accessibilityFaults(page)).toEqual([]);

      await goTo(page, 'Check');
      await check(page, HANDSHAKES.question, HANDSHAKES.key);
      await press(page, 'Let the model try it');
      await page.getByText('Reading the question').first().waitFor(SLOW);
      await press(page, 'Cancel');
      await press(page, 'Let the model try it');
      const proposal = page.getByRole('figure', { name: 'A language model reads the question as' });
      const method = await proposal.getAttribute('data-method', SLOW);

      // The proposal is a calculation that would mark this right answer wrong, but it has not.
      expect(diagnose({ question: '?', method: method!, answer: HANDSHAKES.key }).verdict).toBe(
        'incorrect',
      );
      await heading(page, 'I need the right answer or the calculation').waitFor();
      expect(await heading(page, 'Not quite').count()).toBe(0);
      await press(page, 'No, or not sure');
      expect(await box(page, 'The calculation').inputValue()).toBe('');

      // With the key, the same proposal is refused, even though it gives the student's answer.
      const { expected } = diagnose({ question: '?', method: method!, answer: '' });
      await checkWithKey(page, { ...HANDSHAKES, answer: expected! });
      const card = suggestions(page);
      await card.getByRole('link', { name: 'its scorecard' }).waitFor(SLOW);
      await page.getByText('Marked against the right answer that you gave me').waitFor();
      expect(await box(page, 'The calculation').inputValue()).toBe('');
      expect(await card.innerText()).not.toContain('did not start');

      await goTo(page, 'Device');
      await button(page, 'Run the self-test').click();
      const results = page.getByRole('region', { name: 'Self-test' }).getByRole('definition');
      await results.first().waitFor(SLOW);
      expect(await results.allInnerTexts()).toEqual([
        expect.stringMatching(/^3 of 3 right · [\d.,]+ answers a second$/),
        expect.stringMatching(/^3 of 3 right · [\d.,]+ sentences a second$/),
        expect.stringMatching(/^\d of 3 right · [\d.,]*[1-9][\d.,]* tokens a second$/),
      ]);

      const own = (address: string) => address.replace(/^blob:/, '').startsWith(url);
      expect(requests.filter((address) => !own(address))).toEqual([]);
    },
  );

  browserTest('McMiner-M reads two programs at once', { timeout: 540_000 }, async ({ app }) => {
    const page = await app.open('#/device');
    await pickFiles(page, () => press(page, 'Add a GGUF file'), FAST_GGUF);
    await row(page, 'SmolLM2-135M-Instruct-F32').getByText('In use').waitFor(SLOW);

    await goTo(page, 'Check');
    await page.getByRole('link', { name: 'Python', exact: true }).click();
    await page.getByRole('button', { name: 'Two programs with the same habit' }).click();
    await press(page, 'Ask the language model');
    const found = page.getByRole('region', { name: 'What was found' });
    await found.getByText('The language model has read the code.').waitFor(SLOW);
    await found.getByRole('heading', { name: 'compared with True or False' }).waitFor();
  });
});
