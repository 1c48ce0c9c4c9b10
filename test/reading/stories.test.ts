import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { diagnose } from '../../src/explain/diagnose';

// Everyday homework in British and American wording. It is model-written and model-labelled.
function rowsOf(file) {
  const text = readFileSync(new URL(`../fixtures/${file}`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

// A twist is read rightly or not at all. One with no answer leaves out something that is needed.
test.each(rowsOf('homework-twists.jsonl'))('$question is not misread', ({ question, answer }) => {
  const { verdict } = diagnose({ question, answer: answer ?? '1' });
  expect(answer === null ? ['unmarked'] : ['correct', 'unmarked']).toContain(verdict);
});

test.each(rowsOf('homework.jsonl'))('$question → $answer', ({ question, answer }) => {
  expect(diagnose({ question, answer })).toMatchObject({ verdict: 'correct', findings: [] });
});

test.each([
  ['1250', 'correct'],
  ['1.25', 'correct'],
  ['1.25 litres', 'correct'],
  ['1.25 ml', 'incorrect'],
  ['125', 'incorrect'],
])('where a story mixes units and asks for neither, %s is %s', (answer, verdict) => {
  const question = 'A jug contains 2 litres. Mia pours out 750 ml. How much is left?';
  expect(diagnose({ question, answer }).verdict).toBe(verdict);
});

// Each looks like a story that is read, but the usual calculation would be wrong for it.
test.each([
  'Tom shares 12 sweets with 3 friends. How many sweets does each get?',
  'It takes 3 minutes to boil 1 egg. How long does it take to boil 4 eggs?',
  '6 robots build a car in 4 days. How many robots can build it in 2 days?',
  'Food for 10 sailors lasts 6 days. How long will it last 15 sailors?',
  'A box of pens costs £3. How much do 5 pens cost?',
  'Ann earns £12 an hour. She works 8 hours a day. How much did she earn last week?',
  'Ann earns £60 a day. How much does she earn in 2 weeks?',
  'Pens cost 40p each. Buy one get one free. How much do 6 pens cost?',
  'A coat costs £60 after a 25% discount. What is the sale price?',
  'A coat is reduced by 20% to £40. How much was the discount?',
  'A coat costs £60. It is reduced by 15%. What was the original price?',
  'A meal costs $50. Tax is 8% and the tip is 20%. What is the total?',
  'Jo earns £2000 a month and pays 20% tax. How much does she have now?',
  'There are 30 pupils. 40% of the girls wear glasses. How many pupils wear glasses?',
  '12 pupils walk to school. 40% of the pupils walk to school. How many pupils are there?',
  'A team played 20 games and won 60% of them. How many games did they lose?',
  'Tom has 20 pens and Ann has 5 pens. What fraction of the pens does Ann have?',
  'Leo walked 2 km and Ann walked 3 km. How far did Leo walk in total?',
  'Tom has 12 sweets. Ann gets 5 sweets. How many sweets does Tom have now?',
  'Tom has 5 red pens and 3 blue pens. How many red pens does he have altogether?',
  'Jo has 5 apples and 3 apples. How many apples did she eat altogether?',
  'Zoe ate 1/4 of a pizza and Max ate 1/3 of the rest. What fraction of the pizza did they eat altogether?',
  'A shop has 50 apples. Tom buys 12 apples. How many apples does Tom have now?',
  'Sam is 10 years old and 140 cm tall. How tall will he be at 20 years?',
  'A journey takes 2 hours at 60 mph. How long does it take at 40 mph?',
  'Jo buys a pen for £2 and Al buys a book for £5. How much does Al spend?',
  'Jo buys a pen for £2 and a book for £5. How much does she spend on the book?',
  'A pen costs 40p. A ruler costs 60p. Jo buys a pen. How much change does she get from £1?',
  'Ham costs £1.20 per 100 g. Bread costs £1. What is the total cost?',
  '£500 is invested at 4% interest for 3 years. How much interest is earned?',
  'Jo saves £100 a year at 5% compound interest. How much does she have after 3 years?',
  'A price rose by £5 to £25. Find the percentage increase.',
  'A shirt costs £20 and a tie costs £25. Find the percentage increase.',
  'A shirt costs £20. It has 10% off. What is the sale price of the trousers?',
  'A jacket costs £80. The discount is 25%. How much is the tax?',
  'The temperature is 3°C. That is 5 degrees colder than yesterday. What was the temperature yesterday?',
  'After rising by 6°C, the temperature is 2°C. What was the temperature before?',
  'Tom has 20 conkers after he lost 5 conkers. How many conkers does he have now?',
  'A log is cut 4 times. It is 20 m long. How long is each piece?',
  'Posts are 2 m apart along a 20 m fence. How many posts are needed?',
  '3 shirts dry in 2 hours. How long do 6 shirts take to dry?',
  'A taxi costs £10. How much does it cost for 4 people?',
  'A bus holds 50 people. There are 3 buses. How many people are standing?',
  'Each of 4 boxes holds 6 eggs. How many eggs are broken?',
  'Tom has 12 sweets. He gives Ann 5 sweets. How many sweets does Ann have now?',
  'Ben had £20. He now has £8. How much does he have left?',
  'A car costs £9000. It loses 10% of its value in the first year. What is it worth after 3 years?',
  'A recipe for 4 people takes 30 minutes. How long does it take for 8 people?',
  'Tom bought 3 pens for £6. How much did he spend on each book?',
  'A TV costs £300 including 20% VAT. How much is the VAT?',
  'Sue has £50. She buys a bag with 20% off. How much does she pay?',
  'Tom has £30. Ann has 20% more. How much do they have altogether?',
  'Kim got 15 questions right and 5 questions wrong. What percent did she get right?',
  'A jug holds 2 litres. Mia pours in 750 ml. How much is in the jug now?',
  'Ben has £14. Amy has £5 more than Cal. How much does Amy have?',
  'Ben has £14. Amy has £5 more than Ben. How much do they have?',
  'Ben has £14. Amy has £5 more than Ben. How much do Amy and Ben have?',
  'Ben ran a race in 14 seconds. Amy was 2 seconds faster than Ben. How long did Amy take?',
  'There are 30 pupils in Year 6. 40% of Year 5 walk. How many pupils walk?',
  'Each box holds 6 eggs. Tom smashes 2 boxes. How many eggs does he have?',
  'A shirt costs £20 for members. There is 10% off for students. How much do visitors pay?',
  'Round 350p to the nearest pound.',
  'Pens cost 40p each, but pupils get them cheaper. How much do 5 pens cost?',
  'A tank holds 50 litres. It fills at 5 litres per minute but leaks. How long does it take to fill?',
  'Tom buys 3 pens at 40p each and a ruler. How much does he spend?',
  'Tom has 12 sweets. He eats 5 sweets and some crisps. How many crisps are left?',
  'Tom has 12 sweets. He eats 5 and gives some to Ann. How many sweets are left?',
  'Kim has 4 bags with 6 apples in each bag and some loose apples. How many apples does she have?',
  'Eggs cost £2 a dozen. Jo buys 24 eggs. How much does she pay?',
  'A dozen eggs cost £3. How much does Jo pay for 2 boxes?',
  'A car costs $18,000. It depreciates by 15% each year. What is its value after one year and a half?',
  'Everything is 10% off. How much would a $75 bag cost without the discount?',
])('%s is left to the key', (question) => {
  expect(diagnose({ question, answer: '1' })).toMatchObject({
    verdict: 'unmarked',
    expected: null,
  });
});

test.each([
  [
    'Omar buys a sandwich for £2.85 and a drink for 90p. How much change does he get from £5?',
    '£1.25',
  ],
  ['Which is larger, 0.45 or 0.5?', '0.5'],
  ['A rug is 3 m long and 2 m wide. What is its area?', '6 m²'],
  ['A box measures 30 cm by 20 cm by 10 cm. What is its volume?', '6000 cm³'],
  ['A lesson starts at 10:45 and ends at 11:35. How long is the lesson?', '50 minutes'],
])('%s is %s', (question, answer) => {
  expect(diagnose({ question, answer }).verdict).toBe('correct');
});

test.each([
  ['A film starts at 10:45 and ends at 12:15. How long is the film?', '1.5'],
  ['A fish tank measures 30 cm by 20 cm by 10 cm. What is its surface area?', '1600'],
  ['A rug is 3 m long and 2 m wide and oval. What is its area?', '4.7'],
])('%s may be %s', (question, answer) => {
  expect(diagnose({ question, answer }).verdict).toBe('unmarked');
});
