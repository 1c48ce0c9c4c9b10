import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tinyLlama } from '../fixtures/tiny-llama';
import { jsonLines, saved, scratch, serving, whywrong } from './run-cli';

const ADDS_ACROSS = 'Adds the numerators and adds the denominators';
const read = (name: string) => readFileSync(join(scratch, name), 'utf8');

test('simulate follows a rule, always picks an option, and reports a bad line', async () => {
  const input = jsonLines(
    { question: '2/3 + 1/4', misconception: ADDS_ACROSS },
    { question: '2/3 + 1/4', misconception: ADDS_ACROSS, options: ['11/12', '2/12', '3/7'] },
    { question: 'Which is it?', misconception: 'Zorbles the quux', options: ['Red', 'Blue'] },
    { question: '2/3 + 1/4' },
  );
  const run = await whywrong(['simulate', '-', '--json'], input);
  expect(run.json()).toMatchObject([
    { answer: '3/7', evidence: 'replayed' },
    { answer: '3/7', option: 2 },
    { option: expect.any(Number), evidence: 'guess' },
    { error: '"misconception" is missing.' },
  ]);
  expect(run.status).toBe(1);
});

test('simulate asks a model only when no rule matches', async () => {
  let calls = 0;
  const endpoint = await serving((_, response) => {
    calls++;
    const content = '{"reasoning": "I like nines.", "answer": "99"}';
    response.end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  const input = jsonLines(
    ...[ADDS_ACROSS, 'Zorbles quux'].map((misconception) => ({
      question: '2/3 + 1/4',
      misconception,
    })),
  );
  const run = await whywrong(
    ['simulate', '-', '--json', '--endpoint', endpoint, '--model', 'm'],
    input,
  );
  expect(run.json()).toMatchObject([{ answer: '3/7' }, { answer: '99', evidence: 'suggested' }]);
  expect(calls).toBe(1);

  const flags = ['--json', '--endpoint', endpoint, '--model-only'];
  const asWritten = await whywrong(['simulate', '2/3 + 1/4', ADDS_ACROSS, ...flags]);
  expect(asWritten.json()).toMatchObject([{ answer: '99', belief: ADDS_ACROSS }]);
  expect((await whywrong(['simulate', '2/3 + 1/4', ADDS_ACROSS])).out).toContain('Nearest rule:');
});

test('generate resumes a file that was cut off, spares another run, and feeds training', async () => {
  const args = ['generate', '--count', '2', '--topic', 'fractions', '--out', 'round.jsonl'];
  expect((await whywrong([...args, '--json'])).json()).toMatchObject([{ done: 2, records: 6 }]);
  const whole = read('round.jsonl');

  saved('round.jsonl', whole.slice(0, -900));
  await whywrong(args);
  expect(read('round.jsonl')).toBe(whole);
  expect((await whywrong([...args, '--variant', 'correct'])).err).toContain('differs in: variant');
  expect(read('round.jsonl')).toBe(whole);

  await whywrong(['train', 'export', 'round.jsonl', '--for', 'mlx-lm', '--out', 'sets']);
  expect(read('sets/inference/valid.jsonl')).toMatch(/^\{"messages":/);

  const base = saved('tiny.gguf', Buffer.from(tinyLlama()));
  const tuning = ['--tune', 'student-only', '--epochs', '1', '--out', 'tuned', '--json'];
  const [{ adapters }] = (
    await whywrong(['train', 'lora', 'round.jsonl', '--base', base, ...tuning])
  ).json();
  expect(adapters).toMatchObject([{ role: 'student', best: 1 }]);
  expect(read(adapters[0].file)).toMatch(/^GGUF/);
});

test('generate asks an endpoint about several questions at once, and resumes after a failure', async () => {
  const reply = { first: '901', second: '902', third: '903', reasoning: 'I count.', answer: 'A' };
  const content = JSON.stringify({ ...reply, misconception: 'Counts every thing twice.' });
  const held: (() => void)[] = [];
  let [calls, mostCalls] = [0, 12];
  const endpoint = await serving((_, response) => {
    if (++calls > mostCalls) return void response.writeHead(400).end('Out of credit');
    held.push(() => response.end(JSON.stringify({ choices: [{ message: { content } }] })));
    // The first replies wait until three requests are open together.
    if (calls >= 3) for (const send of held.splice(0)) send();
  });
  const args = ['generate', '--count', '3', '--out', 'served.jsonl', '--endpoint', endpoint];
  expect((await whywrong(args)).err).toContain('Out of credit');
  const before = read('served.jsonl');

  mostCalls = Infinity;
  expect((await whywrong([...args, '--json'])).json()).toMatchObject([{ done: 3, records: 9 }]);
  const lines = read('served.jsonl').trim().split('\n');
  expect(lines).toHaveLength(1 + 3 + 9);
  expect(lines).toEqual(expect.arrayContaining(before.trim().split('\n')));
});
