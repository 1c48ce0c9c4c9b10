import { opposite } from '../../maths/notation/build';
import { isExpr, isSum, type Expr, type Line } from '../../maths/notation/tree';
import { hasLetters, withoutBrackets } from '../../maths/notation/walk';
import { factsAmong, type ErrorClass } from './error-class';
import { agree, areAlike, asDivision, coefficientOf, near, partsOf, signedTerms } from './sampling';

/** Something done to a side of an equation. */
export interface SideMove {
  operator: '+' | '-' | '×' | '÷';
  operand: Expr;
}

export type MoveFact = ReturnType<typeof factsOfMove>[number];

/** How a move on both sides relates to the equation. `main` is the side with the unknown. */
export function factsOfMove(main: Expr, other: Expr, { operator, operand }: SideMove) {
  const terms = signedTerms(main);
  const unknown = terms.find(hasLetters);
  const constant = terms.find((term) => !hasLetters(term));
  const coefficient = unknown ? leadingCoefficient(unknown) : NaN;
  const size = hasLetters(operand) ? NaN : coefficientOf(operand);

  const isAdding = operator === '+' || operator === '-';
  const added = operator === '-' ? opposite(operand) : operand;
  const factor = { '×': size, '÷': 1 / size, '+': NaN, '-': NaN }[operator];
  const division = unknown && asDivision(unknown);
  const removable = hasLetters(operand) ? unlikeTerms(main, other) : [constant];
  const doubled = isAdding ? removable.find((term) => term && agree(term, added)) : undefined;
  const parts = [main, other].flatMap(partsOf);

  return factsAmong({
    double: doubled !== undefined,
    negative: doubled ? coefficientOf(doubled) < 0 : coefficient < 0,
    other: agree(operand, other) || (hasLetters(other) && isSum(main) && agree(operand, main)),
    whole: operator === '÷' && hasLetters(operand) && agree(operand, main),
    again: near(factor, coefficient) && !(near(factor, 1) && parts.some(hasLikeTerms)),
    minus: near(factor * coefficient, -1) && !(operator === '×' && size === 1),
    top: operator === '×' && !!division && near(size, leadingCoefficient(division.top)),
    coefficient: isAdding && !hasLetters(operand) && near(coefficientOf(added), -coefficient),
    cancel: near(Math.abs(coefficient), 1) && !!unknown && isDisguised(unknown),
    single: terms.length === 1,
    bottom: !!division && hasLetters(division.bottom),
    rough: terms.length === 1 && isUnworkedFraction(main) && !partsOf(main).some(hasLikeTerms),
    like: parts.some(hasLikeTerms),
    product: parts.some(isUnworkedProduct),
    fraction: parts.some(isUnworkedFraction),
  });
}

/** The class that the facts point to, and whether it is more than a last resort. */
export function classOfMove(facts: readonly MoveFact[]): { name: ErrorClass; isSure: boolean } {
  const has = (fact: MoveFact) => facts.includes(fact);
  const sure = (name: ErrorClass) => ({ name, isSure: true });
  if (has('top') && !has('product') && !has('cancel')) return sure('REMOVE_VARIABLE_DENOMINATOR');
  if (has('again') && !has('cancel')) return sure('DIVIDE_TO_SIMPLIFY');
  if (has('other')) return sure('FOCUS_ON_VARIABLE');
  if (has('double')) return sure(has('negative') ? 'ADD_TO_REMOVE' : 'SUBTRACT_TO_REMOVE');
  if (has('minus') && has('negative') && has('single')) return sure('DIVIDE_NEGATIVE_BETTER');
  if (has('whole') && !has('fraction') && !has('product')) return sure('DIVIDE_TO_ISOLATE');
  if (has('rough')) return sure('SIMPLIFY_FRACTION');
  if (has('like')) return sure('COMBINE_LIKE_TERMS');
  if (has('product')) return sure('MULTIPLY_TO_SIMPLIFY');
  if (has('fraction')) return sure('SIMPLIFY_FRACTION');
  if (has('coefficient') && has('single')) return sure('ISOLATE_HINT');
  return { name: 'FOCUS_ON_VARIABLE', isSure: false };
}

/** What multiplies the letter or the bracket: `-4(y - 9)` → -4, and `(8x + 1)/9` → 1/9. */
export function leadingCoefficient(term: Expr): number {
  const bare = withoutBrackets(term);
  if (!hasLetters(bare)) return coefficientOf(bare);
  if (bare.kind === 'negative') return -leadingCoefficient(bare.inside);
  const division = asDivision(bare);
  if (division) return leadingCoefficient(division.top) / leadingCoefficient(division.bottom);
  if (bare.kind !== 'operation' || isSum(bare)) return 1;
  return leadingCoefficient(bare.left) * leadingCoefficient(bare.right);
}

/** `9x/9` and `1x` are only x. */
function isDisguised(term: Expr): boolean {
  const division = asDivision(term);
  return division ? !hasLetters(division.bottom) : partsOf(term).some(isUnworkedProduct);
}

/** The terms with letters that could be removed from a side, as none there is like them. */
function unlikeTerms(main: Expr, other: Expr): Expr[] {
  return [main, other].flatMap((side) => {
    return hasLikeTerms(side) ? [] : signedTerms(side).filter(hasLetters);
  });
}

export function hasLikeTerms(part: Line): boolean {
  if (!isExpr(part) || !isSum(part)) return false;
  const terms = signedTerms(part);
  return terms.some((term, index) => {
    return coefficientOf(term) === 0 || terms.slice(0, index).some((it) => areAlike(term, it));
  });
}

/** `6 × -10`, or a coefficient of 1 that is written out. */
export function isUnworkedProduct(part: Line): boolean {
  if (part.kind !== 'operation') return false;
  if (part.operator === '×') return true;
  return part.operator === 'next-to' && part.left.kind === 'number' && part.left.value.is(1n);
}

/** A division that cancels, or that has a minus sign underneath. */
export function isUnworkedFraction(part: Line): boolean {
  const division = isExpr(part) ? asDivision(part) : null;
  if (!division) return false;
  const { top, bottom } = division;
  if (hasLetters(bottom)) return hasLetters(top);
  const [above, below] = [leadingCoefficient(top), coefficientOf(bottom)];
  if (below <= 1 || asDivision(top) || !Number.isInteger(below)) return true;
  return sharedFactor(Math.abs(above), below) !== 1;
}

function sharedFactor(a: number, b: number): number {
  return b < 1e-9 || !Number.isFinite(a + b) ? a : sharedFactor(b, a % b);
}
