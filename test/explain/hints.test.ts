import { expect, test } from 'vitest';
import { explain } from '../../src/explain/explain';
import { hintsFromNumbers } from '../../src/explain/hints';

const question = 'Sam buys 7 bags of 4 apples and eats 3. How many are left?';
const hints = (answer) => hintsFromNumbers({ question, correct: '25', answer });

test.each([
  ['31', 'adds-instead-of-subtracting', '28 + 3'],
  ['8', 'adds-instead-of-multiplying', '7 + 4 - 3'],
  ['28', 'stops-after-one-operation', '7 × 4'],
])('%s is one change to the calculation behind the key', (answer, id, calculation) => {
  const feedback = expect.stringContaining(`what ${calculation} gives`);
  expect(hints(answer)).toContainEqual(expect.objectContaining({ id, feedback }));
});

test('a right answer and an arbitrary one get no hint', () => {
  expect([...hints('25'), ...hints('26')]).toEqual([]);
});

test('a hint is only ever a suggestion, and comes first', async () => {
  const { findings } = await explain({ question, correct: '25', answer: '31' });
  expect(findings[0]).toMatchObject({ id: 'adds-instead-of-subtracting', evidence: 'suggested' });
  expect(findings[0].feedback).toContain('28 + 3');
});
