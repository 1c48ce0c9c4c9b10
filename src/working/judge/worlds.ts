// A slip, a rounded value or a fresh "when x = 3" leaves the equations at odds with each other.
// The student may go on from any consistent part of them, so each such part is kept as a world.
import type { Line } from '../../maths/notation/tree';
import { lettersIn } from '../../maths/notation/walk';
import { approximate } from '../../maths/value/approximate';
import { casesOf } from '../solve/root-faults';
import { roundsTo } from '../solve/rounding';
import { gapOf, holdsAt, isFixed, solveTogether, type Solution } from '../solve/system';
import { twoSides } from '../solve/two-sides';

/** Equations that hold together, none of which followed from the others. The latest is first. */
export type World = Line[];

/** `partly` is true for some of the solutions, and `open` is neither forced nor ruled out. */
export type Fit = 'follows' | 'partly' | 'contradicts' | 'open';

/** How far a value may be from the exact one. */
type Rounding = 'none' | 'usual' | 'announced';

const MOST_EQUATIONS = 8;
const MOST_WORLDS = 8;

const solved = new WeakMap<World, Map<string, ReturnType<typeof solveTogether>>>();

export function isEquation(line: Line): boolean {
  return casesOf(line).every((one) => twoSides(one)?.sign === '=');
}

export function withPremise(worlds: World[], line: Line): World[] {
  if (!isEquation(line)) return worlds;
  return worlds.map((world) => [line, ...world].slice(0, MOST_EQUATIONS));
}

/** The worlds in which this line takes the place of one equation. */
export function revisedBy(worlds: World[], line: Line): World[] {
  if (!isEquation(line)) return worlds;
  const revised = worlds.slice(0, MOST_WORLDS / 2).flatMap((world) => {
    const related = bearingOn(world, line);
    const without = (gone: Line[]) => [line, ...world.filter((one) => !gone.includes(one))];
    const possible = related
      .map((one) => without([one]))
      .filter((next) => related.length === 1 || solutionsIn(next, line));
    return possible.length > 0 ? possible : [without(related)];
  });
  return distinct(revised);
}

/** After a slip or a rounding, a line may follow from it or from what came before. */
export function alsoRevisedBy(worlds: World[], line: Line): World[] {
  const oldest = worlds.slice(-1);
  const all = [...revisedBy(worlds, line), ...worlds].slice(0, MOST_WORLDS - 1);
  return distinct([...all, ...oldest]);
}

export function fitIn(worlds: World[], line: Line, rounding: Rounding): Fit {
  const fits = worlds.map((world) => fitInOne(world, line, rounding));
  const order: Fit[] = ['follows', 'partly', 'open', 'contradicts'];
  return order.find((fit) => fits.includes(fit)) ?? 'open';
}

/** Whether an equation in several letters has a say in this line. */
export function isInASystem(worlds: World[], line: Line): boolean {
  return worlds.some((world) => bearingOn(world, line).some((one) => lettersIn(one).size > 1));
}

function fitInOne(world: World, line: Line, rounding: Rounding): Fit | null {
  if (bearingOn(world, line).length === 0) return 'open';
  const solutions = solutionsIn(world, line);
  if (!solutions) return null;

  const cases = casesOf(line);
  const gaps = cases.map(gapOf);
  const areFixed = gaps.every((gap) => gap && isFixed(gap, solutions));
  // An inequality can hold at the samples by luck.
  if (!areFixed && !isEquation(line)) return 'open';

  const holds = (one: Line, at: Solution) => {
    return holdsAt(one, at) || (areFixed && holdsRounded(one, at, rounding));
  };
  const hasEveryCase = solutions.every((points) => {
    return cases.every((one) => points.some((at) => holds(one, at)));
  });
  if (!hasEveryCase) return areFixed ? 'contradicts' : 'open';
  const isCovered = solutions.flat().every((at) => cases.some((one) => holds(one, at)));
  return isCovered ? 'follows' : 'partly';
}

/** The value of a letter, or of an expression such as `πr²`, may be given rounded. */
function holdsRounded(line: Line, at: Solution, rounding: Rounding): boolean {
  const sides = twoSides(line);
  if (rounding === 'none' || sides?.sign !== '=') return false;
  return roundsTo(approximate(sides.left, at), sides.right, rounding === 'announced');
}

function solutionsIn(world: World, line: Line) {
  const related = bearingOn(world, line);
  const key = related.map((one) => world.indexOf(one)).join();
  const found = solved.get(world) ?? new Map();
  if (!found.has(key)) solved.set(world, found.set(key, solveTogether(related)));
  return found.get(key) as ReturnType<typeof solveTogether>;
}

/** The equations that share a letter with the line, or with one that does. */
function bearingOn(world: World, line: Line): Line[] {
  const letters = lettersIn(line);
  const related = new Set<Line>();
  for (let size = -1; size < related.size;) {
    size = related.size;
    for (const one of world) {
      if (![...lettersIn(one)].some((name) => letters.has(name))) continue;
      related.add(one);
      lettersIn(one, letters);
    }
  }
  return world.filter((one) => related.has(one));
}

function distinct(worlds: World[]): World[] {
  const isSame = (a: World, b: World) => a.length === b.length && a.every((it) => b.includes(it));
  const firsts = worlds.filter((one, index) => worlds.findIndex((it) => isSame(it, one)) === index);
  return firsts
    .slice(0, MOST_WORLDS)
    .map((one) => (one.length > MOST_EQUATIONS ? one.slice(0, MOST_EQUATIONS) : one));
}
