import { createHash, randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { downloadModel } from '../../src/cli/models/download';
import { stateOf } from '../../src/cli/models/model-files';
import { saved, scratch, serving } from './run-cli';

const WEIGHTS = randomBytes(4000);
const sha256 = createHash('sha256').update(WEIGHTS).digest('hex');
const MODEL = {
  id: 'tiny',
  name: 'Tiny',
  repository: 'maker/tiny',
  licence: 'MIT',
  files: [{ path: 'onnx/weights', bytes: WEIGHTS.length, sha256 }],
};

/** A hub that answers as it is told, and an empty folder to download into. */
async function setUp(answer: (from: number, response: Parameters<RequestListener>[1]) => void) {
  const starts: number[] = [];
  const hub = await serving((request, response) => {
    expect(request.url).toBe('/maker/tiny/resolve/main/onnx/weights');
    starts.push(Number(/\d+/.exec(request.headers.range ?? '0')![0]));
    answer(starts.at(-1)!, response);
  });
  const modelsFolder = mkdtempSync(join(scratch, 'models-'));
  return {
    hub,
    starts,
    path: join(modelsFolder, 'maker/tiny/onnx/weights'),
    get: () => downloadModel(MODEL, { hub, modelsFolder }),
    state: () => stateOf(MODEL, modelsFolder),
  };
}

test('a file is fetched once, and again only when it is damaged', async () => {
  const { get, state, starts, path } = await setUp((_, response) => response.end(WEIGHTS));
  expect(await state()).toBe('absent');
  await get();
  await get();
  expect([await state(), starts]).toEqual(['ready', [0]]);

  writeFileSync(path, randomBytes(WEIGHTS.length));
  expect(await state()).toBe('damaged');
  await get();
  expect(readFileSync(path)).toEqual(WEIGHTS);
});

test('a cut download goes on from where it stopped, even in a later run', async () => {
  const { get, state, starts } = await setUp((from, response) => {
    response.writeHead(from > 0 ? 206 : 200).end(WEIGHTS.subarray(from, from + 1000));
  });
  await expect(get()).rejects.toMatchObject({ problem: 'cut-off' });
  expect(await state()).toBe('incomplete');
  await get();
  expect([await state(), starts]).toEqual(['ready', [0, 1000, 2000, 3000]]);
});

test('a hub that ignores Range still gives the right file', async () => {
  const { get, path } = await setUp((from, response) => {
    response.end(from > 0 ? WEIGHTS : WEIGHTS.subarray(0, 1500));
  });
  await get();
  expect(readFileSync(path)).toEqual(WEIGHTS);
});

test.each([4000, 9000])('%i wrong bytes are not kept', async (size) => {
  const { get, path } = await setUp((_, response) => response.end(randomBytes(size)));
  await expect(get()).rejects.toMatchObject({ problem: 'corrupt' });
  expect([existsSync(path), existsSync(`${path}.part`)]).toEqual([false, false]);
});

test('a missing file and a folder that cannot be written each say so', async () => {
  const { get, hub, state } = await setUp((_, response) => response.writeHead(404).end());
  await expect(get()).rejects.toThrow('status 404');
  expect(await state()).toBe('absent');
  const modelsFolder = saved('a-file', '');
  await expect(downloadModel(MODEL, { hub, modelsFolder })).rejects.toThrow('Cannot write to');
});
