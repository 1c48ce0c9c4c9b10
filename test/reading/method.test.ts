import { expect, test } from 'vitest';
import { InputError } from '../../src/domain/input-error';
import { diagnose } from '../../src/explain/diagnose';

const COAT = 'A coat was £80. A sign says that everything is 15% cheaper today. What does it cost?';

test.each(['80 × 0.85', '80 x 0.85 = 68', '=80*0.85', '£80 - 15% of £80', 'Decrease 80 by 15%'])(
  'the method %s marks a question that no reader knows',
  (method) => {
    expect(diagnose({ question: COAT, method, answer: '£68' })).toMatchObject({
      verdict: 'correct',
      reading: { source: 'method' },
    });
    expect(diagnose({ question: COAT, method, answer: '£65' }).verdict).toBe('incorrect');
  },
);

test.each([
  ['How much is shaded? ![]()', '2/3 + 1/4', '3/7', 'adds-tops-and-bottoms'],
  ['Find the cost of a ticket.', '3n + 5 = 20', '25/3', 'moves-a-term-without-changing-sign'],
  ['How many are left?', '7 × 4 - 3', '28', 'stops-after-one-operation'],
])('every rule works through a method: %s', (question, method, answer, id) => {
  expect(diagnose({ question, method, answer }).findings[0]).toMatchObject({
    id,
    evidence: 'replayed',
  });
});

test('a method overrules the words, which still say how to round', () => {
  const question = 'Find the area of a square with side 4 cm. Give your answer to 1 decimal place.';
  expect(diagnose({ question, method: '10 ÷ 3', answer: '3.3' })).toMatchObject({
    verdict: 'correct',
    expected: '3.3',
  });
});

test.each(['banana', '3 +', '1 ÷ 0'])(
  'the method "%s" is refused, with how to write one',
  (method) => {
    const marking = () => diagnose({ question: COAT, method, answer: '68' });
    expect(marking).toThrow(InputError);
    expect(marking).toThrow('80 × 0.85');
  },
);

test.each([
  [
    { question: '20% of 2(3 + 1)' },
    { source: 'question', calculation: '20 ÷ 100 × (2 × (3 + 1))' },
  ],
  [
    { question: 'Find the area of a triangle with base 6 cm and height 4 cm' },
    { source: 'question', calculation: '6 × 4 ÷ 2' },
  ],
  [
    { question: COAT, method: '80 × 0.85' },
    { source: 'method', calculation: '80 × 0.85' },
  ],
  [{ question: 'Who wrote this?', correct: 'Ann' }, { source: 'key' }],
])('%j says what its verdict rests on', (question, reading) => {
  expect(diagnose({ ...question, answer: '1' }).reading).toMatchObject(reading);
});

test.each([
  ['£5 - £2.85 - 90p', '£1.25'],
  ['2 m + 30 cm', '2.3 m'],
  ['2 m ÷ 50 cm', '4'],
  ['2 m × 3 m', '6'],
  ['2 m × 3 m', '6 m²'],
])('a method may have units: %s is %s', (method, answer) => {
  expect(diagnose({ question: 'What is it?', method, answer }).verdict).toBe('correct');
});

test.each(['2 m × 30 cm', '3 kg × 90p'])('%s is refused for its units', (method) => {
  expect(() => diagnose({ question: 'What is it?', method, answer: '1' })).toThrow('mixes units');
});

test.each([
  ['Pens are 90p. What does the set cost?', '4 × 90p', '£3.60'],
  ['Pens are 90p. What does the set cost?', '4 × 90p', '360'],
  ['Pens are 90p. What does the set cost?', '4 × 0.90', '360p'],
  ['Each rope is 4m. How long are they all?', '4 × 4m', '16'],
  ['Write an expression for the cost.', '4 × 3p', '12p'],
  ['What does a pen cost?', '3p + 5 = 20', '5'],
  ['What does a pen cost?', '5p + 6 = 2p', '-2'],
])('%s By %s, %s is right', (question, method, answer) => {
  expect(diagnose({ question, method, answer }).verdict).toBe('correct');
});

test.each(['11 + 19 x 18', '11 + 18 x 19'])(
  'the rate in %s is the one that is a price',
  (method) => {
    const question =
      'A plumber wants £11 to come out, and then £19 an hour. She was here 18 hours.';
    const beliefsIn = (answer: string) =>
      diagnose({ question, method, answer }).findings.map(({ id }) => id);
    expect(beliefsIn('540')).toContain('fixed-charge-is-paid-every-time');
    expect(beliefsIn('551')).not.toContain('fixed-charge-is-paid-every-time');
  },
);
