import { signHolds } from '../moves/comparing';
import { runMachine, undoMachine } from '../moves/machines';
import type { Chance } from '../moves/move';
import { describeProperty, testProperty } from '../moves/number-properties';
import { parallelGradient, perpendicularGradient, readGradient } from '../moves/straight-lines';
import { glanceAtLines, testEnd, testFactor, testSequence, testUnit } from '../moves/verdicts';
import { letter, list, phrase, relation, simplest, sumOf } from '../notation/build';
import { isExpr, type Expr, type Line, type Phrase } from '../notation/tree';
import { contains } from '../notation/walk';
import { print } from '../print/print';
import { written } from '../print/written';
import type { Claim } from '../task/claim';
import { startingLine } from '../task/describe-task';
import { solving, type BareTask, type Notation } from '../task/goal';
import { giveUp, unlessStuck } from '../unworkable';
import { exactValue, polynomialValue, rationalValue } from '../value/exact-value';
import { isProductOfBrackets } from '../value/form';
import type { WrittenLine } from '../value/linear-equation';
import { asQuantity, type NumberForm } from '../value/quantity';
import { sameValue } from '../value/same-value';
import { rootsOf, sameSolution, solutionOf, type Bound } from '../value/solution';
import { asTerm } from '../value/written-term';
import { calculate, factoriseFully, substituted } from './calculate';
import { compared } from './compare-sizes';
import { reduce } from './reduce';
import { resultOf } from './result-of';
import { solve } from './solve';
import { wholeLine, Work } from './work';
import { workBare } from './work-calculation';

/** Whether the student doing this work finds the claim true. */
export function testClaim(claim: Claim, work: Work): boolean {
  switch (claim.kind) {
    case 'compares':
      return claim.sign === '='
        ? comesTo(claim.left, claim.right, work)
        : signHolds(claim.sign, compared(claim.left, claim.right, work));
    case 'comes-to':
      return comesToResult(claim, work);
    case 'has-property':
      return (
        affirms(testProperty(claim), String(claim.n), describeProperty(claim.property), work) !==
        claim.isDenied
      );
    case 'divides':
      return dividesAll(claim, work);
    case 'measures':
      return affirms(testUnit(claim), claim.unit.symbol, `a unit of ${claim.measure}`, work);
    case 'follows':
      return follows(claim, work);
    case 'rearranges':
      return rearranges(claim, work);
    case 'solves': {
      const task = solving(claim.relation, claim.unknown, claim.bindings);
      return includes(shownAndWorked(task, work), claim.value, work);
    }
    case 'outputs':
      return sameValue(resultOf(runMachine(claim.machine), work), claim.output);
    case 'is-sequence':
      return affirms(
        testSequence({ terms: claim.terms, kind: claim.pattern }),
        claim.terms.map(written).join(', '),
        claim.pattern,
        work,
      );
    case 'in-sequence': {
      const positions = rootsOf(solve(relation(claim.rule, '=', claim.term), 'n', {}, new Work()));
      return positions.some((position) => position.isWhole && position.isPositive);
    }
    case 'lines':
      return linesAreRelated(claim, work);
    case 'on-graph':
      return liesOnGraph(claim, work);
  }
}

type ClaimOf<Kind> = Extract<Claim, { kind: Kind }>;

function shownAndWorked(task: BareTask, work: Work): Line {
  work.show(startingLine(task.goal), 'Work this out.');
  return workBare(task, work);
}

const NOTATION_OF: Partial<Record<NumberForm, Notation>> = {
  whole: 'decimal',
  decimal: 'decimal',
  percent: 'percentage',
};

/** Whether the student's working on one side comes to what the other says. */
function comesTo(expr: Expr, other: Expr, work: Work): boolean {
  const form = asQuantity(expr) && asQuantity(other)?.form;
  work.show(expr, 'Work this out.');
  // With no method for it, it can still be tested for being true.
  const result = unlessStuck(() =>
    isProductOfBrackets(other) && !isProductOfBrackets(expr)
      ? factoriseFully(expr, work)
      : calculate(expr, { notation: form ? NOTATION_OF[form] : undefined }, work),
  );
  return sameValue(result && isExpr(result) ? result : expr, other);
}

