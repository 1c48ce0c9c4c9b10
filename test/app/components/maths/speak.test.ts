import { expect, test } from 'vitest';
import { speak } from '../../../../src/app/components/maths/speak';
import { layOut } from '../../../../src/maths/print/layout';

test.each([
  ['2/3 + 1/4', '2 over 3 plus 1 over 4'],
  ['2 1/2', '2 and 1 over 2'],
  ['(x + 1)/2', 'fraction x plus 1 over 2 end fraction'],
  ['-4^2', 'minus 4 squared'],
  ['2^(x + 1)', '2 to the power x plus 1 end power'],
  ['3(x - 4)', '3 open bracket x minus 4 close bracket'],
  ['√(9 + 16)', 'square root of 9 plus 16 end root'],
  ['x ≤ 3', 'x is less than or equal to 3'],
])('%s is read aloud as "%s"', (typed, words) => {
  expect(speak(layOut(typed)!)).toBe(words);
});
