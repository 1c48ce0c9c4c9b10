// Fresh questions on angles.
import type { Inputs } from '../../../maths/task/problem';
import { problem, type Task } from '../../../maths/task/task';
import { exprFrom, unitFrom } from '../from-notation';
import type { Ask } from '../misconception';

const IN_DEGREES = { unit: unitFrom('°') };
const SIDES = [5, 6, 8, 9, 10, 12, 15, 20];

function missing(figure: Inputs['missing-angle']['figure'], known: number[]): Task {
  return problem('missing-angle', { figure, known: known.map(exprFrom), shares: 1n }, IN_DEGREES);
}

export const onLine: Ask = (random) => {
  const angle = random.int(20, 85);
  return {
    question: `Two angles are on a straight line. One is ${angle}°. Find the other angle.`,
    task: missing('straight line', [angle]),
  };
};

export const atPoint: Ask = (random) => {
  const [a, b] = [random.int(40, 80), random.int(50, 95)];
  return {
    question: `Three angles are around a point. Two are ${a}° and ${b}°. Find the missing angle.`,
    task: missing('point', [a, b]),
  };
};

export const inTriangle: Ask = (random) => {
  const [a, b] = [random.int(25, 55), random.int(56, 85)];
  return {
    question: `A triangle has angles of ${a}° and ${b}°. Find the third angle.`,
    task: missing('triangle', [a, b]),
  };
};

function paired(opening: string, pairing: Inputs['paired-angle']['pairing']): Ask {
  return (random) => {
    const angle = random.int(20, 85);
    return {
      question: `${opening} angle is ${pairing} to ${angle}°?`,
      task: problem('paired-angle', { pairing, angle: exprFrom(angle) }, IN_DEGREES),
    };
  };
}

export const oppositeAngle = paired('What', 'vertically opposite');

export const coInteriorAngle = paired('Between parallel lines, what', 'co-interior');

export const interiorSum: Ask = (random) => {
  const sides = BigInt(random.pick(SIDES));
  return {
    question: `What is the sum of the interior angles of a regular ${sides}-sided polygon?`,
    task: problem('interior-angles', { sides, each: false }, IN_DEGREES),
  };
};

export const eachExterior: Ask = (random) => {
  const sides = BigInt(random.pick(SIDES));
  return {
    question: `What is each exterior angle of a regular ${sides}-sided polygon?`,
    task: problem('exterior-angle', { sides }, IN_DEGREES),
  };
};
