import { only } from '../../domain/only';
import { Rational } from '../number/rational';

export type SequenceKind = 'linear' | 'geometric' | 'quadratic' | 'fibonacci';

export function differencesOf(terms: readonly Rational[]): Rational[] {
  return terms.slice(1).map((term, index) => term.minus(terms[index] as Rational));
}

function allEqual([first, ...rest]: readonly Rational[]): boolean {
  return first !== undefined && rest.length > 0 && rest.every((value) => value.equals(first));
}

const TESTS: Record<SequenceKind, (terms: readonly Rational[]) => boolean> = {
  linear: (terms) => allEqual(differencesOf(terms)),
  geometric: (terms) =>
    terms.every((term) => !term.isZero) &&
    allEqual(terms.slice(1).map((term, index) => term.over(terms[index] as Rational))),
  quadratic: (terms) => !TESTS.linear(terms) && allEqual(differencesOf(differencesOf(terms))),
  fibonacci: (terms) =>
    terms.length > 3 &&
    differencesOf(terms.slice(1)).every((gap, index) => gap.equals(terms[index] as Rational)),
};

export function isSequenceOfKind(terms: readonly Rational[], kind: SequenceKind): boolean {
  return TESTS[kind](terms);
}

/** Undefined when the terms fit no pattern, or more than one. */
export function kindOfSequence(terms: readonly Rational[]): SequenceKind | undefined {
  if (TESTS.linear(terms)) return 'linear';
  // Three terms such as 1, 2, 4 can go on in several ways.
  if (terms.length < 4) return undefined;
  return only(
    (['geometric', 'quadratic', 'fibonacci'] as const).filter((kind) => TESTS[kind](terms)),
  );
}
