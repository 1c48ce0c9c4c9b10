import { describe, expect, test } from 'vitest';
import { measureFalseAlarms } from '../../src/bench/false-alarms';
import { diagnose } from '../../src/explain/diagnose';
import { checkWorking } from '../../src/explain/working';
import { addClasses } from '../../src/explain/working-classes';
import { demonstrate } from '../../src/explain/catalogue';

const check = (working: string) => checkWorking({ lines: working.split(' ; ') });
const verdicts = (working: string) => check(working).steps.map(({ verdict }) => verdict);

test.each([
  '5x + 2 = 3x + 10 ; 2x = 8 ; 4 = x',
  '3(x + 2) = 12 ; x + 2 = 4 ; 2',
  '2x + 3 = 11 ; x + 1.5 = 5.5 ; x = 4',
  '-3x = 9 ; -3x/3 = 9/3 ; -x = 3 ; 0 = 3 + x ; x = -3',
  '7/x = 3 ; 7 = 3x ; x = 7/3 = 2.33',
  '3x = 2 ; x = 0.666...',
  '7x = 50 ; x ≈ 7',
  '3x^2 = 10 ; x^2 = 3.33 ; x = ±1.826',
  '1/2x = 4 ; x = 8',
  '\\frac{x}{2} + 1 = 4 ; \\frac{x}{2} = 3 ; X = 6',
  '2x + 4 = 12 ; -4 from both sides ; 2x = 8 ; x = 4 (divide by 2) ; 2(4) + 4 = 12',
  '1) 2x + 4 = 12 | -4 ; 2) 2x = 8 | :2 ; => x = 4 ✓',
  'Solve 2x + 4 = 12 ; -4   -4 ; Subtract 4: 2x = 8 ; ÷2 ; x = 8/2 ; = 4',
  '2x + 4 = 12 ; 2x = 8 -4 from both sides',
  '2x + 4 = 12 ; I took away 4 ; 2x = 8 (-4) ; x = 4',
  'x/(-4) = 8 ; x = 8 (-4) ; x = -32',
  '-2x + 1 >= 7 ; -2x >= 6 ; x <= -3 ; -3 ≥ x',
  '-3 < 2x + 1 < 7 ; -4 < 2x < 6 ; x > -2, x < 3',
  'x^2 > 9 ; x < -3 or x > 3',
  '(x - 2)(x + 3) = 0 ; x - 2 = 0 ; x = 2 ; x + 3 = 0 ; x = -3',
  'x^2 = 2 ; x = 1.41 ; x = -1.41',
  'x^2 = 25 ; x = 5 (since it is a length)',
  'x^2 - 3x + 1 = 0 ; x = (3 ± √5)/2 ; x = 2.62 or 0.38',
  '√(x + 2) = x ; x + 2 = x^2 ; x = 2 or x = -1 ; x = 2',
  '2^x = 8 ; x = 3',
  '2x + 1 = 2x + 3 ; 1 = 3 ; no solution',
  'v = u + at ; v - u = at ; a = (v - u)/t',
  'A = πr^2 ; r^2 = A/π ; r = √(A/π)',
  '3 + 4 × 2 = 3 + 8 ; = 11',
  '2 + 3 × 4 ; 3 × 4 = 12 ; 2 + 12 = 14',
])('every line is sound in %s', (working) => {
  expect(new Set(verdicts(working))).toEqual(new Set(['sound']));
  expect(check(working).firstBad).toBeNull();
});

