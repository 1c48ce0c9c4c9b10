import { describe, expect, test } from 'vitest';
import type { StudentProgram } from '../../src/domain/mining';
import { mine, traceRun } from '../../src/explain/mine';
import { groupRepairs } from '../../src/methods/mcminer/recurring-repairs';
import type { PythonRunner } from '../../src/ports/python-runner';
import { lineChanges } from '../../src/python/line-changes';
import { testParser } from '../python/test-parser';
import { testRunner } from '../python/test-runner';

const tools = { parser: await testParser(), runner: testRunner() };
const reportOn = async (program: StudentProgram) => (await mine([program], tools)).programs[0]!;
const asserts = (...tests: string[]) => tests.map((one) => `assert ${one}`).join('\n');

describe('the search', () => {
  test.each<[string, string, string[], number[]]>([
    [
      '`>` becomes `<` in a test',
      'def f(a, b):\n    if a > b:\n        return a\n    return b',
      ['f(1, 5) == 1', 'f(7, 2) == 2'],
      [2],
    ],
    [
      'The end of a slice goes down by one',
      'def f(word, n):\n    return word[:n + 1]',
      ["f('abcd', 2) == 'ab'", "f('abcd', 1) == 'a'"],
      [2],
    ],
    [
      'A name that does not exist is put right',
      'def f(side):\n    return sied * 4',
      ['f(2) == 8', 'f(3) == 12'],
      [2],
    ],
    [
      'A value is passed through `str()`',
      'def f(n):\n    return n * 2',
      ["f(2) == '4'", "f(6) == '12'"],
      [2],
    ],
    [
      'A line’s indentation is changed',
      'def f(n):\n    m = n + 1\n        return m',
      ['f(1) == 2'],
      [3],
    ],
    [
      'Round brackets become square',
      'def f(xs):\n    return xs(0) + xs(1)',
      ['f([1, 5]) == 6'],
      [2],
    ],
    [
      'A name that does not exist is put right',
      'def f(side):\n    area = sied * sied\n    return area + sied',
      ['f(2) == 6', 'f(3) == 12'],
      [2, 3],
    ],
    [
      'A variable is given a starting value',
      'def f(n):\n    if n > 1:\n        fee = 5\n    return n + fee',
      ['f(1) == 1', 'f(2) == 7'],
      [1],
    ],
    ['A bracket is closed', 'def f(n):\n    return abs(n - 1', ['f(-1) == 2'], [2]],
    [
      '`+` becomes `*`. `min` becomes `max`',
      'def f(xs):\n    top = min(xs)\n    return top + top',
      ['f([2, 7]) == 49', 'f([3, 1]) == 9', 'f([5]) == 25'],
      [2, 3],
    ],
  ])('%s', async (pattern, code, checks, lines) => {
    const tests = asserts(...checks);
    const { cause, repair } = await reportOn({ code, tests });
    expect(repair).toMatchObject({ pattern, lines });
    expect(cause).toMatchObject({ kind: 'repair', line: lines[0] });
    expect(cause?.message).toContain('may only fit the tests');
    expect((await reportOn({ code: repair!.code, tests })).cause).toBeUndefined();
  });

  test('moves a script’s line out of its loop', async () => {
    const code = 'total = 0\nfor turn in range(2):\n    total += int(input())\n    print(total)';
    const cases = [
      { input: '1\n2', output: '3' },
      { input: '4\n4', output: '8' },
    ];
    expect((await reportOn({ code, cases })).repair?.code).toBe(code.replace('    print', 'print'));
  });

  test('puts right the wording of two messages', async () => {
    const code = "if int(input()) % 2 == 0:\n    print('Even')\nelse:\n    print('Odd')";
    const cases = [
      { input: '8', output: 'even' },
      { input: '3', output: 'odd' },
    ];
    expect((await reportOn({ code, cases })).repair?.lines).toEqual([2, 4]);
  });

  test('stops when it is cancelled', async () => {
    const cancel = new AbortController();
    let batches = 0;
    const runner: PythonRunner = {
      run(request, signal) {
        if (request.trials && ++batches === 2) cancel.abort();
        return tools.runner.run(request, signal);
      },
    };
    const program = { code: 'def f(n):\n    return n', tests: "assert f(1) == 'one'" };
    await expect(mine([program], { ...tools, runner, signal: cancel.signal })).rejects.toThrow(
      /abort/i,
    );
    expect(batches).toBe(2);
  });
});

