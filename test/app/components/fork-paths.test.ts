import { expect, test } from 'vitest';
import { forkPaths } from '../../../src/app/components/fork-paths';
import { catalogue, demonstrate } from '../../../src/explain/catalogue';

/** A line is `maths` or `maths | note`. A leading `!` marks the mistake. */
function path(...lines: string[]) {
  return lines.map((line) => {
    const [maths, note = 'Go on.'] = line.replace('!', '').split(' | ');
    return line.startsWith('!') ? { maths, note, mistake: true as const } : { maths, note };
  });
}

const linesOf = (steps) => steps.map(({ maths }) => maths);

test('shows the right path only as far as where the two part, until it is revealed', () => {
  const steps = path('2(x + 1) = 10', '2x + 2 = 10', '!2x = 12', 'x = 6');
  const working = path('2(x + 1) = 10', '2x + 2 = 10', '2x = 8', 'x = 4');
  const { shared, wrong, right } = forkPaths(steps, working, false);
  expect(linesOf(shared)).toEqual(['2(x + 1) = 10', '2x + 2 = 10']);
  expect(linesOf(wrong)).toEqual(['2x = 12', 'x = 6']);
  expect(linesOf(right)).toEqual(['2x = 8']);
  expect(linesOf(forkPaths(steps, working, true).right)).toEqual(['2x = 8', 'x = 4']);
});

test.each([
  ['a single step', path('3(x + 4)', '3x + 12')],
  ['the answer before it is simplified', path('1/6 + 2/6', '3/6', '1/2')],
  ['a mixed number still to be made', path('3/4 + 3/4', '6/4', '1 1/2')],
  ['a division left to do', path('2x = 8', 'x = 8/2', 'x = 4')],
  ['the answer on an earlier line', path('x + x', '2x', '2x')],
  ['a question that is its own answer', path('3x + 4')],
])('hides %s', (_, working) => {
  const { right } = forkPaths([working[0], ...path('!0')], working, false);
  expect(linesOf(right)).toEqual([undefined]);
});

test.each([
  [path('6 × 7', '42 | Six sevens are 42.'), undefined],
  [path('3(x + 4)', '3x + 12 | 3 × 4 is 12.'), undefined],
  [path('4 - 8', '-4 | Count back to -4.'), undefined],
  [path('3(x + 4)', '3x + 12 | Multiply each term by 3.'), 'Multiply each term by 3.'],
])('keeps a note only when it tells nothing: %#', (working, note) => {
  expect(forkPaths([working[0], ...path('!0')], working, false).right[0].note).toBe(note);
});

test('does not confirm an answer that the student passed through', () => {
  const steps = path('1/5 + 3/5', '4/5', '!2/5');
  const { shared, right } = forkPaths(steps, path('1/5 + 3/5', '4/5'), false);
  expect(linesOf(shared)).toEqual(['1/5 + 3/5']);
  expect(linesOf(right)).toEqual([undefined]);
});

test('has no right path when the question was marked by a key', () => {
  expect(forkPaths(path('a', '!b'), [], false).right).toEqual([]);
});

test('hides the answer to every example in the catalogue', () => {
  const leaks = catalogue().flatMap(({ id, examples }) =>
    examples.filter(({ question }) => {
      // The catalogue's own tests hold that every example can be demonstrated.
      const demonstration = demonstrate(id, question);
      if (!demonstration) return false;
      const { steps, working, expected } = demonstration;
      const { shared, right } = forkPaths(steps, working, false);
      const shown = linesOf([...shared.slice(1), ...right]);
      return shown.includes(expected) || shown.includes(working.at(-1)!.maths);
    }),
  );
  expect(leaks).toEqual([]);
});
