import { withNamesMarked } from './find-names';
import { withUnitsMarked } from './find-units';
import { findLabels } from './labels';
import { StandIns } from './stand-ins';

const NO_LETTERS = new Set<string>();
// In `3 x 4` and `3x4` it is a times sign.
const TIMES_X = /(?<=[\d)%α-ω]\s?)x(?=\s?[\d£$])|(?<=[\w)%α-ω] )x(?= [\w(£$√α-ω])/g;

/** The letters that the working uses for algebra, which are therefore not units or times signs. */
export function lettersUsed(steps: string[]): Set<string> {
  const letters = new Set<string>();
  for (const step of steps) {
    const standIns = new StandIns(step);
    const marked = withUnitsMarked(withNamesMarked(step, standIns), NO_LETTERS, standIns);
    for (const { maths } of findLabels(marked, NO_LETTERS)) {
      const runs = maths.replace(TIMES_X, '×').match(/[a-z]+/gi) ?? [];
      const products = runs.filter((run) => run.length < 4 && !/^(?:of|or|and)$/i.test(run));
      for (const name of products.join('')) letters.add(name);
    }
  }
  return withoutStrayCapitals(letters, steps);
}

/** Phones capitalise the first letter of a line, but `A` and `a` are often two things. */
function withoutStrayCapitals(letters: Set<string>, steps: string[]): Set<string> {
  const hasOneLetter = new Set([...letters].map((name) => name.toLowerCase())).size === 1;
  const isStray = (name: string) => {
    const lower = name.toLowerCase();
    if (name === lower || !letters.has(lower) || !(hasOneLetter || /[XY]/.test(name))) return false;
    const both = [name, lower].map((it) => new RegExp(`(?<![a-zA-Z])${it}(?![a-zA-Z])`));
    return !steps.some((step) => both.every((pattern) => pattern.test(step)));
  };
  return new Set([...letters].filter((name) => !isStray(name)));
}

/** `x_1 = 2, x_2 = 3` gives two values of x, unless the working calculates with `x_1`. */
export function withRootsUnnumbered(lines: string[]): string[] {
  const numbered = /(?<![a-z])([a-z])_\{?(?:[12]|1,\s?2)\}?(?!\d)/gi;
  const uses = lines.flatMap((line) => {
    return [...line.matchAll(numbered)].map(({ 0: all, 1: name, index }) => {
      return { name, isSubject: /^\s*[=≈]/.test(line.slice(index + all.length)) };
    });
  });
  const name = uses[0]?.name;
  if (!name || !uses.every((use) => use.isSubject && use.name === name)) return lines;
  const bare = new RegExp(`(?<![a-z])${name}(?![a-z_])`);
  if (!lines.some((line) => bare.test(line))) return lines;
  return lines.map((line) => line.replace(numbered, '$1'));
}
