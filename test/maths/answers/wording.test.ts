import { expect, test } from 'vitest';
import { diagnose } from '../../../src/explain/diagnose';

const NEXT_TWO = 'Write the next two terms.';
const BETTER_VALUE = 'Which shop is better value?';

test.each([
  ['How many faces?', '7', 'seven faces :)', 'correct'],
  ['How many faces?', '7', '7 😀', 'correct'],
  ['How many are left?', '0', 'there are none', 'correct'],
  ['How many are left?', '3', 'none', 'incorrect'],
  ['What is the root?', '0', 'none', 'unreadable'],
  ['What percentage grew?', '66.7%', '66.666...%', 'correct'],
  ['What is the value?', '0.67', '0.666...', 'correct'],
  ['What is the value?', '0.67', '0.777...', 'incorrect'],
  ['Where is the vertex?', '(2, -9)', 'the turning point (2,-9)', 'correct'],
  ['Where is the vertex?', '(2, -9)', 'min point (-2, -9)', 'incorrect'],
  ['What is the length?', '2.5', 'two point five', 'correct'],
  [NEXT_TWO, '19, 23', '19 then 23', 'correct'],
  [NEXT_TWO, '19, 23', '23 then 19', 'incorrect'],
  [NEXT_TWO, '19, 23', '5th = 19, 6th = 23', 'correct'],
  ['Put them in order.', '1, 2, 3', '1 → 2 → 3', 'correct'],
  ['Put them in order.', '1, 2, 3', '3, 1, 2 → 1, 2, 3', 'correct'],
  ['Simplify the ratio 4:6', '2:3', '4:6 → 2:3', 'correct'],
  ['Find the 5th term.', '23', 'the 5th term is 23', 'correct'],
  ['Find x and y.', 'x = 3, y = -2', 'y=-2 when x=3', 'correct'],
  ['Use the graph to find y when x = 3.', '7', 'y = 7 when x = 3', 'correct'],
  ['Use the graph to find y when x = 3.', '7', 'when x = 3, y = 8', 'incorrect'],
  ['Use the graph to find x when y = 7.', '3', 'y = 7 when x = 3', 'correct'],
  ['Write an expression for the perimeter.', '6x + 4', 'P = 4 + 6x cm', 'correct'],
  ['Write an expression for the area.', '3x + 6', '3x + 5 m^2', 'incorrect'],
  ['Write an expression for the cost.', '3m', '3 m', 'correct'],
  [BETTER_VALUE, 'A', 'shop A is cheaper', 'correct'],
  [BETTER_VALUE, 'A', 'shop B is cheaper', 'incorrect'],
  [BETTER_VALUE, 'A', 'shop B is dearer', 'unmarked'],
  ['Which statement is false?', 'A', 'A is false', 'correct'],
])('%s With the key %s, "%s" is %s', (question, correct, answer, verdict) => {
  expect(diagnose({ question, correct, answer }).verdict).toBe(verdict);
});
