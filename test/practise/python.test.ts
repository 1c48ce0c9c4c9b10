import { expect, test } from 'vitest';
import { pythonCatalogue } from '../../src/explain/python-catalogue';
import { predictionsFor } from '../../src/practise/python/predictions';
import { pythonSource } from '../../src/practise/python/python-source';

const source = pythonSource();
const verdictOn = (code: string, answer: string) =>
  source.mark({ source: 'python', text: '', code }, answer).diagnosis.verdict;

test('every program tells its right output from the believed one', () => {
  for (const { code, prints, believed } of pythonCatalogue().flatMap(predictionsFor)) {
    expect([verdictOn(code, prints), verdictOn(code, believed)], code).toEqual([
      'correct',
      'incorrect',
    ]);
  }
});

test.each([
  ['print(list(range(3)))', '0 1 2', 'correct'],
  ['print(list(range(3)))', '[0,1,2]', 'correct'],
  ['print(5 < 5)', 'false', 'correct'],
  ["print('cat'[1])", '"a"', 'correct'],
  ["print('Level ' + 2)", 'It gives an error', 'correct'],
  ['print(4 + 8 / 2)', '8', 'correct'],
  ['print(6 / 2)', '3', 'incorrect'],
  ["word = 'hi'\nword.upper()\nprint(word)", 'HI', 'incorrect'],
  ["word = 'hi'\nword.upper()\nprint(word)", 'Hi', 'ambiguous'],
  ['print(6 / 2)', ' ', 'blank'],
])('for %j, “%s” is %s', (code, answer, verdict) => {
  expect(verdictOn(code, answer)).toBe(verdict);
});

test('every belief has at least three programs, as one match is never enough to name it', () => {
  const few = pythonCatalogue().filter((entry) => predictionsFor(entry).length < 3);
  expect(few.map(({ id }) => id)).toEqual([]);
});
