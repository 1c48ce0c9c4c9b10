import { expect, test } from 'vitest';
import { seededRandom } from '../../src/domain/random';
import { fitClassifier, fitMasked, logitsOf } from '../../src/training/bert/fit';
import { randomBert, WORDS } from '../../src/training/bert/model';
import { exportClassifier, importClassifier } from '../../src/training/bert/model-files';
import { readPretrained } from '../../src/training/bert/pretrained';
import { vocabularyWith } from '../../src/training/bert/tokenizer';
import { openSafetensors } from '../../src/training/safetensors';
import { rowOf, type Tensors } from '../../src/training/tensor';
import { saved, scratch, whywrong, jsonLines } from '../cli/run-cli';
import { modelInput } from '../../src/methods/algebra-errors/model-input';

const SHAPE = { width: 16, heads: 2, layers: 2 };
const VOCABULARY = vocabularyWith(['add']);
const tiny = () => randomBert(SHAPE, VOCABULARY, seededRandom(1));
const options = () => ({ random: seededRandom(2), learningRate: 1e-2 });

const STEPS = [
  { before: 'x + 3 = 5', after: 'x = 8', label: 'plus' },
  { before: 'x = 5', after: 'x = -5', label: 'minus' },
];
const UNSEEN = [
  { before: 'x + 3 = 5', after: 'x + 3 = banana', action: 'add é' },
  { before: '1+'.repeat(40), after: '', action: 'abcdefghijklmnopqrstuvwxyz '.repeat(7) },
];
const textOf = (step: { before: string; after: string }) => modelInput(step, { textOnly: true });

test('Transformers.js gives the logits of the model that was trained', async () => {
  const examples = STEPS.map((step) => ({ text: textOf(step), label: step.label }));
  const epochs = Array.from({ length: 40 }, () => examples);
  const model = await fitClassifier(tiny(), { labels: ['minus', 'plus'], epochs }, options());
  const steps = [...STEPS, ...UNSEEN];

  // An 8-bit export is compared with what is read back from it, which has lost the same digits.
  for (const quantise of [false, true]) {
    const files = exportClassifier(model, { quantise });
    const expected = await logitsOf(quantise ? importClassifier(files) : model, steps.map(textOf));
    for (const [path, bytes] of Object.entries(files)) saved(`model/${path}`, Buffer.from(bytes));

    const args = ['classify', '-', '--json', '--text-only', '--classifier', `${scratch}/model`];
    const results = (await whywrong(args, jsonLines(...steps))).json();
    expect(results.slice(0, 2).map((result) => result.class)).toEqual(['plus', 'minus']);
    // Probabilities fix the logits, but for a shift that they all share.
    for (const [index, [minus, plus]] of expected.entries()) {
      const { scores } = results[index];
      expect(Math.log(scores.plus / scores.minus)).toBeCloseTo(plus! - minus!, 3);
    }
  }
});

test('masked pre-training lowers its loss, and repeats from a seed', async () => {
  const epochs = Array.from({ length: 25 }, () => Array<string>(32).fill('a + b = c'));
  const losses: number[] = [];
  const onProgress = ({ loss }: { loss: number }) => void losses.push(loss);
  const first = await fitMasked(tiny(), epochs, { ...options(), onProgress });
  expect(losses.at(-1)).toBeLessThan(losses[0]! * 0.7);
  expect(await fitMasked(tiny(), epochs, options())).toEqual(first);
});

test('training stops when it is cancelled', async () => {
  const epochs = [[{ text: 'a', label: 'one' }]];
  const signal = AbortSignal.abort(new Error('Cancelled'));
  const training = fitClassifier(tiny(), { labels: ['one'], epochs }, { ...options(), signal });
  await expect(training).rejects.toThrow('Cancelled');
});

function safetensors(header: object, body: Uint8Array): Uint8Array {
  const json = Buffer.from(JSON.stringify(header));
  return Buffer.concat([new Uint8Array(BigUint64Array.of(BigInt(json.length)).buffer), json, body]);
}

function published(weights: Tensors): Uint8Array {
  let end = 0;
  const entries = Object.entries(weights).map(([name, { shape, data }]) => {
    return [`bert.${name}`, { dtype: 'F32', shape, data_offsets: [end, (end += data.byteLength)] }];
  });
  const parts = Object.values(weights).map(({ data }) => new Uint8Array(data.buffer));
  return safetensors(Object.fromEntries(entries), Buffer.concat(parts));
}

test('a published BERT keeps the vectors of the words that we use', () => {
  const theirs = randomBert(SHAPE, ['unused', 'add', 'x'], seededRandom(5));
  const config = JSON.stringify({ hidden_size: 16, num_attention_heads: 2, num_hidden_layers: 2 });
  const files = { config, vocabulary: 'unused\nadd\nx', weights: published(theirs.weights) };
  const { weights } = readPretrained(files, VOCABULARY, seededRandom(1));

  expect(rowOf(weights[WORDS]!, VOCABULARY.indexOf('x'))).toEqual(rowOf(theirs.weights[WORDS]!, 2));
  const layer = 'encoder.layer.1.output.dense.weight';
  expect(weights[layer]).toEqual(theirs.weights[layer]);
});

test('reads BF16 weights, and refuses what is not safetensors', () => {
  const header = { a: { dtype: 'BF16', shape: [2], data_offsets: [0, 4] } };
  const file = openSafetensors(safetensors(header, Uint8Array.of(0x80, 0x3f, 0x20, 0xc0)));
  expect([...file.read('a').data]).toEqual([1, -2.5]);
  expect(() => file.read('b')).toThrow('no tensor named b');
  expect(() => openSafetensors(Buffer.from('<html>'))).toThrow('not a safetensors file');
});
