import { expect, test } from 'vitest';
import { diagnose } from '../../src/explain/diagnose';

test.each([
  ['Add 3/8 and 1/4', '5/8'],
  ['Subtract 2x from the sum of 5x and 3', '3x + 3'],
  ['Find the difference between 3 and 10', '7'],
  ['Multiply the binomials using the FOIL method: (x + 2)(x - 9)', 'x^2 - 7x - 18'],
  ['Factor the trinomial x^2 + 9x + 14', '(x + 7)(x + 2)'],
  ['Factorize 27a^3 + b^3', '(3a + b)(9a^2 - 3ab + b^2)'],
  ['18 is what percent of 72?', '25'],
  ['12 is 30% of what number?', '40'],
  ['Find 15% more than 60', '69'],
  ['Round $2.346 to the nearest cent', '$2.35'],
  ['Solve the following problem. A pen costs 30p. How much do 4 pens cost?', '£1.20'],
  ['Factor (write your answer with the larger number first): x^2 + 5x + 6', '(x + 2)(x + 3)'],
  ['Reduce 18/24 to lowest terms', '3/4'],
  ['Write 4.2 × 10^3 in standard form', '4200'],
  ['Five-sixths of t is forty-five. Find t.', '54'],
  ['The sum of twice a number and nine is 31. Find the number.', '11'],
  ['Given y = 5x - 1 and the value of x, find y. If x = 3, what is y?', '14'],
  ['Simplify the expresion 4a + 3a', '7a'],
  ['Expand these brackets: b) 4(x + 2)', '4x + 8'],
  ['Solve 4x = 10. Type your answer as a number.', '2.5'],
  ['Solve 2x = 2x + 1. If there is no solution, type "none".', 'none'],
  [String.raw`Simplify \(3{ab}^2 \times 2a\)`, '6a^2b^2'],
  [String.raw`Simplify \(3a^2 5a^4\)`, '15a^6'],
  ['Expand (a + b)^3', 'a^3 + 3a^2b^1 + 3a^1b^2 + b^3'],
])('%s → %s', (question, answer) => {
  expect(diagnose({ question, answer })).toMatchObject({ verdict: 'correct', findings: [] });
});

test.each([
  'Solve 2x = 2x + 1. If there is no solution, type 0.',
  'Solve x^2 = 9. Enter the larger solution.',
  'Solve 3x = 12. Enter twice your answer.',
  'Simplify these: a) 2x + x b) 3x - x',
  'Find the sum of the digits of 3 × 14',
  'Find the constant term of (x + 2)(x + 3)',
  'Add 3 and 4, then square',
  'Subtract: 3 × 5',
  'Is 3 less than 5?',
  'Find the sum of 8 and 4 divided by 2',
  'y = 2x and x = 3. Find x.',
  '(1,4)(3,9)',
])('"%s" is not read as if it said less', (question) => {
  expect(diagnose({ question, answer: '1' })).toMatchObject({
    verdict: 'unmarked',
    expected: null,
  });
});
