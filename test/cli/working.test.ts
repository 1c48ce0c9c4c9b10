import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fiveFolds, markReadRows } from '../../src/bench/cogtutor';
import { seededRandom } from '../../src/domain/random';
import { readLabelledSteps, writeLabelledSteps } from '../../src/formats/labelled-steps';
import { ERROR_CLASSES } from '../../src/methods/algebra-errors/error-class';
import { generateSteps } from '../../src/methods/algebra-errors/generate-steps';
import { VOCABULARY } from '../../src/methods/algebra-errors/train-classifier';
import { jsonLines, saved, scratch, whywrong } from './run-cli';

const MADE_UP = generateSteps(120, seededRandom(99));

test('steps gives a verdict for each line after the first, and goes on after an error', async () => {
  const input = jsonLines(
    { lines: ['2x + 3 = 11', '2x = 14', 'x = ?!', 'x = 7'], actions: ['-3 from both sides', null] },
    { lines: 'x = 1' },
    { lines: ['x = 1'] },
  );
  const run = await whywrong(['steps', '-', '--json'], input);
  const [first, second, third] = run.json();
  expect(first.steps.map((step: any) => step.verdict)).toEqual([
    'incorrect',
    'unreadable',
    'sound',
  ]);
  expect(first.steps[0].findings[0]).toMatchObject({ evidence: 'replayed' });
  expect(first.steps[0].classified.class).toBe('WRONG_OPERATION');
  expect(second.error).toContain('"lines" must be a list');
  expect(third.steps).toEqual([]);
  expect(run.status).toBe(1);
});

test('steps takes lines as arguments, even with a leading minus', async () => {
  const { out } = await whywrong(['steps', '-2x < 6', 'x < -3', '--rules-only']);
  expect(out).toMatch(/2 {2}incorrect +x < -3/);
  expect(out).toContain('[negative-keeps-the-inequality]');
});

test.each([[[]], [['--text-only']]])(
  'classify %j runs the shipped model on any text',
  async (flags) => {
    const input = jsonLines(
      { before: '17n=31', after: '17n*17=31*17', action: 'MUL_SIDE', input: 17 },
      { before: 'x + 3 = 5', after: 'x + 3 = banana' },
      { before: '', after: '💥' },
    );
    const results = (await whywrong(['classify', '-', '--json', ...flags], input)).json();
    expect(results[0]).toMatchObject({ class: 'DIVIDE_TO_SIMPLIFY', confident: true });
    expect(results).toHaveLength(3);
    for (const { class: name, scores } of results) {
      expect(ERROR_CLASSES).toContain(name);
      expect(Object.keys(scores).sort()).toEqual(ERROR_CLASSES.toSorted());
      expect(Object.values<number>(scores).reduce((sum, score) => sum + score)).toBeCloseTo(1);
    }
  },
);

test('the shipped model is under 5 MB, and has the vocabulary that the code expects', () => {
  expect(statSync('public/step-classifier/onnx/model.onnx').size).toBeLessThan(5e6);
  const { model } = JSON.parse(readFileSync('public/step-classifier/tokenizer.json', 'utf8'));
  expect(Object.keys(model.vocab).sort()).toEqual(VOCABULARY.toSorted());
});

test("train classifier learns a school's classes", { timeout: 180_000 }, async () => {
  const steps = [3, 4, 5, 6].flatMap((n) => [
    { before: `-x=${n}`, after: `x=${n}`, label: 'Lost, "the" sign' },
    { before: `x+2=${n}`, after: `x=${n + 2}`, label: 'Added' },
  ]);
  const csv = writeLabelledSteps(steps);
  expect(readLabelledSteps(Buffer.from(csv))).toEqual(steps);

  const args = ['--steps', saved('own.csv', csv), '--out', 'own', '--epochs', '12', '--json'];
  const [summary] = (await whywrong(['train', 'classifier', ...args])).json();
  expect(summary).toMatchObject({ steps: 8, classes: ['Added', 'Lost, "the" sign'] });
  const run = await whywrong(['classify', 'y + 7 = 20', 'y = 27', '--classifier', 'own', '--json']);
  expect(run.json()[0].class).toBe('Added');
});

