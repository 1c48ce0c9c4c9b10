// Fresh questions on lengths, areas and volumes.
import type { Random } from '../../../domain/random';
import type { Expr } from '../../../maths/notation/tree';
import { problem, type Task } from '../../../maths/task/task';
import { exprFrom, unitFrom } from '../from-notation';
import type { Ask } from '../misconception';
import { different } from '../questions';

const LENGTH = { unit: unitFrom('cm') };
const AREA = { unit: unitFrom('cm^2') };
const VOLUME = { unit: unitFrom('cm^3') };

const twoSides = (random: Random) => different(random, 2, 3, 12) as [number, number];

export function rectangle(what: 'area' | 'perimeter'): Ask {
  return (random) => {
    const [length, width] = twoSides(random);
    const sides = { base: exprFrom(length), height: exprFrom(width) };
    return {
      question: `Find the ${what} of a rectangle with length ${length} cm and width ${width} cm`,
      task:
        what === 'area'
          ? problem('find-area', { shape: 'rectangle', ...sides }, AREA)
          : problem('find-perimeter', sides, LENGTH),
    };
  };
}

export function sloping(shape: 'triangle' | 'parallelogram'): Ask {
  return (random) => {
    const height = 2 * random.int(2, 5);
    const [base, slant] = [random.int(5, 14), height + random.int(1, 3)];
    const sides = { base: exprFrom(base), height: exprFrom(height), slant: exprFrom(slant) };
    return {
      question: `Find the area of a ${shape} with base ${base} cm, slant side ${slant} cm and perpendicular height ${height} cm`,
      task: problem('find-area', { shape, ...sides }, AREA),
    };
  };
}

export const trapezium: Ask = (random) => {
  const [top, base, height] = [random.int(3, 6), random.int(7, 12), 2 * random.int(2, 5)];
  const sides = { top: exprFrom(top), base: exprFrom(base), height: exprFrom(height) };
  return {
    question: `Find the area of a trapezium with parallel sides ${top} cm and ${base} cm, and height ${height} cm`,
    task: problem('find-area', { shape: 'trapezium', ...sides }, AREA),
  };
};

export function fromArea(shape: 'triangle'): Ask {
  return (random) => {
    const [base, height] = twoSides(random);
    const area = 2 * base * height;
    const input = { shape, area: exprFrom(area), known: exprFrom(base) };
    return {
      question: `A ${shape} has an area of ${area} cm^2. Its base is ${base} cm. What is its height?`,
      task: problem('length-from-area', input, LENGTH),
    };
  };
}

export const square: Ask = (random) => {
  const area = (2 * random.int(3, 10)) ** 2;
  return {
    question: `A square has an area of ${area} cm^2. What is the length of one side?`,
    task: problem('side-of-square', exprFrom(area), LENGTH),
  };
};

export function circle(what: 'area' | 'circumference', given: 'radius' | 'diameter'): Ask {
  return (random) => {
    const length = 2 * random.int(3, 10);
    const radius = exprFrom(given === 'radius' ? length : length / 2);
    return {
      question: `Find the ${what} of a circle with ${given} ${length} cm`,
      task:
        what === 'area'
          ? problem('circle-area', { radius }, AREA)
          : problem('circumference', { radius }, LENGTH),
    };
  };
}

export function cuboid(what: 'volume' | 'surface area'): Ask {
  return (random) => {
    const [a, b, c] = different(random, 3, 2, 10) as [number, number, number];
    const edges: [Expr, Expr, Expr] = [exprFrom(a), exprFrom(b), exprFrom(c)];
    return {
      question: `Find the ${what} of a cuboid that is ${a} cm by ${b} cm by ${c} cm`,
      task:
        what === 'volume'
          ? problem('find-volume', edges, VOLUME)
          : problem('find-surface-area', edges, AREA),
    };
  };
}

const TRIPLES = [
  [3, 4, 5],
  [5, 12, 13],
  [8, 15, 17],
];

function triple(random: Random): [number, number, number] {
  const scale = random.int(1, 4);
  return random.pick(TRIPLES).map((side) => side * scale) as [number, number, number];
}

function thirdSide(a: number, b: number, wantsHypotenuse: boolean): Task {
  return problem('use-pythagoras', { a: exprFrom(a), b: exprFrom(b), wantsHypotenuse }, LENGTH);
}

export const hypotenuse: Ask = (random) => {
  const [a, b] = triple(random);
  return {
    question: `A right-angled triangle has base ${a} cm and height ${b} cm. Find the hypotenuse.`,
    task: thirdSide(a, b, true),
  };
};

export const shortSide: Ask = (random) => {
  const [a, , c] = triple(random);
  return {
    question: `A right-angled triangle has hypotenuse ${c} cm and base ${a} cm. Find the other side.`,
    task: thirdSide(c, a, false),
  };
};
