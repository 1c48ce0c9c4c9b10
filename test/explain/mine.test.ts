import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { EXAMPLE_PROBLEMS } from '../../src/bench/mcminer/example-problems';
import { worthShowing, type Mining, type MiningMode } from '../../src/domain/mining';
import { ModelError } from '../../src/domain/model-error';
import { injectBelief, mine } from '../../src/explain/mine';
import { pythonCatalogue } from '../../src/explain/python-catalogue';
import type { LanguageModel } from '../../src/ports/language-model';
import { testParser } from '../python/test-parser';

const parser = await testParser();
const mined = (codes: string[], mode?: MiningMode, model?: LanguageModel) =>
  mine(
    codes.map((code) => ({ code })),
    { parser, mode, model },
  );

/** Gives these replies in turn, and keeps what it was asked. */
function scripted(...replies: object[]) {
  const asked: string[] = [];
  const model: LanguageModel = {
    id: 'scripted',
    async *generate({ messages }) {
      asked.push(messages.at(-1)!.content);
      const reply = replies.shift();
      if (!reply) throw new ModelError('failed', 'The model stopped.');
      yield JSON.stringify(reply);
    },
  };
  return { model, asked };
}

describe('programs that trip other tools', () => {
  const cases = readFileSync('test/fixtures/python.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const EXPECTED: [findings: string[], notes: string[]][] = [
    [[], []],
    [[], []],
    [[], ['missing-package 1']],
    [['upper-changes-the-string 4'], []],
    [[], ['curly-quotes 1']],
    [[], ['odd-character 2']],
    [[], []],
    [['while-runs-once 2'], []],
    [[], ['needs-input 2']],
    [[], ['indentation 2']],
    [[], ['python-2 2']],
  ];

  test.each(cases.map((row, index) => ({ ...row, index })))('$why', async ({ code, index }) => {
    const { findings, programs } = await mined([code]);
    expect([
      findings.map(({ id, places }) => `${id} ${places[0]!.line}`),
      programs[0]!.notes.map(({ kind, line }) => `${kind} ${line}`),
    ]).toEqual(EXPECTED[index]);
  });
});

describe('the verdict', () => {
  const habit = 'def f(number):\n    return(number + 1)';
  const plain = 'def f(number):\n    return number + 1';
  const bug = "word = 'a'\nword.upper()\nprint(word)";

  test.each<[string, string[], MiningMode, string[]]>([
    ['a benign pattern must recur', [habit], 'multi', []],
    ['twice is enough', [habit, habit], 'multi', ['return-needs-brackets']],
    ['correct use counts against it', [habit, habit, plain, plain, plain], 'multi', []],
    ['a harmful one needs only one program', [bug, plain], 'multi', ['upper-changes-the-string']],
    [
      'a student may hold several',
      [bug, bug, habit, habit],
      'multi',
      ['upper-changes-the-string', 'return-needs-brackets'],
    ],
    ['single is a plain vote', [habit, plain, plain], 'single', ['return-needs-brackets']],
    ['no programs, no verdict', [], 'multi', []],
  ])('%s', async (_, codes, mode, held) => {
    expect(await mined(codes, mode)).toMatchObject({ held, top: held[0] ?? null });
  });
});

test('finds beliefs in code that does not compile, on the lines as written', async () => {
  const code = "word = 'a'\r\nif word = 'a'\r\n    word.upper()\r\nprint(word)\r\n";
  const { findings, programs } = await mined([code]);
  expect(findings.map(({ id, places }) => [id, places[0]!.line])).toEqual([
    ['single-equals-compares', 2],
    ['upper-changes-the-string', 3],
  ]);
  expect(programs[0]!.notes).toMatchObject([{ kind: 'syntax', line: 2 }]);
});

test.each([
  ...EXAMPLE_PROBLEMS.map(({ code }) => code),
  'def fib(n):\n    if n < 2:\n        return n\n    return fib(n - 1) + fib(n - 2)',
  'def is_number(text):\n    try:\n        int(text)\n    except ValueError:\n        return False\n    return True',
  'def adder(step):\n    def add(value):\n        return value + step\n    return add',
  'class Point:\n    across: int\n    names: list[str]',
  'def last(head):\n    node = head\n    while node.next:\n        node = node.next\n    node.value = 0\n    return head',
  "import tkinter\nwindow = tkinter.Tk()\nwindow.title('Game')\nwindow.mainloop()",
  "lives = 3\nprint('life' if lives == 1 else 'lives', end='')\nscore: int",
  'def top(stack):\n    return stack and stack.pop()',
  "def greet(name):\n    print('Hello', name)\n\ngreet('Ada')",
  "words = ['b', 'a']\nprint(sorted(words, key=len), list(map(str.upper, words)))",
  "import re\nfound = re.sub('a', 'b', 'aa')\nprint(f'{found}', {'found': found}['found'])",
])('accuses nobody of %j', async (code) => {
  expect((await mined([code])).findings).toEqual([]);
});

