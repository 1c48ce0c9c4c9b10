import { isProductOfBrackets } from '../compare/form';
import { agree } from '../compare/mark';
import { meaningOf } from '../compare/meaning';
import { sameValue } from '../compare/same-value';
import { withValues } from '../moves/algebra';
import { isExpr, type Expr, type RelationSign } from '../notation/tree';
import { hasLetters } from '../notation/walk';
import { readCalculation } from '../question/read-calculation';
import { unitNamed } from '../read/units';
import { unlessStuck } from '../unworkable';
import { polynomialValue } from '../value/exact-value';
import { asQuantity } from '../value/quantity';
import { termQuotient, type Term } from '../value/term';
import { asTerm } from '../value/written-term';
import { calculate, factoriseFully } from '../work/calculate';
import { Work } from '../work/work';
import { workOut } from '../work/work-out';
import type { ClaimReader } from './claims';
import { foundToHave, readProperty } from './number-properties';
import { applied, readActions } from './operations';
import { compared, type Order } from './ordering';
import { exprOf, lineOf, notUnderstood, only, pattern } from './phrases';

const WORDED_SIGNS: [RegExp, string][] = [
  [pattern(' is (?:greater|bigger|larger|more) than '), ' > '],
  [pattern(' is (?:less|smaller) than '), ' < '],
  [pattern(' (?:is (?:equal to|equivalent to|the same as)|equals) '), ' = '],
];

export function signHolds(sign: RelationSign, order: Order): boolean {
  return sign === order || (sign === '≤' && order !== '>') || (sign === '≥' && order !== '<');
}

/** Whether the student's working on one side comes to what the other says. */
export function comesTo(expr: Expr, other: Expr, work: Work): boolean {
  const isNumber = asQuantity(expr) !== null;
  const notation = {
    whole: 'decimal',
    decimal: 'decimal',
    percent: 'percentage',
    fraction: undefined,
    mixed: undefined,
    none: undefined,
  } as const;
  const demands = { notation: isNumber ? notation[asQuantity(other)?.form ?? 'none'] : undefined };
  work.show(expr, 'Work this out.');
  // With no method for it, it can still be tested for being true.
  const result = unlessStuck(() =>
    isProductOfBrackets(other) && !isProductOfBrackets(expr)
      ? factoriseFully(expr, work)
      : calculate(expr, demands, work),
  );
  return sameValue(result && isExpr(result) ? result : expr, other);
}

/** `3/4 > 0.7`, or `2(x + 1) = 2x + 1` where there is no equation to solve. */
const statement: ClaimReader = (text, { relation: about, bindings, text: around }) => {
  const line = lineOf(
    WORDED_SIGNS.reduce((spelt, [words, sign]) => spelt.replace(words, sign), text),
  );
  const [sign, secondSign] = line?.kind === 'relation' ? line.signs : [];
  if (about || line?.kind !== 'relation' || !sign || secondSign) return null;
  const [left, right] = line.sides.map((side) => withValues(side, bindings)) as [Expr, Expr];

  if (hasLetters(left) || hasLetters(right)) {
    const isIdentity =
      sign === '=' &&
      hasLetters(left) &&
      left.kind !== 'letter' &&
      (hasLetters(right) || /simplif/i.test(around));
    if (!isIdentity || /solv|equation|formula|diagram|represent|always|sometimes/i.test(around))
      return null;
  } else if (
    /represent|diagram|model|estimat(?!ion when)/i.test(around) &&
    sameValue(left, right)
  ) {
    // A true sum may still not be the one that the picture shows.
    return null;
  }
  return sign === '='
    ? (work) => comesTo(left, right, work)
    : (work) => signHolds(sign, compared(left, right, work));
};

const WITH_PROPERTY = pattern('^(\\d+) is (not )?(.{3,60})$');

const property: ClaimReader = (text) => {
  const [, number, isNot, words = ''] = WITH_PROPERTY.exec(text) ?? [];
  const claimed = number && readProperty(words);
  return claimed ? (work) => foundToHave(BigInt(number), claimed, work) !== Boolean(isNot) : null;
};

const COMMON_FACTOR = pattern('^@ is a (?:common )?factor of:? @(?: and @)?$');

const factorOfTerms: ClaimReader = (text) => {
  const [, claimed, ...others] = COMMON_FACTOR.exec(text) ?? [];
  const factor = asTerm(exprOf(claimed) ?? notUnderstood()) ?? notUnderstood();
  const terms = others
    .filter(Boolean)
    .flatMap((other) => polynomialValue(exprOf(other) ?? notUnderstood()) ?? notUnderstood());
  const divides = (term: Term) => {
    const { coefficient, powers } = termQuotient(term, factor);
    return coefficient.isWhole && Object.values(powers).every((power) => power > 0);
  };
  return () => terms.every(divides);
};

const RESULT = pattern('^(.{5,120}) (?:is|gives|makes) ([^\\n]{1,40})$');

/** "20% of 80 is 16", "4.56 rounded to 1 decimal place is 4.5" */
const calculation: ClaimReader = (text) => {
  const [, question, result] = RESULT.exec(text) ?? [];
  const read = question && readCalculation(question, {});
  const task = read && read.kind === 'read' && only(read.readings);
  const claimed = lineOf(result);
  if (
    !task ||
    !claimed ||
    task.goal.kind === 'solve' ||
    task.simplest ||
    task.goal.kind === 'factorise'
  )
    return null;
  return (work) => agree(meaningOf(claimed), meaningOf(workOut(task, work)), task);
};

const METHOD = pattern(
  '^(?:does(?: this)?:? ?|(?:you can )?(?:write|leave) it like this:? ?)([^a-z]{3,60}?)(?: (and .{3,80}))?$',
);
const TARGET = pattern(
  '(?:ways to calculate|calculate the answer to|work out) ([^a-z\\n]{3,40}?)(?= mentally|\\n|$|\\. )|equal to #',
);

/** "Tom does 20 × 8 - 8" as a way to find 19 × 8. */
const method: ClaimReader = (text, setting) => {
  const [, start, rest] =
    METHOD.exec(
      text
        .replace(/^doubles (\d+)/, 'does $1 × 2')
        .replace(/^multiplies (\d+) by (\d+)/, 'does $1 × $2'),
    ) ?? [];
  const target = exprOf(TARGET.exec(setting.text)?.slice(1).find(Boolean));
  const first = exprOf(start);
  const actions = rest ? readActions(rest) : [];
  return first && target && actions && !setting.wording.picture
    ? (work) => comesTo(applied(first, actions), target, work)
    : null;
};

const UNIT_OF = pattern(
  '^~ (?:is|are) (?:an? )?units? of (length|area|volume|capacity|mass|weight|time)$',
);

const unitOfMeasure: ClaimReader = (text) => {
  const [, name = '', measure = ''] = UNIT_OF.exec(text) ?? [];
  const actual = unitNamed(name)?.measure.replace('miles', 'length');
  return actual
    ? () => actual === measure.toLowerCase().replace('capacity', 'volume').replace('weight', 'mass')
    : null;
};

export const NUMBER_CLAIMS: ClaimReader[] = [
  statement,
  property,
  factorOfTerms,
  calculation,
  method,
  unitOfMeasure,
];
