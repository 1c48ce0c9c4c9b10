import type { Random } from '../../../domain/random';
import { planVariation, valueAt } from '../../../maths/moves/variation';
import { problem } from '../../../maths/task/task';
import { exprFrom } from '../from-notation';
import { on, type Misconception, type Posed } from '../misconception';

function varying(random: Random, power: number, how: string): Posed {
  const [from, scale] = [random.int(2, 4), random.int(2, 4)];
  const amount = random.int(2, 6) * (power < 0 ? scale : from ** power);
  const to = from * scale;
  const numbers = { from: exprFrom(from), amount: exprFrom(amount), to: exprFrom(to) };
  return {
    question: `y is ${how}. y = ${amount} when x = ${from}. Find y when x = ${to}.`,
    task: problem('use-variation', { x: 'x', y: 'y', power, ...numbers }),
  };
}

export const VARIATION_BELIEFS: Misconception[] = [
  {
    id: 'proportion-formula-always-multiplies',
    belief: 'The formula for any proportion is y = kx, even an inverse one.',
    symptom: 'Uses the formula for direct proportion when the proportion is inverse.',
    step: 'Multiply by a constant.',
    feedback:
      'In inverse proportion one goes down as the other goes up, so divide a constant by x.',
    teacherNote: 'Ask whether y should grow or shrink, before any formula is written.',
    rules: [
      on(
        planVariation,
        (given) => given.power < 0 && valueAt({ ...given, power: -given.power }, given.at),
      ),
    ],
    ask: (random) => varying(random, -1, 'inversely proportional to x'),
    examples: [['y varies inversely with x. y = 6 when x = 2. Find y when x = 4.', '12']],
    nearMisses: ['y varies directly with x. y = 6 when x = 2. Find y when x = 4.'],
  },
  {
    id: 'proportion-ignores-the-power',
    belief: 'If y is proportional to a power of x, then y doubles when x does.',
    symptom: 'Leaves out the square or the cube in a proportion.',
    step: 'Use x in place of its power.',
    feedback: 'It is the power of x that y keeps in step with. Work that out before you scale.',
    teacherNote: 'Add a row for x² to the table, and look for the multiplier there.',
    rules: [
      on(planVariation, (given) => valueAt({ ...given, power: Math.sign(given.power) }, given.at)),
    ],
    ask: (random) => varying(random, 2, 'directly proportional to the square of x'),
    examples: [['y is proportional to x^2. y = 12 when x = 2. Find y when x = 4.', '24']],
    nearMisses: ['y is proportional to x. y = 12 when x = 2. Find y when x = 4.'],
  },
];