test('never fails, whatever is cut out of a program or put into it', async () => {
  const programs = pythonCatalogue().map(({ example }) => example.wrong);
  const damage = fc.tuple(
    fc.constantFrom(...programs),
    fc.nat(150),
    fc.nat(12),
    fc.string({ maxLength: 4 }),
  );
  await fc.assert(
    fc.asyncProperty(damage, async ([code, at, cut, added]) => {
      const damaged = code.slice(0, at) + added + code.slice(at + cut);
      const lines = (await mined([damaged])).findings.flatMap(({ places }) =>
        places.map(({ line }) => line),
      );
      expect(Math.max(0, ...lines)).toBeLessThanOrEqual(damaged.split('\n').length);
    }),
    { seed: 1, numRuns: 600 },
  );
});

describe('with a language model', () => {
  const codes = ['n = 1\n\ndel n', 'm = 2\ndel m'];
  const claim = (lines: string, belief = 'Names must be deleted.') => ({
    explanation: 'It deletes.',
    belief,
    lines,
  });
  const [yes, no] = ['yes', 'no'].map((word) => ({
    reason: 'Because.',
    shows: word,
    same: word,
  })) as [object, object];

  test('McMiner-M names a belief that no record has', async () => {
    const { model, asked } = scripted(claim('1:3 2:2'), yes, yes);
    expect(await mined(codes, 'multi', model)).toMatchObject({
      top: 'new-names-must-be-deleted',
      findings: [
        {
          evidence: 'model-checked',
          places: [
            { program: 0, line: 3 },
            { program: 1, line: 2 },
          ],
        },
      ],
    });
    expect(asked[0]).toMatch(/Program 1[^]*Program 2/);
  });

  test.each([
    ['a blank line', [claim('1:2')]],
    ['a line past the end', [claim('1:3 2:9')]],
    ['a program that was not given', [claim('3:1')]],
    ['what the judge refuses', [claim('1:3'), no]],
  ])('drops a claim about %s', async (_, replies) => {
    expect(await mined(codes, 'multi', scripted(...replies).model)).toMatchObject({
      findings: [],
      model: { rejected: 1 },
    });
  });

  test('McMiner-S asks about each program, and counts rewordings as one vote', async () => {
    const { model } = scripted(claim('3'), yes, claim('1:2', 'del is required.'), yes, yes);
    const { findings } = await mined(codes, 'single', model);
    expect(findings.map(({ places }) => places.length)).toEqual([2]);
  });

  test('keeps what the rules found when the model fails', async () => {
    expect(await mined(['x = 1\nx + 1\nprint(x)'], 'multi', scripted().model)).toMatchObject({
      top: 'expression-updates-its-variable',
      model: { failure: 'The model stopped.' },
    });
  });

  const request = { code: 'n = 1', misconception: 'Names must be deleted.' };
  const rewrite = (code: string) => ({ plan: 'Delete it.', code });

  test("McInject tries once more with the judge's reason, and strips comments", async () => {
    const { model, asked } = scripted(
      rewrite('n = 2'),
      no,
      rewrite("n = '#'  # one\n# tidy\ndel n"),
      yes,
    );
    expect(await injectBelief(request, { parser, model })).toEqual({
      code: "n = '#'\ndel n\n",
      by: 'model',
    });
    expect(asked[2]).toContain('Because.');
  });

  test('McInject sets no length on its code, which would forbid new lines in xgrammar', async () => {
    const { model } = scripted(rewrite('none'));
    const generate = vi.spyOn(model, 'generate');
    await injectBelief(request, { parser, model });
    expect(generate.mock.calls[0][0].schema!.properties.code).toEqual({ type: 'string' });
  });

  test.each([[[rewrite('none')]], [[rewrite('n = 2'), no, rewrite('n = 3'), no]]])(
    'McInject can decline',
    async (replies) => {
      expect(
        (await injectBelief(request, { parser, model: scripted(...replies).model })).code,
      ).toBeNull();
    },
  );
});

describe('ordinary code', () => {
  const rows: { code: string; expect: string | null }[] = readFileSync(
    'test/fixtures/programs.jsonl',
    'utf8',
  )
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const harmfulIn = ({ findings }: Mining) =>
    findings.filter(({ harmful }) => harmful).map(({ id }) => id);

  test.each(rows)('$code shows $expect', async ({ code, expect: id }) => {
    const mining = await mined([code]);
    expect([harmfulIn(mining), mining.top]).toEqual([id ? [id] : [], id]);
  });

  test.each([
    'import turtle\nt = turtle.Turtle()\nt.forward(5)',
    'def nothing():\n    return\n    yield',
    "for digit in range(3):\n    digit = str(digit)\n    print(digit + '!')",
  ])('has no finding in %j', async (code) => {
    expect((await mined([code])).findings).toEqual([]);
  });

  test.each([
    'def both(low, high):\n    return (low > 0 and high > 0)',
    'def is_big(size):\n    if size > 9:\n        return True\n    else:\n        return False',
    'playing = True\nwhile playing == True:\n    playing = False',
    'name = str(input())\nprint(name)',
  ])('shows %j only once a second program repeats it', async (code) => {
    expect(worthShowing((await mined([code])).findings)).toEqual([]);
    expect(worthShowing((await mined([code, code])).findings)).toHaveLength(1);
  });

  test('a habit is never shown above a bug', async () => {
    const habit = 'def f(number):\n    return(number)';
    const { findings } = await mined([
      habit,
      habit,
      habit,
      "word = 'a'\nword.upper()\nprint(word)",
    ]);
    expect(findings.map(({ harmful }) => harmful)).toEqual([true, false]);
  });
});
