import { isProduct, isSum, type Expr, type Line } from './tree';

export function childrenOf(line: Line): readonly Line[] {
  switch (line.kind) {
    case 'number':
    case 'letter':
    case 'mixed':
    case 'phrase':
      return [];
    case 'fraction':
      return [line.top, line.bottom];
    case 'operation':
      return [line.left, line.right];
    case 'power':
      return [line.base, line.exponent];
    case 'relation':
      return line.sides;
    case 'ratio':
      return line.parts;
    case 'list':
      return line.items;
    default:
      return [line.inside];
  }
}

export function mapChildren(expr: Expr, change: (child: Expr) => Expr): Expr {
  switch (expr.kind) {
    case 'number':
    case 'letter':
    case 'mixed':
      return expr;
    case 'fraction':
      return { kind: 'fraction', top: change(expr.top), bottom: change(expr.bottom) };
    case 'operation':
      return {
        kind: 'operation',
        operator: expr.operator,
        left: change(expr.left),
        right: change(expr.right),
      };
    case 'power':
      return { kind: 'power', base: change(expr.base), exponent: change(expr.exponent) };
    default:
      return { ...expr, inside: change(expr.inside) };
  }
}

/** Replaces each outermost part for which `replacement` gives something. */
export function rewrite(expr: Expr, replacement: (part: Expr) => Expr | null | undefined): Expr {
  return replacement(expr) ?? mapChildren(expr, (child) => rewrite(child, replacement));
}

/** Applies `change` to each side, part or item. */
export function mapExprs(line: Line, change: (expr: Expr) => Expr): Line {
  switch (line.kind) {
    case 'relation':
      return { ...line, sides: line.sides.map((side) => change(side)) };
    case 'ratio':
      return { ...line, parts: line.parts.map((part) => change(part)) };
    case 'list':
      return { ...line, items: line.items.map((item) => mapExprs(item, change)) };
    case 'phrase':
      return line;
    default:
      return change(line);
  }
}

export function contains(line: Line, test: (part: Line) => boolean): boolean {
  if (test(line)) return true;
  // The commonest kinds are spelt out, to save making a list of their children.
  if (line.kind === 'number' || line.kind === 'letter') return false;
  if (line.kind === 'operation') return contains(line.left, test) || contains(line.right, test);
  return childrenOf(line).some((child) => contains(child, test));
}

/** π is written like a letter, but it is a number. */
export function isUnknown(line: Line): line is Extract<Expr, { kind: 'letter' }> {
  return line.kind === 'letter' && line.name !== 'π';
}

export function lettersIn(line: Line, found = new Set<string>()): Set<string> {
  if (isUnknown(line)) found.add(line.name);
  for (const child of childrenOf(line)) lettersIn(child, found);
  return found;
}

export function hasLetters(line: Line): boolean {
  return contains(line, isUnknown);
}

export function withoutBrackets(expr: Expr): Expr {
  return expr.kind === 'brackets' ? withoutBrackets(expr.inside) : expr;
}

export interface Summand {
  sign: '+' | '-';
  expr: Expr;
}

/** `a - b + (c + d)` → +a, -b, +(c + d) */
export function summandsOf(expr: Expr): Summand[] {
  const summands: Summand[] = [];
  let rest = expr;
  while (isSum(rest)) {
    summands.push({ sign: rest.operator, expr: rest.right });
    rest = rest.left;
  }
  summands.push({ sign: '+', expr: rest });
  return summands.reverse();
}

/** `2x(x + 1)` → 2, x, (x + 1) */
export function factorsIn(expr: Expr): Expr[] {
  const factors: Expr[] = [];
  let rest = expr;
  while (isProduct(rest)) {
    factors.push(...factorsIn(rest.right).reverse());
    rest = rest.left;
  }
  factors.push(rest);
  return factors.reverse();
}

/** The expression with other parts in the place of its own, in the order of `childrenOf`. */
export function withChildren(expr: Expr, parts: readonly Expr[]): Expr {
  let next = 0;
  return mapChildren(expr, () => parts[next++] as Expr);
}
