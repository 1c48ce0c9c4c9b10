import { expect, test } from 'vitest';
import { diagnose } from '../../src/explain/diagnose';
import { WORDED } from './worded-questions';

test.each(WORDED)('%s → %s', (question, answer) => {
  expect(diagnose({ question, answer })).toMatchObject({ verdict: 'correct', findings: [] });
});

// Each has a word or a number that changes the question into one that no reader knows.
test.each([
  'A jug holds 2 litres. Half is poured out. How many ml are left?',
  'What is the next term of 1, 2, 4?',
  'Find the area of a square with a perimeter of 20 cm',
  'circumference of a circle 31.4cm radius?',
  'area of a circle 50cm diameter = ?',
  'Find the area of a rectangle with length 2 m and width 50 cm',
  'Find the area of a rectangle 8 cm by 5 cm with a 2 cm square cut out',
  'Find the area of a triangle with sides 5 cm, 6 cm and 7 cm',
  'An isosceles triangle has an angle of 40°. Find the missing angle.',
  'Which of these is not the midpoint of (0, 0) and (2, 4)?',
  'The ratio of cats to dogs is 2 : 3. There are 10 cats and 4 leave. How many dogs are there?',
  'A bag has 4 red and 3 blue beads. Two are taken. What is the probability that both are red?',
  'Estimate 38 × 5.2',
  'A coat is reduced by 20% to £40. What is the price now?',
  'A coat costs £48 including 20% VAT. How much is the VAT?',
  'There are 30 pupils in a class. 40% of them walk. How many cycle?',
  'The temperature rose by 8°C to 3°C. What was the temperature?',
  'Ann earns £12 per hour. How much does she earn in 7 days?',
  'It takes 6 minutes to boil 2 eggs. How many minutes are needed for 4 eggs?',
  'Ali says a square is a rectangle. Bea says 2 + 2 = 4. Who is correct?',
])('%s is left to the key', (question) => {
  expect(diagnose({ question, answer: '1' })).toMatchObject({
    verdict: 'unmarked',
    expected: null,
  });
});

test('an area in a unit of length is wrong', () => {
  const question = 'Find the area of a square with side 4 cm';
  expect(diagnose({ question, answer: '16 cm' }).verdict).toBe('incorrect');
});

test('a belief is behind a wrong claim only if it makes that claim come out true', () => {
  const question = 'Ali says 1/2 + 1/3 = 2/5. Bea says 0.3 × 2 = 0.6. Who is correct?';
  const ids = (answer) => diagnose({ question, answer }).findings.map(({ id }) => id);
  expect(ids('Both')).toContain('adds-tops-and-bottoms');
  expect(ids('Neither')).toEqual([]);
});

test('options that are given apart are tested in turn', () => {
  const options = ['y = 3x - 1', 'y = 1 - 2x', 'y = 2x + 7'];
  const question = 'Which of these lines is parallel to y = 2x + 1?';
  expect(diagnose({ question, options, answer: options[0] })).toMatchObject({
    verdict: 'incorrect',
    expected: 'y = 2x + 7',
  });
});

test.each([
  ['area of a rectangle length 8cm width 2cm', '16'],
  ['Area of a square side 9cm', '81'],
  ['the area of a triangle with base 6 cm and height 5 cm?', '15cm2'],
  ['perimeter of a rectangle length 8cm width 5cm', '26'],
  ['perimeter of a rectangle 4cm by 7cm =', '22 cm'],
  ['volume of a cuboid 2cm by 3cm by 4cm', '24'],
  ['area of a circle radius 3cm', '9π'],
  ['The area of a square is 81 cm². Find its side.', '9'],
  ['area of a rectangle 24cm² width 4cm find the length', '6'],
  [
    'Pencils 24p each rubbers 15p each. How much do 5 pencils and 2 rubbers cost altogether?',
    '150p',
  ],
])('in note form, %s → %s', (question, answer) => {
  expect(diagnose({ question, answer }).verdict).toBe('correct');
});
