import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fullCatalogue } from '../../src/explain/full-catalogue';
import { yearsOf } from '../../src/misconceptions/school-years';
import { searchOver } from '../../src/retrieval/catalogue-search';

const search = searchOver(fullCatalogue());
const firstThree = (words: string) =>
  search(words)
    .slice(0, 3)
    .map(({ id }) => id);

/** Model-written, before the search was. Each has the entries that would satisfy it. */
const SEARCHES = readFileSync('test/fixtures/teachers-searches.txt', 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' | '));

test('nine in ten of teachers’ searches have a right entry in the first three', () => {
  const missed = SEARCHES.filter(
    ([words, ids]) => !firstThree(words).some((id) => ids.split(' ').includes(id)),
  );
  expect(SEARCHES).toHaveLength(60);
  expect(missed.filter((one) => SEARCHES.indexOf(one) < 5)).toEqual([]);
  expect(
    missed.length,
    missed.map(([words]) => `${words}: ${firstThree(words)}`).join('\n'),
  ).toBeLessThanOrEqual(6);
});

test('a misspelt or half-typed word still finds its entry, and nonsense finds none', () => {
  expect(firstThree('pythagorus')[0]).toContain('pythagoras');
  expect(firstThree('perim')[0]).toContain('perimeter');
  expect(search('zzyzx')).toEqual([]);
});

test('every topic has its school years', () => {
  expect(
    fullCatalogue()
      .filter((entry) => !yearsOf(entry))
      .map(({ topic }) => topic),
  ).toEqual([]);
});