test.each([
  ['2x + 3 = 11 ; 2x = 14', '14', 'moves-a-term-without-changing-sign'],
  ['5x + 2 = 3x + 10 ; 8x + 2 = 10', '8x', 'moves-a-term-without-changing-sign'],
  ['2x + 4 = 12 ; 2x = 12', '12', 'changes-one-side-only'],
  ['2x + 4 = 12 ; 2x + 4 - 4 = 12', '12', 'changes-one-side-only'],
  ['(x + 1)/3 = 4 ; x + 1 = 4', '4', 'changes-one-side-only'],
  ['3(x + 4) = 18 ; 3x + 4 = 18', '4', 'multiplies-only-the-first-term'],
  ['5 - 2(x - 3) = 7 ; 5 - 2x - 6 = 7', '-6', 'minus-reaches-only-the-first-term'],
  ['x/2 + 3 = 5 ; x + 3 = 10', '3', 'multiplies-only-some-terms'],
  ['2x + 6 = 10 ; x + 6 = 5', '6', 'divides-only-some-terms'],
  ['x^2 = 5x ; x = 5', '5', 'divides-by-the-unknown'],
  ['x(x - 1) = 2(x - 1) ; x = 2', '2', 'divides-by-the-unknown'],
  ['x^2 = 9 ; x = 3', '3', 'square-has-one-root'],
  ['(x - 2)(x + 3) = 0 ; x = 2', '2', 'loses-a-root'],
  ['2x = 6 ; x = 3 or x = -3', '-3', 'gains-a-root'],
  ['√(x + 2) = x ; x + 2 = x^2 ; x = 2 or x = -1', '-1', 'gains-a-root'],
  ['-2x < 6 ; x < -3', '<', 'negative-keeps-the-inequality'],
  ['-2x + 4 < 6 ; x - 2 < -3', '<', 'negative-keeps-the-inequality'],
  ['3x + 6 = 9x + 12 ; x + 2 = 3x + 12', '12', 'divides-only-some-terms'],
  ['x/2 + x/3 + 1 = 6 ; 3x + 2x + 1 = 36', '1', 'multiplies-only-some-terms'],
  ['x/2 = 3(x + 4) ; x/2 = x + 12', 'x', 'multiplies-only-the-last-term'],
  ['7 - 2x = 15 ; 2x = 8', '2x', 'drops-the-coefficients-minus-sign'],
  ['2x < -6 ; x > -3', '>', 'any-negative-turns-the-inequality'],
  ['3 < x ; x < 3', '<', 'sides-swap-but-the-sign-stays'],
  ['2(x + 3) - x ; = 2x + 3 - x', '3', 'multiplies-only-the-first-term'],
  ['2/3 + 1/4 ; 8/12 + 3/12 ; 11/24', '11/24', 'adds-tops-and-bottoms'],
  ['-5y + 4 - 4 = -2 ; -5 = -2', '-5', 'letter-goes-with-what-cancels'],
])('%s is marked at %s as %s', (working, term, id) => {
  const { steps, firstBad } = check(working);
  expect(steps.at(-1)).toMatchObject({ verdict: 'incorrect', term });
  expect(steps.at(-1)!.findings[0]!.id).toBe(id);
  expect(firstBad).toBe(steps.length + 1);
});

test.each([
  '3x = 2 ; x = 0.66',
  '4x = 1 ; x = 0.3',
  '3x = 10 ; x = 3',
  '2x = 8 ; x = 8/0',
  'x + 1000000000000 = 2000000000001 ; x = 1000000000000',
  'x^2 < 9 ; x < 3',
  '2x < 6 ; x ≤ 3',
])('%s is incorrect', (working) => {
  expect(verdicts(working)).toEqual(['incorrect']);
});

test.each([
  ['x + 4 = 8 ; x + 4 + 4 = 8 + 4', 'SUBTRACT_TO_REMOVE', '4 twice over'],
  ['x - 3 = 8 ; x - 6 = 5', 'ADD_TO_REMOVE', '-3 twice over'],
  ['2x = 8 ; 4x = 16', 'DIVIDE_TO_SIMPLIFY', 'In 2x, you used 2'],
  ['3x = 9 ; 3x - 3 = 6', 'ISOLATE_HINT', 'x is multiplied by 3'],
  ['7/x = 3 ; 49/x = 21', 'REMOVE_VARIABLE_DENOMINATOR', 'both sides by x'],
  ['2x = 8 ; 2x/2x = 8/(2x)', 'DIVIDE_TO_ISOLATE', 'Divide by 2 only'],
])('%s is unhelpful, as %s', (working, id, feedback) => {
  const [step] = check(working).steps;
  expect(step).toMatchObject({ verdict: 'unhelpful', findings: [{ id }] });
  expect(step!.findings[0]!.feedback).toContain(feedback);
});

test('blames a slip once, and steps over what it cannot read', () => {
  expect(verdicts('3(x + 4) = 18 ; 3x + 4 = 18 ; 3x = banana ;  ; 3x = 14 ; x = 4.67')).toEqual([
    'incorrect',
    'unreadable',
    'blank',
    'sound',
    'sound',
  ]);
});

