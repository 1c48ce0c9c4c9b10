import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkWorking } from '../../src/explain/working';

const CASES = readFileSync('test/fixtures/working.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(CASES)('$kind: $lines', ({ lines, expect: verdicts, term }) => {
  const { steps } = checkWorking({ lines });
  expect(steps.map(({ verdict }) => verdict)).toEqual(verdicts);
  if (term) expect(steps.at(-1)!.term).toBe(term);
});
