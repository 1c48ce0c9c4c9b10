import { Rational } from '../number/rational';

/** `next-to` is multiplication with no sign, as in `2x`. */
export type Operator = '+' | '-' | '×' | '÷' | 'of' | 'next-to';

/** An expression as it was written: `3.60`, `6/8` and `2(x + 3)` each keep their form. */
export type Expr =
  | Numeral
  | Fraction
  | Operation
  | Power
  | Call
  | { kind: 'letter'; name: string }
  | { kind: 'mixed'; whole: bigint; top: bigint; bottom: bigint }
  | { kind: 'root'; index: number; inside: Expr }
  | { kind: 'negative'; inside: Expr }
  | { kind: 'percent'; inside: Expr }
  | { kind: 'brackets'; inside: Expr };

/** Never negative: a minus sign is a node of its own. `text` ends in `…` if the digits go on. */
export interface Numeral {
  kind: 'number';
  value: Rational;
  text: string;
}

export interface Fraction {
  kind: 'fraction';
  top: Expr;
  bottom: Expr;
}

export interface Operation {
  kind: 'operation';
  operator: Operator;
  left: Expr;
  right: Expr;
}

export interface Power {
  kind: 'power';
  base: Expr;
  exponent: Expr;
}

export type TrigRatio = 'sin' | 'cos' | 'tan';

/** `|x|`, `sin 30°` or `sin^-1(0.5)`. Angles are in degrees, and are never letters. */
export interface Call {
  kind: 'call';
  name: 'abs' | TrigRatio;
  inside: Expr;
  isInverse?: true;
}

export type RelationSign = '=' | '<' | '>' | '≤' | '≥';

/** `signs[i]` stands between `sides[i]` and `sides[i + 1]`. */
export interface Relation {
  kind: 'relation';
  sides: Expr[];
  signs: RelationSign[];
}

export interface Ratio {
  kind: 'ratio';
  parts: Expr[];
}

export interface List {
  kind: 'list';
  items: Line[];
  joiner: ',' | 'or' | 'and';
}

/** What the rest of the notation cannot hold, in one fixed wording: "no solution", "(2, 3)". */
export interface Phrase {
  kind: 'phrase';
  meaning: string;
  /** Set when it is one point or vector. */
  point?: { x: Rational; y: Rational };
}

/** Anything that can stand as a line of working or as an answer. */
export type Line = Expr | Relation | Ratio | List | Phrase;

/** The name given to an empty box, a star or a question mark that stands for a number. */
export const BOX = '□';

export function isExpr(line: Line): line is Expr {
  const { kind } = line;
  return kind !== 'relation' && kind !== 'ratio' && kind !== 'list' && kind !== 'phrase';
}

export function isSum(expr: Expr): expr is Operation & { operator: '+' | '-' } {
  return expr.kind === 'operation' && (expr.operator === '+' || expr.operator === '-');
}

export function isProduct(expr: Expr): expr is Operation & { operator: '×' | 'next-to' } {
  return expr.kind === 'operation' && (expr.operator === '×' || expr.operator === 'next-to');
}

const REVERSED = { '=': '=', '<': '>', '>': '<', '≤': '≥', '≥': '≤' } as const;

export function reversed(sign: RelationSign): RelationSign {
  return REVERSED[sign];
}
