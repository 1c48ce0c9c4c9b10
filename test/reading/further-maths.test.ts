import { expect, test } from 'vitest';
import { diagnose } from '../../src/explain/diagnose';

const TRIANGLE = 'A right-angled triangle has';

// Each row has a right answer and a wrong one, both worked out apart from the engine.
test.each([
  ['Work out 4 - |2 - 9|', '-3', '11'],
  ['Solve |2x - 1| = 7', 'x = 4 or x = -3', 'x = 4'],
  ['Solve 2|x| + 1 = 9', '±4', '±5'],
  ['Solve |x - 3| < 2', '1 < x < 5', 'x < 5'],
  ['Solve |x| = -1', 'no solution', 'x = 1'],
  ['Work out ∛(-125)', '-5', '5'],
  ['Simplify ∛54', '3∛2', '2∛3'],
  ['Simplify √(49x^4)', '7x^2', '7x^4'],
  ['Solve √(x + 2) = 5', '23', '3'],
  ['Solve √(x + 6) = x', 'x = 3', 'x = 3 or x = -2'],
  ['Solve 2^x = 32', '5', '16'],
  ['Simplify (x^2 - 9)/(x + 3)', 'x - 3', 'x + 3'],
  ['Simplify 1/x + 2/(x + 1)', '(3x + 1)/(x(x + 1))', '3/(2x + 1)'],
  ['f(x) = x^2 - 3x. Find f(-2).', '10', '2'],
  ['f(x) = 3x - 1 and g(x) = x^2. Find gf(2).', '25', '11'],
  ['f(x) = 4x + 3. Find f^-1(x).', '(x - 3)/4', '(x + 3)/4'],
  ['y is directly proportional to x. When x = 4, y = 10. Find y when x = 6.', '15', '12'],
  ['y varies inversely as x, and y = 6 when x = 2. Find y when x = 3.', '4', '9'],
  ['Find the exact value of sin 30°', '1/2', '√3/2'],
  [
    `${TRIANGLE} a hypotenuse of 10 cm and an angle of 35°. Find the opposite side.`,
    '5.74',
    '8.19',
  ],
  [
    `${TRIANGLE} an opposite side of 3 cm and an adjacent side of 7 cm. Find the angle.`,
    '23.2°',
    '66.8°',
  ],
])('%s → %s, and not %s', (question, right, wrong) => {
  expect(diagnose({ question, answer: right }).verdict).toBe('correct');
  expect(diagnose({ question, answer: wrong }).verdict).toBe('incorrect');
});
