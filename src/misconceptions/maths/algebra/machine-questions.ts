// Fresh questions on function machines and formulae.
import type { Random } from '../../../domain/random';
import type { Machine } from '../../../maths/moves/machines';
import { problem } from '../../../maths/task/task';
import { exprFrom, relationFrom, type Typed } from '../from-notation';
import type { Ask, Posed } from '../misconception';
import { plusOrMinus, small } from '../questions';

type Stage = [kind: '+' | '-' | '×' | 'from', by: number];

function machineOf(value: Typed, stages: Stage[]): Machine {
  return {
    value: exprFrom(value),
    actions: stages.map(([kind, by]) => ({ kind, by: exprFrom(by) })),
  };
}

function outputOf(stages: Stage[], input: number | 'n'): Posed {
  const shown = stages.map(([kind, by]) => `${kind === 'from' ? 'subtract from' : kind} ${by}`);
  return {
    question: `input → ${shown.join(' → ')} → output. The input is ${input}. What is the output?`,
    task: problem('run-machine', machineOf(input, stages), { anyForm: input === 'n' }),
  };
}

function twoStages(random: Random): Stage[] {
  return [
    [random.pick(['+', '-'] as const), small(random)],
    ['×', random.int(2, 5)],
  ];
}

export const forwards: Ask = (random) => outputOf(twoStages(random), random.int(10, 20));

export const forwardsFromLetter: Ask = (random) => outputOf(twoStages(random), 'n');

export const scalingFirst: Ask = (random) => outputOf(twoStages(random).toReversed(), 'n');

export const subtractingFrom: Ask = (random) =>
  outputOf(
    [
      ['×', small(random)],
      ['from', random.int(10, 30)],
    ],
    'n',
  );

export const backwards: Ask = (random) => {
  const [times, added] = [random.int(2, 5), small(random)];
  const output = times * (small(random) + added) + added * times;
  const machine = machineOf(output, [
    ['×', times],
    ['+', added],
  ]);
  return {
    question: `I think of a number, multiply it by ${times} and add ${added}. The answer is ${output}. What is my number?`,
    task: problem('undo-machine', machine, { anyForm: false }),
  };
};

export const rearrange: Ask = (random) => {
  const formula = `y = ${small(random)}x ${plusOrMinus(random)}`;
  return {
    question: `Make x the subject of ${formula}`,
    task: problem('rearrange', { formula: relationFrom(formula), subject: 'x' }),
  };
};
