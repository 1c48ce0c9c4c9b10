import { describe, expect, test } from 'vitest';
import type { StudentProgram } from '../../src/domain/mining';
import { mine } from '../../src/explain/mine';
import { testParser } from '../python/test-parser';
import { testRunner } from '../python/test-runner';

const tools = { parser: await testParser(), runner: testRunner() };
const reportOn = async (program: StudentProgram) => (await mine([program], tools)).programs[0]!;
const passes = async (program: StudentProgram) =>
  (await reportOn(program)).run?.tests.map(({ passed }) => passed);

describe('a table of cases', () => {
  const cases = [{ input: '2\n3', output: '5' }];

  test.each([
    ['prompts', "a = int(input('First: '))\nb = int(input('Next: '))\nprint(a + b, '')", true],
    [
      'printed prompts',
      "print('A number')\na = int(input())\nprint('More?')\nprint(a + int(input()))",
      true,
    ],
    ['a last pause', "print(int(input()) + int(input()))\ninput('Press Enter')", true],
    ['a greeting', "print('Welcome')\nprint(int(input('A? ')) + int(input('B? ')))", true],
    [
      'a line before a last pause',
      "print(int(input()) + int(input()))\nprint('Odd')\ninput()",
      false,
    ],
    ['a main guard', "if __name__ == '__main__':\n    print(int(input()) + int(input()))", true],
    ['standard input', 'import sys\nprint(sum(int(line) for line in sys.stdin))', true],
    ['a wrong result', 'print(input() + input())', false],
    ['an extra line', 'print(5)\nprint(5)', false],
    ['one question too many', 'print(5)\nwhile True:\n    word = input()', false],
  ])('with %s', async (_, code, passed) => {
    expect(await passes({ code, cases })).toEqual([passed]);
  });

  test('does not take a result that is printed too early for a prompt', async () => {
    const code = "p = ''\nwhile p != 'secret':\n    p = input()\n    print('Welcome')";
    expect(await passes({ code, cases: [{ input: 'cat\nsecret', output: 'Welcome' }] })).toEqual([
      false,
    ]);
  });

  test.each([
    ["print('The sum is', int(input()) + int(input()))", 'The numbers are right'],
    ['a = input()\nb = input()\nprint(int(a + b))', '`input()` gives a number'],
    [
      'n = int(input())\nt = int(input())\ni = 0\nwhile i < n:\n    t += 1\ni += 1\nprint(t)',
      'line 6',
    ],
  ])('finds the cause in %j', async (code, words) => {
    expect((await reportOn({ code, cases })).cause?.message).toContain(words);
  });

  test('takes a blank result among others to mean that nothing is printed', async () => {
    const mixed = [{ input: '20', output: 'adult' }, { input: '9' }];
    const code = "if int(input()) > 17:\n    print('adult')";
    expect(await passes({ code, cases: mixed })).toEqual([true, true]);
    expect(await passes({ code: "print('adult')", cases: mixed })).toEqual([true, false]);
  });

  test.each([
    ['Cafe\u0301 3', true],
    ['Café\u00a03', true],
    [' Café 3', true],
    ['Cafe 3', false],
  ])('goes by how %j looks', async (output, passed) => {
    expect(await passes({ code: "print('Café', 3)", cases: [{ input: '', output }] })).toEqual([
      passed,
    ]);
  });

  test('counts the indents of a picture', async () => {
    const picture = [{ input: '', output: ' *\n***' }];
    expect(await passes({ code: "print('*')\nprint('***')", cases: picture })).toEqual([false]);
  });

  test('can ask for an exact match', async () => {
    expect(await passes({ code: "print(5, '')", cases, exact: true })).toEqual([false]);
    expect(await passes({ code: 'print(5)', cases, exact: true })).toEqual([true]);
  });
});

const HALF = 'def half(n):\n    return n // 2\n';

