// Errs towards calling a step helpful: there are many good routes, and few that lead nowhere.
import { isExpr, type Line } from '../../maths/notation/tree';
import { factorsIn, hasLetters, lettersIn } from '../../maths/notation/walk';
import { Rational } from '../../maths/number/rational';
import { approximate } from '../../maths/value/approximate';
import { samePolynomial } from '../../maths/value/factorise';
import { difference, type Polynomial } from '../../maths/value/polynomial';
import { degreeOf, kindOf, type Term } from '../../maths/value/term';
import { leadingCoefficient } from '../../methods/algebra-errors/both-sides';
import { asDivision, coefficientOf, near, partsOf } from '../../methods/algebra-errors/sampling';
import {
  collectedSides,
  ratiosBetween,
  scaled,
  twoSides,
  writtenTerms,
  type Pair,
  type TwoSides,
} from '../solve/two-sides';

type Sides = Pair<Polynomial>;

/** For a step that is valid: whether it takes the student further from the solution. */
export function leadsAway(before: Line, after: Line): boolean {
  const [from, to] = [twoSides(before), twoSides(after)];
  const [old, fresh] = [from && collectedSides(from), to && collectedSides(to)];
  if (!from || !old || !fresh) return false;
  if (areSame(old, fresh) || areSame(old, [fresh[1], fresh[0]])) return false;

  const isSimple = lettersIn(before).size === 1 && old.flat().every((it) => degreeOf(it) <= 1);
  const added = difference(fresh[0], old[0]);
  if (samePolynomial(added, difference(fresh[1], old[1]))) {
    return isSimple ? addingLeadsAway(old, fresh) : doublesATerm(old, fresh, added);
  }
  if (!isSimple) return false;

  const [factor] = [0, 1].flatMap((side) => ratiosBetween(old[side] ?? [], fresh[side] ?? []));
  if (factor && areSame([scaled(old[0], factor), scaled(old[1], factor)], fresh)) {
    return !scalingHelps(from, old, fresh, factor);
  }
  return isLinear(old) && !isLinear(fresh);
}

function areSame(a: Sides, b: Sides): boolean {
  return samePolynomial(a[0], b[0]) && samePolynomial(a[1], b[1]);
}

function isLinear(sides: Sides): boolean {
  return sides.flat().every((term) => degreeOf(term) === 0 || degreeOf(term) === 1);
}

function hasUnknown(term: Term): boolean {
  return Object.keys(term.powers).some((name) => name !== 'π');
}

/** The terms that a side had, and no longer has any like. */
function removed(old: Sides, fresh: Sides): Term[] {
  return old.flatMap((side, index) => {
    return side.filter((term) => !fresh[index]?.some((other) => kindOf(other) === kindOf(term)));
  });
}

function doublesATerm(old: Sides, fresh: Sides, added: Polynomial): boolean {
  const isDoubled = old.flat().some((term) => samePolynomial([term], added));
  const mayCompleteSquare = fresh.some(
    (side) => side.length >= 3 && side.some((it) => degreeOf(it) === 2),
  );
  return isDoubled && removed(old, fresh).length === 0 && !mayCompleteSquare;
}

function addingLeadsAway(old: Sides, fresh: Sides): boolean {
  const gone = removed(old, fresh);
  if (gone.length === 0) {
    const size = (side: Polynomial) =>
      side.reduce((sum, term) => sum + Math.abs(term.coefficient.toNumber()), 0);
    return old.some(
      (side, index) => side.some(hasUnknown) && size(fresh[index] ?? []) > size(side),
    );
  }
  // Moving a negative term across makes it positive, which many people prefer.
  if (gone.some((term) => hasUnknown(term) && term.coefficient.isNegative)) return false;
  const isApart = (sides: Sides) =>
    sides.every((side) => side.length <= 1) && sides.flat().filter(hasUnknown).length === 1;
  return isApart(old) && !isApart(fresh);
}

function scalingHelps(written: TwoSides, old: Sides, fresh: Sides, factor: Rational): boolean {
  const fractions = (sides: Sides) => sides.flat().filter((it) => !it.coefficient.isWhole).length;
  const isOne = (term: Term) => hasUnknown(term) && term.coefficient.abs().is(1n);
  const size = Math.abs(factor.toNumber());
  if (size === 1) return old.flat().some((term) => term.coefficient.isNegative);
  if (fractions(fresh) < fractions(old) || fresh.flat().some(isOne)) return true;
  if (factor.abs().compare(Rational.ONE) < 0 && fractions(fresh) === 0) return true;

  // It may undo something that only shows in how the line is written, as in 4(x + 1)/2.
  const terms = writtenTerms(written);
  const bottoms = terms.flatMap(partsOf).flatMap((part) => {
    const bottom = isExpr(part) ? asDivision(part)?.bottom : undefined;
    return bottom
      ? [Math.abs(hasLetters(bottom) ? leadingCoefficient(bottom) : coefficientOf(bottom))]
      : [];
  });
  const factors = terms.filter(hasLetters).flatMap(factorsIn);
  const cancelsAFactor =
    factors.length > 2 && factors.some((it) => near(Math.abs(approximate(it)) * size, 1));
  return (
    cancelsAFactor ||
    bottoms.some((bottom) => bottom > 1 && Number.isInteger(size / bottom)) ||
    terms.some((term) => hasLetters(term) && near(Math.abs(leadingCoefficient(term)) * size, 1))
  );
}
