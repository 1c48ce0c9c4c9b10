import { rejectSolutions, undoRoot } from '../../../maths/moves/equations';
import { takeRootOfTerm } from '../../../maths/moves/radicals';
import { relation, root } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { Rational } from '../../../maths/number/rational';
import { constantTerm, isConstant, withCoefficient, withPowers } from '../../../maths/value/term';
import { termExpr } from '../../../maths/value/written-term';
import { on, type Misconception } from '../misconception';
import { simplify } from '../posing';
import { solve } from './posing';

export const RADICALS: Misconception[] = [
  {
    id: 'root-is-taken-of-the-power',
    picture: 'balance',
    belief: 'To take the root of a power, you take the root of its index.',
    symptom: 'Takes the square root of the index in place of halving it.',
    step: 'Take the root of every number, the power too.',
    feedback:
      'A square root is one of two equal factors, so it has half of the copies of the letter.',
    teacherNote: 'Square the answer to check: x⁴ × x⁴ is x⁸, and not x¹⁶.',
    rules: [
      on(takeRootOfTerm, ({ inside, index }) => {
        const rootOf = (n: number) =>
          Rational.of(BigInt(Math.abs(n)))
            .root(index)
            ?.toNumber() ?? 0;
        const powers = Object.entries(inside.powers).map(([name, n]) => [name, rootOf(n)] as const);
        const number = inside.coefficient.root(index);
        if (!number || powers.some(([, n]) => n < 2)) return null;
        return termExpr(withPowers(constantTerm(number), Object.fromEntries(powers)));
      }),
    ],
    ask: (random) => simplify(`√(${random.int(2, 9) ** 2}x^${random.pick([16, 36])})`),
    examples: [['Simplify √(9x^16)', '3x^4']],
    nearMisses: ['Simplify √(9x^4)'],
    frequency: 'common',
  },
  {
    id: 'root-reaches-only-part-of-a-term',
    picture: 'balance',
    belief: 'A root acts on the number of a term or on its letters, but not on both.',
    symptom: 'Roots the coefficient but not the variable, or the variable but not the coefficient.',
    step: 'Take the root of one part, and copy the other.',
    feedback:
      'Everything under the root sign is rooted. Raise your answer to the power to check it.',
    teacherNote: 'Split the term into its factors, and give each a root sign of its own.',
    rules: [
      on(takeRootOfTerm, ({ inside, index }) => {
        const number = inside.coefficient.root(index);
        if (!number || isConstant(inside) || number.is(1n)) return null;
        const letters = termExpr(withCoefficient(inside, Rational.ONE));
        return [
          termExpr(withCoefficient(inside, number)),
          maths`${inside.coefficient} × ${root(letters, index)}`,
        ];
      }),
    ],
    ask: (random) => simplify(`√(${random.int(2, 9) ** 2}x^${random.pick([6, 8, 10])})`),
    examples: [
      ['Simplify √(25x^6)', '5x^6'],
      ['Simplify ∛(8x^6)', '8x^2'],
    ],
    nearMisses: ['Simplify √(x^6)'],
  },
  {
    id: 'root-is-undone-without-a-power',
    picture: 'balance',
    belief: 'To undo a root in an equation, you drop it, double the other side or root that too.',
    symptom: 'Does not square both sides to solve an equation with a square root.',
    step: 'Take the root sign away.',
    feedback: 'Only a power undoes a root, and it must be done to the whole of both sides.',
    teacherNote: 'Cover what is under the root, and ask which number has that root.',
    rules: [
      on(undoRoot, ({ inside, index, other }) =>
        [other, maths`${BigInt(index)} × ${other}`, root(other, index)].map((side) =>
          relation(inside, '=', side),
        ),
      ),
    ],
    ask: (random) => solve(`√(x + ${random.int(1, 9)}) = ${random.int(3, 9)}`),
    examples: [
      ['Solve √(x + 1) = 5', 'x = 4'],
      ['Solve √(x + 1) = 5', 'x = 9'],
      ['Solve √x = 9', 'x = 3'],
    ],
    nearMisses: ['Solve x^2 = 25'],
  },
  {
    id: 'solutions-need-no-check',
    belief: 'Once the working is finished, a solution must be right.',
    symptom: 'Keeps an extraneous solution.',
    step: 'Give every value that the working led to.',
    feedback:
      'Put your answer back into the original equation. Both sides should come to the same number.',
    teacherNote: 'Give solved equations, some of them wrong, to be marked by substitution alone.',
    rules: [on(rejectSolutions, ({ found }) => found)],
    ask: (random) => {
      const x = random.int(2, 9);
      return solve(`√(x + ${x * x - x}) = x`);
    },
    examples: [['Solve √(x + 6) = x', 'x = 3 or x = -2']],
    nearMisses: ['Solve √(x + 6) = 4'],
    sameAs: { mae: 'MaE52' },
  },
];
