import { describe, expect, test } from 'vitest';
import { diagnose } from '../../src/explain/diagnose';

const verdict = (question, answer, more = {}, settings = {}) =>
  diagnose({ question, answer, ...more }, settings).verdict;

test.each([
  ['Work out 3/4 + 1/8', '0.875', 'correct'],
  ['Simplify 6/8', '6/8', 'wrong-form'],
  ['Expand 2(x + 3)', '6 + 2X', 'correct'],
  ['Expand 2(x + 3)', '2(x + 3)', 'wrong-form'],
  ['Factorise 4x + 8', '2(2x + 4)', 'wrong-form'],
  ['Round 3.596 to 2 decimal places', '3.6', 'wrong-form'],
  ['Round 3.596 to 2 decimal places', '3.60', 'correct'],
  ['Solve x^2 = 9', 'x = ±3', 'correct'],
  ['Solve 2x + 1 < 7', '3 > x', 'correct'],
  ['Solve -3 < 2x + 1 < 7', '-2 < x < 3', 'correct'],
  ['Write 0.4 as a percentage', '40', 'wrong-form'],
  ['Find 20% of £80', '1600p', 'correct'],
  ['input → + 1/2x → output. The input is n. What is the output?', 'n', 'unmarked'],
  ['Work out 25.21 × 0', '25.21', 'incorrect'],
  ['Find 20% of £80', '£1/0', 'incorrect'],
  ['Share £20 in the ratio 1:3', '£5 : £15/0', 'incorrect'],
  ['\\( \\frac{1}{2} \\times 3 = \\)', '1 1/2', 'correct'],
  ['Work out 5 × 5', '25 sweets', 'correct'],
  ['Work out 5 × 5', '25 tenths', 'incorrect'],
  ['Work out 5 × 5', 'Twenty-five', 'correct'],
  ['Work out 2 + 3', 'two three', 'unreadable'],
  ['Work out 61 × 50', 'three thousand and fifty', 'correct'],
  ['Work out 500 × 5000', '2.5 million', 'correct'],
  ['1/2 + 1/4', 'three quarters', 'correct'],
  ['1/4 + 1/4', 'a half', 'correct'],
  ['Write fifty-six in digits', 'fifty-six', 'unreadable'],
  ['A rectangle is 3 cm by 5 cm. What is its area?', '15 square centimetres', 'correct'],
  ['A circle has radius 3 cm. What is the area of half of it?', '4.5π', 'unmarked'],
  ['A price goes from £50 to £40. Find the percentage change.', 'a decrease of 20%', 'correct'],
  ['A price goes from £50 to £40. Find the percentage change.', '20% increase', 'incorrect'],
  ['To solve 3x = 12, what do you do?', 'divide by 3', 'unmarked'],
  ['Find the distance between (1, 2) and (4, 6). What is the first bracket?', '3', 'unmarked'],
  ['1/0', '5', 'unmarked'],
  ['Work out 85 minutes + 65 minutes', '2 hours and 30 minutes', 'correct'],
  ['2 + 2', '', 'blank'],
  ['2 + 2', 'idk', 'unreadable'],
  ['2 + 2', '4 +', 'unreadable'],
  ['How tall is the tower?', '12', 'unmarked'],
])('%s answered with "%s" is %s', (question, answer, expected) => {
  expect(verdict(question, answer)).toBe(expected);
});

test('the decimal setting settles a comma before three digits', () => {
  expect(verdict('6000 × 2', '12,000')).toBe('ambiguous');
  expect(verdict('6000 × 2', '12,000', {}, { decimal: 'point' })).toBe('correct');
  expect(verdict('6000 × 2', '12,000', {}, { decimal: 'comma' })).toBe('incorrect');
  expect(diagnose({ question: '0,3 × 0,2', answer: '' }, { decimal: 'comma' }).expected).toBe(
    '0,06',
  );
});

describe('a key', () => {
  test('marks a question that the engine cannot read, by value', () => {
    expect(verdict('How tall is the tower?', '1200 cm', { correct: '12 m' })).toBe('correct');
    expect(verdict('Name the shape', 'A Kite', { correct: 'kite' })).toBe('correct');
  });

  test('that differs from a calculation is pointed out, and both are accepted', () => {
    const diagnosis = diagnose({ question: '6 + 7', answer: '14', correct: '14' });
    expect(diagnosis).toMatchObject({
      verdict: 'correct',
      message: expect.stringContaining('check the key'),
    });
    expect(verdict('6 + 7', '13', { correct: '14' })).toBe('correct');
  });

  test('that differs from a reading of words overrules it', () => {
    const question = 'Find the area of a square with side 4 cm';
    expect(diagnose({ question, answer: '16', correct: '20' })).toMatchObject({
      verdict: 'incorrect',
      expected: null,
    });
  });
});

test('a question is left unmarked when no option has the engine’s answer', () => {
  const question = 'Convert 3 m to cm';
  expect(verdict(question, '30', { options: ['30', '300'] })).toBe('incorrect');
  expect(verdict(question, '30', { options: ['30', '3000'] })).toBe('unmarked');
});

test.each([
  ['2,000 characters', '1 + '.repeat(600) + '1'],
  ['600 numbers, letters and signs', `1/${'π'.repeat(1900)} + 1`],
  ['50 levels', `${'('.repeat(51)}1${')'.repeat(51)} + 1`],
  ['1,000 digits', `${'9'.repeat(1001)} + 1`],
  ['1,000 digits', '9^9^9'],
  ['20,000 characters', 'word '.repeat(5000)],
])('input past the limit of %s is refused by name', (limit, question) => {
  expect(() => diagnose({ question, answer: '1' })).toThrow(limit);
});

test.each([
  ['2/3 + 1/4', '3/7', '2/3'],
  ['Solve 2x + 3 = 11', '7', 'Put x = 7 back in'],
  ['Expand 3(x + 2)', '3x + 2', 'Try x = 3'],
  ['Find the mean of 2, 4, 9', '15', 'between the smallest and the largest'],
])('%s = %s is shown to be impossible', (question, answer, reason) => {
  expect(diagnose({ question, answer }).senseCheck).toContain(reason);
});

test.each([
  ['Solve 2x + 3 = 11', 'x = 7', 'x = 7'],
  ['2/4 + 4/8', '1/2', '1/2'],
  ['Expand -2(x + 3)', '6 - 2x', '6 - 2x'],
])('the path for %s ends at the student’s %s', (question, answer, last) => {
  const { steps } = diagnose({ question, answer }).findings[0];
  expect(steps.at(-1)!.maths).toBe(last);
  expect(steps.filter(({ mistake }) => mistake)).toHaveLength(1);
});
