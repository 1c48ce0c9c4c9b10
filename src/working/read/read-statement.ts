import { BOX, isExpr, type Expr, type Line, type Ratio } from '../../maths/notation/tree';
import { contains } from '../../maths/notation/walk';
import { readPlain } from '../../maths/read/read-maths';
import type { ReadingContext } from '../../maths/read/reading-context';
import { withoutDoubtfulNote } from './notes';
import type { StandIns } from './stand-ins';
import type { Clause, Side, Statement } from './statement';
import { isUnitMark, withoutUnits } from './unit-marks';

type Readings = Pick<Clause, 'readings' | 'reason'>;

const INTERVAL = /([[(])\s*([^,;()[\]]+?)\s*[,;]\s*([^,;()[\]]+?)\s*([)\]])/g;
// Handwriting software spaces out a product, which then looks like `2 x y` for "2 times y".
const SPACED_X = /(?<=[\w)]) x (?=[a-zπ](?![a-z]))/gi;
// `n = 104,112,120` may be three values.
const TIGHT_LIST = /^[a-z]\s*=\s*[1-9]\d\d(?:,[1-9]\d\d){2,}$/i;

/** Every ordinary reading of maths that has no words left in it. */
export function readStatement(text: string, context: ReadingContext, standIns: StandIns): Readings {
  const plain = withIntervalsSpeltOut(text)
    .replace(/≈/g, '=')
    .replace(/^\s*=/, '')
    .replace(/(?<==\s*)\{([^{}]*,[^{}]*)\}\s*$/, '$1')
    .replace(/(?<![\w?])\?(?![\d!?])/g, BOX)
    .trim();
  const spellings = new Set([withoutDoubtfulNote(plain), plain]);
  if (context.letters?.has('x')) spellings.add(plain.replace(SPACED_X, 'x'));
  if (TIGHT_LIST.test(plain)) spellings.add(plain.replaceAll(',', ', '));

  const results = [...spellings].map((one) => readSpelling(one, context, standIns));
  const readings = results.flatMap((result) => result.readings);
  if (readings.length > 0) return { readings };
  const reason = results[0]?.reason ?? 'It looks unfinished.';
  return { readings, reason: standIns.spelt(reason) };
}

function readSpelling(text: string, context: ReadingContext, standIns: StandIns): Readings {
  const isRatio = text.includes(':') && !/[<>≤≥]/.test(text);
  const sides: Line[][] = [];
  for (const part of isRatio ? text.split('=') : [text]) {
    const read = readPlain(part, context);
    if (read.kind === 'unreadable') return { readings: [], reason: read.reason };
    sides.push(read.readings.map((line) => standIns.restored(line)).filter(hasUnitsInPlace));
  }
  if (!isRatio) return { readings: sides.flat().map(statementOf) };
  const firsts = sides.map(([first]) => first);
  return { readings: firsts.every(isSide) ? [chainOf(firsts)] : [] };
}

function isSide(line: Line | undefined): line is Expr | Ratio {
  return !!line && (isExpr(line) || line.kind === 'ratio');
}

/** A unit means nothing unless it follows an amount. */
function hasUnitsInPlace(line: Line): boolean {
  return !contains(withoutUnits(line), isUnitMark);
}

export function statementOf(written: Line): Statement {
  if (isSide(written)) return chainOf([written]);
  if (written.kind === 'relation' && written.signs.every((sign) => sign === '=')) {
    return chainOf(written.sides);
  }
  return { kind: 'condition', written, value: withoutUnits(written) };
}

function chainOf(parts: (Expr | Ratio)[]): Statement {
  const sides = parts.map((written): Side => ({ written, value: withoutUnits(written) }));
  return { kind: 'chain', sides: sides as [Side, ...Side[]] };
}

/** `x ∈ (-∞, 4]` → `x ≤ 4` */
function withIntervalsSpeltOut(text: string): string {
  const [, name, intervals] = /^\s*([a-z])\s*∈(.*)$/i.exec(text) ?? [];
  if (!name || !intervals) return text;
  if (/^\s*\{.*\}\s*$/.test(intervals)) return `${name} = ${intervals}`;
  return intervals.replace(/[∪U]/g, ' or ').replace(INTERVAL, (_all, ...ends: string[]) => {
    const [opener, low = '', high = '', closer] = ends;
    const above = high.includes('∞') ? '' : ` ${closer === ']' ? '≤' : '<'} ${high}`;
    if (low.includes('∞')) return name + above;
    if (!above) return `${name} ${opener === '[' ? '≥' : '>'} ${low}`;
    return `${low} ${opener === '[' ? '≤' : '<'} ${name}${above}`;
  });
}
