// Working often uses a letter twice: for another rectangle, another value of x or another problem.
import { type Line } from '../../maths/notation/tree';
import { hasLetters, isUnknown, lettersIn } from '../../maths/notation/walk';
import { isOneNumber } from '../solve/rounding';
import { isSolved } from '../solve/stages';
import { twoSides } from '../solve/two-sides';
import {
  haveSameLetters,
  isFinished,
  valueGivenBy,
  withFact,
  type Known,
  type Outcome,
} from './known';
import { areAlikeInForm } from './second-equation';
import { supposes, type Scene } from './scene';
import { fitIn, isInASystem, revisedBy, withPremise } from './worlds';

/** Whether the line uses a letter again, for another value or another problem. */
export function startsAfresh(line: Line, known: Known, scene: Scene): boolean {
  if (supposes(scene) && isSolved(line)) return true;
  const thread = known.threads.find((it) => haveSameLetters(it.line, line))?.line;
  const [name = '', value] = valueGivenBy(line) ?? [];
  if (lettersIn(line).size > 1) {
    const hasValues = [...lettersIn(line)].every((name) => known.values.has(name));
    // The working has gone on to another straight line.
    const isAnother =
      scene.isApplied && !!thread && thread !== known.facts[0] && areAlikeInForm(thread, line);
    if (isAnother && subjectOf(line) && !known.facts.some((it) => lettersIn(it).size > 2))
      return true;
    // `y = 3x - 5` after c has been found is a conclusion, but a new pair of equations goes on.
    return hasValues && scene.later.some((it) => hasLetters(it));
  }
  if (!thread || !isDoneWith(thread, known)) return false;
  if (!value) {
    const isSolvedAgain = scene.later.some((it) => haveSameLetters(it, line) && isSolved(it));
    return !isSolved(line) && isSolvedAgain;
  }
  // A formula leaves room for another value, but a pair of equations does not.
  const systems = known.worlds.map((world) => world.filter((it) => lettersIn(it).size > 1));
  if (fitIn(systems, line, 'usual') === 'contradicts') return false;
  // Another rectangle's area, or another row of a table of values.
  const isJustSaid =
    known.last?.line === thread && !(/^[xy]$/.test(name) && isInASystem(known.worlds, line));
  const isOneUnknown = !scene.isApplied && scene.later.length === 0 && /^[xy]$/.test(name);
  return !isJustSaid || (!isOneNumber(value) && !isOneUnknown);
}

/** `y = 2x + c` under `y = 2x + 1` is a second line, with a letter of its own to find. */
export function redefines(line: Line, known: Known): boolean {
  const subject = subjectOf(line);
  const earlier = known.facts.find((fact) => subjectOf(fact) === subject);
  if (!subject || !earlier || lettersIn(earlier).size < 2) return false;
  return [...lettersIn(line)].some((name) => !lettersIn(earlier).has(name));
}

function subjectOf(line: Line): string | null {
  const sides = twoSides(line);
  return sides?.sign === '=' && isUnknown(sides.left) ? sides.left.name : null;
}

function isDoneWith(thread: Line, known: Known): boolean {
  return isFinished(thread) || (isSolved(thread) && known.last?.line !== known.facts[0]);
}

/** Takes the line on trust, and forgets what it replaces. */
export function afresh(line: Line, known: Known): Outcome {
  const letters = lettersIn(line);
  const isRelated = (other: Line) => [...lettersIn(other)].some((name) => letters.has(name));
  // A new pair of equations has nothing to do with the old pair. A formula outlasts its values.
  const isNewProblem = letters.size > 1;
  const formulas = known.facts.filter((it) => lettersIn(it).size > 1 && isRelated(it));
  const premises = known.worlds.flat();
  // What a formula gave for the old value is out of date as well.
  const isOutdated = (name: string) => {
    const isGiven = premises.some((it) => lettersIn(it).size === 1 && lettersIn(it).has(name));
    return letters.has(name) || (!isGiven && formulas.some((it) => lettersIn(it).has(name)));
  };
  const isKept = (other: Line) => {
    const names = [...lettersIn(other)];
    return names.length > 1 ? !(isNewProblem && isRelated(other)) : !names.some(isOutdated);
  };

  const unrelated = known.worlds.map((world) => world.filter((it) => !isRelated(it)));
  const rest: Known = {
    ...known,
    threads: known.threads.filter((it) => isKept(it.line)),
    facts: known.facts.filter(isKept),
    values: new Map([...known.values].filter(([name]) => !isOutdated(name))),
    worlds: isNewProblem ? withPremise(unrelated, line) : revisedBy(known.worlds, line),
  };
  return { known: withFact(rest, { line }), role: 'given' };
}
