import type { Chance } from '../moves/move';
import { combineRadicals, joinPowers, takeRootOfTerm, type PowerPair } from '../moves/radicals';
import { power, whole } from '../notation/build';
import { isProduct, type Expr } from '../notation/tree';
import { childrenOf, hasLetters, withChildren, withoutBrackets } from '../notation/walk';
import { print } from '../print/print';
import type { Notation } from '../task/goal';
import { giveUp } from '../unworkable';
import { polynomialValue } from '../value/exact-value';
import { hasRadicals } from '../value/radicals';
import { hasFractionalPower, type RadicalStyle } from '../value/written-radical';
import { termsExpr } from '../value/written-term';
import { wholeLine, type Place, type Work } from './work';

/** Roots of letters, cube roots, and powers that are fractions or have letters. */
export function simplifyRadicals(written: Expr, notation: Notation | undefined, work: Work): Expr {
  const wantsPowers = notation === 'power' || (notation !== 'root' && hasFractionalPower(written));
  const style: RadicalStyle = wantsPowers ? 'power' : 'root';
  const expr = withoutBrackets(insideOut(written, style, work, wholeLine));
  if (expr.kind === 'power' && hasLetters(expr.exponent)) {
    return power(expr.base, termsExpr(polynomialValue(expr.exponent) ?? giveUp()));
  }
  return work.do(combineRadicals({ expr, style }), wholeLine);
}

function insideOut(expr: Expr, style: RadicalStyle, work: Work, place: Place<Expr>): Expr {
  if (!hasRadicals(expr)) return expr;
  const parts = [...childrenOf(expr)] as Expr[];
  parts.forEach((part, at) => {
    const within = (done: Expr) => place(withChildren(expr, parts.with(at, done)));
    parts[at] = insideOut(part, style, work, within);
  });
  const rebuilt = withChildren(expr, parts);
  const chance = moveFor(rebuilt, style);
  return chance ? work.do(chance, place) : rebuilt;
}

function moveFor(part: Expr, style: RadicalStyle): Chance<Expr> | null {
  if (part.kind !== 'root') {
    const pair = asPowerPair(part);
    return pair && joinPowers(pair);
  }
  const [inside, other] = polynomialValue(part.inside) ?? [];
  const isTerm = inside !== undefined && !other && inside.surd === 1n;
  return isTerm && style === 'root' ? takeRootOfTerm({ inside, index: part.index }) : null;
}

function asPowerPair(expr: Expr): PowerPair | null {
  if (expr.kind === 'fraction') return ofOneBase(expr.top, '÷', expr.bottom);
  if (expr.kind === 'operation') {
    if (expr.operator === '÷') return ofOneBase(expr.left, '÷', expr.right);
    return isProduct(expr) ? ofOneBase(expr.left, '×', expr.right) : null;
  }
  if (expr.kind !== 'power') return null;
  const inner = withoutBrackets(expr.base);
  if (inner.kind !== 'power') return null;
  return { law: '^', base: inner.base, first: inner.exponent, second: expr.exponent };
}

function ofOneBase(left: Expr, law: '×' | '÷', right: Expr): PowerPair | null {
  const [[base, first], [other, second]] = [baseAndIndex(left), baseAndIndex(right)];
  const isSimple = base.kind === 'letter' || base.kind === 'number';
  return isSimple && print(base) === print(other) ? { law, base, first, second } : null;
}

function baseAndIndex(written: Expr): [Expr, Expr] {
  const expr = withoutBrackets(written);
  return expr.kind === 'power' ? [expr.base, expr.exponent] : [expr, whole(1n)];
}
