import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { testRunner } from '../../python/test-runner';

const runner = testRunner();
const endingOf = async (code: string, maxSteps?: number) =>
  (await runner.run({ code, maxSteps })).ending;

test('counts each top-level assert as one test', async () => {
  const tests = 'two = 2\nassert half(two) == 1\nassert half(3) == 1\nassert half(None)';
  const result = await runner.run({ code: 'def half(n):\n    return n / 2', tests });
  expect(result.tests.map(({ ending }) => ending)).toMatchObject([
    { kind: 'finished' },
    { kind: 'raised', error: 'AssertionError' },
    { kind: 'raised', error: expect.stringMatching(/^TypeError/), line: 2 },
  ]);
});

test('says when the tests themselves are at fault', async () => {
  expect((await runner.run({ code: '', tests: 'assert (' })).testsError).toContain('line 1');
  expect((await runner.run({ code: '', tests: 'print(1)' })).testsError).toContain(
    'no top-level assert',
  );
});

test.each([
  ['while True:\n    pass', 1000, { kind: 'stopped', limit: 'steps' }],
  [
    'while True:\n    try:\n        print("x" * 999)\n    except:\n        pass',
    undefined,
    { limit: 'output' },
  ],
  ['name = input()', undefined, { kind: 'needs-input', line: 1 }],
  ['x = 1\nimport pandas.io', undefined, { kind: 'missing-package', name: 'pandas', line: 2 }],
  ['def f():\n    f()\nf()', undefined, { error: expect.stringMatching(/^RecursionError/) }],
  ['import sys\nsys.exit()', undefined, { kind: 'finished' }],
])('ends %j clearly', async (code, maxSteps, ending) => {
  expect(await endingOf(code, maxSteps)).toMatchObject(ending);
});

test('gives `sum`, `min` and `max` as Python has them, though they can be interrupted', async () => {
  const { output, ending } = await runner.run({
    code: 'print(sum(range(10000), 5), min(range(0), default=7), max(map(abs, [1, -4])), max(2, 3), min)\nsum += 1',
  });
  expect(output).toBe('49995005 7 4 3 <built-in function min>\n');
  expect(ending).toMatchObject({
    error: expect.stringContaining("'builtin_function_or_method' and 'int'"),
    values: [{ code: '1' }],
  });
});

test('leaves nothing of one program for the next', async () => {
  await runner.run({
    code: "import math, builtins\nmath.pi = 3\nbuiltins.len = None\nopen('note', 'w').write('x')",
  });
  const { output } = await runner.run({
    code: 'import math, os\nprint(math.pi > 3, len(os.listdir()))',
  });
  expect(output).toBe('True 0\n');
});

test("has no network, and none of the machine's files", async () => {
  let visits = 0;
  const server = createServer((socket) => socket.end(String(++visits))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;

  for (const code of [
    `import socket\nsocket.create_connection(('127.0.0.1', ${port}), 1).sendall(b'x')`,
    `import importlib\nimportlib.import_module('pyodide.code').run_js("fetch('http://127.0.0.1:${port}')")`,
    `open(${JSON.stringify(fileURLToPath(import.meta.url))})`,
  ]) {
    expect((await endingOf(code)).kind).not.toBe('finished');
  }
  expect(visits).toBe(0);
});

test('is killed on a cancel, and starts again', async () => {
  const cancel = new AbortController();
  const running = runner.run({ code: 'sum(range(10 ** 12))' }, cancel.signal);
  setTimeout(() => cancel.abort(), 200);
  await expect(running).rejects.toMatchObject({ name: 'AbortError' });
  expect((await runner.run({ code: 'print(input())', input: ['hi'] })).output).toBe('hi\n');
});
