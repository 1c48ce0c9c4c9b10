import { Rational } from '../number/rational';
import { readMaths } from '../read/read-maths';
import { simplest, whole } from './build';
import { isExpr, type Expr } from './tree';
import { rewrite } from './walk';

/** Anything that can stand in a template: an expression, a number, or something that has one. */
export type Piece = Expr | Rational | bigint | { expr: Expr };

const FIRST_HOLE = 'A'.charCodeAt(0);
const parsed = new WeakMap<TemplateStringsArray, Expr>();

/**
 * Builds an expression from school notation: maths`(${a} + ${c})/(${b} + ${d})`.
 * Each piece goes in whole, so a sum needs no brackets of its own.
 */
export function maths(strings: TemplateStringsArray, ...pieces: Piece[]): Expr {
  const template = parsed.get(strings) ?? parseTemplate(strings);
  return rewrite(template, (part) => filled(part, pieces));
}

function filled(part: Expr, pieces: Piece[]): Expr | null {
  const piece = part.kind === 'letter' ? pieces[part.name.charCodeAt(0) - FIRST_HOLE] : undefined;
  return piece === undefined ? null : toExpr(piece);
}

export function toExpr(piece: Piece): Expr {
  if (typeof piece === 'bigint') return whole(piece);
  if (piece instanceof Rational) return simplest(piece);
  return 'kind' in piece ? piece : piece.expr;
}

function parseTemplate(strings: TemplateStringsArray): Expr {
  const text = strings.reduce(
    (before, after, index) => `${before}{${String.fromCharCode(FIRST_HOLE + index - 1)}}${after}`,
  );
  const result = readMaths(text);
  const [template] = result.kind === 'read' ? result.readings : [];
  if (!template || !isExpr(template)) throw new SyntaxError(`Bad maths template: ${text}`);
  parsed.set(strings, template);
  return template;
}
