import { list, operation, whole } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr, Line } from '../notation/tree';
import { gcd, lcm } from '../number/integers';
import { Unworkable } from '../unworkable';
import type { Quantity } from '../value/quantity';
import { defineMove, stage } from './move';

export type Data = readonly Quantity[];

export function inOrder(data: Data): Quantity[] {
  return [...data].sort((a, b) => a.value.compare(b.value));
}

export function totalExpr(data: Data): Expr {
  return data.map(({ expr }) => expr).reduce((sum, next) => operation(sum, '+', next));
}

export function meanExpr(data: Data): Expr {
  return maths`${totalExpr(data)} ÷ ${BigInt(data.length)}`;
}

/** The one or two numbers in the middle of the list as it stands. */
export function middleOf(data: Data): Quantity[] {
  return data.slice(Math.floor((data.length - 1) / 2), Math.floor(data.length / 2) + 1);
}

export function middleExpr(data: Data): Expr {
  const middle = middleOf(data);
  return middle.length === 1 ? totalExpr(middle) : meanExpr(middle);
}

/** The commonest numbers, and how often each of them appears. */
export function modesOf(data: Data): { modes: Quantity[]; count: number } {
  const groups = new Map<string, Quantity[]>();
  for (const number of inOrder(data)) {
    const key = `${number.value.top}/${number.value.bottom}`;
    groups.set(key, [...(groups.get(key) ?? []), number]);
  }
  const count = Math.max(...[...groups.values()].map((group) => group.length));
  const commonest = [...groups.values()].filter((group) => group.length === count);
  return { modes: commonest.flatMap((group) => group.slice(0, 1)), count };
}

export function extremesOf(data: Data): { least: Quantity; greatest: Quantity } {
  const ordered = inOrder(data);
  return { least: ordered[0] as Quantity, greatest: ordered.at(-1) as Quantity };
}

function listOf(data: Data, joiner: ',' | 'and'): Line {
  return list(
    data.map(({ expr }) => expr),
    joiner,
  );
}

export const findMean = defineMove<Data, Line>('find-mean', (data) => [
  stage(meanExpr(data), 'Add them up, and divide by how many there are.'),
]);

export const findMedian = defineMove<Data, Line>('find-median', (data) => [
  stage(listOf(inOrder(data), ','), 'Put them in order.'),
  stage(middleExpr(inOrder(data)), 'Find the middle.'),
]);

export const findMode = defineMove<Data, Line>('find-mode', (data) => {
  const { modes, count } = modesOf(data);
  if (count === 1) return [stage({ kind: 'phrase', meaning: 'no mode' }, 'No number repeats.')];
  if (modes.length > 1 && modes.length * count === data.length) {
    throw new Unworkable(
      'Every number appears equally often, and books differ on the mode of that.',
    );
  }
  return [stage(listOf(modes, 'and'), 'Find what appears most often.')];
});

export const findRange = defineMove<Data, Line>('find-range', (data) => {
  const { least, greatest } = extremesOf(data);
  return [stage(maths`${greatest} - ${least}`, 'Take the smallest from the largest.')];
});

function wholeNumbers(data: Data): bigint[] {
  if (!data.every(({ value }) => value.isWhole && value.isPositive)) throw new Unworkable();
  return data.map(({ value }) => value.top);
}

export const findHcf = defineMove<Data, Line>('find-hcf', (data) => [
  stage(whole(wholeNumbers(data).reduce(gcd)), 'Find the largest number that divides them all.'),
]);

export const findLcm = defineMove<Data, Line>('find-lcm', (data) => [
  stage(whole(wholeNumbers(data).reduce(lcm)), 'Find the smallest number that they all divide.'),
]);
