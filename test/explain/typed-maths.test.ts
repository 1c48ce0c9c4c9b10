import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { diagnose } from '../../src/explain/diagnose';

// Hard but ordinary inputs. They are model-written and model-labelled.
const cases = readFileSync(new URL('../fixtures/typed-maths.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(cases)('$question → $answer is $expect', ({ question, answer, expect: verdict, why }) => {
  const diagnosis = diagnose({ question, answer });
  expect(diagnosis.verdict, why).toBe(verdict);
  expect(diagnosis.findings.length > 0, why).toBe(verdict === 'incorrect');
});
