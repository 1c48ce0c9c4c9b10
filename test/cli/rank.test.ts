import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BELIEFS, FENCE } from '../fixtures/beliefs';
import { EMBEDDING_MODEL, lacks, LLAMA_SERVER, MODELS } from '../models/real-models';
import { startLlamaServer, TEST_GGUF } from '../models/real-models';
import { jsonLines, saved, scratch, serving, whywrong } from './run-cli';

const rows = BELIEFS.map(({ id, belief }) => `${id},${belief}`);
const catalogue = saved('beliefs.csv', ['id,belief', ...rows].join('\n'));
const RANK = ['rank', '-', '--json', '--catalogue', catalogue];

// It shares no word with its belief, so only meaning can find it.
const CLOCK = { question: 'A film ends 90 seconds after noon. What time?', answer: 'late' };

test('ranks lexically when there is no model, and downloads nothing', async () => {
  const [result] = (await whywrong(RANK, jsonLines(FENCE))).json();
  expect(result.ranker).toBe('lexical');
  expect(result.ranked).toHaveLength(BELIEFS.length);
  expect(result.ranked[0]).toBe('area');
  expect(existsSync(join(scratch, 'whywrong'))).toBe(false);
});

test('ranks 25 of the built-in catalogue by default', async () => {
  const [{ ranked }] = (await whywrong(['rank', '-', '--json'], jsonLines(FENCE))).json();
  expect(new Set(ranked).size).toBe(25);
});

test('learns from labelled answers, and says which it left out', async () => {
  const marked = `question,answer,label\n${CLOCK.question},late,mode\n1+1,3,stray`;
  const run = await whywrong([...RANK, '--learn', saved('marked.csv', marked)], jsonLines(CLOCK));
  expect(run.json()[0].ranked[0]).toBe('mode');
  expect(run.err).toContain('Left out 1 of 2');
});

test('says so when the model is damaged, and goes on without it', async () => {
  saved('broken/Xenova/all-MiniLM-L6-v2/config.json', '<html>');
  const run = await whywrong([...RANK, '--models', 'broken'], jsonLines(FENCE));
  expect(run.err).toContain('is damaged');
  expect(run.json()[0].ranker).toBe('lexical');
});

describe.skipIf(lacks(EMBEDDING_MODEL))('with the real embedding model', () => {
  test('it is downloaded, ranks by meaning, and is removed', async () => {
    const hub = await serving((request, response) => {
      response.end(readFileSync(join(MODELS, request.url!.replace('/resolve/main', ''))));
    });
    const models = async (...args: string[]) =>
      (await whywrong(['models', ...args, '--json', '--hub', hub])).json()[0].state;

    expect(await models('list')).toBe('absent');
    expect(await models('get', 'embedding')).toBe('ready');
    const run = await whywrong(RANK, jsonLines(CLOCK));
    expect(run.err).toBe('');
    expect(run.json()[0].ranker).toBe('embedding');
    expect(run.json()[0].ranked[0]).toBe('hours');
    expect(readdirSync(join(scratch, 'whywrong'))).toContain('embeddings');
    expect(await models('remove', 'embedding')).toBe('absent');
    expect(readdirSync(join(scratch, 'whywrong'))).not.toContain('embeddings');
  });
});

describe.skipIf(lacks(LLAMA_SERVER, TEST_GGUF))('with a real language model', () => {
  test('the exact check runs on a word problem', { timeout: 240_000 }, async (context) => {
    const server = await startLlamaServer();
    context.onTestFinished(server.close);
    const card = resolve('test/fixtures/store/version-1-scorecard.json');
    const cleared = ['--endpoint', server.url, '--model', 'tiny', '--scorecard', card];
    const input = jsonLines({ ...FENCE, method: '2 × (9 + 5)' });
    const [{ verdict, model }] = (
      await whywrong(['diagnose', '-', '--json', ...cleared], input)
    ).json();
    expect(verdict).toBe('incorrect');
    expect(model).toMatchObject({ cycle: expect.stringMatching(/passed|failed/), malformed: 0 });
  });
});
