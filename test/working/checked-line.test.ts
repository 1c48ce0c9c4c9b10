import { expect, test } from 'vitest';
import { checkWorking } from '../../src/explain/working';

const lastOf = (working: string, question?: string) => {
  const { start, steps } = checkWorking({ lines: working.split(' ; '), question });
  return steps.at(-1) ?? start;
};

test.each([
  ['A = bh/2 ; A = 6 × 4/2', 'given'],
  ['A = bh/2 ; b = 6, h = 4 ; A = 6 × 4/2', 'step'],
  ['2x = 8 ; y = 5', 'given'],
  ['2x = 8 ; 5 miles = 8 km', 'given'],
  ['2x = 8 ; 3 × 4 = 12', 'aside'],
  ['2x = 8 ; x is the number of pens', 'note'],
  ['Let x be the width ; 2x = 8', 'start'],
])('the last line of %s is sound, as a %s line', (working, role) => {
  expect(lastOf(working)).toMatchObject({ verdict: 'sound', role });
});

test.each([
  ['c = 10 cm', [{ maths: 'c' }, { sign: '=', maths: '10', unit: 'cm' }]],
  [
    'Area = 40 cm^2',
    [
      { maths: 'Area', upright: true },
      { sign: '=', maths: '40', unit: 'cm²' },
    ],
  ],
  [
    '£5 - 80p',
    [
      { maths: '£5', upright: true },
      { sign: '-', maths: '80', unit: 'p' },
    ],
  ],
  ['3 m × 4 m', [{ maths: '3 m × 4 m', upright: true }]],
])('keeps the units and words of %s apart from its algebra', (line, pieces) => {
  expect(lastOf(line).pieces).toMatchObject(pieces);
});

test.each([
  'Total cost = 3 × £1.20 = £3.60',
  '3x = 15 so x = 5',
  'a = 1, b = -5, c = 6',
  'x = 70°',
  'AB^2 = 25',
  '150 min = 2 hr 30 min',
  '12 : 18 = 2 : 3',
])('reads %s back as it was written', (line) => {
  expect(lastOf(line).readAs).toBe(line);
});

test.each([
  ['7 - 2x = 15 ; 2x = 8', /÷|\//],
  ['2x + 3 = 11 ; 2x = 14', /11 [-+] 3/],
])('quotes nothing in %s that the student did not write', (working, unwritten) => {
  const { message, findings } = lastOf(working);
  expect([message, ...findings.map(({ feedback }) => feedback)].join(' ')).not.toMatch(unwritten);
});

test('says when right working has not reached the answer', () => {
  expect(lastOf('10% = 8 ; 5% = 4', 'Increase 80 by 15%')).toMatchObject({
    verdict: 'sound',
    message: expect.stringContaining('yet'),
  });
});

test('names the belief behind a wrong set-up', () => {
  const question = 'A triangle has base 6 cm and height 4 cm. Find its area.';
  const { start, firstBad } = checkWorking({ question, lines: ['A = 6 × 4', 'A = 24 cm²'] });
  expect(start.findings[0]).toMatchObject({ id: 'triangle-area-is-not-halved' });
  expect(firstBad).toBe(1);
});

const many = (count: number, term: (n: number) => string) => {
  return Array.from({ length: count }, (_, index) => term(index + 2));
};

test('gives a verdict on a sum that is too long to explain', () => {
  const sum = many(149, (n) => `1/${n}`).join(' + ');
  expect(lastOf(`${sum} ; = 3`).verdict).toBe('incorrect');
});

test.each([
  [`${many(100, (n) => `(x + ${n})`).join('')} ; = x`],
  ['(x + 1)^150 = 2 ; (x + 2)^150 = 3'],
])('refuses a line that takes too much arithmetic (%#)', (working) => {
  expect(() => lastOf(working)).toThrow('too much working out');
});

test('has room for 200 lines of ordinary slips', () => {
  const lines = many(50, (n) => `x + y = ${3 * n};x - y = ${n};2x = ${2 * n};x = ${n}`).flatMap(
    (it) => it.split(';'),
  );
  expect(checkWorking({ lines }).steps).toHaveLength(199);
});
