import { withValues } from '../moves/algebra';
import { rejectSolutions } from '../moves/equations';
import type { Expr, Line, Relation } from '../notation/tree';
import { contains } from '../notation/walk';
import { unlessStuck } from '../unworkable';
import { approximate } from '../value/approximate';
import { exactValue } from '../value/exact-value';
import { isWrapped } from './solve-wrapped';
import { wholeLine, Work } from './work';

const TOLERANCE = 1e-9;

/** Squaring, or multiplying by the unknown, can bring in a value that does not fit the question. */
export function checked(found: Line, question: Relation, unknown: string, work: Work): Line {
  if (question.signs[0] !== '=') return found;
  const all = found.kind === 'list' ? found.items : [found];
  const fitting = all.filter((item) => {
    const value = item.kind === 'relation' && item.sides[1];
    return !value || fits(question, new Map([[unknown, value]]));
  });
  if (fitting.length === all.length) return found;
  return work.do(rejectSolutions({ found, fitting }), wholeLine);
}

function fits(question: Relation, values: Map<string, Expr>): boolean {
  const sides = question.sides.map((side) => withValues(side, values));
  if (!unlessStuck(() => sides.map(exactValue))) return false;
  if (!contains(question, isWrapped)) return true;
  const [left = NaN, right = NaN] = sides.map((side) => approximate(side));
  return Math.abs(left - right) <= TOLERANCE * Math.max(1, Math.abs(left));
}
