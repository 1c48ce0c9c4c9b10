import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { jsonLines, saved, scratch, serving, whywrong } from './run-cli';

const RIGHT = 'def total(top):\n    return sum(range(1, top + 1))  # both ends\n';
const WRONG = 'def total(top):\n    return sum(range(top))\n';
const TESTS = 'assert total(1) == 1\nassert total(4) == 10';

test('mine gives a line for each student, and an error does not stop the rest', async () => {
  const input = jsonLines(
    { programs: [{ code: WRONG, tests: TESTS }] },
    { programs: [{ code: 7 }] },
    { programs: [{ code: '#'.repeat(200_001) }] },
    { programs: [{ code: RIGHT, problem: null }] },
  );
  const { status, json } = await whywrong(['mine', '-', '--json'], input);
  expect(status).toBe(1);
  expect(json()).toMatchObject([
    {
      top: 'range-counts-from-one',
      findings: [{ evidence: 'replayed', harmful: true, places: [{ program: 0, line: 2 }] }],
    },
    { error: '"programs.0.code" must be text, not 7.' },
    { error: 'A program can be at most 200 kB.' },
    { top: null, findings: [] },
  ]);
});

test('mine reads files, and shows people the lines', async () => {
  const { out } = await whywrong([
    'mine',
    saved('shout.py', "word = 'a'\nword.upper()\nprint(word)"),
  ]);
  expect(out).toContain('Most likely: upper-changes-the-string');
  expect(out).toContain('shout.py, line 2: word.upper()');
});

test('mine runs a table of cases, gives the cause, and traces the failing run', async () => {
  const { out } = await whywrong([
    'mine',
    saved('double.py', 'number = int(input())\nprint(number + 2)'),
    '--cases',
    saved('cases.csv', 'Input,Output\n50,100\n3,6'),
    '--trace',
  ]);
  expect(out).toContain('A small change to line 2 makes every test pass');
  expect(out).toContain('Before line 2: number = 3');
});

test('bench programs counts a repair only for a program that failed', async () => {
  const tests = 'assert f(3) == 6\nassert f(5) == 10';
  const rows = [
    { right: true, code: 'def f(n):\n    return n * 2' },
    { right: false, code: 'def f(n):\n    return n + 2' },
    { right: false, code: 'def f(n):\n    print(n * 2)' },
  ];
  saved(
    'novices/programs.jsonl',
    jsonLines(...rows.map((row) => ({ ...row, exercise: 'oneToN', tests }))),
  );
  const flags = ['--data', scratch, '--only', 'novices', '--split', 'train', '--json'];
  expect((await whywrong(['bench', 'programs', ...flags])).json()).toMatchObject([
    { novices: { failing: 2, harmful: 1, harmfulOrRepaired: 2, passing: 1, accused: 0 } },
  ]);
});

test('inject rewrites, declines, or says what is missing', async () => {
  const input = jsonLines(
    { code: RIGHT, misconception: 'range-counts-from-one' },
    { code: RIGHT, misconception: 'init-returns-self' },
    { code: RIGHT, misconception: 'no-such-id' },
    { code: RIGHT, misconception: 'Lists hold ten items at most.' },
  );
  expect((await whywrong(['inject', '-', '--json'], input)).json()).toMatchObject([
    { code: WRONG },
    { code: null },
    { error: expect.stringContaining('no-such-id') },
    { error: expect.stringContaining('needs a language model') },
  ]);
});

test('bench mcinject builds the same bags from the same seed, in a form that mine reads', async () => {
  const problems = saved(
    'problems.jsonl',
    jsonLines({ code: RIGHT }, { code: 'def f(n):\n    return n' }),
  );
  const beliefs = saved('beliefs.txt', 'functions-need-no-def\nreturn-needs-brackets\n');
  const args = [
    'bench',
    'mcinject',
    '--problems',
    problems,
    '--misconceptions',
    beliefs,
    '--bags',
    '5',
    '--json',
  ];
  const first = await whywrong([...args, '--out', 'a.jsonl']);
  await whywrong([...args, '--out', 'b.jsonl']);
  const [a, b] = ['a.jsonl', 'b.jsonl'].map((name) => readFileSync(join(scratch, name), 'utf8'));
  expect(a).toBe(b);
  expect(first.json()).toMatchObject([{ setting: 'closed-set', bags: 5, labelMatch: 5 }]);
  expect((await whywrong(['mine', 'a.jsonl', '--json'])).json()).toHaveLength(5);
});

test('bench mcminer --open hides the catalogue, and reports invented beliefs apart', async () => {
  const put = (name: string, value: unknown) => saved(`mcminer/${name}`, JSON.stringify(value));
  put('problems_processed.json', [
    { id: 1, description: 'Add.', solutions: [RIGHT], unit_tests: TESTS },
  ]);
  put('misconception_bank.json', [{ id: 58, description: 'Names must be deleted.' }]);
  put('corrupted_codes_best/problem_1_misc_58.json', {
    problem_id: 1,
    misconception_id: 58,
    solutions: [{ generated_code: 'n = 1\ndel n' }],
  });
  put('bags_and_results/anthropic_claude-sonnet-4-5_reasoning/multi/multi_predictions.json', [
    { group_info: { source_files: ['problem_1_misc_58.json'], gt_misconception: 58 } },
    { group_info: { source_files: ['correct_problem_1'], gt_misconception: 'NONE' } },
  ]);

  const asked: string[] = [];
  const url = await serving(async (request, response) => {
    let body = '';
    for await (const chunk of request) body += chunk;
    const task = JSON.parse(body).messages.at(-1).content;
    asked.push(body);
    const belief = task.includes('del n') ? 'del is required.' : 'none';
    const content = JSON.stringify({
      explanation: 'It deletes.',
      belief,
      lines: '1:2',
      reason: 'So.',
      shows: 'yes',
      same: 'yes',
    });
    response.setHeader('content-type', 'text/event-stream');
    response.end(
      `data: ${JSON.stringify({ choices: [{ delta: { content }, finish_reason: 'stop' }] })}\n\ndata: [DONE]\n\n`,
    );
  });
  const args = ['bench', 'mcminer', '--data', 'mcminer', '--open', '--json'];
  expect((await whywrong(args)).err).toContain('--open needs a language model');
  const { json } = await whywrong([...args, '--endpoint', url, '--model', 'any']);
  expect(json()[0].bags).toMatchObject({
    setting: 'open-set',
    labelMatch: 1,
    semanticMatch: 2,
    invented: { bags: 1, semanticMatch: 1 },
  });
  expect(asked[0]).not.toMatch(/Names must be deleted|range\(n\)/);
});

test('the library mines and injects from the build', async () => {
  const { openPython } = await import(pathToFileURL('dist/node/node.js').href);
  const python = await openPython();
  const { code } = await python.inject({ code: RIGHT, misconception: 'functions-need-no-def' });
  expect((await python.mine([{ code }])).top).toBe('functions-need-no-def');
  python.close();
});
