// A device with a graphics card and a stored Llama, neither of which is real.
import { gpuOffers } from '../../../src/adapters/device/offered-models';
import { ABLE_REPLIES } from '../../fixtures/able-model';
import { gpuModelFiles } from '../../models/mock-hub';
import type { App } from './browser-test';
import { mockHub, press, row } from './device-page';

export const LLAMA = gpuOffers(false)[0]!.spec;

const GRAPHICS_CARD = `Object.defineProperty(navigator, 'gpu', { value: { requestAdapter: async () => ({
  info: { description: 'Test card' },
  features: new Set(),
  limits: { maxBufferSize: 2 ** 28, maxStorageBufferBindingSize: 2 ** 27,
    maxStorageBuffersPerShaderStage: 10, maxComputeWorkgroupStorageSize: 32768 },
}) } })`;

/** Stands in for the WebLLM adapter, as a student who answers 40 and passes the scorecard. Its first devices are lost. */
export const scriptedAdapter = (losses: number) => `let started = 0;
export async function loadWebLlmModel({ id }) {
  const lost = started++ < ${losses};
  return { id, async dispose() {}, async *generate({ schema, messages }) {
    if (lost) throw Object.assign(new Error('The graphics card stopped responding.'), { name: 'ModelError' });
    const { first, misconception, answer, calculation, working } = schema.properties;
    const task = messages.at(-1).content;
    const known = ${JSON.stringify(ABLE_REPLIES)}.find(([question]) => task.includes(question));
    if (known) yield known[1];
    else if (calculation) yield JSON.stringify({ calculation: '8 + 5 + 8 + 5' });
    else if (working) yield JSON.stringify({ working: '8 + 5 + 8 + 5 + 8 + 5', misconception: 'Zorbles <b>the</b> quux.' });
    else if (first) yield JSON.stringify({ first: '40', second: '13', third: '3' });
    else if (misconception) yield JSON.stringify({ reasoning: 'Length times width.', misconception: 'Zorbles <b>the</b> quux.' });
    else {
      const letter = /([A-D])\\) 40\\b/.exec(messages.at(-1).content)?.[1];
      yield JSON.stringify({ reasoning: 'I multiply the sides.', answer: answer.enum ? letter : '40' });
    }
  } };
}`;

/** The model cannot start until `mayStart` has resolved. */
export async function withLlama(app: App, adapter?: string, mayStart?: Promise<void>) {
  const page = await app.newPage({ serviceWorkers: 'block' });
  await page.addInitScript(GRAPHICS_CARD);
  await mockHub(page, gpuModelFiles(LLAMA));
  if (adapter) {
    const reply = { contentType: 'text/javascript', body: adapter };
    await page.context().route(/webllm-model-/, async (route) => {
      await mayStart;
      await route.fulfill(reply);
    });
  }
  await page.goto(`${await app.serve()}#/device`);
  await press(row(page, LLAMA.name), 'Download');
  await press(page, 'Start the download');
  return page;
}
