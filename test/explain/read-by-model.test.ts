import { expect, test } from 'vitest';
import type { Attempt } from '../../src/domain/attempt';
import { ModelError } from '../../src/domain/model-error';
import { explain } from '../../src/explain/explain';
import { modelReader, proposeReading, readByModel } from '../../src/explain/read-by-model';
import { replyingModel } from '../fixtures/replying-model';

const question = 'A zorble has 3/4 of a wug and 1/8 of a wug, by dax. Name its blicket.';
const writing = (...calculations: string[]) =>
  replyingModel(...calculations.map((calculation) => ({ calculation })));
const explained = (attempt: Attempt, model: ReturnType<typeof replyingModel>) =>
  explain(attempt, { model, reader: modelReader(model) });

/** Its key takes too many steps for a search to find. */
const KEYED = {
  question: 'A zorble has 3 wugs, 4 daxes and 5 feps. Name its blicket.',
  correct: '28',
};

test('a reading that gives the key lets the rules apply, after tries that do not', async () => {
  const model = writing('3 + 4 + 5', '28', '3 + 5^2');
  const { verdict, reading, findings } = await explained({ ...KEYED, answer: '13' }, model);
  expect([verdict, reading?.source, findings[0]?.evidence]).toEqual([
    'incorrect',
    'model',
    'replayed',
  ]);
  expect(model.requests.map(({ temperature }) => temperature)).toEqual([0, 0.8, 0.8]);
  expect(JSON.stringify(model.requests)).not.toMatch(/28|13/);
});

test('a reading that only rounds to the key is refused', async () => {
  const keyed = {
    question: 'A zorble has 92 wugs, 17 daxes and 46 feps. Name its blicket.',
    correct: '2',
  };
  const read = (method: string) => proposeReading(writing(method, method, method), keyed);
  expect(await read('(92 + 17) / 46')).toBeNull();
  expect(await read('92 / 46')).toMatchObject({ isConfirmed: true });
});

test.each([[undefined], [['5/8', '7/8']]])(
  'with no key, and the options %j, a reading marks nothing',
  async (options) => {
    expect(
      await explained({ question, options, answer: '7/8' }, writing('3/4 - 1/8')),
    ).toMatchObject({
      verdict: 'unmarked',
      expected: null,
      reading: null,
      findings: [],
      proposedMethod: '3/4 - 1/8',
    });
  },
);

test('a reading that gives no option is not even proposed', async () => {
  const model = writing('3/4 × 1/8', '3/4 × 1/8', '3/4 × 1/8');
  expect(await readByModel(model, { question, options: ['5/8', '7/8'] })).toBeNull();
});

test.each([
  ['A £80 zorble is 15% daxed. Name its blicket.', '£80 * 0.85 = 68', '80 × 0.85'],
  ['A zorble has 12 wugs in 4 daxes. Name its blicket.', '12/4', '12 ÷ 4'],
  ['A zorble has 3 daxes and 5 wugs, or 20 feps. Name its blicket.', '3n + 5 = 20', '3n + 5 = 20'],
  ['A zorble has 12 wugs in 4 daxes. Name its blicket.', '12 + 36', undefined],
  ['A zorble has 12 wugs in 4 daxes. Name its blicket.', '12 / (4 - 4)', undefined],
  ['A zorble has 12 wugs in 4 daxes. Name its blicket.', '<b>12</b>', undefined],
])('for "%s", %s is taken as %s', async (question, written, method) => {
  expect((await readByModel(writing(written, written, written), { question }))?.method).toBe(
    method,
  );
});

test.each([
  [{ question: '2/3 + 1/4' }],
  [{ question, method: '3/4 + 1/8' }],
  [{ question, correct: 'a wug' }],
  [{ question: 'Name a zorble.' }],
])('the model is not asked about %j', async (asked) => {
  expect(await readByModel(writing(), asked)).toBeNull();
});

test('a question is read once, however many answers it has', async () => {
  const model = writing('3/4 + 1/8');
  const reader = modelReader(model);
  for (const answer of ['1', '2']) await explain({ question, answer }, { model, reader });
  expect(model.requests).toHaveLength(1);
});

test('if the reader fails, the key still marks the answer', async () => {
  const model = replyingModel(new ModelError('device-lost', 'Lost.'));
  expect(await explained({ ...KEYED, answer: '13' }, model)).toMatchObject({
    verdict: 'incorrect',
    ranker: 'lexical',
    model: { failure: 'Lost.' },
  });
});

test('a reading that ignores a half is not confirmed by the key', async () => {
  const kit = {
    question: 'Kit has 6 wugs with 3 daxes in each, and zorbles half of them. Name his blicket.',
    correct: '9',
  };
  expect(await proposeReading(writing('6 + 3', '6 * 3 / 2'), kit)).toMatchObject({
    method: '6 × (3 ÷ 2)',
    isConfirmed: true,
  });
});
