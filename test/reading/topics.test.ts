import { expect, test } from 'vitest';
import { diagnose } from '../../src/explain/diagnose';

const TABLE = String.raw`\begin{tabular}{|c|c|} \hline x & -2 \\ \hline y & \( \bigstar \) \\ \hline \end{tabular}`;

// Each right answer here was worked out apart from the engine.
test.each([
  ['How many grams are in 2.5 kg?', '2500 g'],
  ['1 m^2 = □ cm^2', '10000'],
  ['Convert 2 hours and 15 minutes to minutes', '135'],
  ['A bus leaves at 11:50 and takes 85 minutes. What time does it arrive?', '1:15 pm'],
  ['What is the next term of 2, 6, 18, 54?', '162'],
  ['What is the next term of 1, 4, 9, 16?', '25'],
  ['Find the nth term of 9, 7, 5, 3', '11 - 2n'],
  ['The 2nd term of a linear sequence is 5. The 5th term is 14. What is the 9th term?', '26'],
  [`Here is a table of values for y = x^2 - x. ${TABLE} What should replace the star?`, '6'],
  ['x_{n+1} = 2x_n + 1, with x_1 = 3. What is x_3?', '15'],
  ['(x + 4)(x - 1) = x^2 △ x ○. What replaces the triangle?', '+3'],
  ['Complete the square for x^2 - 4x + 7', '(x - 2)^2 + 3'],
  ['I think of a number, halve it and add 3. The answer is 10. What is my number?', '14'],
  ['Make a the subject of v = u + at', 'a = (v - u)/t'],
  ['Solve 2x + y = 7 and x - y = 2', 'y = 1, x = 3'],
  ['Solve x^2 - x - 2 > 0', 'x > 2 or x < -1'],
  ['Where does y = x^2 - 4 cross the x-axis?', '(2, 0) and (-2, 0)'],
  ['What is the area of the shape? ![A triangle with base 9 cm and height 4 cm]()', '18 cm²'],
  ['A rectangle has a perimeter of 20 cm. Its length is 7 cm. What is its width?', '3 cm'],
  ['Find the area of a circle with radius 3 cm', '28.26'],
  ['Find the volume of a cylinder with radius 2 cm and height 5 cm', '20π'],
  ['A quadrilateral has angles of 80°, 100° and 65°. Find the fourth angle.', '115°'],
  ['What is each interior angle of a regular hexagon?', '120'],
  ['Find the distance between (1, 1) and (4, 5)', '5'],
  ['Find the equation of the line through (0, 1) and (2, 5)', '2y - 4x = 2'],
  ['Rotate the point (2, 5) by 90° anticlockwise about the origin', '(-5, 2)'],
  ['Translate the point (2, 5) 3 left and 1 up', '(-1, 6)'],
  [
    'Ali and Bea share money in the ratio 2 : 5. Bea gets £30 more than Ali. How much does Ali get?',
    '£20',
  ],
  ['A cyclist travels for 3 hours at 12 mph. How far does she go?', '36 miles'],
  ['After an increase of 25%, a price is £50. What was the original price?', '£40'],
  [
    'A bag has 2 red, 3 blue and 5 green beads. What is the probability of not picking blue?',
    '0.7',
  ],
  ['The values 0, 1, 2 have frequencies 2, 3, 5. Find the mean.', '1.3'],
  ['Put 0.3, 1/4, 0.28 in order, smallest first', '0.25, 0.28, 0.3'],
  ['Which is the largest: 0.7, 0.65, 0.095?', '0.70'],
  ['Write one million two hundred thousand and five in digits', '1200005'],
  ['Estimate 38 × 5.2 by rounding to 1 significant figure', '200'],
  ['Ali says 2/5 > 1/2. Bea says 3(x + 1) = 3x + 3. Who is correct?', 'Bea'],
  ['Ali says 51 is prime. Bea says 20% of 30 is 5. Who is right?', 'neither of them'],
])('%s → %s', (question, answer) => {
  expect(diagnose({ question, answer })).toMatchObject({ verdict: 'correct', findings: [] });
});

// Each has a word or a number that changes the question into one that no reader knows.
test.each([
  'A jug holds 2 litres. Half is poured out. How many ml are left?',
  'What is the next term of 1, 2, 4?',
  'Find the area of a square with a perimeter of 20 cm',
  'Find the area of a rectangle with length 2 m and width 50 cm',
  'Find the area of a rectangle 8 cm by 5 cm with a 2 cm square cut out',
  'Find the area of a triangle with sides 5 cm, 6 cm and 7 cm',
  'An isosceles triangle has an angle of 40°. Find the missing angle.',
  'Which of these is not the midpoint of (0, 0) and (2, 4)?',
  'The ratio of cats to dogs is 2 : 3. There are 10 cats and 4 leave. How many dogs are there?',
  'A bag has 4 red and 3 blue beads. Two are taken. What is the probability that both are red?',
  'Estimate 38 × 5.2',
  'Ali says a square is a rectangle. Bea says 2 + 2 = 4. Who is correct?',
])('%s is left to the key', (question) => {
  expect(diagnose({ question, answer: '1' })).toMatchObject({
    verdict: 'unmarked',
    expected: null,
  });
});

test('an area in a unit of length is not yet right', () => {
  const question = 'Find the area of a square with side 4 cm';
  expect(diagnose({ question, answer: '16 cm' }).verdict).toBe('wrong-form');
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
