import { expect, test } from 'vitest';
import { findMaths, hasNoWords } from '../../../../src/app/components/maths/find-maths';

test.each([
  '[3/7] is less than the [2/3] you started with.',
  'Expand [3(x + 4)].',
  'Work out [2 1/3 + 1 1/4]',
  'Find [2x^2 - 1] when [x = -3]',
  'Round [3.46] to 1 decimal place.',
  'Add a [3/4] cup, then [1/2], to the 2nd bowl.',
  'A two-step question and/or £3.20 for 5cm.',
])('%s', (marked) => {
  const pieces = findMaths(marked.replaceAll(/[[\]]/g, ''));
  expect(pieces.map(({ text, isMaths }) => (isMaths ? `[${text}]` : text)).join('')).toBe(marked);
});

test('a unit is not drawn as algebra', () => {
  expect(['4 cm', '15 cm²', '4m + 2k', '\\frac{1}{2}'].map(hasNoWords)).toEqual([
    false,
    false,
    true,
    true,
  ]);
});
