import { describe, expect } from 'vitest';
import { EMBEDDING_MODEL, lacks, MODELS, FAST_GGUF } from '../models/real-models';
import { accessibilityFaults } from './harness/accessibility';
import { browserTest } from './harness/browser-test';
import { button } from './harness/check-page';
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

describe.skipIf(lacks(EMBEDDING_MODEL, FAST_GGUF))('with the real models', () => {
  browserTest(
    'a word problem is explained with the server stopped',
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
      await checkWithKey(page);
      const card = suggestions(page);
      await card.getByText('Step 1 of 2').waitFor(SLOW);
      await press(card, 'Cancel');
      await press(card, 'Keep looking');
      await card.getByText('Step 2 of 2').waitFor(SLOW);
      await card.getByText(/A language model thought of .* tried/).waitFor(SLOW);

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
});