describe('the cause', () => {
  test('is a belief where its repair passes', async () => {
    const code = 'total = 0\nfor n in range(int(input())):\n    total += n\nprint(total)';
    const { cause, repair } = await reportOn({ code, cases: [{ input: '3', output: '6' }] });
    expect(cause).toMatchObject({ kind: 'belief', line: 2 });
    expect(repair).toEqual({ code: expect.stringContaining('+ 1'), lines: [2] });
  });

  test.each([
    ['        print(done)\n        done += 1', ['print-gives-the-value-back']],
    ['        print(done)\n        seen.append(done)\n        done += 1', []],
  ])('where a loop prints and nothing is returned, %j shows %j', async (body, ids) => {
    const code = `def f(top):\n    done, seen = 0, []\n    while done < top:\n${body}`;
    const { findings } = await mine([{ code, tests: 'assert f(2) == [0, 1]' }], tools);
    expect(findings.map(({ id }) => id)).toEqual(ids);
  });

  test('is nothing for a right program that pauses', async () => {
    const code = "from time import sleep\nprint('Ready')\nsleep(60)\nprint('Go')";
    const { run } = await reportOn({ code, cases: [{ input: '', output: 'Ready\nGo' }] });
    expect(run?.tests).toMatchObject([{ passed: true }]);
  });

  test('is the open quote in a `print`, and not Python 2', async () => {
    const { notes } = await reportOn({
      code: "print('hello)",
      cases: [{ input: '', output: 'hello' }],
    });
    expect(notes).toMatchObject([{ kind: 'syntax', message: expect.stringContaining('quote') }]);
  });

  test('is a belief where a value is dropped twice on its way up', async () => {
    const code =
      'def low(n):\n    return n\ndef middle(n):\n    low(n)\ndef top(n):\n    middle(n)';
    const { cause, repair } = await reportOn({ code, tests: 'assert top(1) == 1' });
    expect([cause?.kind, repair?.lines]).toEqual(['belief', [4, 6]]);
  });

  test('is an error, with its values, where nothing mends it', async () => {
    const { cause } = await reportOn({
      code: 'def f(xs):\n    return xs[9]',
      tests: "assert f([4]) == 'four'",
    });
    expect(cause).toMatchObject({ kind: 'error', line: 2 });
    expect(cause?.message).toContain('`xs` is `[4]`');
  });

  test('is otherwise the smallest failing test', async () => {
    const tests = asserts("f(1000) == 'thousand'", "f(2) == 'two'");
    expect((await reportOn({ code: 'def f(n):\n    return n', tests })).cause).toEqual({
      kind: 'test',
      line: 2,
      message: "`f(2)` should give `'two'`, but it gave `2`.",
    });
  });

  test('is no belief where a repair would only drop badly indented lines', async () => {
    const code = 'def f(n):\n    return n\n      print(n)';
    const { findings } = await mine([{ code, tests: 'assert f(1) == 1' }], tools);
    expect(findings.filter(({ harmful }) => harmful)).toEqual([]);
  });
});

test('a run can be stepped through, for the test that was chosen', async () => {
  const program = {
    code: 'def f(n):\n    m = n * 2\n    return m',
    tests: asserts('f(1) == 2', 'f(4) == 9'),
  };
  expect((await traceRun(program, 1, tools)).slice(-3)).toMatchObject([
    { line: 2, variables: [['n', '4']] },
    {
      line: 3,
      variables: [
        ['n', '4'],
        ['m', '8'],
      ],
    },
    { line: 3, after: true, returned: '8' },
  ]);
});

test.each([
  ['a\nb\nc', 'a\nx\nc', { lines: [2], size: 1 }],
  ['a\nb\nc', 'a\nc', { lines: [2], size: 1 }],
  ['a\nb', 'a\nx\ny\nb', { lines: [1], size: 2 }],
])('the lines that change from %j to %j', (before, after, changes) => {
  expect(lineChanges(before, after)).toEqual(changes);
});

test.each<[string, [number, string][], boolean]>([
  [
    'two pupils',
    [
      [0, 'a'],
      [1, 'a'],
    ],
    true,
  ],
  [
    'two exercises',
    [
      [0, 'a'],
      [0, 'b'],
    ],
    true,
  ],
  [
    'two attempts',
    [
      [0, 'a'],
      [0, 'a'],
    ],
    false,
  ],
])('whether a repair recurs in %s', (_, programs, recurs) => {
  const repair = { code: '', lines: [1], pattern: 'A `not` is dropped' };
  expect(
    groupRepairs(programs.map(([pupil, exercise]) => ({ pupil, exercise, repair }))),
  ).toMatchObject([{ recurs }]);
});
