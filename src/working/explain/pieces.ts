import type { Piece } from '../../domain/working';
import { isExpr, type Expr, type Line } from '../../maths/notation/tree';
import { contains, summandsOf } from '../../maths/notation/walk';
import { print } from '../../maths/print/print';
import { areConvertible, unitsIn } from '../judge/amounts';
import type { Clause, Statement } from '../read/statement';
import { isUnitMark } from '../read/unit-marks';
import type { Culprits } from './mark-term';

const PRICE = /(\d[\d.]*…?) ([£$€])/g;
// The reader takes `2 h 30 min` for a sum in brackets.
const IN_TWO_UNITS = /^\((\d+ [a-z]+) \+ (\d+ [a-z]+)\)$/i;

/** A clause term by term, after its joiner and its label. */
export function piecesOf(clause: Clause, statement?: Statement, culprits: Culprits = []): Piece[] {
  const [, words = '', sign = ''] = /^(.*?)\s*([=≈<>≤≥]?)$/s.exec(clause.label) ?? [];
  const label: Piece[] = words ? [{ sign: clause.joiner, maths: words, upright: true }] : [];
  const lead = words ? sign : [clause.joiner, clause.continues ? '=' : ''].join(' ').trim();
  if (!statement) return label;
  if (statement.kind === 'condition') {
    return [...label, ...inTerms(statement.value, statement.written, culprits, lead)];
  }
  const sides = statement.sides.flatMap(({ value, written }, index) => {
    return inTerms(value, written, culprits, index === 0 ? lead : '=');
  });
  return [...label, ...sides];
}

export function textOf(pieces: Piece[]): string {
  const words = pieces.flatMap(({ sign, maths, unit }) => [sign, withUnit(maths, unit)]);
  return words
    .filter(Boolean)
    .join(' ')
    .replace(/ ([,;])/g, '$1');
}

/** The marked terms, each with its minus sign. */
export function markedIn(pieces: Piece[]): string {
  const texts = pieces.flatMap(({ sign, maths, unit, marked }) => {
    if (!marked) return [];
    return marked === 'sign' ? sign : (sign === '-' ? sign : '') + withUnit(maths, unit);
  });
  return texts.join(', ');
}

export function printWithUnits(line: Line): string {
  return textOf(inTerms(line, line, [], ''));
}

function withUnit(maths: string, unit = ''): string {
  return /^(?:[°¢].?|p)?$/.test(unit) ? maths + unit : `${maths} ${unit}`;
}

/** Culprits are nodes of `value`. `written` has the same shape, with the units in. */
function inTerms(value: Line, written: Line, culprits: Culprits, lead: string): Piece[] {
  const inTurn = (values: Line[], parts: Line[], sign: (index: number) => string) =>
    parts.flatMap((part, index) => {
      return inTerms(values[index] ?? part, part, culprits, index === 0 ? lead : sign(index - 1));
    });
  if (value.kind === 'list' && written.kind === 'list') {
    return inTurn(value.items, written.items, () => value.joiner);
  }
  if (value.kind === 'relation' && written.kind === 'relation') {
    return inTurn(value.sides, written.sides, (index) => value.signs[index] ?? '=');
  }
  if (value.kind === 'ratio' && written.kind === 'ratio') {
    return inTurn(value.parts, written.parts, () => ':');
  }
  if (!isExpr(value) || !isExpr(written)) return [{ sign: lead, maths: print(written) }];

  const terms = summandsOf(value);
  return summandsOf(written).map(({ sign, expr }, index): Piece => {
    const term = termOf(expr);
    const needsBrackets = index > 0 && term.maths.startsWith('-');
    const piece = { sign: index === 0 ? lead : sign, ...term };
    if (needsBrackets) piece.maths = `(${term.maths})`;
    if (culprits === 'sign')
      return /[<>≤≥=]/.test(piece.sign) ? { ...piece, marked: 'sign' } : piece;
    const isWrong = culprits.includes(value) || culprits.includes(terms[index]?.expr ?? value);
    return isWrong ? { ...piece, marked: 'term' } : piece;
  });
}

function termOf(expr: Expr): Omit<Piece, 'sign'> {
  const text = print(expr);
  if (!contains(expr, isUnitMark)) return { maths: text };
  const isLast =
    expr.kind === 'operation' && isUnitMark(expr.right) && !contains(expr.left, isUnitMark);
  if (isLast && !/[£$€]/.test(text)) {
    return { maths: print(expr.left), unit: withRaisedPowers(print(expr.right).trim()) };
  }
  const [, larger, smaller] = IN_TWO_UNITS.exec(text) ?? [];
  if (smaller && areConvertible(unitsIn({ written: expr }))) {
    return { maths: `${larger} ${smaller}`, upright: true };
  }
  const plain = text.replace(PRICE, '$2$1').replace(/ (°|p\b)/g, '$1');
  return { maths: withRaisedPowers(plain), upright: true };
}

function withRaisedPowers(text: string): string {
  return text.replace(/\s?\^\s?\{?([23])\}?(?![\d.])|(?<=m)([23])\b/g, (_all, raised, flat) => {
    return (raised ?? flat) === '2' ? '²' : '³';
  });
}
