import { factoriseTerms } from '../moves/algebra';
import { clearFraction, splitProduct, undoSquare, useFormula } from '../moves/equations';
import { readEquation, type Sides } from '../moves/openings';
import { list, relation, root, whole } from '../notation/build';
import { reversed, type Expr, type Line, type Relation } from '../notation/tree';
import { contains, factorsIn, hasLetters, lettersIn, withoutBrackets } from '../notation/walk';
import { print } from '../print/print';
import type { Demands } from '../task/goal';
import { unlessStuck, Unworkable } from '../unworkable';
import { rationalValue } from '../value/exact-value';
import { factorise } from '../value/factorise';
import { coefficientsIn, difference, highestFirst, type Polynomial } from '../value/polynomial';
import { asQuantity } from '../value/quantity';
import { negatedTerm } from '../value/term';
import { asTerms, termsExpr } from '../value/written-term';
import { present } from './calculate';
import { checked } from './check-solutions';
import { isAlgebraicFraction, topAndBottom } from './choose-move';
import { isolate } from './isolate';
import { reduce } from './reduce';
import { isWrapped, STAND_IN, unwrapped } from './solve-wrapped';
import { wholeLine, Work, type Place } from './work';

/** Clearing fractions can go round in circles, as can a student's habit. */
const MOST_REWRITES = 40;
const NO_SOLUTION: Line = { kind: 'phrase', meaning: 'no solution' };

/** Linear equations and inequalities, and equations that factorise, are quadratic or become so. */
export function solve(question: Relation, unknown: string, demands: Demands, work: Work): Line {
  const solver = new Solver(unknown, demands, work);
  const hasWrapped = contains(question, isWrapped);
  const start = hasWrapped
    ? unwrapped(question, work, isolator(work))
    : asRead(question, solver, work);
  const found = solver.solve(start, wholeLine);
  // √(x^2) = x squares to something always true, but is not.
  if (hasWrapped && found !== start && print(found) === 'any number') throw new Unworkable();
  return work.mistakes === 0 ? checked(found, question, unknown, work) : found;
}

function asRead(question: Relation, solver: Solver, work: Work): Line {
  if (question.signs.length > 1) return question;
  return work.offer(readEquation(solver.sidesOf(question)), wholeLine) ?? question;
}

function isolator(work: Work) {
  return (line: Relation, place: Place<Line>) => new Solver(STAND_IN, {}, work).solve(line, place);
}

class Solver {
  private rewrites = 0;

  constructor(
    private readonly unknown: string,
    private readonly demands: Demands,
    private readonly work: Work,
  ) {}

  sidesOf({ sides, signs }: Relation): Sides {
    const [left, right] = sides.map(withoutBrackets) as [Expr, Expr];
    return { left, sign: signs[0] ?? '=', right, unknown: this.unknown };
  }

  solve(line: Line, place: Place<Line>): Line {
    if (++this.rewrites > MOST_REWRITES) throw new Unworkable();
    if (line.kind === 'list') return this.eachCase(line.items, place);
    if (line.kind !== 'relation') return line;
    if (line.signs.length > 1) return this.bothEnds(line);

    const sides = this.sidesOf(line);
    const rewritten = this.byShape(sides, place);
    return rewritten ? this.solve(rewritten, place) : this.byTerms(sides, place);
  }

  /** `-3 < 2x + 1 < 7` */
  private bothEnds({ sides, signs }: Relation): Line {
    const [low, middle, high] = sides as [Expr, Expr, Expr];
    const [first = '<', second = '<', third] = signs;
    if (third || hasLetters(low) || hasLetters(high)) throw new Unworkable();

    const halves: Line[] = [relation(middle, reversed(first), low), relation(middle, second, high)];
    this.work.show(list(halves, 'and'), 'Take each end in turn.');
    const ends = this.inTurn(halves, 'and', wholeLine).filter((end) => end.kind === 'relation');
    const from = ends.find(({ signs }) => '>≥'.includes(signs.join('')));
    const to = ends.find(({ signs }) => '<≤'.includes(signs.join('')));
    if (!from || !to) throw new Unworkable();
    const [target, least] = from.sides as [Expr, Expr];
    const between = [least, target, ...to.sides.slice(1)];
    return { kind: 'relation', sides: between, signs: [...from.signs.map(reversed), ...to.signs] };
  }

  private inTurn(cases: Line[], joiner: 'or' | 'and', place: Place<Line>): Line[] {
    const solved = [...cases];
    cases.forEach((item, index) => {
      solved[index] = this.solve(item, (part) => place(list(solved.with(index, part), joiner)));
    });
    return solved;
  }

  private eachCase(cases: Line[], place: Place<Line>): Line {
    const solutions = this.inTurn(cases, 'or', place).flatMap((one) =>
      one.kind === 'list' ? one.items : [one],
    );
    // |x| = x holds for a whole range, which one of its cases would hide.
    if (solutions.some((one) => print(one) === 'any number')) throw new Unworkable();
    const values = solutions.filter((one) => one.kind !== 'phrase');
    const distinct = new Map(values.map((one) => [print(one), one]));
    return distinct.size > 0 ? list([...distinct.values()], 'or') : NO_SOLUTION;
  }

