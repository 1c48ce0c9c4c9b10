import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkWorking } from '../../src/explain/working';

// The fixture's first lines say how it is written.
const SOLUTIONS = readFileSync('test/fixtures/school-working.txt', 'utf8')
  .split('\n')
  .filter((line) => line !== '' && !line.startsWith('#'));
const SLIP = /^!(?:\{(.*?)\})?/;

test.each(SOLUTIONS)('%s', (solution) => {
  const [working = '', question] = solution.split(' ?? ').reverse();
  const typed = working.split(' ;; ');
  const lines = typed.map((line) => line.replace(SLIP, ''));
  const { start, steps } = checkWorking({ lines, question });

  const expected = typed.map((line) => {
    const [slip, term] = SLIP.exec(line) ?? [];
    return { verdict: slip ? 'incorrect' : 'sound', ...(term && { term }) };
  });
  expect([start, ...steps]).toMatchObject(expected);
});
