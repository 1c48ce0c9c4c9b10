import { fraction, negative, operation, opposite, sumOf } from '../../maths/notation/build';
import { isProduct, isSum, type Expr, type Line } from '../../maths/notation/tree';
import { hasLetters, withoutBrackets } from '../../maths/notation/walk';
import { print } from '../../maths/print/print';
import { factsAmong, type ErrorClass } from './error-class';
import { agree, asDivision, coefficientOf, isSteady, near, partsOf, signedTerms } from './sampling';

/** One side, or a part of it, and what it was replaced with. */
export interface Rewrite {
  from: Expr;
  to: Expr;
}

export type RewriteFact = ReturnType<typeof factsOfRewrite>[number];

/** Leaves out the terms that were only copied: `3 + 2x - 5x` → `3 + 3x` is `2x - 5x` → `3x`. */
export function changedPart({ from, to }: Rewrite): Rewrite {
  const old = signedTerms(from);
  const fresh = signedTerms(to).filter((term) => {
    const index = old.findIndex((candidate) => print(candidate) === print(term));
    if (index >= 0) old.splice(index, 1);
    return index < 0;
  });
  const isNarrower = old.length < signedTerms(from).length;
  if (!isNarrower || old.length === 0 || fresh.length === 0) return { from, to };
  return { from: sumOf(old), to: sumOf(fresh) };
}

/** How a rewritten side relates to what it was. `other` is the side that was left alone. */
export function factsOfRewrite(side: Rewrite, other?: Expr) {
  const { from, to } = changedPart(side);
  const slack = slackOf(to);
  const gives = (expected: Expr | undefined) => !!expected && agree(expected, to, slack);
  const givesSize = (expected: Expr | undefined) => gives(expected && negative(expected));
  const bare = withoutBrackets(from);
  const division = asDivision(from);
  const [value, written] = [coefficientOf(from), coefficientOf(to)];
  const isEqual = agree(from, to, slack / 5);
  const swapped = withOtherOperation(side.from);
  const isSwappedWhole = !!swapped && agree(swapped, side.to);
  const otherWay = other && withOtherOperation(other);

  return factsAmong({
    same: print(side.from) === print(side.to),
    equal: isEqual,
    close: !isEqual && gives(from),
    negative: !isEqual && givesSize(from),
    swap: !isEqual && (gives(withOtherOperation(from)) || isSwappedWhole),
    turn: !isEqual && givesSize(withOtherOperation(from)),
    inverse: !isEqual && !!division && gives(fraction(division.bottom, division.top)),
    drop: !isSteady(from) && !hasLetters(to) && lettersDropped(from, written),
    cross: !isEqual && gives(otherWay),
    back: !isEqual && givesSize(otherWay),
    other: !isEqual && gives(other),
    side: !isEqual && givesSize(other),
    sum: isSum(bare),
    minus: isSum(bare) && bare.operator === '-',
    inner: !isSum(bare) && partsOf(from).some(isSumPart),
    many: signedTerms(from).filter(hasLetters).length > 1,
    one: !!division && !hasLetters(division.bottom) && near(coefficientOf(division.bottom), 1),
    unit: !!division && near(Math.abs(coefficientOf(division.top)), 1),
    copy: !!division && !!asDivision(to),
    done: !!other && signedTerms(other).length === 1 && !asDivision(other),
    product: isProduct(bare) && bare.operator === '×',
    zero: value === 0,
    letter: !isSteady(from),
    under: value < 0,
    over: written > 0,
    bracket: endsInBracketedNegative(bare),
  });
}

/** The class that the facts point to. `isAdding` says whether terms were being collected. */
export function classOfRewrite(facts: readonly RewriteFact[], isAdding: boolean): ErrorClass {
  const has = (fact: RewriteFact) => facts.includes(fact);
  if (!isAdding) {
    if (has('same')) return 'SIMPLIFY_FRACTION';
    if (has('equal')) return has('inner') ? 'SIMPLIFY_LATER' : 'SIMPLIFY_FRACTION';
    if (has('negative') && has('one')) return 'CHECK_SIGN';
    if (has('negative')) return 'DIVIDE_MULTIPLY_OPP_SIGNS';
    if (has('side') && has('letter') && !has('done')) return 'DIVIDE_MULTIPLY_OPP_SIGNS';
    if (has('zero')) return 'EXPRESSION_NOT_EQUIVALENT';
    if (has('other') && has('product')) return 'SIMPLIFY_LATER';
    if (has('inverse') && has('unit')) return 'WRONG_OPERATION';
    if (has('inverse')) return 'REVERSED_SIDES';
    return has('swap') && (has('product') || !has('letter'))
      ? 'WRONG_OPERATION'
      : 'EXPRESSION_NOT_EQUIVALENT';
  }
  if (has('equal') || has('close')) return 'SIMPLIFY_LATER';
  if (has('drop')) return 'FORGOT_VARIABLE';
  if (has('swap')) return 'WRONG_OPERATION';
  if (has('negative')) {
    if (has('minus') && !has('letter')) return 'REVERSED_SIDES';
    return has('under') && !has('many') ? 'FORGOT_NEGATIVE' : 'CHECK_SIGN';
  }
  if (has('other')) return 'SIMPLIFY_LATER';
  if (has('side') && !has('letter')) return 'FORGOT_NEGATIVE';
  return has('turn') || has('back') ? 'REVERSED_SIDES' : 'WRONG_OPERATION';
}

/** The last operation exchanged for its inverse. */
export function withOtherOperation(expr: Expr): Expr | undefined {
  const bare = withoutBrackets(expr);
  if (isSum(bare)) return operation(bare.left, bare.operator === '+' ? '-' : '+', bare.right);
  if (isProduct(bare) && bare.operator === '×') return fraction(bare.left, bare.right);
  const division = asDivision(bare);
  return division ? operation(division.top, '×', division.bottom) : undefined;
}

/** A decimal may be a rounded or cut-off value, so it stands for a little either way. */
function slackOf(to: Expr): number {
  const bare = to.kind === 'negative' ? opposite(to) : to;
  const places = bare.kind === 'number' ? (bare.text.split('.')[1]?.length ?? 0) : 0;
  return places < 2 ? 0 : Math.max(10 ** -places, 1e-4);
}

function lettersDropped(from: Expr, written: number): boolean {
  const coefficients = signedTerms(from).filter(hasLetters).map(coefficientOf);
  const rest = coefficientOf(from) - coefficients.reduce((sum, value) => sum + value, 0);
  return [coefficientOf(from), ...coefficients, ...(rest === 0 ? [] : [rest])].some((value) =>
    near(value, written),
  );
}

function isSumPart(part: Line): boolean {
  return part.kind === 'operation' && isSum(part);
}

function endsInBracketedNegative(expr: Expr): boolean {
  return isSum(expr) && withoutBrackets(expr.right).kind === 'negative';
}
