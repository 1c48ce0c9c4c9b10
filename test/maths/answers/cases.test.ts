import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { diagnose } from '../../../src/explain/diagnose';

// Answers that other tools have marked wrongly. They are model-written and model-labelled.
const cases = readFileSync(new URL('../../fixtures/answers.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(cases)('$kind: $question → $answer is $expect', (one) => {
  const { question, answer, correct } = one;
  expect(diagnose({ question, answer, correct }).verdict).toBe(one.expect);
});
