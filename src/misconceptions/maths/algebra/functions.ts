import type { Random } from '../../../domain/random';
import {
  applyFunction,
  composeFunctions,
  invertFunction,
  outputOf,
  type Definition,
} from '../../../maths/moves/functions';
import { actionsOn, applied, inverseOf } from '../../../maths/moves/machines';
import { operation } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { isSum } from '../../../maths/notation/tree';
import { hasLetters } from '../../../maths/notation/walk';
import { problem } from '../../../maths/task/task';
import { exprFrom } from '../from-notation';
import { on, type Misconception, type Posed } from '../misconception';

function find(asked: string, ...rules: string[]): Posed {
  const names = rules.map((_rule, at) => (at === 0 ? 'f' : 'g'));
  const definitions = names.map((name, at): Definition => ({
    name,
    letter: 'x',
    rule: exprFrom(rules[at] ?? ''),
  }));
  const given = names.map((name, at) => `${name}(x) = ${rules[at]}`).join(' and ');
  const demands = asked.includes('x') ? { anyForm: true } : {};
  return {
    question: `${given}. Find ${asked}.`,
    task: problem('use-functions', { definitions, expr: exprFrom(asked) }, demands),
  };
}

const linear = (random: Random) => `${random.int(2, 6)}x + ${random.int(1, 9)}`;
const composite = (random: Random) =>
  find(`fg(${random.int(2, 6)})`, linear(random), `x^2 - ${random.int(1, 3)}`);

export const FUNCTION_BELIEFS: Misconception[] = [
  {
    id: 'function-notation-is-a-product',
    belief: 'fg(x) means f(x) times g(x).',
    symptom: 'Reads function notation as multiplication.',
    step: 'Things that stand side by side are multiplied.',
    feedback: 'f is a rule, and x is its input. In fg(x), do g first and put the result into f.',
    teacherNote: 'Draw each function as a machine, and join the machines up.',
    rules: [
      on(
        composeFunctions,
        ({ outer, inner, input }) => maths`${outputOf(outer, input)} × ${outputOf(inner, input)}`,
      ),
    ],
    ask: composite,
    examples: [['f(x) = 2x + 1 and g(x) = x^2. Find fg(3).', '63']],
    nearMisses: ['f(x) = 2x + 1 and g(x) = x^2. Find (f + g)(3).'],
    frequency: 'common',
  },
  {
    id: 'functions-apply-left-to-right',
    belief: 'In fg(x), f is done first because it is written first.',
    symptom: 'Applies the functions of a composite in the wrong order.',
    step: 'Do the functions in the order that they are written.',
    feedback: 'The function next to the input acts on it first. fg(x) is f of whatever g gives.',
    teacherNote: 'Write fg(2) as f(g(2)), and work from the inner bracket outwards.',
    rules: [
      on(composeFunctions, ({ outer, inner, input }) => outputOf(inner, outputOf(outer, input))),
    ],
    ask: composite,
    examples: [
      ['f(x) = 2x + 1 and g(x) = x^2. Find fg(3).', '49'],
      ['f(x) = 2x + 1 and g(x) = x - 4. Find f(g(x)).', '2x - 3'],
    ],
    nearMisses: ['f(x) = x + 1 and g(x) = x + 4. Find fg(3).'],
    frequency: 'common',
  },
  {
    id: 'function-input-is-its-output',
    belief: 'f(3) asks for the x that makes the function equal 3.',
    symptom: 'Solves f(x) = a when asked to evaluate f(a).',
    step: 'Set the rule equal to the number, and solve.',
    feedback: 'The number in the brackets goes in, in the place of x. You want what comes out.',
    teacherNote: 'Put f(3) and f(x) = 3 side by side, and find both on a graph.',
    rules: [
      on(applyFunction, ({ f, input }) => {
        const actions = !hasLetters(input) && actionsOn(f.letter, f.rule);
        return actions && applied(input, actions.map(inverseOf).toReversed());
      }),
    ],
    ask: (random) => {
      const [times, added] = [random.int(2, 5), random.int(1, 9)];
      return find(`f(${times * random.int(2, 6) + added})`, `${times}x + ${added}`);
    },
    examples: [['f(x) = 2x + 1. Find f(7).', '3']],
    nearMisses: ['f(x) = x^2 + x. Find f(6).'],
  },
  {
    id: 'function-skips-part-of-its-input',
    belief: 'f(x + 2) is f(x) with 2 added afterwards.',
    symptom: 'Adds to the output of a function in place of its input.',
    step: 'Write the rule, and add the extra part on the end.',
    feedback:
      'The whole of the bracket is the input. Put it, in brackets, wherever the rule has x.',
    teacherNote: 'Try a number: with x = 1, compare f(3) with f(1) + 2.',
    rules: [
      on(
        applyFunction,
        ({ f, input }) =>
          isSum(input) &&
          input.left.kind === 'letter' &&
          operation(outputOf(f, input.left), input.operator, input.right),
      ),
    ],
    ask: (random) => find(`f(x + ${random.int(1, 6)})`, linear(random)),
    examples: [['f(x) = 3x + 1. Find f(x + 2).', '3x + 3']],
    nearMisses: ['f(x) = x + 5. Find f(x + 2).'],
  },
  {
    id: 'inverse-function-is-the-reciprocal',
    belief: 'The inverse of a function is 1 divided by the function.',
    symptom: 'Gives the reciprocal of a function as its inverse.',
    step: 'A power of -1 means “one over”.',
    feedback: 'The inverse undoes the function: it takes each output back to its input.',
    teacherNote: 'Check each inverse by sending a number there and back.',
    rules: [on(invertFunction, ({ f, input }) => maths`1/${outputOf(f, input)}`)],
    ask: (random) => find('f^-1(x)', linear(random)),
    examples: [['f(x) = 2x + 1. Find f^-1(x).', '1/(2x + 1)']],
    nearMisses: ['f(x) = 2x + 1. Find f(4).'],
  },
];
