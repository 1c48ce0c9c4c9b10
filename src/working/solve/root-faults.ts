import type { Finding } from '../../domain/finding';
import { isExpr, type Line } from '../../maths/notation/tree';
import { contains, hasLetters } from '../../maths/notation/walk';
import { print } from '../../maths/print/print';
import { asDivision } from '../../methods/algebra-errors/sampling';
import { isEquivalent, isRounded, lettersInBoth } from './follows';
import type { Point } from './real-roots';
import { rootsIn, solutionsOf, without } from './solutions';

export interface RootChange {
  kept: Point[];
  lost: Point[];
  gained: Point[];
}

/** Null unless both lines are equations in the same one letter, with only a few solutions. */
export function rootChange(before: Line, after: Line): RootChange | null {
  const [unknown, second] = lettersInBoth(before, after);
  if (!unknown || second || isExpr(before) || isExpr(after)) return null;
  const [old, written] = [before, after].map((line) => rootsIn(solutionsOf(line, unknown)));
  if (!old || !written) return null;
  const fresh = written.map((point) => old.find((root) => roundsTo(root, point, after)) ?? point);
  const lost = without(old, fresh);
  return { kept: without(old, lost), lost, gained: without(fresh, old) };
}

/** Whether the line gives this root as a decimal, rightly rounded to two figures or more. */
function roundsTo(root: Point, written: Point, line: Line): boolean {
  const text = String(Math.abs(written.value));
  const places = text.split('.')[1]?.length ?? 0;
  if (places === 0 || text.replace(/^[0.]+/, '').length < 2 || !print(line).includes(text))
    return false;
  return Math.abs(root.value - written.value) <= 0.5 * 10 ** -places;
}

/** Squaring, and multiplying by the unknown, are the way to solve these, and can add a root. */
export function invitesExtraRoots(line: Line): boolean {
  return contains(line, (part) => {
    if (part.kind === 'root') return hasLetters(part.inside);
    const bottom = isExpr(part) ? asDivision(part)?.bottom : undefined;
    return bottom !== undefined && hasLetters(bottom);
  });
}

export function casesOf(line: Line): Line[] {
  return line.kind === 'list' ? line.items : [line];
}

/** Whether the line deals with some of the other's solutions, and with nothing else. */
export function isCaseOf(whole: Line, line: Line): boolean {
  if (casesOf(whole).some((one) => isEquivalent(one, line) || isRounded(one, line))) return true;
  const change = rootChange(whole, line);
  return !!change && change.kept.length > 0 && change.gained.length === 0;
}

export function describeRoots(points: Point[]): string {
  const texts = points.map(({ value }) => String(Number(value.toPrecision(6))));
  return texts.join(' and ');
}

export const LOSES_A_ROOT: Finding = {
  id: 'loses-a-root',
  belief: 'An equation is solved once one solution has been found.',
  evidence: 'observed',
  steps: [],
  feedback: 'Each factor that can be 0 gives a solution of its own. Keep every one of them.',
};

export function extraRootFinding(extra: Point[]): Finding {
  return {
    id: 'gains-a-root',
    belief: 'Every value that the working produces is a solution.',
    evidence: 'observed',
    steps: [],
    feedback: `Put ${describeRoots(extra)} back into the equation, and the two sides do not match. Squaring, or multiplying by the unknown, can bring in values like this, so test each one.`,
  };
}
