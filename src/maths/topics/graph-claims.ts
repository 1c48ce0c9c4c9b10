import { sameValue } from '../compare/same-value';
import { simplest } from '../notation/build';
import type { Expr } from '../notation/tree';
import { lettersIn } from '../notation/walk';
import { readPlain } from '../read/read-maths';
import { rationalValue } from '../value/exact-value';
import { substituted } from '../work/calculate';
import { reduce } from '../work/reduce';
import { wholeLine } from '../work/work';
import type { ClaimReader } from './claims';
import { lineOf, notUnderstood, numberOf, pattern } from './phrases';
import { pointPattern } from './points';
import {
  asWrittenLine,
  parallelGradient,
  perpendicularGradient,
  readGradient,
  type WrittenLine,
} from './straight-lines';

const TWO_LINES = pattern(
  '^@ (?:and @ are (parallel|perpendicular)|is (parallel|perpendicular) to:? ?@)$',
);
const ON_GRAPH = pointPattern(
  '^POINT (?:lies|is) on(?: the)?(?: line| circle| curve| graph)?(?: of| with equation)?:? ?([^\\n]{3,60})?$',
);

/** `y = 1/2x + 3` has two readings, but as a straight line it has one. */
function lineIn(text: string | undefined): WrittenLine {
  const read = readPlain(text ?? '', {});
  return asWrittenLine(read.kind === 'read' ? read.readings[0] : null) ?? notUnderstood();
}

const relatedLines: ClaimReader = (text) => {
  const [found, first, second, relation, relationFirst, secondAfter] = TWO_LINES.exec(text) ?? [];
  if (!found) return null;
  const [a, b] = [lineIn(first), lineIn(second ?? secondAfter)];
  const isParallel = /^pa/i.test(relation ?? relationFirst ?? '');
  if (a.b.isZero || b.b.isZero || (!isParallel && (a.a.isZero || b.a.isZero))) {
    return () =>
      isParallel ? a.b.isZero && b.b.isZero : a.a.times(b.a).plus(a.b.times(b.b)).isZero;
  }

  return (work) => {
    const gradientFound = (line: WrittenLine) =>
      rationalValue(work.do(readGradient(line), wholeLine)) ?? notUnderstood();
    const [own, other] = [gradientFound(a), gradientFound(b)];
    return sameValue(
      simplest(own),
      work.do((isParallel ? parallelGradient : perpendicularGradient)(other), wholeLine),
    );
  };
};

const pointOnGraph: ClaimReader = (text, setting) => {
  const [found, x, y, equation] = ON_GRAPH.exec(text) ?? [];
  const graph = equation ? lineOf(equation) : setting.relation;
  if (!found || graph?.kind !== 'relation' || graph.signs.join('') !== '=') return null;
  const values = new Map([
    ['x', numberOf(x).expr],
    ['y', numberOf(y).expr],
  ]);
  if (![...lettersIn(graph)].every((name) => values.has(name))) return null;

  return (work) => {
    const [left, right] = graph.sides.map((side) =>
      reduce(substituted(side, values, work, wholeLine), work, wholeLine),
    ) as [Expr, Expr];
    return sameValue(left, right);
  };
};

export const GRAPH_CLAIMS: ClaimReader[] = [relatedLines, pointOnGraph];
