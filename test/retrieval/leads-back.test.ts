import { expect, test } from 'vitest';
import { openRanker, rank } from '../../src/explain/ranking';

const records = [
  { id: 'acts', belief: 'Guesses the size of a missing angle' },
  { id: 'lacks', belief: 'Does not know a fact that gives the size of a missing angle' },
];
const question = 'What is the size of the missing angle in the picture?';

test('an answer that gives up points to a fact that is not known', async () => {
  const ranker = await openRanker({ records });
  const first = async (answer: string) =>
    (await rank({ question, correct: '70', answer }, { ranker })).ranked[0];
  expect(await first('Not enough information')).toBe('lacks');
  expect(await first('55')).toBe('acts');
});

test('a sentence is led back to most surely by the answer that it describes', async () => {
  const ranker = await openRanker();
  const chanceFrom = (answer: string) =>
    ranker.leadsBack({ question, correct: '70', answer }, 'Forgets to halve');
  const [doubled, other] = [await chanceFrom('140'), await chanceFrom('55')];
  expect(doubled).toBeGreaterThan(other);
  expect(doubled).toBeLessThan(0);
});