/** Makes a move that says yes or no, and shows it as “9 is not a prime number”. */
function affirms(chance: Chance<Phrase>, subject: string, what: string, work: Work): boolean {
  const place = ({ meaning }: Phrase) =>
    phrase(`${subject} is ${meaning === 'yes' ? '' : 'not '}${what}`);
  return work.do(chance, place).meaning === 'yes';
}

function dividesAll({ factor, of }: ClaimOf<'divides'>, work: Work): boolean {
  const terms = of.flatMap((expr) => polynomialValue(expr) ?? giveUp());
  const chance = testFactor({ factor: asTerm(factor) ?? giveUp(), terms });
  return affirms(chance, print(factor), `a factor of ${of.map(print).join(' and ')}`, work);
}

/** A line follows from another if it has the same solution, so a belief is behind it if it leads to that solution. */
function follows({ start, line, unknown }: ClaimOf<'follows'>, work: Work): boolean {
  const claimed = solve(line, unknown, {}, new Work());
  work.show(start, 'Solve this, to compare.');
  return sameSolution(claimed, solve(start, unknown, {}, work));
}

function rearranges({ subject, before, after }: ClaimOf<'rearranges'>, work: Work): boolean {
  const claimed = new Work().do(undoMachine(after), wholeLine);
  const result = work.do(undoMachine(before), (part) => relation(letter(subject), '=', part));
  // Sampling must stay where any roots have a value, so given roots are left to the exact test.
  const givesRoot = [before, after].some(
    ({ value, actions }) =>
      contains(value, ({ kind }) => kind === 'root') || actions.some(({ kind }) => kind === 'root'),
  );
  return givesRoot && !exactValue(result) ? giveUp() : sameValue(claimed, result);
}

/** Whether a solution, which may be several values or a range, has this value in it. */
function comesToResult({ task, result }: ClaimOf<'comes-to'>, work: Work): boolean {
  const found = shownAndWorked(task, work);
  // Shares are amounts, so 8 : 4 is not 2 : 1.
  const areShares = task.goal.kind === 'share' && found.kind === 'ratio';
  if (!areShares) return sameSolution(result, found);
  if (result.kind !== 'ratio') return sameSolution(result, list(found.parts, 'or'));
  return sameSolution(result, found) && sameValue(sumOf(result.parts), sumOf(found.parts));
}

function includes(solution: Line, value: Expr, work: Work): boolean {
  const holds = ({ sign, value: bound }: Bound) => {
    if (sign === '=') return sameValue(value, bound);
    if (sameValue(value, bound)) return affirms(testEnd(sign), print(value), 'included', work);
    return signHolds(sign, compared(value, bound, work));
  };
  return solutionOf(solution)?.pieces.some((bounds) => bounds.every(holds)) ?? false;
}

function linesAreRelated({ first, second, areParallel }: ClaimOf<'lines'>, work: Work): boolean {
  const place = ({ meaning }: Phrase) =>
    phrase(`They are ${meaning === 'yes' ? '' : 'not '}parallel`);
  const atAGlance = areParallel && work.offer(glanceAtLines([first, second]), place);
  if (atAGlance) return atAGlance.meaning === 'yes';

  const isUpright = first.b.isZero || second.b.isZero;
  if (areParallel && isUpright) return first.b.isZero && second.b.isZero;
  if (!areParallel && (isUpright || first.a.isZero || second.a.isZero)) {
    return first.a.times(second.a).plus(first.b.times(second.b)).isZero;
  }
  const gradientFound = (line: WrittenLine) =>
    rationalValue(work.do(readGradient(line), wholeLine)) ?? giveUp();
  const [own, other] = [gradientFound(first), gradientFound(second)];
  const related = areParallel ? parallelGradient : perpendicularGradient;
  return sameValue(simplest(own), work.do(related(other), wholeLine));
}

function liesOnGraph({ graph, x, y }: ClaimOf<'on-graph'>, work: Work): boolean {
  const values = new Map(Object.entries({ x, y }));
  const [left, right] = graph.sides.map((side) =>
    reduce(substituted(side, values, work, wholeLine), work, wholeLine),
  ) as [Expr, Expr];
  return sameValue(left, right);
}
