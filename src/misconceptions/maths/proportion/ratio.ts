import { share, simplifyRatio } from '../../../maths/moves/proportion';
import { extremesOf } from '../../../maths/moves/statistics';
import { ratio } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { Rational } from '../../../maths/number/rational';
import { exprFrom } from '../from-notation';
import { on, type Ask, type Misconception } from '../misconception';
import { fractionParts } from '../questions';

const sharing: Ask = (random) => {
  const [a, b] = fractionParts(random, [3, 4, 5, 7]);
  const amount = (a + b) * a * b * random.pick([2, 4]);
  return {
    question: `Share ${amount} in the ratio ${a} : ${b}`,
    task: { goal: { kind: 'share', amount: exprFrom(amount), parts: [a, b].map(exprFrom) } },
  };
};
const simplifying: Ask = (random) => {
  const common = random.int(2, 6);
  const parts = random.shuffle(fractionParts(random, [3, 5, 7])).map((part) => part * common);
  return {
    question: `Simplify the ratio ${parts.join(' : ')}`,
    task: { goal: { kind: 'simplify-ratio', parts: parts.map(exprFrom) }, simplest: true },
  };
};

export const RATIO: Misconception[] = [
  {
    id: 'divides-by-each-part',
    picture: 'ratio-bars',
    belief: 'To share in a ratio, you divide the amount by each number in the ratio.',
    symptom:
      'Shares an amount by dividing it by a ratio’s numbers one at a time, never totalling the parts.',
    step: 'Divide the amount by each number.',
    feedback:
      'The numbers count equal parts. Add them to find how many parts there are, and divide by that.',
    teacherNote:
      'Add the shares to see whether they make the amount, and then draw all the parts as boxes.',
    rules: [
      on(share, ({ amount, parts }) => ratio(parts.map((part) => maths`${amount} ÷ ${part}`))),
    ],
    ask: sharing,
    examples: [['Share 60 in the ratio 2 : 3', '30 : 20']],
    nearMisses: ['Simplify the ratio 20 : 30'],
    frequency: 'common',
  },
  {
    id: 'shares-equally',
    picture: 'ratio-bars',
    belief: 'Sharing always means equal shares, whatever the ratio.',
    symptom: 'Halves the amount in place of sharing it in the ratio.',
    step: 'Split the amount equally.',
    feedback:
      'The parts are equal, but the shares are not. In 2 : 3, one share gets two of the five parts and the other gets three.',
    teacherNote: 'Deal counters out in rounds, two to one person and three to the other.',
    rules: [
      on(share, ({ amount, parts }) =>
        ratio(parts.map(() => maths`${amount} ÷ ${BigInt(parts.length)}`)),
      ),
    ],
    ask: sharing,
    examples: [['Share 60 in the ratio 2 : 3', '30 : 30']],
    nearMisses: ['Share 60 in the ratio 1 : 1'],
  },
  {
    id: 'ratio-is-a-fraction-of-the-whole',
    picture: 'ratio-bars',
    belief: 'The ratio 2 : 3 means that the first share is two thirds of the whole.',
    symptom: 'Treats a part-to-part ratio as part-to-whole when sharing.',
    step: 'Take the ratio as a fraction of the whole amount.',
    feedback:
      'A ratio compares one share with the other. The whole is both together, so 2 : 3 has five parts.',
    teacherNote: 'Draw 1 : 4 as five boxes, and name the fraction that one box is.',
    rules: [
      on(share, ({ amount, parts: [a, b, c] }) => {
        if (!a || !b || c || a.value.compare(b.value) >= 0) return null;
        const first = maths`${amount} ÷ ${b} × ${a}`;
        return ratio([first, maths`${amount} - ${first}`]);
      }),
    ],
    ask: sharing,
    examples: [['Share 60 in the ratio 1 : 4', '15 : 45']],
    nearMisses: ['Share 60 in the ratio 1 : 1'],
  },
  {
    id: 'ratio-has-no-order',
    belief: 'The parts of a ratio can be written in either order.',
    symptom: 'Writes a ratio in the wrong order.',
    step: 'Write the parts the other way round.',
    feedback:
      'Each part belongs to one of the things compared. Keep them in the order of the question.',
    teacherNote: 'Write the name of each quantity above its number, on every line.',
    rules: [
      on(simplifyRatio, (parts) => simplifyRatio(parts.toReversed()).correct().at(-1)?.maths),
      on(
        share,
        ({ amount, parts }) => share({ amount, parts: parts.toReversed() }).correct().at(-1)?.maths,
      ),
    ],
    ask: simplifying,
    examples: [['Simplify the ratio 18 : 12', '2 : 3']],
    nearMisses: ['Simplify the ratio 12 : 12'],
  },
  {
    id: 'ratio-keeps-its-difference',
    belief: 'Taking the same number from each part keeps a ratio the same.',
    symptom: 'Takes the same amount off each part of a ratio to make it simpler.',
    step: 'Take the same number from each part.',
    feedback:
      'A ratio says how many times bigger one part is, not how much bigger. Divide each part by the same number.',
    teacherNote: 'Mix paint at 6 : 9 and at 1 : 4, and compare the colours.',
    rules: [
      on(simplifyRatio, (parts) => {
        const taken = extremesOf(parts).least.value.minus(Rational.ONE);
        return taken.isPositive && ratio(parts.map((part) => maths`${part} - ${taken}`));
      }),
    ],
    ask: simplifying,
    examples: [['Simplify the ratio 6 : 9', '1 : 4']],
    nearMisses: ['Simplify the ratio 1 : 4'],
    sameAs: { mae: 'MaE23' },
  },
];