test.each([
  [['train', 'classifier', '--out', 'x'], 'Give --data'],
  [
    ['train', 'classifier', '--out', 'x', '--generated', '9', '--start', 'pretrained'],
    'models get bert',
  ],
  [['classify', 'a', 'b', '--classifier', 'nowhere'], 'is not a step classifier'],
  [['bench', 'cogtutor', '--data', 'nowhere'], 'There is no bug_full_5339.json'],
])('%j is a wrong call', async (args, message) => {
  expect(await whywrong(args)).toMatchObject({ status: 2, err: expect.stringContaining(message) });
});

test("bench cogtutor scores unread rows in the data set's layout, and draws the heat map", async () => {
  const rows = MADE_UP.map(({ before, after, action, input, label }) => {
    return { eq1: before, eq2: after, action, Input: input, label: 7, 'Label Name': label };
  });
  saved('tutor/data/bug_full_5339.json', JSON.stringify(rows));
  const args = ['--data', 'tutor', '--folds', 'none', '--heat-map', 'map.svg', '--json'];
  const [{ results, confusion }] = (await whywrong(['bench', 'cogtutor', ...args])).json();

  const { right, of } = results[0].system;
  expect(of).toBe((await markReadRows(MADE_UP)).filter((row) => !row.wasRead).length);
  expect(right / of).toBeGreaterThan(0.8);
  expect(readFileSync(join(scratch, 'map.svg'), 'utf8')).toContain(confusion.classes[0]);
});

test('folds score each row once, and grouped folds share no equation', async () => {
  const rows = await markReadRows([...MADE_UP, ...MADE_UP]);
  const sharing = (kind: 'random' | 'grouped') => {
    const folds = fiveFolds(rows, kind, 1);
    expect(new Set(folds.flatMap(({ score }) => score)).size).toBe(rows.length);
    return folds.some(({ learn, score }) =>
      score.some((a) => learn.some((b) => a.before === b.before)),
    );
  };
  expect([sharing('random'), sharing('grouped')]).toEqual([true, false]);
});

test('steps checks the first line against a question, from a field or a flag', async () => {
  const input = jsonLines({ question: 'Solve 2x + 3 = 11', lines: ['2x = 14', 'x = 7'] });
  const [result] = (await whywrong(['steps', '-', '--json', '--rules-only'], input)).json();
  expect(result).toMatchObject({ firstBad: 1, steps: [{ verdict: 'sound' }] });

  const question = ['--question', 'Increase 80 by 15%', '--rules-only'];
  const { out } = await whywrong(['steps', '15% of 80 = 12', '80 - 12 = 68', ...question]);
  expect(out).toContain('This is not the answer to the question. Look at: 68');
});

test('bench working scores marked solutions, each in just one split', async () => {
  const rows = [3, 4, 5, 6, 7, 8].flatMap((n) => [
    { lines: [`2x = ${2 * n}`, `x = ${n}`], right: true },
    { lines: [`2x = ${2 * n}`, `x = ${n + 1}`], right: false, error: 'Algebraic error' },
    { lines: [`${n} + 1 = 1`], right: true },
    { lines: [`${n} × 2 = ${2 * n}`], right: false, error: 'Comprehension error' },
  ]);
  saved('marked/working/solutions.jsonl', jsonLines(...rows));
  const bench = async (split: string) => {
    const args = ['bench', 'working', '--data', 'marked', '--split', split, '--json'];
    return (await whywrong(args)).json()[0];
  };
  const [train, validation] = [await bench('train'), await bench('validation')];
  const total = (kind: string, count: string) => train[kind][count] + validation[kind][count];
  expect([total('right', 'solutions'), total('right', 'flagged')]).toEqual([12, 6]);
  expect([total('slips', 'solutions'), total('slips', 'flagged')]).toEqual([6, 6]);
  expect(validation.right.solutions).toBeGreaterThan(0);
});
