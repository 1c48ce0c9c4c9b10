import {
  isExpr,
  reversed,
  type Expr,
  type Line,
  type Phrase,
  type Relation,
  type RelationSign,
} from '../notation/tree';
import { hasLetters, isUnknown, lettersIn } from '../notation/walk';
import { Rational } from '../number/rational';
import { giveUp } from '../unworkable';
import { rationalValue } from '../value/exact-value';

export interface Bound {
  sign: RelationSign;
  value: Expr;
}

/** What a line says, with the ways of saying it taken away: `x = 3`, `3 = x` and `3` are one. */
export type Meaning =
  | { kind: 'values'; values: Expr[]; names: (string | undefined)[] }
  | { kind: 'ratio'; parts: Expr[] }
  | { kind: 'bounds'; name: string; bounds: Bound[]; isEither: boolean }
  | { kind: 'phrase'; meaning: Phrase['meaning'] }
  | { kind: 'statement'; relation: Relation }
  | { kind: 'other' };

export function meaningOf(line: Line): Meaning {
  if (isExpr(line)) return { kind: 'values', values: [line], names: [undefined] };
  switch (line.kind) {
    case 'ratio':
    case 'phrase':
      return line;
    case 'relation':
      return line.signs.every((sign) => sign === '=') ? ofEquation(line) : ofInequality(line);
    case 'list':
      return ofSeveral(line.items.map(meaningOf), line.joiner === 'or');
  }
}

/** `x = 6/8 = 3/4` and `3/6 + 2/6 = 5/6` both end in their answer. */
function ofEquation(relation: Relation): Meaning {
  const [first, last] = [relation.sides[0], relation.sides.at(-1)] as [Expr, Expr];
  if (isUnknown(first) && !lettersIn(last).has(first.name)) {
    return { kind: 'values', values: [last], names: [first.name] };
  }
  if (isUnknown(last) && !hasLetters(first)) {
    return { kind: 'values', values: [relation.sides.at(-2) as Expr], names: [last.name] };
  }
  if (relation.sides.some(hasLetters)) return { kind: 'statement', relation };
  return { kind: 'values', values: [last], names: [undefined] };
}

function ofInequality(relation: Relation): Meaning {
  const { sides, signs } = relation;
  const position = sides.findIndex(hasLetters);
  const target = sides[position];
  const isAlone = target && isUnknown(target) && sides.filter(hasLetters).length === 1;
  if (!isAlone || signs.length > 2 || (signs.length === 2 && position !== 1)) {
    return { kind: 'statement', relation };
  }
  const bounds = signs.map((sign, index) => {
    if (index < position) return { sign: reversed(sign), value: sides[index] as Expr };
    return { sign, value: sides[index + 1] as Expr };
  });
  return { kind: 'bounds', name: target.name, bounds, isEither: false };
}

function ofSeveral(all: Meaning[], isEither: boolean): Meaning {
  // In "2x = 6, x = 3" the first part is working.
  const last = all.at(-1);
  const parts = last?.kind === 'statement' ? all : all.filter(({ kind }) => kind !== 'statement');

  if (parts.every((part) => part.kind === 'values')) {
    const names = parts.flatMap((part) => part.names);
    return { kind: 'values', values: parts.flatMap((part) => part.values), names };
  }
  if (last?.kind === 'bounds' && parts.every((part) => part.kind === 'bounds')) {
    const bounds = parts.flatMap((part) => part.bounds);
    return { ...last, bounds, isEither: isEither && bounds.length > 1 };
  }
  return { kind: 'other' };
}

/** The values in a solution, smallest first. */
export function rootsOf(solution: Line): Rational[] {
  const meaning = meaningOf(solution);
  if (meaning.kind !== 'values') giveUp();
  return meaning.values
    .map((value) => rationalValue(value) ?? giveUp())
    .sort((a, b) => a.compare(b));
}
