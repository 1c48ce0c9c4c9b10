import { expect, test } from 'vitest';
import { searchCatalogue } from '../../../../src/app/screens/catalogue/search-catalogue';

const ENTRIES: any[] = [
  { id: 'a', topic: 'fractions', belief: 'Add the tops.', examples: [{ question: '2/3 + 1/4' }] },
  { id: 'b', topic: 'expanding', belief: 'Only the first term in a bracket.', examples: [] },
  { id: 'c', topic: 'fractions', belief: 'Flip the first one.', examples: [] },
];

test.each([
  ['', '', 'acb'],
  ['  FIRST ', '', 'bc'],
  ['first', 'fractions', 'c'],
  ['brackets first', '', 'b'],
  ['2/3', '', 'a'],
  ['(.*', '', ''],
])('"%s" in topic "%s" finds "%s"', (query, topic, ids) => {
  const found = [...searchCatalogue(ENTRIES, query, topic).values()].flat();
  expect(found.map(({ id }) => id).join('')).toBe(ids);
});
