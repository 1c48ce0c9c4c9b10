import { expect, test } from 'vitest';
import { catalogue } from '../../src/explain/catalogue';
import { diagnose } from '../../src/explain/diagnose';
import { distractors, likelyDistractors } from '../../src/explain/distractors';

test('the commonest belief comes first', () => {
  expect(distractors({ question: '5 + 4 × 3' })[0]).toMatchObject({
    answer: '27',
    id: 'works-left-to-right',
  });
});

test('a belief about the topic comes before a slip in its arithmetic', () => {
  const ids = likelyDistractors({
    question: 'Find the area of a triangle with base 12 cm and height 5 cm',
  }).map(({ id }) => id);
  expect(ids).toContain('triangle-area-is-not-halved');
  expect(ids).not.toContain('drops-the-carry-when-multiplying');
});

test('every distractor is marked wrong, and traced to its own belief', () => {
  for (const { question } of catalogue().flatMap(({ examples }) => examples.slice(0, 1))) {
    for (const { answer, id } of likelyDistractors({ question })) {
      const { verdict, findings } = diagnose({ question, answer }, { decimal: 'point' });
      expect([verdict, ...findings.map((one) => one.id)], `${question} → ${answer}`).toEqual(
        expect.arrayContaining(['incorrect', id]),
      );
    }
  }
});

test('a question that cannot be worked out has none', () => {
  expect(distractors({ question: 'Name this shape' })).toEqual([]);
});

test('a question that is not text is refused with a reason', () => {
  expect(() => likelyDistractors({} as any)).toThrow('The question must be text.');
});
