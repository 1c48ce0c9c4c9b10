// Beliefs about what makes a sequence linear, quadratic or of the Fibonacci kind.
import { yesOrNo } from '../../../maths/moves/number-properties';
import { testSequence } from '../../../maths/moves/verdicts';
import {
  differencesOf,
  isSequenceOfKind,
  type SequenceKind,
} from '../../../maths/value/sequence-kinds';
import { dispute, type Said } from '../disputes';
import { valueFrom } from '../from-notation';
import { on, type Misconception } from '../misconception';
import { small } from '../questions';

function isOfKind(pattern: SequenceKind, terms: number[]): Said {
  return [
    `this is a ${pattern} sequence: ${terms.join(', ')}`,
    { kind: 'is-sequence', terms: terms.map(valueFrom), pattern },
  ];
}

const fiveTerms = (term: (n: number) => number) => [0, 1, 2, 3, 4].map(term);

function fibonacci(a: number, b: number): number[] {
  return [a, b, a + b, a + 2 * b, 2 * a + 3 * b];
}

export const KINDS_OF_SEQUENCE: Misconception[] = [
  {
    id: 'curved-sequences-are-all-alike',
    belief: 'Any sequence that is not linear is quadratic, or geometric.',
    symptom: 'Names a sequence from its changing differences, without testing them.',
    step: 'The differences change, so it is that kind.',
    feedback:
      'Each kind has its own test: equal second differences for quadratic, and equal ratios for geometric.',
    teacherNote:
      'Write the differences, the second differences and the ratios under one sequence of each kind.',
    rules: [
      on(
        testSequence,
        ({ terms, kind }) =>
          (kind === 'quadratic' || kind === 'geometric') &&
          yesOrNo(!isSequenceOfKind(terms, 'linear')),
      ),
    ],
    ask: (random) => {
      const start = small(random);
      return dispute(random, [
        isOfKind(
          'quadratic',
          fiveTerms((n) => start + n * n),
        ),
        isOfKind(
          'quadratic',
          fiveTerms((n) => start * 2 ** n),
        ),
      ]);
    },
    examples: [
      [
        'Ada says this is a quadratic sequence: 2, 5, 10, 17. Ben says this is a quadratic sequence: 5, 10, 20, 40. Who is correct?',
        'Both',
      ],
    ],
    nearMisses: [
      'Ada says this is a quadratic sequence: 2, 5, 10, 17. Ben says this is a quadratic sequence: 5, 10, 15, 20. Who is correct?',
    ],
  },
  {
    id: 'sequences-rise-in-whole-numbers',
    belief: 'A sequence has to go up, and in whole numbers.',
    symptom: 'Rejects a falling or a decimal sequence as linear or quadratic.',
    step: 'It falls, or is not in whole numbers, so it does not count.',
    feedback: 'The name depends only on the differences. They may be negative, or fractions.',
    teacherNote:
      'Show falling and decimal sequences beside rising ones, and work out the differences of each.',
    rules: [
      on(
        testSequence,
        ({ terms }) =>
          differencesOf(terms).some((gap) => gap.isNegative || !gap.isWhole) && yesOrNo(false),
      ),
    ],
    ask: (random) => {
      const step = small(random);
      return dispute(random, [
        isOfKind(
          'linear',
          fiveTerms((n) => 50 - n * step),
        ),
        isOfKind(
          'linear',
          fiveTerms((n) => 1 + n * step),
        ),
      ]);
    },
    examples: [
      [
        'Ada says this is a linear sequence: 20, 17, 14, 11. Ben says this is a linear sequence: 3, 5, 7, 9. Who is correct?',
        'Only Ben',
      ],
    ],
    nearMisses: [
      'Ada says this is a linear sequence: 2, 4, 6, 8. Ben says this is a linear sequence: 3, 5, 7, 9. Who is correct?',
    ],
  },
  {
    id: 'fibonacci-starts-with-ones',
    belief: 'A Fibonacci sequence has to start 1, 1.',
    symptom: 'Recognises only the best-known sequence of the Fibonacci kind.',
    step: 'It does not start 1, 1, so it does not count.',
    feedback:
      'Any two numbers can start it. What matters is that each term is the sum of the two before.',
    teacherNote: 'Let each student choose two starting numbers, and build their own.',
    rules: [
      on(
        testSequence,
        ({ terms, kind }) => kind === 'fibonacci' && !terms[1]?.is(1n) && yesOrNo(false),
      ),
    ],
    ask: (random) =>
      dispute(random, [
        isOfKind('fibonacci', fibonacci(1, 1)),
        isOfKind('fibonacci', fibonacci(2, random.int(3, 9))),
      ]),
    examples: [
      [
        'Ada says this is a Fibonacci sequence: 2, 5, 7, 12, 19. Ben says this is a Fibonacci sequence: 1, 1, 2, 3, 5. Who is correct?',
        'Only Ben',
      ],
    ],
    nearMisses: [
      'Ada says this is a Fibonacci sequence: 2, 5, 8, 11. Ben says this is a Fibonacci sequence: 1, 1, 2, 3, 5. Who is correct?',
    ],
  },
];
