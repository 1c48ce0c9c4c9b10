import { expect, test } from 'vitest';
import { measureWrongSteps } from '../../src/bench/wrong-steps';
import { checkWorking } from '../../src/explain/working';

function replayed(before: string, after: string): string[] {
  const [step] = checkWorking({ lines: [before, after] }).steps;
  expect(step.verdict).toBe('incorrect');
  return step.findings.filter(({ evidence }) => evidence === 'replayed').map(({ id }) => id);
}

test.each([
  ['x = -21/-3', 'x = -7', 'negative-times-negative-is-negative'],
  ['-17/7 = t', '2.43 = t', 'one-negative-gives-a-positive'],
  ['20 = 13 - 6m - 13', '20 = 6m', 'minus-goes-with-what-cancels'],
  ['12k + 5 - 5 = 31 - 5', '12 = 31 - 5', 'letter-goes-with-what-cancels'],
  ['13w/13 = 40/13', '1 = 40/13', 'dividing-removes-the-letter'],
  ['(3x - 11x)/7 = 4', '8x/7 = 4', 'subtraction-has-no-order'],
  ['5(x + 18/-3) = 4', '5(x + 6) = 4', 'one-negative-gives-a-positive'],
])('a slip in one part of %s is replayed from %s', (before, after, id) => {
  expect(replayed(before, after)).toContain(id);
});

test.each([
  ['x = -21/-3', 'x = 38'],
  ['-17/7 = t', '2.61 = t'],
  ['12k + 5 - 5 = 31 - 5', '12 = 40'],
])('nothing is named for %s followed by %s', (before, after) => {
  expect(replayed(before, after)).toEqual([]);
});

test('a slip beside a copied side is not put down to moving a term', () => {
  expect(replayed('-3k = 5 - (-11)', '-3k = -6')).toEqual(['subtracting-a-negative-subtracts']);
});

test('the benchmark counts wrong rewrites only, beside arbitrary changes to them', () => {
  const { real, arbitrary, failures } = measureWrongSteps([
    { before: 'x=-210/-3', after: 'x=-70' },
    { before: 'x=-210/-3', after: 'x=381' },
    { before: 'x=-210/-3', after: 'x=70' },
    { before: '2x+1=7', after: '2x+1*2=7*2', action: 'MUL_SIDE' },
  ]);
  expect(real).toEqual({ incorrect: 2, replayed: 1 });
  expect(arbitrary).toEqual({ incorrect: 6, replayed: 0 });
  expect(failures).toMatchObject([{ answer: 'x=381' }]);
});
