import { phrase, whole } from '../notation/build';
import type { Expr, Phrase } from '../notation/tree';
import { exactRoot, factorsOf } from '../number/integers';
import { giveUp } from '../unworkable';
import { defineMove, stage } from './move';

export type PropertyName =
  'prime' | 'square' | 'cube' | 'triangle' | 'odd' | 'even' | 'factor' | 'multiple' | 'power';

export interface Property {
  name: PropertyName;
  /** For a factor, a multiple or a power: of what. Several for a common one. */
  of: bigint[];
}

const LARGEST_TESTED = 100_000_000n;

export function hasProperty(n: bigint, { name, of }: Property): boolean {
  if (n <= 0n || n > LARGEST_TESTED || of.some((other) => other < 1n)) giveUp();
  switch (name) {
    case 'prime':
      return factorsOf(n).length === 2;
    case 'square':
      return exactRoot(n, 2) !== null;
    case 'cube':
      return exactRoot(n, 3) !== null;
    case 'triangle':
      return exactRoot(8n * n + 1n, 2) !== null;
    case 'odd':
    case 'even':
      return n % 2n === (name === 'odd' ? 1n : 0n);
    case 'factor':
      return of.every((other) => other % n === 0n);
    case 'multiple':
      return of.every((other) => n % other === 0n);
    case 'power':
      return of.every((base) => isPowerOf(n, base));
  }
}

function isPowerOf(n: bigint, base: bigint): boolean {
  return n === 1n || (base > 1n && n % base === 0n && isPowerOf(n / base, base));
}

export function yesOrNo(holds: boolean): Phrase {
  return phrase(holds ? 'yes' : 'no');
}

export const testProperty = defineMove<{ n: bigint; property: Property }, Phrase>(
  'test-property',
  ({ n, property }) => [
    stage(yesOrNo(hasProperty(n, property)), 'Test it against the meaning of the word.'),
  ],
);

export interface Search {
  properties: Property[];
  after: bigint;
}

const MOST_NUMBERS_TRIED = 2000n;

/** The first number after a start that passes this test of each property. */
export function firstPassing({ properties, after }: Search, test = hasProperty): Expr {
  for (let n = after + 1n; n < after + MOST_NUMBERS_TRIED; n++) {
    if (properties.every((one) => test(n, one))) return whole(n);
  }
  return giveUp();
}

export const findFirst = defineMove<Search>('first-with', (search) => [
  stage(firstPassing(search), 'Test each number in turn.'),
]);

export function describeProperty({ name, of }: Property): string {
  return of.length > 0
    ? `a ${name} of ${of.join(' and ')}`
    : `${name === 'odd' || name === 'even' ? 'an' : 'a'} ${name} number`;
}
