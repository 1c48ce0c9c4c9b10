import { describe, expect, test } from 'vitest';
import { complete } from '../../src/device/complete';
import { Device } from '../../src/device/device';
import { suggest } from '../../src/device/explain-on-device';
import { readOwn, saveOwn } from '../../src/device/saved-classifier';
import { selfTest } from '../../src/device/self-test';
import { ModelError } from '../../src/domain/model-error';
import { CLASSIFIER_FILES } from '../../src/ports/classifier';
import { CLOCK, inMemory, NO_STORAGE, readyModel, testDevice } from '../fixtures/device';

const ZORBLE = { question: 'Name what a zorble eats.', answer: 'wugs', correct: 'blickets' };
const OURS = new File(['id,belief\nA1,Thinks the blickets of a zorble are wugs'], 'ours.csv');

describe('the language model', () => {
  test('is started once, and stopped before another starts', async () => {
    const { device, events } = await testDevice([readyModel('a'), readyModel('b')]);
    await device.models.choose({}, 'a');
    await device.models.startChosen({});
    await device.models.choose({}, 'b');
    await device.models.choose({}, null);
    expect(events).toEqual(['start a', 'stop a', 'start b', 'stop b']);
    expect(await device.models.chosen()).toBeUndefined();
  });

  test('is not the choice if it cannot start, or if choosing is cancelled', async () => {
    const { device, broken } = await testDevice(['a', 'b', 'c'].map((id) => readyModel(id)));
    await device.models.choose({}, 'a');
    broken.add('b');
    await expect(device.models.choose({}, 'b')).rejects.toThrow('did not start');
    const cancel = new AbortController();
    const job = { signal: cancel.signal, onProgress: () => cancel.abort() };
    await expect(device.models.choose(job, 'c')).rejects.toThrow('abort');
    expect((await device.models.chosen())?.spec.id).toBe('a');
  });

  test('starts again when its files change, and is let go when they are deleted', async () => {
    const { device, shelf, events } = await testDevice([readyModel('a')]);
    await device.models.choose({}, 'a');
    shelf[0] = readyModel('a', 'cpu', 'newer');
    await device.models.startChosen({});
    shelf.pop();
    await device.releaseDeleted();
    expect(events).toEqual(['start a', 'stop a', 'start a', 'stop a']);
    await expect(device.models.startChosen({})).rejects.toThrow('no longer stored');
  });

  test.each([
    ['failed', ['start a', 'stop a']],
    ['too-long', ['start a']],
  ] as const)('after a reply that is %s: %j', async (problem, expected) => {
    const { device, events } = await testDevice([readyModel('a')], () => {
      throw new ModelError(problem, 'No reply.');
    });
    await device.models.choose({}, 'a');
    await expect(complete(device, {}, { messages: [], maxTokens: 1 })).rejects.toThrow('No reply');
    expect(events).toEqual(expected);
  });
});

describe('the ranking', () => {
  test("is kept until the school's files change", async () => {
    const { device } = await testDevice();
    const first = await device.ranker({});
    expect(await device.ranker({})).toBe(first);
    await device.school.import('catalogue', OURS);
    const { findings, catalogued } = await suggest(device, {}, ZORBLE, {});
    expect(findings[0].id).toBe('A1');
    expect(catalogued).not.toContain('A1');
  });

  test('falls back on wording when the embedder will not start', async () => {
    const { device, broken } = await testDevice([readyModel('mini', 'embedding')]);
    broken.add('mini');
    expect(await suggest(device, {}, ZORBLE, {})).toMatchObject({
      ranker: 'lexical',
      embedderFailure: expect.stringContaining('did not start'),
    });
  });

  test('works where the browser allows no storage', async () => {
    const { device } = await testDevice();
    expect((await new Device(device.runtimes, NO_STORAGE, CLOCK).ranker({})).kind).toBe('lexical');
  });

  test("forgets a school file's embeddings with the file", async () => {
    const { device, store } = await testDevice([readyModel('mini', 'embedding')]);
    const holdsZorble = async (name: string) =>
      JSON.stringify([...(await store.entries(name))]).includes('zorble');
    await device.school.import('catalogue', OURS);
    await device.ranker({});
    expect(await holdsZorble('embeddings')).toBe(true);
    await device.removeSchoolFile('catalogue');
    expect([await holdsZorble('embeddings'), await holdsZorble('school')]).toEqual([false, false]);
  });
});

test("in the self-test, one part's failure does not stop the rest", async () => {
  const shelf = [readyModel('mini', 'embedding'), readyModel('a')];
  const { device, broken } = await testDevice(shelf, async function* () {
    yield '{"answer": 12}';
  });
  broken.add('mini');
  await device.models.choose({}, 'a');
  expect(await selfTest(device, {})).toMatchObject([
    { name: 'Rules', right: 3, cases: 3 },
    { name: 'mini', failure: expect.stringContaining('did not start') },
    { name: 'a', right: 1, cases: 3 },
  ]);
});

test("a school's classifier is kept, and one with a file missing is passed over", async () => {
  const { keeping } = await inMemory();
  const files: any = Object.fromEntries(CLASSIFIER_FILES.map((name) => [name, Uint8Array.of(1)]));
  await saveOwn(keeping, { classes: ['sign'], files });
  expect(await readOwn(keeping)).toEqual({ classes: ['sign'], files });
  await saveOwn(keeping, { classes: ['sign'], files: { ...files, 'config.json': undefined } });
  expect(await readOwn(keeping)).toBeUndefined();
});
