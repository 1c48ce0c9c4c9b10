import type { Expr } from '../notation/tree';
import { contains, factorsIn, hasLetters } from '../notation/walk';
import { factorsOf } from '../number/integers';
import { print } from '../print/print';
import { asWrittenNumber, isCancelledFraction, isCollected, isExpanded } from '../value/form';
import { isFullyFactorised, isInLowestTerms, isProductOfBrackets } from '../value/form';
import { isStandardForm } from '../value/form';
import { says, type Asked } from './kind';

function hasForm(...forms: string[]): (expr: Expr) => boolean {
  return (expr) => forms.includes(asWrittenNumber(expr)?.form ?? '');
}

/** What a question may ask for, how to tell it, and what is said without it. */
const FORMS: [RegExp, (expr: Expr) => boolean, string][] = [
  [/standard form|scientific notation/i, isStandardForm, 'it is not in standard form'],
  [/(?:as|to) an? mixed/i, hasForm('mixed'), 'it is not a mixed number'],
  [/(?:as|to) an? (?:improper|top.heavy)/i, hasForm('fraction'), 'it is not an improper fraction'],
  [/(?:as|to) an? (?:\w+ )?fraction/i, hasForm('fraction', 'mixed'), 'it is not a fraction'],
  [/(?:as|to) an? decimal/i, hasForm('decimal', 'whole'), 'it is not a decimal'],
  [/prime factor|product of (?:its )?prime/i, isProductOfPrimes, 'it is not a product of primes'],
  [/\bfactor(?:i[sz]e)?\b/i, isFactorised, 'it is not fully factorised'],
  [/expand|multiply/i, isExpanded, 'it is not fully multiplied out'],
  [/complet\w+ the square|vertex form/i, hasSquaredBracket, 'it has no squared bracket'],
  [/rationali[sz]e/i, hasNoRootBelow, 'there is still a root on the bottom'],
  [/single power|as a power|index form/i, (expr) => expr.kind === 'power', 'it is not one power'],
  [/simpl|lowest terms|reduce/i, isSimplest, 'it can be written more simply'],
];

/** With no task to go on, a form is demanded only if the words ask for it and the key has it. */
export function keyFormFault(given: Expr, expected: Expr, asked: Asked): string | null {
  const unmet = FORMS.find(([cue, has]) => says(asked, cue) && has(expected) && !has(given));
  if (unmet) return `The value is right, but ${unmet[2]}.`;

  const isCalculation = given.kind === 'operation' && !isStandardForm(given) && !hasLetters(given);
  const isUnfinished = isCalculation && asWrittenNumber(expected) !== null;
  if (isUnfinished) return 'The value is right, but there is still some working out to do.';

  const places = (expr: Expr) => /\.\d*/.exec(print(expr))?.[0].length;
  const setsPlaces =
    asked.source === 'key' && says(asked, /^\W*(?:round|write).*(?:places?|figures?)/i);
  const differs = setsPlaces && places(given) !== places(expected);
  return differs ? 'The value is right, but it has the wrong number of digits.' : null;
}

function isProductOfPrimes(expr: Expr): boolean {
  return factorsIn(expr).every((factor) => {
    const base = factor.kind === 'power' ? factor.base : factor;
    return base.kind === 'number' && base.text.length < 7 && factorsOf(base.value.top).length === 2;
  });
}

function isFactorised(expr: Expr): boolean {
  return isProductOfBrackets(expr) && isFullyFactorised(expr);
}

export function hasSquaredBracket(expr: Expr): boolean {
  return contains(expr, (part) => part.kind === 'power' && part.base.kind === 'brackets');
}

function hasNoRootBelow(expr: Expr): boolean {
  return !contains(expr, (part) => {
    return part.kind === 'fraction' && contains(part.bottom, ({ kind }) => kind === 'root');
  });
}

function isSimplest(expr: Expr): boolean {
  const number = asWrittenNumber(expr);
  if (number) return isInLowestTerms(number);
  return isCollected(expr) || isCancelledFraction(expr) || isFactorised(expr);
}
