// Fresh questions on coordinates and lines.
import { problem } from '../../../maths/task/task';
import { asWrittenLine } from '../../../maths/value/linear-equation';
import { showPoint } from '../../../maths/value/point';
import { relationFrom, valueFrom } from '../from-notation';
import type { Ask, Posed } from '../misconception';
import { plusOrMinus, signedSmall, small } from '../questions';
import { pointFrom, somePoint, twoPoints } from './points';

export const midpoint: Ask = (random) => {
  const { from, to } = twoPoints(random);
  return {
    question: `Find the midpoint of ${showPoint(from)} and ${showPoint(to)}`,
    task: problem('find-midpoint', { from, to }),
  };
};

export const gradient: Ask = (random) => {
  const [x, y, run] = [small(random), small(random), random.int(2, 4)];
  const [from, to] = [pointFrom(x, y), pointFrom(x + run, y + run * signedSmall(random))];
  return {
    question: `Find the gradient of the line through ${showPoint(from)} and ${showPoint(to)}`,
    task: problem('find-gradient', { from, to }),
  };
};

export function gradientOfLine(equation: string): Posed {
  const line = asWrittenLine(relationFrom(equation));
  if (!line) throw new Error(`A record wrote “${equation}”, which is not a straight line.`);
  return { question: `What is the gradient of ${equation}?`, task: problem('read-gradient', line) };
}

export function related(how: 'parallel' | 'perpendicular'): Ask {
  return (random) => {
    const slope = signedSmall(random);
    return {
      question: `What is the gradient of a line ${how} to y = ${slope}x ${plusOrMinus(random)}?`,
      task: problem(`${how}-gradient`, valueFrom(slope)),
    };
  };
}

export const throughPoint: Ask = (random) => {
  const [slope, point] = [small(random), somePoint(random)];
  return {
    question: `A line has gradient ${slope} and passes through ${showPoint(point)}. What is its equation?`,
    task: problem('line-through-point', { gradient: valueFrom(slope), point }),
  };
};

export const alongAxis: Ask = (random) => {
  const y = signedSmall(random);
  return {
    question: `Find the equation of the line through (1, ${y}) and (${random.int(3, 9)}, ${y})`,
    task: problem('line-along-axis', { fixed: 'y', at: valueFrom(y) }),
  };
};
