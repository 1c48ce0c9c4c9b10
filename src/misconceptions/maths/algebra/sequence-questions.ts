// Fresh questions on sequences.
import type { Random } from '../../../domain/random';
import type { Linear } from '../../../maths/moves/sequences';
import { problem } from '../../../maths/task/task';
import { exprFrom, valueFrom } from '../from-notation';
import type { Ask, Posed } from '../misconception';
import { plusOrMinus, small } from '../questions';

/** The first four terms of a linear sequence, and the sequence as a task holds it. */
function linearFrom(first: number, step: number): { terms: number[]; sequence: Linear } {
  return {
    terms: [0, 1, 2, 3].map((index) => first + index * step),
    sequence: {
      known: valueFrom(first),
      position: valueFrom(1),
      step: valueFrom(step),
      last: valueFrom(first + 3 * step),
    },
  };
}

function someLinear(random: Random, step = random.int(3, 9)) {
  return linearFrom(random.int(10, 40), step);
}

function nextOf(terms: number[], kind: 'linear' | 'geometric'): Posed {
  return {
    question: `What is the next term of ${terms.join(', ')}?`,
    task: problem('next-term', { terms: terms.map(valueFrom), kind }),
  };
}

function ruleOf(random: Random, step?: number): Posed {
  const { terms, sequence } = someLinear(random, step);
  return {
    question: `Find the nth term of ${terms.join(', ')}`,
    task: problem('find-rule', sequence),
  };
}

export const next: Ask = (random) => nextOf(someLinear(random).terms, 'linear');

export const nextGeometric: Ask = (random) => {
  const [first, times] = [random.int(2, 7), random.int(2, 3)];
  const terms = [0, 1, 2, 3].map((index) => first * times ** index);
  return nextOf(terms, 'geometric');
};

export function termAt(positions: number[]): Ask {
  return (random) => {
    const wanted = random.pick(positions);
    const { terms, sequence } = someLinear(random);
    return {
      question: `What is the ${wanted}th term of ${terms.join(', ')}?`,
      task: problem('find-term', { ...sequence, wanted: valueFrom(wanted) }),
    };
  };
}

export const later = termAt([8, 10, 12, 20]);

export const rule: Ask = (random) => ruleOf(random);

export const fallingRule: Ask = (random) => ruleOf(random, -random.int(2, 3));

export const whichTerm: Ask = (random) => {
  const [first, step] = [small(random), random.int(3, 6)];
  const { terms, sequence } = linearFrom(first, step);
  const wanted = first + step * random.int(9, 20);
  return {
    question: `In ${terms.join(', ')}, … which term is ${wanted}?`,
    task: problem('find-position', { ...sequence, term: valueFrom(wanted) }),
  };
};

export const firstTerm: Ask = (random) => {
  const nthTerm = `${small(random)}n ${plusOrMinus(random)}`;
  return {
    question: `The nth term of a sequence is ${nthTerm}. Find the first term.`,
    task: problem('use-rule', { rule: exprFrom(nthTerm), position: exprFrom(1) }),
  };
};
