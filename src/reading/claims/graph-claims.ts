import { lettersIn } from '../../maths/notation/walk';
import { lineOf, numberOf, pattern } from '../../maths/read/pattern';
import { readPlain } from '../../maths/read/read-maths';
import type { Claim } from '../../maths/task/claim';
import { giveUp } from '../../maths/unworkable';
import { asWrittenLine, type WrittenLine } from '../../maths/value/linear-equation';
import { pointPattern } from '../phrases';
import type { ClaimReader } from './setting';

const TWO_LINES = pattern(
  '^@ (?:and @ are (parallel|perpendicular)|is (parallel|perpendicular) to:? ?@)$',
);
const ON_GRAPH = pointPattern(
  '^POINT (?:lies|is) on(?: the)?(?: line| circle| curve| graph)?(?: of| with equation)?:? ?([^\\n]{3,60})?$',
);

/** `y = 1/2x + 3` has two readings, but as a straight line it has one. */
function lineIn(text: string | undefined): WrittenLine {
  const read = readPlain(text ?? '', {});
  return asWrittenLine(read.kind === 'read' ? read.readings[0] : null) ?? giveUp();
}

const relatedLines: ClaimReader = (text) => {
  const [found, first, second, relation, relationFirst, secondAfter] = TWO_LINES.exec(text) ?? [];
  if (!found) return null;
  const lines = { first: lineIn(first), second: lineIn(second ?? secondAfter) };
  const areParallel = /^pa/i.test(relation ?? relationFirst ?? '');
  return {
    claim: { kind: 'lines', ...lines, areParallel },
    knows: 'straight line parallel perpendicular',
  };
};

const pointOnGraph: ClaimReader = (text, setting) => {
  const [found, x, y, equation] = ON_GRAPH.exec(text) ?? [];
  const graph = equation ? lineOf(equation) : setting.relation;
  if (!found || graph?.kind !== 'relation' || graph.signs.join('') !== '=') return null;
  if (![...lettersIn(graph)].every((name) => name === 'x' || name === 'y')) return null;
  const claim: Claim = { kind: 'on-graph', graph, x: numberOf(x).expr, y: numberOf(y).expr };
  return { claim, knows: 'straight line circle curve graph equation point' };
};

export const GRAPH_CLAIMS: ClaimReader[] = [relatedLines, pointOnGraph];
