import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/domain/random';
import { diagnose } from '../../src/explain/diagnose';
import { freshQuestion } from '../../src/explain/catalogue';
import { SOLVER } from '../../src/maths/work/solved';
import { MATHS_CATALOGUE } from '../../src/misconceptions/maths/catalogue';
import { TOPICS } from '../../src/reading/read-in-words';
import { sourcesOf } from '../../src/reading/source';
import { understand } from '../../src/reading/understand';
import { wordingOf } from '../../src/reading/wording';
import { unlessStuck } from '../../src/maths/unworkable';
import { WORDED } from './worded-questions';

// Twisted and dressed-up questions, each with its right answer. They are model-written and model-labelled.
const cases = readFileSync(new URL('../fixtures/questions.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(cases)('$question → $answer is $expect', ({ question, answer, expect: wanted }) => {
  const { verdict, findings } = diagnose({ question, answer });
  expect(wanted === 'correct' ? ['correct'] : ['correct', 'ambiguous', 'unmarked']).toContain(
    verdict,
  );
  expect(findings).toEqual([]);
});

const questions = [
  ...WORDED.map(([question]) => question),
  ...MATHS_CATALOGUE.map(({ id }, seed) => freshQuestion(id, seed)),
];
const readingsOf = (question) =>
  understand({ question }).readings.map(({ task }) => SOLVER.describe(task));

test('with its verb left out, a question is read the same way or not at all', () => {
  const shortened = questions.map((one) => [
    one,
    one.replace(/^(?:find|what is|work out) the /i, ''),
  ]);
  const cases = shortened.filter(([whole, short]) => whole !== short);
  expect(cases.length).toBeGreaterThan(50);
  for (const [whole, short] of cases)
    expect([[], readingsOf(whole)], short).toContainEqual(readingsOf(short));
});

const BEFORE = [
  '',
  '3. ',
  '12) ',
  'Q4 ',
  'Question 7: ',
  '(b) ',
  '2(a) ',
  '5. (c) (ii) ',
  '• ',
  'Do not use a calculator. ',
];
const AFTER = [
  '',
  ' [2 marks]',
  ' (1 mark)',
  ' [3]',
  '\nShow your working.',
  '\nAnswer: ________',
  '\n(Total for Question 3 is 2 marks)',
  ' *',
];
const SCENERY = [
  'It is a sunny day.',
  'Maya is doing her homework.',
  'The teacher has a nice hat.',
  'Our school is near a river.',
  'Tim likes football.',
];
const TWISTS = [
  'Then 7 more are added.',
  'Half of it is lost.',
  'This happens twice.',
  'Another one is taken away.',
  'It is then doubled.',
  'The same is done each day for a week.',
  'What is left is shared equally.',
  'Ignore the smallest number.',
  'A tenth of that is wasted.',
];

describe('over every reader', () => {
  test('these questions reach every topic', () => {
    const wordings = questions.map((question) => wordingOf(sourcesOf(question, {})[0], []));
    const unreached = TOPICS.filter(
      (topic) =>
        !wordings.some((one) => topic.mentions.test(one.all) && unlessStuck(() => topic.read(one))),
    );
    expect(unreached.map(({ mentions }) => mentions)).toEqual([]);
  });

  test('what a worksheet adds keeps the reading', () => {
    const random = seededRandom(1);
    for (const question of questions) {
      for (let draw = 0; draw < 3; draw++) {
        const dressed = random.pick(BEFORE) + question + random.pick(AFTER);
        expect.soft(readingsOf(dressed), dressed).toEqual(readingsOf(question));
      }
    }
  });

  test('a sentence that has no part in it keeps the reading', () => {
    const random = seededRandom(2);
    for (const question of questions) {
      const scenery = random.pick(SCENERY);
      for (const longer of [`${scenery} ${question}`, `${question}\n${scenery}`]) {
        expect.soft(readingsOf(longer), longer).toEqual(readingsOf(question));
      }
    }
  });

  test('an added quantity or twist changes the reading, or leaves it unread', () => {
    const random = seededRandom(3);
    for (const question of questions) {
      const [reading] = readingsOf(question);
      expect(reading, question).toBeDefined();
      const twist = random.pick(TWISTS);
      const within = question.replace(/(?<=\.) (?=[A-Z][^.]*[.?]?$)|^/, ` ${twist} `);
      for (const twisted of [within, `${question}\n${twist}`]) {
        expect.soft(readingsOf(twisted), twisted).not.toContain(reading);
      }
    }
  });
});

test.each([
  ['A rectangle is 8 cm long. Its width is 3 cm less than its length. Find its area.', '“less”'],
  ['A rectangle is 8 cm long and 5 cm wide. Find the area of 6 of them.', 'the 6'],
  [
    'The ratio of cats to dogs is 3 : 4. There are 12 cats. How many legs do the dogs have?',
    '“legs”',
  ],
  [
    'A train leaves at 10:45 and takes 40 minutes. It is a long trip. What time does it arrive?',
    '“trip”',
  ],
])('%s says what it could not account for', (question, named) => {
  const { verdict, message, reading } = diagnose({ question, answer: '1' });
  expect({ verdict, reading }).toEqual({ verdict: 'unmarked', reading: null });
  expect(message).toContain(named);
});

describe('a reading in doubt', () => {
  const question = 'A rectangle, sketched hastily, is 8 cm long and 5 cm wide. Find its area.';

  test('stands when it gives the key, and then explains wrong answers', () => {
    expect(diagnose({ question, answer: '13' }).verdict).toBe('unmarked');
    const { reading, findings } = diagnose({ question, answer: '13', correct: '40' });
    expect(reading).toMatchObject({ source: 'key', calculation: '8 × 5' });
    expect(findings[0].id).toBe('area-adds-the-lengths');
  });

  test('stands when only a word is unknown, and an option has its answer', () => {
    expect(diagnose({ question, answer: '40', options: ['13', '40'] }).verdict).toBe('correct');
  });

  test('is not confirmed by the option that misses the twist', () => {
    const twisted =
      'A rectangle is 8 cm long. Its width is 3 cm less than its length. Find its area.';
    expect(diagnose({ question: twisted, answer: '40', options: ['24', '40'] }).verdict).toBe(
      'unmarked',
    );
  });
});

test('a final (2) may be marks or maths, so the student is asked', () => {
  expect(diagnose({ question: 'Work out 2/3 + 1/4 (2)', answer: '11/12' })).toMatchObject({
    verdict: 'ambiguous',
    findings: [],
    questionReadAs: expect.arrayContaining(['Work out 2/3 + 1/4']),
  });
});

test.each(['What is the value of LCD', 'Simplify 3 egg + 4 egg', 'Find the GCF'])(
  'the words of "%s" are not a product of letters',
  (question) => expect(understand({ question }).readings).toEqual([]),
);
