import { describe, expect, test } from 'vitest';
import { diagnose } from '../../src/explain/diagnose';
import { distractors } from '../../src/explain/distractors';
import { AFTER_SLIP } from '../../src/replay/one-slip';

const findings = (question, answer) => diagnose({ question, answer }).findings;
const ids = (question, answer) => findings(question, answer).map(({ id }) => id);

describe('the written form', () => {
  test.each([
    ['5/7 - 2/7', '7/7', 'adds-instead-of-subtracting'],
    ['3/8 + 1/4', '1/3', 'adds-tops-and-bottoms'],
    ['2/3 × 1/4', '24/12', 'product-keeps-a-common-bottom'],
    ['2/7 × 1/7', '21/49', 'adds-instead-of-multiplying'],
    ['7/9 - 1/7', '6/2', 'subtracts-tops-and-bottoms'],
    ['5/9 - 2/9', '3/0', 'subtracts-tops-and-bottoms'],
  ])('%s → %s is %s', (question, answer, id) => {
    expect(ids(question, answer)).toContain(id);
  });

  test.each([
    ['4/7 - 3/7', '1/1', 'adds-instead-of-subtracting'],
    ['2/3 + 1/4', '15/35', 'adds-tops-and-bottoms'],
    ['5/9 - 2/9', '7/0', 'subtracts-tops-and-bottoms'],
  ])('%s → %s is not %s', (question, answer, id) => {
    expect(ids(question, answer)).not.toContain(id);
  });

  test('a bottom of 0 is no distractor, and does not stand inside a longer calculation', () => {
    const answers = distractors({ question: '5/9 - 2/9' }).map(({ answer }) => answer);
    expect(answers).not.toContain('3/0');
    expect(ids('(5/9 - 2/9) × 2', '3/0')).toEqual([]);
  });
});

test.each([
  ['4.2 × 23', '210', 'ignores-the-point', 'tens-digit-multiplies-as-ones'],
  ['2/7 ÷ 3/7', '6/7', 'divides-without-flipping', 'product-keeps-a-common-bottom'],
])('a second belief acts on what the first left: %s → %s', (question, answer, id, second) => {
  const finding = findings(question, answer).find((one) => one.id === id);
  expect(finding?.combinedWith?.id).toBe(second);
  expect(finding?.steps.filter(({ mistake }) => mistake)).toHaveLength(2);
});

describe('one slip after a belief', () => {
  test.each([
    ['2/7 + 5/9', '7/15', 'adds-tops-and-bottoms'],
    ['0.43 × 1.2', '5.26', 'product-keeps-the-places'],
  ])('%s → %s says so', (question, answer, id) => {
    const [finding] = findings(question, answer);
    expect(finding.id).toBe(id);
    expect(finding.steps.at(-1)).toEqual({ maths: answer, note: AFTER_SLIP });
  });

  test.each([
    ['2/7 + 5/9', '8/15'],
    ['2/7 + 5/9', '8/63'],
    ['0.43 × 1.2', '0.526'],
    ['0.3 × 0.2', '0.7'],
    ['52 - 38', '27'],
  ])('%s → %s does not show a belief', (question, answer) => {
    expect(findings(question, answer)).toEqual([]);
  });
});
