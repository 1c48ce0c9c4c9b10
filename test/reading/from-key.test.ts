import { expect, test } from 'vitest';
import { diagnose } from '../../src/explain/diagnose';
import { likelyDistractors } from '../../src/explain/distractors';

test.each([
  [
    'A baker bakes seven trays of 24 buns and then drops 15. How many can she sell?',
    '153',
    '7 × 24 - 15',
  ],
  [
    'Ravi, who is 11, scored 48 points on Friday and 37 on Sunday. How many did he score?',
    '85',
    '48 + 37',
  ],
  [
    'A tap drips, and in a minute 3 litres escape. How much escapes in 2 hours?',
    '360 litres',
    '3 × 60 × 2',
  ],
  ['Lena has twice as many stamps as Omar, who has 46. How many has Lena got?', '92', '46 × 2'],
  [
    'A hall seats 1,250. Some 36% of its seats are booked. How many is that?',
    '450',
    '36 ÷ 100 × 1250',
  ],
  ['A ferry can take 45 cars. How many crossings must it make for 310 cars?', '7', '310 ÷ 45'],
])('%s has its method recovered from the key', (question, correct, calculation) => {
  expect(diagnose({ question, correct, answer: correct })).toMatchObject({
    verdict: 'correct',
    expected: null,
    reading: { source: 'key', calculation },
  });
});

const BUNS = {
  question: 'A baker bakes 7 trays of 24 buns and then drops 15. How many can she sell?',
  correct: '153',
};

test.each([
  [BUNS, '183', 'adds-instead-of-subtracting'],
  [BUNS, '168', 'stops-after-one-operation'],
  [
    { question: 'Pia, with 62 conkers, has 17 more than Kit. How many has Kit?', correct: '45' },
    '79',
    'keyword-chooses-the-operation',
  ],
  [
    { question: 'Ravi, who is 11, scored 48 and then 37. How many points is that?', correct: '85' },
    '96',
    'every-number-must-be-used',
  ],
  [
    {
      question: 'A ferry takes 45 cars. How many crossings must it make for 1310 cars?',
      correct: '30',
    },
    '29',
    'remainder-ignores-the-story',
  ],
  [
    {
      question: 'Boots were £64, and today everything is 15% cheaper. How much are they?',
      correct: '£54.40',
    },
    '£9.60',
    'gives-only-the-change',
  ],
])('%j answered with %s is replayed', (question, answer, id) => {
  expect(diagnose({ ...question, answer }).findings[0]).toMatchObject({ id, evidence: 'replayed' });
});

test('a recovered method gives distractors, and the right way', () => {
  expect(likelyDistractors(BUNS).length).toBeGreaterThan(0);
  expect(diagnose({ ...BUNS, answer: '1' }).working.at(-1)?.maths).toBe('153');
});

test('where two calculations give the key, it asks', () => {
  const question = 'There are 4 socks, and each drawer swallows 2. How many drawers are used?';
  const { reading, findings } = diagnose({ question, correct: '2', answer: '8' });
  expect(reading?.calculation).toBeUndefined();
  expect(reading?.candidates).toContain('4 ÷ 2');
  expect(findings).toEqual([]);
});

test.each([
  ['In which of the years 1066 and 1215 was the charter sealed?', '1215'],
  ['A shape has 3 long sides and 2 short ones. What is it called?', 'pentagon'],
  ['How many edges has a solid with 7 faces, if 2 of them are pentagons?', '15'],
])('%s has no calculation made up for it', (question, correct) => {
  expect(diagnose({ question, correct, answer: '9' }).reading?.calculation).toBeUndefined();
});
