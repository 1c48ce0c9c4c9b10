// Fresh questions on ratio and proportion.
import { problem } from '../../../maths/task/task';
import { exprFrom, unitFrom, valueFrom } from '../from-notation';
import type { Ask, Posed } from '../misconception';
import { different } from '../questions';

type Pair = [number, number];

const RATIOS: Pair[] = [
  [2, 3],
  [3, 5],
  [3, 4],
  [2, 5],
  [5, 3],
  [7, 2],
];
const LARGER_FIRST: Pair[] = [
  [5, 3],
  [7, 2],
  [7, 4],
  [9, 5],
];

function catsAndDogs(
  [a, b]: Pair,
  amount: number,
  known: 0 | 'difference',
  wanted: 1 | 'total',
): Posed {
  const given = known === 0 ? 'cats' : 'more cats than dogs';
  const asking = wanted === 1 ? 'How many dogs are there?' : 'How many are there in total?';
  return {
    question: `The ratio of cats to dogs is ${a} : ${b}. There are ${amount} ${given}. ${asking}`,
    task: problem('use-ratio', {
      parts: [valueFrom(a), valueFrom(b)],
      amount: exprFrom(amount),
      known,
      wanted,
    }),
  };
}

function fromShare(wanted: 1 | 'total'): Ask {
  return (random) => {
    const [a, b] = random.pick(RATIOS);
    return catsAndDogs([a, b], a * (a + b) * b * random.int(1, 2), 0, wanted);
  };
}

export const oneShare = fromShare(1);

export const totalFromShare = fromShare('total');

export const fromDifference: Ask = (random) => {
  const [a, b] = random.pick(LARGER_FIRST);
  return catsAndDogs([a, b], (a - b) * (a + b) * random.int(1, 3), 'difference', 1);
};

export const asFraction: Ask = (random) => {
  const [juice, water] = random.pick(RATIOS);
  return {
    question: `The ratio of juice to water is ${juice} : ${water}. What fraction of the drink is juice?`,
    task: problem('ratio-as-fraction', { own: valueFrom(juice), other: valueFrom(water) }),
  };
};

function scaled(from: number, amount: number, to: number) {
  return { from: exprFrom(from), amount: exprFrom(amount), to: exprFrom(to) };
}

export const priced: Ask = (random) => {
  const [from, to] = different(random, 2, 3, 9) as Pair;
  const cost = from * random.int(11, 30);
  return {
    question: `${from} pens cost ${cost}p. How much do ${to} pens cost?`,
    task: problem('scale-directly', scaled(from, cost, to), { unit: unitFrom('p') }),
  };
};

export const workers: Ask = (random) => {
  const [from, to] = different(random, 2, 2, 6) as Pair;
  const days = from * to * random.int(1, 3);
  return {
    question: `${from} workers take ${days} days. How long would ${to} workers take?`,
    task: problem('scale-inversely', scaled(from, days, to), { unit: unitFrom('days') }),
  };
};

export const journey: Ask = (random) => {
  const hours = random.pick([2, 4, 5]);
  const distance = hours * 10 * random.int(4, 9);
  return {
    question: `A car travels ${distance} km in ${hours} hours. What is its speed?`,
    task: problem(
      'use-speed',
      { wanted: 'speed', a: exprFrom(distance), b: exprFrom(hours) },
      { unit: unitFrom('km/h') },
    ),
  };
};