  /** The moves that depend on how the line is written, and so come before multiplying out. */
  private byShape({ left, sign, right }: Sides, place: Place<Line>): Line | null {
    const { work } = this;
    const value = sign === '=' ? asQuantity(right) : null;
    const factors = value?.value.isZero ? unknownFactors(left) : [];
    if (factors.length > 1) return work.do(splitProduct(factors), place);

    if (value && left.kind === 'power' && hasLetters(left.base)) {
      if (value.form === 'fraction' && value.value.isWhole) {
        return this.shown(relation(left, sign, whole(value.value.top)), 'Work it out.', place);
      }
      const index = asQuantity(left.exponent)?.value;
      const base = withoutBrackets(left.base);
      if (index?.is(2n)) return work.do(undoSquare({ base, value }), place);
      if (index?.is(3n))
        return this.shown(relation(base, '=', root(right, 3)), 'Take the cube root.', place);
    }
    return (
      this.cleared(left, sign, right, place) ?? this.cleared(right, reversed(sign), left, place)
    );
  }

  private cleared(side: Expr, sign: Sides['sign'], other: Expr, place: Place<Line>): Line | null {
    const isDivision = side.kind === 'operation' && side.operator === '÷';
    if (!hasLetters(side) || !(isDivision || side.kind === 'fraction' || isAlgebraicFraction(side)))
      return null;

    const [top, bottom] = isDivision ? [side.left, side.right] : topAndBottom(side);
    if (sign !== '=' && !rationalValue(bottom)?.isPositive) {
      if (hasLetters(bottom)) throw new Unworkable();
      return null;
    }
    return this.work.do(clearFraction({ top, bottom, sign, other }), place);
  }

  private byTerms(sides: Sides, place: Place<Line>): Line {
    const { work, unknown } = this;
    const { sign } = sides;
    const first = reduce(sides.left, work, (part) => place(relation(part, sign, sides.right)));
    const second = reduce(sides.right, work, (part) => place(relation(first, sign, part)));
    if (first.kind === 'letter' && first.name === unknown && !hasLetters(second)) {
      const asSolution = (part: Expr) => place(relation(first, sign, part));
      const value = present(second, this.demands, work, asSolution, 'always tidy');
      return relation(first, sign, value);
    }

    const [left, right] = [asTerms(first), asTerms(second)];
    if (!left || !right || isAlgebraicFraction(first) || isAlgebraicFraction(second)) {
      return this.solve(relation(first, sign, second), place);
    }
    const powers = new Set([...left, ...right].flatMap((term) => term.powers[unknown] ?? []));
    const highest = Math.max(0, ...powers);
    if ([...powers].some((power) => power < 0) || (sign !== '=' && highest > 1))
      throw new Unworkable();

    if (powers.size > 1 || highest > 3) return this.byFactors(difference(left, right), place);
    return this.solve(isolate({ left, sign, right, unknown }, work, place), place);
  }

  private byFactors(gathered: Polynomial, place: Place<Line>): Line {
    const ordered = highestFirst(gathered);
    const terms = ordered[0]?.coefficient.isNegative ? ordered.map(negatedTerm) : ordered;
    const equalsZero = (part: Expr) => relation(part, '=', whole(0n));
    const line = this.shown(equalsZero(termsExpr(terms)), 'Bring everything to one side.', place);

    const byPower = coefficientsIn(terms, this.unknown);
    if (!byPower) throw new Unworkable();
    if (byPower.length < 3) return this.solve(line, place);

    const { outside, brackets } = factorise(terms);
    if (brackets.length > 1 || this.unknown in outside.powers) {
      const product = this.work.do(factoriseTerms(terms), (part) => place(equalsZero(part)));
      return this.solve(this.work.do(splitProduct(unknownFactors(product)), place), place);
    }

    return this.solve(this.work.do(useFormula({ byPower, unknown: this.unknown }), place), place);
  }

  private shown(line: Line, note: string, place: Place<Line>): Line {
    this.work.show(line, note, place);
    return line;
  }
}

/** `2x(x - 1)^2` → x, x - 1. Empty unless the expression is a product of polynomials. */
function unknownFactors(product: Expr): Expr[] {
  const factors = factorsIn(product.kind === 'negative' ? product.inside : product);
  if (factors.some((factor) => rationalValue(factor)?.isZero)) return [];
  return factors.filter(hasLetters).map((factor) => {
    const isRepeated = factor.kind === 'power' && asQuantity(factor.exponent)?.value.isPositive;
    return withoutBrackets(isRepeated ? factor.base : factor);
  });
}

/** Finishes an answer such as `2x = 6`. */
export function solverFor(unknown: string): (statement: Relation) => Line | null {
  return (statement) => {
    const isAboutIt = [...lettersIn(statement)].join('') === unknown;
    return isAboutIt ? unlessStuck(() => solve(statement, unknown, {}, new Work())) : null;
  };
}
