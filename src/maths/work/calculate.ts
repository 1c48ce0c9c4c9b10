import { factoriseTerms, substitute } from '../moves/algebra';
import {
  simplifyFraction,
  toDecimal,
  toFraction,
  toImproper,
  toMixed,
  toPercentage,
  toStandardForm,
} from '../moves/conversions';
import { readExpression } from '../moves/openings';
import { round, roundingOf } from '../moves/place-value';
import { applyIndexLaw } from '../moves/powers';
import { percent, simplest, simplestMixed } from '../notation/build';
import type { Expr, Line } from '../notation/tree';
import { contains, hasLetters, withoutBrackets } from '../notation/walk';
import type { Accuracy, Bindings, Demands } from '../task/goal';
import { unlessStuck, Unworkable } from '../unworkable';
import { nearestRational } from '../value/nearest-rational';
import { polynomialValue } from '../value/exact-value';
import { factorise } from '../value/factorise';
import { asQuantity, isFractional } from '../value/quantity';
import { hasRadicals } from '../value/radicals';
import { degreeOf, isConstant, lettersOf } from '../value/term';
import { termsExpr } from '../value/written-term';
import { asIndexPair } from './choose-move';
import { perform, reduce } from './reduce';
import { simplifyRadicals } from './simplify-radicals';
import { byCalculator, needsCalculator } from './trigonometry';
import { wholeLine, Work, type Place } from './work';

const CONVERSIONS = {
  decimal: toDecimal,
  percentage: toPercentage,
  fraction: toFraction,
  mixed: toMixed,
  improper: toImproper,
  standard: toStandardForm,
};

export function substituted(expr: Expr, bindings: Bindings, work: Work, place: Place<Expr>): Expr {
  const usesThem =
    bindings.size > 0 &&
    contains(expr, (part) => part.kind === 'letter' && bindings.has(part.name));
  return usesThem ? work.do(substitute({ expr, bindings }), place) : expr;
}

/** Works out, simplifies or expands. */
export function calculate(written: Expr, demands: Demands, work: Work): Expr {
  const expr = work.offer(readExpression(written), wholeLine) ?? written;
  if (demands.simplest && isPowersOfOneNumber(expr)) return asOnePower(expr, work, wholeLine);

  const { notation } = demands;
  if (notation === 'root' || notation === 'power') return simplifyRadicals(expr, notation, work);

  const result = evaluated(expr, work);
  const usesMixed = work.mistakes === 0 && contains(written, (part) => part.kind === 'mixed');
  return present(result, demands, work, wholeLine, usesMixed ? 'mixed' : undefined);
}

function evaluated(expr: Expr, work: Work): Expr {
  if (needsCalculator(expr)) return byCalculator(expr, work);
  if (!hasRadicals(expr)) return reduce(expr, work, wholeLine);
  return simplifyRadicals(expr, undefined, work);
}

/** Writes a result in the way that the question asks, and otherwise tidily. */
export function present(
  result: Expr,
  demands: Demands,
  work: Work,
  place: Place<Expr>,
  fractions?: 'mixed' | 'always tidy',
): Expr {
  const { notation, accuracy } = demands;
  if (accuracy && notation !== 'percentage') {
    if (notation && notation !== 'decimal') throw new Unworkable();
    return rounded(result, accuracy, work, place);
  }

  const number = asQuantity(result);
  if (!number) {
    if (notation && !(notation === 'fraction' && hasLetters(result))) throw new Unworkable();
    return result;
  }
  const isAlreadyFraction =
    notation === 'fraction' && number.form === 'fraction' && demands.simplest;
  if (notation && notation !== 'root' && notation !== 'power' && !isAlreadyFraction) {
    const converted = work.do(CONVERSIONS[notation](number), place);
    if (!accuracy || converted.kind !== 'percent') return converted;
    return percent(rounded(converted.inside, accuracy, work, (part) => place(percent(part))));
  }

  if (!isFractional(number)) return result;
  if (demands.simplest) return perform(simplifyFraction(number), work, place);
  // A student who has gone wrong is shown the fraction that they reached.
  if (work.mistakes > 0 && fractions !== 'always tidy') return result;
  const tidy = fractions === 'mixed' ? simplestMixed(number.value) : simplest(number.value);
  work.show(tidy, 'Write it as simply as possible.', place);
  return tidy;
}

function rounded(result: Expr, accuracy: Accuracy, work: Work, place: Place<Expr>): Expr {
  const value = nearestRational(result);
  if (!value) throw new Unworkable();
  return work.do(round(roundingOf(value, accuracy)), place);
}

function operandsOf(expr: Expr): [Expr, '×' | '÷' | '^', Expr] | null {
  if (expr.kind === 'fraction') return [expr.top, '÷', expr.bottom];
  if (expr.kind === 'power' && !asQuantity(withoutBrackets(expr.base)))
    return [expr.base, '^', expr.exponent];
  if (expr.kind !== 'operation' || (expr.operator !== '×' && expr.operator !== '÷')) return null;
  return [expr.left, expr.operator, expr.right];
}

/** "Simplify 6^9 ÷ 6^3" wants 6^6, not 46656. */
function isPowersOfOneNumber(expr: Expr): boolean {
  if (!operandsOf(expr) || !contains(expr, ({ kind }) => kind === 'power') || hasLetters(expr))
    return false;
  return unlessStuck(() => asOnePower(expr, new Work(), wholeLine)) !== null;
}

function asOnePower(written: Expr, work: Work, place: Place<Expr>): Expr {
  const expr = withoutBrackets(written);
  const operands = operandsOf(expr);
  if (!operands) return expr;

  const [first, law, second] = operands;
  const rebuilt = (left: Expr, right: Expr): Expr => {
    if (law === '^') return { kind: 'power', base: left, exponent: right };
    return { kind: 'operation', operator: law, left, right };
  };
  const left = asOnePower(first, work, (part) => place(rebuilt(part, second)));
  const right =
    law === '^' ? second : asOnePower(second, work, (part) => place(rebuilt(left, part)));
  const pair = asIndexPair(left, law, right);
  if (!pair) throw new Unworkable();
  return work.do(applyIndexLaw(pair), place);
}

export function factoriseFully(expr: Expr, work: Work): Line {
  const terms = polynomialValue(expr);
  if (!terms || terms.length < 2) throw new Unworkable();
  work.show(termsExpr(terms), 'Multiply out, and collect like terms.');

  const mistakes = work.mistakes;
  const result = work.do(factoriseTerms(terms), wholeLine);
  const { outside, brackets } = factorise(terms);
  const foundNothing =
    brackets.length === 1 && isConstant(outside) && outside.coefficient.abs().is(1n);
  if (!foundNothing || work.mistakes > mistakes) return result;

  // Beyond a quadratic in one letter, finding no factors does not prove that there are none.
  const letters = new Set(terms.flatMap(lettersOf));
  const highest = Math.max(...terms.map(degreeOf));
  if (highest > (letters.size === 1 ? 2 : 1)) throw new Unworkable();
  return { kind: 'phrase', meaning: 'cannot be simplified' };
}
