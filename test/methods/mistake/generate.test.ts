import { expect, test } from 'vitest';
import { drawQuestions, newHeader } from '../../../src/bench/mistake/questions';
import type { Question } from '../../../src/domain/attempt';
import { castFor } from '../../../src/explain/mistake-cast';
import { openRanker } from '../../../src/explain/ranking';
import {
  recordsOf,
  tally,
  type DataSet,
  type Engine,
  type Variant,
} from '../../../src/methods/mistake/data-set';
import { readDataSet, writeDataSet } from '../../../src/methods/mistake/data-set-text';
import { generate, type Players } from '../../../src/methods/mistake/generate';
import { createJudge } from '../../../src/methods/mistake/judge';
import { exportTrainingSets, trainingSet } from '../../../src/methods/mistake/training-sets';
import { replyingModel } from '../../fixtures/replying-model';

const ranker = await openRanker();
const RULES = castFor({ engine: 'rules', ranker });
const STORY = { question: 'How many legs are in the barn?', correct: '20' };

function empty(
  questions: Question[],
  engine: Engine = 'rules',
  variant: Variant = 'cycle+correct',
): DataSet {
  const settings = { name: 'test', round: 0, engine, variant, seed: 1, temperature: 0, models: {} };
  return { header: newHeader(settings, questions), entries: [] };
}

async function fill({ header, entries }: DataSet, players: Players): Promise<DataSet> {
  const all = [...entries];
  for await (const entry of generate({ header, entries }, players)) all.push(entry);
  return { header, entries: all };
}

/** A student who gives these answers in turn, whichever letters they have. */
function choosing(...answers: string[]) {
  const inference = {
    reasoning: 'They count badly.',
    misconception: 'Counts only the front legs.',
  };
  return {
    id: 'scripted',
    async *generate({ messages, schema }: any) {
      if (schema.properties.first) yield JSON.stringify({ first: '10', second: '5', third: '40' });
      else if (schema.properties.misconception) yield JSON.stringify(inference);
      else {
        const answer = new RegExp(`([A-D])\\) ${answers.shift()}\\b`).exec(
          messages.at(-1).content,
        )?.[1];
        yield JSON.stringify({ reasoning: 'I count.', answer });
      }
    },
  };
}

test.each([
  ['cycle+correct', [2, 0, 1]],
  ['correct', [1, 0, 1]],
  ['no-cycle', [1, 1, 1]],
] as const)('%s weights a closed cycle, a right answer and another', async (variant, weights) => {
  const players = castFor({ engine: 'model', ranker, models: { base: choosing('10', '20', '5') } });
  const records = recordsOf((await fill(empty([STORY], 'model', variant), players)).entries);
  expect(records.map(({ outcome }) => outcome)).toEqual(['cycle', 'correct', 'other']);
  expect(records.map(({ weight }) => weight)).toEqual(weights);
});

test('repeats, malformed replies and questions with no key are counted', async () => {
  const base = replyingModel({ first: '20.0', second: '1/2', third: '0.5' }, 'nonsense');
  const players = castFor({ engine: 'model', ranker, models: { base } });
  const dataSet = await fill(empty([STORY, { question: 'Why is that?' }], 'model'), players);
  expect(tally(dataSet)).toMatchObject({ done: 2, records: 0, repeats: 2, dropped: 2 });
});

test('with both, the model plays only where the rules abstain', async () => {
  const questions = [{ question: '2/3 + 1/4' }, STORY];
  expect(tally(await fill(empty(questions), RULES)).abstained).toBe(1);
  const players = castFor({ engine: 'both', ranker, models: { base: choosing('10', '5', '40') } });
  const records = recordsOf((await fill(empty(questions, 'both'), players)).entries);
  expect(new Set(records.map(({ index, student }) => `${index} ${student.by}`))).toEqual(
    new Set(['0 rules', '1 model']),
  );
});

test('a tuned student is asked without examples, and the base model does the rest', async () => {
  const student = replyingModel(...Array(3).fill({ reasoning: 'Tuned.', answer: 'A' }));
  const players = castFor({ engine: 'model', ranker, models: { base: choosing(), student } });
  expect(tally(await fill(empty([STORY], 'model'), players)).records).toBe(3);
  expect(student.requests.map(({ messages }) => messages.length)).toEqual([2, 2, 2]);
});

test('the model judges only what the engine cannot read', async () => {
  const model = replyingModel({ same: 'yes' });
  const judge = (first, second) => createJudge(model)(STORY, first, second, {});
  expect([await judge('1/2', '0.5'), await judge('3', '4')]).toEqual([true, false]);
  expect(model.requests).toHaveLength(0);
  expect(await judge('Both of them are right', 'Tom and Katie')).toBe(true);
});

test('the right value in the wrong form is a wrong answer of its own', async () => {
  const base = replyingModel({ first: '2/4', second: '4/8', third: '\\frac{1}{2}' }, '', '');
  const players = castFor({ engine: 'model', ranker, models: { base } });
  const { entries } = await fill(empty([{ question: 'Simplify 12/24 fully' }], 'model'), players);
  expect(entries[0]).toMatchObject({ wrong: ['2/4', '4/8'], repeats: 1 });
});

const start = empty(drawQuestions({ count: 3, seed: 1 }));
const whole = await fill(start, RULES);

test('a run that stops anywhere resumes to the same data set', async () => {
  expect(whole.entries).toHaveLength(12);
  for (const stop of whole.entries.keys()) {
    expect(await fill({ ...start, entries: whole.entries.slice(0, stop) }, RULES)).toEqual(whole);
  }
});

test('a data set survives JSON Lines, and a bad line is named', () => {
  const text = writeDataSet(whole);
  expect(readDataSet(text)).toEqual(whole);
  expect(readDataSet(text.trim())).toEqual(whole);
  expect(readDataSet(writeDataSet({ ...whole, entries: whole.entries.toReversed() }))).toEqual(
    whole,
  );
  expect(readDataSet(text.slice(0, -20)).entries).toEqual(whole.entries.slice(0, -1));
  expect(() => readDataSet(text.replace('"version":1', '"version":2'))).toThrow('newer version');
  expect(() => readDataSet(`${text}{"kind": "record"}`)).toThrow('Line 14');
  expect(() => readDataSet('{"question": "1 + 1"}')).toThrow('not part of a Whywrong data set');
});

test('exports repeat each row by its weight, and hold back whole questions', () => {
  const { train, validation } = trainingSet(whole, 'student');
  expect([train.length, validation.length]).toEqual([6, 3]);
  const lines = (text = '') =>
    text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const trl = lines(exportTrainingSets(whole, 'trl')['student/train.jsonl']);
  const mlx = lines(exportTrainingSets(whole, 'mlx-lm')['student/train.jsonl']);
  expect(trl).toHaveLength(train.reduce((sum, { weight }) => sum + weight, 0));
  expect(mlx[0]).toEqual({ messages: [...trl[0].prompt, ...trl[0].completion] });
});
