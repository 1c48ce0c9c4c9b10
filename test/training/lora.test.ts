import { tree } from '@jax-js/jax';
import { beforeAll, expect, test, vi } from 'vitest';
import { systemClock } from '../../src/adapters/clock';
import { seededRandom } from '../../src/domain/random';
import { toArrays, toTensors } from '../../src/training/device-arrays';
import { createChatTokenizer, type TokenRow } from '../../src/training/lora/chat-tokenizer';
import { estimateCost } from '../../src/training/lora/estimate';
import { fitAdapter } from '../../src/training/lora/fit';
import { openGguf } from '../../src/training/lora/gguf';
import { adapterFile, freshAdapter } from '../../src/training/lora/llama';
import { loadNetwork, type Network } from '../../src/training/lora/network';
import { padded } from '../../src/training/lora/shapes';
import { randomTensor, type Tensors } from '../../src/training/tensor';
import { tinyLlama } from '../fixtures/tiny-llama';

const file = await openGguf(new Blob([tinyLlama()]));
const tokenize = createChatTokenizer(file.metadata);
const row = (content: string, completion: string, weight = 1) =>
  tokenize({ prompt: [{ role: 'user', content }], completion, weight });
// The first completion is too long to be scored in one part.
const [FIRST, SECOND] = [
  row('1/2+1/3', 'two fifths, from adding the tops and bottoms'),
  row('3(x+4)', '3x + 4'),
];

let network: Network;
beforeAll(async () => {
  network = await loadNetwork(file, systemClock);
  return () => network.dispose();
});

function randomAdapter(): Tensors {
  const random = seededRandom(3);
  const parts = Object.entries(freshAdapter(network.shape, random));
  return Object.fromEntries(
    parts.map(([name, { shape }]) => [name, randomTensor(shape, 0.15, random)]),
  );
}

async function lossWith(adapter: Tensors, tokens: TokenRow): Promise<number> {
  const arrays = toArrays(adapter);
  return network.loss(arrays, tokens).finally(() => tree.dispose(arrays));
}

function fit(train: TokenRow[], { validation = [FIRST], epochs = 2, learningRate = 0.01 } = {}) {
  return fitAdapter(
    network,
    { train, validation },
    { epochs, learningRate, batchSize: 8 },
    seededRandom(1),
  );
}

function distance(one: Tensors, other: Tensors): number {
  const gaps = Object.entries(one).flatMap(([name, { data }]) =>
    [...data].map((value, at) => value - other[name]!.data[at]!),
  );
  return Math.hypot(...gaps);
}

test('training ends its task after each row, so that memory can be freed', async () => {
  const pause = vi.spyOn(systemClock, 'pause');
  await fit([FIRST, SECOND], { epochs: 1 });
  expect(pause).toHaveBeenCalledTimes(2);
  pause.mockRestore();
});

test('gradients agree with finite differences, for every tensor', async () => {
  const adapter = randomAdapter();
  const gradients = await toTensors((await network.gradients(toArrays(adapter), FIRST)).gradients);
  expect(Object.keys(gradients).sort()).toEqual(Object.keys(adapter).sort());

  const step = 0.02;
  for (const [name, { shape, data }] of Object.entries(adapter)) {
    const slope = gradients[name]!.data;
    const size = Math.hypot(...slope);
    const moved = (by: number) => {
      const shifted = data.map((value, at) => value + (by * slope[at]!) / size);
      return lossWith({ ...adapter, [name]: { shape, data: shifted } }, FIRST);
    };
    const measured = ((await moved(step)) - (await moved(-step))) / (2 * step);
    expect(measured / size, name).toBeCloseTo(1, 1);
  }
});

test('the loss is on the completion only', async () => {
  const { ids, promptLength } = FIRST;
  const adapter = randomAdapter();
  const sumFrom = async (start: number, end: number) =>
    (end - start) *
    (await lossWith(adapter, { ids: ids.slice(0, end), promptLength: start, weight: 1 }));
  const [prompt, completion] = [
    await sumFrom(1, promptLength),
    await sumFrom(promptLength, ids.length),
  ];
  expect(prompt + completion).toBeCloseTo(await sumFrom(1, ids.length), 2);
});

test('weight 0 changes nothing, and weight 2 equals a repeated row', async () => {
  const plain = await fit([FIRST, SECOND]);
  expect(plain.best).toBe(2);
  const ignored = await fit([FIRST, row('noise', 'zzz', 0), SECOND]);
  expect(ignored.weights).toEqual(plain.weights);

  const doubled = await fit([{ ...FIRST, weight: 2 }, SECOND]);
  const repeated = await fit([FIRST, FIRST, SECOND]);
  expect(distance(doubled.weights, repeated.weights)).toBeLessThan(
    distance(doubled.weights, plain.weights) / 100,
  );
});

test('training stops once the validation loss rises, and keeps the best weights', async () => {
  const validation = [row('1/2+1/3', 'aaaaaaaaaa')];
  const { epochs, best, weights } = await fit([row('1/2+1/3', '##########')], {
    validation,
    epochs: 30,
    learningRate: 0.05,
  });
  expect(epochs).toHaveLength(best + 2);
  expect(await lossWith(weights, validation[0]!)).toBeCloseTo(epochs[best]!.validationLoss, 5);
});

test('rows of many lengths are padded to few, and the estimate counts each of those', async () => {
  const lengths = Array.from({ length: 900 }, (_, place) => 100 + place);
  expect(new Set(lengths.map(padded)).size).toBeLessThanOrEqual(14);
  expect(
    lengths.filter((length) => padded(length) < length || padded(length) > 1.25 * length),
  ).toEqual([]);

  const costOf = (...sizes: number[]) => {
    const train = sizes.map((size) => ({ ...FIRST, ids: Array(size).fill(1) }));
    return estimateCost(network.shape, [{ train, validation: [] }], 1, () => 0);
  };
  const { bytes } = await costOf(500);
  expect((await costOf(500, 499)).bytes).toBe(bytes);
  expect((await costOf(500, 300)).bytes).toBeGreaterThan(bytes);
  expect((await costOf(20_000)).fits).toBe(false);
});

test('an adapter survives its file, and a file that is not GGUF is refused', async () => {
  const adapter = randomAdapter();
  const saved = await openGguf(new Blob([adapterFile(adapter)]));
  for (const [name, tensor] of Object.entries(adapter))
    expect(await saved.read(name)).toEqual(tensor);
  await expect(loadNetwork(saved, systemClock)).rejects.toThrow('plain Llama architecture');
  await expect(openGguf(new Blob(['not a model']))).rejects.toThrow('not a whole GGUF');
});

test('saving memory gives the same gradients', async () => {
  const frugal = await loadNetwork(file, systemClock, true);
  const slopesBy = async (one: Network) =>
    toTensors((await one.gradients(toArrays(randomAdapter()), FIRST)).gradients);
  expect(await slopesBy(frugal)).toEqual(await slopesBy(network));
  frugal.dispose();
});