describe('a model solution', () => {
  test('supplies what a script should print', async () => {
    const solution = "print('Number?')\nprint(int(input()) * 2)";
    const cases = [{ input: '2' }, { input: '3' }];
    expect(await passes({ code: "print(int(input('n')) + 2)", solution, cases })).toEqual([
      true,
      false,
    ]);
  });

  test('supplies what a call should give', async () => {
    const solution = 'def half(n):\n    return n / 2\n';
    expect(await passes({ code: HALF, solution, tests: 'half(2)\nhalf(3)' })).toEqual([
      true,
      false,
    ]);
    expect(await passes({ code: HALF, solution: `${solution}print(half(5))` })).toEqual([false]);
  });

  test.each([
    [{ solution: 'print(1 / 0)', cases: [{ input: '' }] }, 'model solution fails'],
    [{ solution: 'print(input())' }, 'needs something to work on'],
  ])('is not held against the student when it cannot be used', async (testing, message) => {
    const { notes, cause } = await reportOn({ code: 'print(1)', ...testing });
    expect(notes).toEqual([{ kind: 'tests', message: expect.stringContaining(message) }]);
    expect(cause).toBeUndefined();
  });
});

test.each([
  [
    'pytest',
    'import half\ndef test_a():\n    assert half.half(2) == 1\ndef test_b():\n    assert half.half(3) == 1.5',
  ],
  [
    'parametrized pytest',
    "import pytest\nfrom work import half\n@pytest.mark.parametrize('n, r', [(2, 1), (3, 1.5)])\ndef test_a(n, r):\n    assert half(n) == pytest.approx(r)\n@pytest.mark.skip\ndef test_b():\n    assert False",
  ],
  [
    'pytest classes and fixtures',
    'import pytest\n@pytest.fixture\ndef odd():\n    yield 3\nclass TestHalf:\n    def test_a(self):\n        with pytest.raises(TypeError):\n            half(None)\n    def test_b(self, odd):\n        assert 1.5 == half(odd)',
  ],
  [
    'unittest',
    'import unittest\nfrom work import *\nclass T(unittest.TestCase):\n    def setUp(self):\n        self.n = 2\n    def test_a(self):\n        self.assertTrue(half(self.n))\n    def test_b(self):\n        self.assertEqual(half(3), 1.5)\nunittest.main()',
  ],
  ['doctests', '>>> n = 2\n>>> half(n)\n1\n>>> half(3)\n1.5'],
])('runs %s', async (_, tests) => {
  expect((await reportOn({ code: HALF, tests })).run?.tests).toMatchObject([
    { passed: true },
    { passed: false, got: '1', expected: expect.stringContaining('1.5') },
  ]);
});

test.each([
  "def test_it(monkeypatch, capsys):\n    monkeypatch.setattr('builtins.input', lambda _: 'Al')\n    import greet\n    assert capsys.readouterr().out == 'Hi Al\\n'",
  "from unittest.mock import patch\n@patch('builtins.print')\n@patch('builtins.input', return_value='Al')\ndef test_it(asked, said):\n    import greet\n    said.assert_called_with('Hi', 'Al')",
])('lets a test stand in for the keyboard', async (tests) => {
  expect(await passes({ code: "print('Hi', input('Name?'))", tests })).toEqual([true]);
});

test.each([
  `${HALF}\nassert half(2) == 1\nassert half(3) == 1.5\n`,
  `${HALF}\nif __name__ == '__main__':\n    assert half(2) == 1\n    assert half(3) == 1.5\n`,
  'def half(n):\n    """Halves.\n\n    >>> half(0) == 0\n    True\n    >>> half(3)\n    1.5\n    """\n    return n // 2',
])('finds the tests in %j', async (code) => {
  expect(await passes({ code })).toEqual([true, false]);
});

test('a pupil’s own wrong assert does not fail the teacher’s tests, and a guard is no test', async () => {
  expect(
    await passes({ code: `${HALF}assert half(2) == 7`, tests: 'assert half(2) == 1' }),
  ).toEqual([true]);
  expect(await passes({ code: 'n = int(input())\nassert n > 0' })).toBeUndefined();
});
