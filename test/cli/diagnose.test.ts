import { resolve } from 'node:path';
import { once } from 'node:events';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { FENCE } from '../fixtures/beliefs';
import { jsonLines, saved, serving, start, whywrong } from './run-cli';

const WRONG = { question: '2/3 + 1/4', answer: '3/7' };
const RIGHT = { question: '6 × 7', answer: '42' };
const FROM_INPUT = ['diagnose', '-', '--json'];

test('tells a person why an answer is wrong', async () => {
  const { status, out } = await whywrong(['diagnose', '3/4 + 1/8', '4/12']);
  expect(status).toBe(0);
  expect(out).toMatch(/Expected +7\/8.*Incorrect.*This is what you get if.*right working/s);
});

test.each([
  [['-5 - 3', '-2'], 'incorrect'],
  [['-5 - 3', '-8', '--seed', '3'], 'correct'],
  [['Simplify x - 2x', '-x'], 'correct'],
  [['--correct', '-4', 'How cold was the night?', '-4'], 'correct'],
  [['--', 'Simplify h - 2h', '-h'], 'correct'],
  [['1,5 + 1', '2,5', '--decimal', 'comma'], 'correct'],
])('takes %j as arguments', async (args, verdict) => {
  expect((await whywrong(['diagnose', '--json', ...args])).json()).toMatchObject([{ verdict }]);
});

const twoLines = jsonLines({ ...WRONG, student: 'ignored', correct: null }, RIGHT);

test.each([
  ['plain', twoLines],
  ['with no last newline', twoLines.trim()],
  ['with a BOM, CRLF and blank lines', `\ufeff${twoLines.replaceAll('\n', '\r\n \r\n')}`],
  ['in UTF-16', Buffer.from(`\ufeff${twoLines}`, 'utf16le')],
])('reads JSON Lines, %s', async (_, content) => {
  const run = await whywrong(['diagnose', saved('in.jsonl', content), '--json']);
  expect(run.status).toBe(0);
  expect(run.json()).toMatchObject([
    { verdict: 'incorrect', readAs: ['3/7'], expected: '11/12' },
    { verdict: 'correct', findings: [] },
  ]);
  expect(run.json()[0].findings[0].evidence).toBe('replayed');
});

test('a bad line gives an error that names the cause, and the rest go on', async () => {
  const bad: [string | Buffer, string][] = [
    ['{"question": "1 + 1"', 'not JSON'],
    ['[1]', 'one JSON object'],
    ['{"question": "1 + 1"}', '"answer" is missing'],
    ['{"question": "1 + 1", "answer": 2.50}', '"answer" must be text, in quotes'],
    ['{"question": "1", "answer": "1", "options": "1"}', '"options" must be a list'],
    ['{"question": "\\sqrt{4}", "answer": "2"}', 'backslash twice'],
    ['{"question": "\\frac{1}{2}", "answer": "2"}', 'backslash twice'],
    [Buffer.from('{"question": "6 × 7", "answer": "42"}', 'latin1'), 'not UTF-8'],
    [JSON.stringify({ question: '1 + 1', answer: '1+'.repeat(1500) + '1' }), '2,000'],
    ['x'.repeat(10_000_001), 'limit of 10 MB'],
  ];
  const lines = [...bad.map(([line]) => line), JSON.stringify(RIGHT)];
  const input = Buffer.concat(lines.flatMap((line) => [Buffer.from(line), Buffer.from('\n')]));
  const run = await whywrong(FROM_INPUT, input);
  expect(run.status).toBe(1);
  expect(run.json()).toMatchObject([
    ...bad.map(([, cause], index) => ({ error: expect.stringContaining(cause), line: index + 1 })),
    { verdict: 'correct' },
  ]);
});

test('answers each line before the next one comes', async () => {
  const child = start(FROM_INPUT);
  child.stdin.write(jsonLines(RIGHT));
  const [reply] = await once(child.stdout, 'data');
  expect(JSON.parse(reply).verdict).toBe('correct');
});

test('stops quietly when its reader does', async () => {
  const child = start(FROM_INPUT);
  let complaints = '';
  child.stderr.on('data', (text) => (complaints += text));
  child.stdin.end(jsonLines(WRONG).repeat(5000));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect([(await once(child, 'close'))[0], complaints]).toEqual([0, '']);
});

test("keeps a file's control characters from the terminal", async () => {
  const line = jsonLines({ ...FENCE, question: `${FENCE.question}\x1b[2J` });
  const { out } = await whywrong(['diagnose', '-'], line);
  expect(out).toContain('farmer');
  expect(out).not.toContain('\x1b');
});

test('asks an endpoint only where the rules fail, and keeps the order', async () => {
  const models: string[] = [];
  const url = await serving(async (request, response) => {
    const body: any = await json(request);
    models.push(body.model);
    const content = JSON.stringify({
      working: '9 × 5',
      misconception: 'Multiplies the sides to find a perimeter.',
      calculation: '9 + 5 + 9 + 5',
    });
    response.end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  const card = resolve('test/fixtures/store/version-1-scorecard.json');
  const args = [...FROM_INPUT, '--endpoint', url, '--model', 'tiny', '--scorecard', card];
  const fence = { ...FENCE, method: '2 × (9 + 5)' };
  const unread = { question: 'A zorble has 9 wugs and 5 daxes. Name its blicket.', answer: '28' };
  const [proposed, ...results] = (await whywrong(args, jsonLines(unread, fence, WRONG))).json();
  expect(proposed).toMatchObject({ verdict: 'unmarked', proposedMethod: '9 + 5 + 9 + 5' });
  expect(results.map(({ findings }) => findings[0].evidence)).toEqual([
    'model-checked',
    'replayed',
  ]);
  expect(models).toEqual(['tiny', 'tiny']);
});
