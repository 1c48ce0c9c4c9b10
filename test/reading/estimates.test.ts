import { expect, test } from 'vitest';
import { diagnose } from '../../src/explain/diagnose';

const question = 'Estimate 38 × 5.6';

test('an estimate with no stated rounding is read only if the key bears it out', () => {
  expect(diagnose({ question, answer: '220' }).verdict).toBe('unmarked');
  expect(diagnose({ question, options: ['240', '220', '150'], answer: '220' }).verdict).toBe(
    'unmarked',
  );
  expect(diagnose({ question, correct: '220', answer: '220' }).verdict).toBe('correct');
  const { findings } = diagnose({ question, correct: '240', answer: '150' });
  expect(findings[0]).toMatchObject({ id: 'rounding-chops', evidence: 'replayed' });
});

test('the number that stands in for another in an estimate is a rounding', () => {
  const asked = 'To estimate 6.7 × 213, what would you use in place of 6.7?';
  const { findings } = diagnose({ question: asked, correct: '7', answer: '6' });
  expect(findings[0]?.id).toBe('rounding-chops');
});

test('a point may be named after its coordinates', () => {
  const asked =
    'Reflect point K in the y-axis. ![A grid, on which (5, 2) is marked K and (1, 6) is marked L]()';
  const { findings } = diagnose({ question: asked, correct: '(-5, 2)', answer: '(5, -2)' });
  expect(findings[0]?.id).toBe('reflects-in-the-other-direction');
});