test('gives both readings of y + 5 = -2 → y = -3, and a question that separates them', () => {
  const { findings, question } = check('y + 5 = -2 ; y = -3').steps[0]!;
  const rivals = findings.filter(({ evidence }) => evidence === 'replayed');
  expect(rivals.length).toBeGreaterThanOrEqual(2);

  const right = diagnose({ question: question!, answer: '0' }).expected;
  const [first, second] = rivals.map(({ id, combinedWith }) => {
    return (demonstrate(id, question!) ?? demonstrate(combinedWith?.id ?? id, question!))?.answer;
  });
  expect(first ?? right).not.toBe(second ?? right);
});

test("reads a tutor's move as applying to the whole of each side", () => {
  const lines = ['x/2+3=5', 'x/2+3*2=5*2'];
  expect(checkWorking({ lines, actions: ['MUL_SIDE'] }).steps[0]!.verdict).toBe('sound');
  expect(checkWorking({ lines }).steps[0]!.verdict).toBe('incorrect');
});

test('takes a new equation on trust, and checks what is made of it', () => {
  expect(check('x + y = 5 ; x - y = 1 ; 2x = 6').steps).toMatchObject([
    { verdict: 'sound', role: 'given' },
    { verdict: 'sound', role: 'step' },
  ]);
});

test('writes decimals as the student does', () => {
  const lines = ['x + 1,5 = 4', 'x = 5,5'];
  const { steps } = checkWorking({ lines }, { settings: { decimal: 'comma' } });
  expect(steps[0]).toMatchObject({ verdict: 'incorrect', readAs: 'x = 5,5', term: '5,5' });
});

test.each([
  [[' ', ''], 'empty'],
  [Array(201).fill('x = 1'), '200 lines'],
  [['x = 1', `x = ${'1+'.repeat(1001)}1`], '2,000 characters'],
  [['x^2 = 9', `(x-2)√(x-3)${' = 0'.repeat(200)}`], '30 equals signs'],
  [['x = 1', 'x = 9^9^9'], '1,000 digits'],
])('refuses input past a limit (%#)', (lines, message) => {
  expect(() => checkWorking({ lines })).toThrow(message);
});

test('calls no line of 400 correct solutions incorrect', () => {
  const { failures, lines } = measureFalseAlarms(400, 11);
  expect(failures).toEqual([]);
  expect(lines).toBeGreaterThan(1000);
});

describe('the classifier', () => {
  const saying = (name: string, score: number) => ({ classify: async () => ({ [name]: score }) });
  const unexplained = check('3x - 7 = 8 ; 3x = 16 ; x = 16/3');

  test('suggests a class where no rule explains a line, and leaves sound lines alone', async () => {
    const { steps } = await addClasses(unexplained, saying('Miscounts', 0.9));
    expect(steps[0]!.findings).toMatchObject([{ id: 'Miscounts', evidence: 'suggested' }]);
    expect(steps[1]).toEqual(unexplained.steps[1]);
  });

  test('keeps the class that says only that the lines differ, and suggests nothing', async () => {
    const { steps } = await addClasses(unexplained, saying('EXPRESSION_NOT_EQUIVALENT', 0.9));
    expect(steps[0]!.findings).toEqual([]);
    expect(JSON.stringify(steps[0])).toContain('EXPRESSION_NOT_EQUIVALENT');
  });

  test.each([
    ['is unsure', 'EXPRESSION_NOT_EQUIVALENT', 0.6],
    ['names a slip that the numbers rule out', 'WRONG_OPERATION', 0.99],
    ['takes an incorrect step for a valid one', 'FOCUS_ON_VARIABLE', 0.99],
  ])('stays quiet when it %s', async (_, name, score) => {
    expect(await addClasses(unexplained, saying(name, score))).toEqual(unexplained);
  });
});

test.each(['7 ≡ 1 (mod 3)', '7 \\equiv 1 \\pmod{3}', '17 = 2 mod 5'])(
  'the congruence %s is not called wrong',
  (line) => {
    expect(check(`1 + 1 = 2 ; ${line}`).steps).toMatchObject([{ verdict: 'sound', role: 'note' }]);
  },
);
