import { stage } from '../../../maths/moves/move';
import { yesOrNo } from '../../../maths/moves/number-properties';
import {
  findPosition,
  findRule,
  findTerm,
  linearRule,
  nextTerm,
  plus,
  useRule,
  zerothTerm,
  type Linear,
} from '../../../maths/moves/sequences';
import { testSequence } from '../../../maths/moves/verdicts';
import { phrase } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { Rational } from '../../../maths/number/rational';
import { coefficientOf } from '../../../maths/value/coefficient';
import { asQuantity, decimalIfExact } from '../../../maths/value/quantity';
import { differencesOf } from '../../../maths/value/sequence-kinds';
import { ending, on, type Misconception } from '../misconception';
import {
  fallingRule,
  firstTerm,
  later,
  next,
  nextGeometric,
  rule,
  termAt,
  whichTerm,
} from './sequence-questions';

const firstOf = (sequence: Linear) => zerothTerm(sequence).plus(sequence.step);
const lastTwo = (all: Rational[]) => all.slice(-2) as [Rational, Rational];

export const SEQUENCE_BELIEFS: Misconception[] = [
  {
    id: 'difference-is-the-next-term',
    belief: 'The next term of a sequence is its term-to-term rule.',
    symptom: 'Answers with a sequence’s common difference when its next term is wanted.',
    step: 'Give the difference itself.',
    feedback:
      'The difference tells you how to get to the next term. You still need to use it on the last term.',
    teacherNote:
      'Keep the two words apart: label terms in boxes, and the rule on the arrows between them.',
    rules: [
      on(nextTerm, ({ terms: all }) => {
        const [before, last] = lastTwo(all);
        return [last.minus(before), before.minus(last)]
          .filter((gap, index) => index === 0 || gap.isPositive)
          .map(decimalIfExact);
      }),
    ],
    ask: next,
    examples: [['What is the next term of 4, 13, 22, 31?', '9']],
    nearMisses: ['What is the next term of -9, -6, -3, 0?'],
  },
  {
    id: 'next-term-is-the-next-number',
    belief: 'The next term of a sequence is one more, or one less, than the last.',
    symptom: 'Adds or subtracts one from the last term to find the next term of a sequence.',
    step: 'Count on by one.',
    feedback: 'Look at the gap between the terms. The next term is the same gap further on.',
    teacherNote:
      'Ask for the differences to be written between the terms before any term is added.',
    rules: [
      on(nextTerm, ({ terms: all }) => {
        const [before, last] = lastTwo(all);
        return plus(decimalIfExact(last), Rational.of(last.compare(before) < 0 ? -1n : 1n));
      }),
    ],
    ask: next,
    examples: [['What is the next term of 2, 10, 18, 26?', '27']],
    nearMisses: ['What is the next term of 3, 4, 5, 6?'],
    frequency: 'rare',
  },
  {
    id: 'every-sequence-is-linear',
    belief: 'Every sequence goes up by the same amount each time.',
    symptom: 'Continues a sequence from the difference between just one pair of terms.',
    step: 'Add the last difference again.',
    feedback:
      'Check every gap, not just one. If the gaps change, look for how they change, or for a multiplier.',
    teacherNote:
      'Mix linear, doubling and square sequences in one exercise, so that the kind has to be checked each time.',
    rules: [
      on(nextTerm, ({ terms: all, kind }) => {
        const gaps = differencesOf(all);
        return (
          kind !== 'linear' &&
          [gaps.at(-1), gaps[0]].map((gap) =>
            plus(decimalIfExact(lastTwo(all)[1]), gap as Rational),
          )
        );
      }),
      on(
        testSequence,
        ({ kind }) =>
          kind === 'linear' && stage(yesOrNo(true), 'It follows a pattern, so it is linear.'),
      ),
    ],
    ask: nextGeometric,
    examples: [
      ['What is the next term of 3, 6, 12, 24?', '36'],
      [
        'Ada says this is a linear sequence: 2, 3, 5, 8, 12. Ben says this is a linear sequence: 3, 5, 7, 9. Who is correct?',
        'Both',
      ],
    ],
    nearMisses: ['What is the next term of 3, 6, 9, 12?'],
    frequency: 'common',
    sameAs: { mae: 'MaE39' },
  },
  {
    id: 'any-term-means-the-next-term',
    belief: 'The term that a question asks for is the next one in the list.',
    symptom: 'Gives the next term when asked for a specific term of a sequence.',
    step: 'Go on by just one step.',
    feedback:
      'Check which position is wanted. Count how many steps it is from a term that you know.',
    teacherNote:
      'Write the positions 1, 2, 3… above the terms, and mark the position that is asked for.',
    rules: [on(findTerm, ({ last, step }) => plus(decimalIfExact(last), step))],
    ask: later,
    examples: [['What is the 8th term of 53, 46, 39?', '32']],
    nearMisses: ['What is the 4th term of 53, 46, 39?'],
  },
  {
    id: 'counts-a-step-for-every-term',
    belief: 'The tenth term of a sequence is ten steps after the first.',
    symptom: 'Gives the term after the one that is asked for in a sequence.',
    step: 'Take as many steps as the position.',
    feedback: 'The first term takes no steps, so the tenth term is only nine steps on.',
    teacherNote: 'Use fence posts and panels: there is always one gap fewer than there are terms.',
    rules: [
      on(
        findTerm,
        (sequence) =>
          maths`${decimalIfExact(firstOf(sequence))} + ${sequence.wanted} × ${decimalIfExact(sequence.step)}`,
      ),
    ],
    ask: later,
    examples: [['What is the 10th term of 4, 7, 10, 13?', '34']],
    nearMisses: ['What is the next term of 4, 7, 10, 13?'],
    frequency: 'common',
  },
  {
    id: 'term-is-difference-times-position',
    belief: 'Any term of a linear sequence is the difference times its position.',
    symptom:
      'Finds a term of a linear sequence as position times step, with no allowance for where it starts.',
    step: 'Multiply the difference by the position.',
    feedback:
      'That gives the times table of the difference. The sequence is that table shifted, so adjust it to fit the first term.',
    teacherNote:
      'Write the sequence under the matching times table, and ask what has to be done to every number.',
    rules: [
      on(findTerm, ({ step, wanted }) => maths`${wanted} × ${decimalIfExact(step.abs())}`),
      on(findRule, ({ step }) => linearRule(step, Rational.ZERO)),
      on(
        findPosition,
        ({ term, step }) => maths`${decimalIfExact(term)} ÷ ${decimalIfExact(step)}`,
      ),
    ],
    ask: later,
    examples: [
      ['What is the 10th term of 4, 7, 10, 13?', '30'],
      ['Find the nth term of 4, 7, 10, 13', '3n'],
    ],
    nearMisses: ['What is the 10th term of 3, 6, 9, 12?'],
    frequency: 'common',
    sameAs: { mae: 'MaE42' },
  },
  {
    id: 'terms-scale-with-their-position',
    belief: 'A term twice as far along a sequence is twice as big.',
    symptom:
      'Treats the terms of a linear sequence as being in direct proportion, a multiplicative relationship.',
    step: 'Scale up a term that is known.',
    feedback: 'That works only for a times table. Test it: is the second term double the first?',
    teacherNote:
      'Let pupils predict the tenth term by doubling the fifth, and then count on to check.',
    rules: [
      on(findTerm, (sequence) => {
        const { last, step, wanted } = sequence;
        const position = last.minus(zerothTerm(sequence)).over(step);
        return (
          wanted.over(position).isWhole && maths`${decimalIfExact(last)} × ${wanted.over(position)}`
        );
      }),
    ],
    ask: termAt([8, 12, 20]),
    examples: [['What is the 8th term of 7, 13, 19, 25?', '50']],
    nearMisses: ['What is the 8th term of 3, 6, 9, 12?'],
    sameAs: { mae: 'MaE42' },
  },
  {
    id: 'nth-term-is-n-plus-the-difference',
    belief: 'A sequence that goes up by 3 has the nth term n + 3.',
    symptom: 'Writes the nth term as n plus the term-to-term rule.',
    step: 'Add the difference to n.',
    feedback:
      'n is the position, not the term before. Going up by 3 each time is 3n, like the three times table.',
    teacherNote:
      'Have pupils generate n + 3 and 3n from positions 1 to 4, and compare both with the sequence.',
    rules: [on(findRule, ({ step }) => linearRule(Rational.ONE, step))],
    ask: rule,
    examples: [['Find the nth term of 4, 7, 10, 13', 'n + 3']],
    nearMisses: ['Find the nth term of 2, 3, 4, 5'],
    frequency: 'common',
  },
  {
    id: 'nth-term-adds-the-first-term',
    belief: 'The number added on in an nth term is the first term of the sequence.',
    symptom: 'Uses the first term as the constant in the nth term rule.',
    step: 'Add the first term to the multiple of n.',
    feedback:
      'Put n = 1 into your rule. It must give the first term, so the number to add is the term that would come before it.',
    teacherNote: 'Extend the sequence back one step, to position 0, and test every rule at n = 1.',
    rules: [on(findRule, (sequence) => linearRule(sequence.step, firstOf(sequence)))],
    ask: rule,
    examples: [['Find the nth term of 4, 7, 10, 13', '3n + 4']],
    nearMisses: ['What is the 9th term of 4, 7, 10, 13?'],
    frequency: 'common',
  },
  {
    id: 'nth-term-swaps-its-numbers',
    belief: 'In an nth term, the first term multiplies n and the difference is added.',
    symptom: 'Uses the first term of a linear sequence as the coefficient of n.',
    step: 'Multiply n by the first term, and add the difference.',
    feedback:
      'The number in front of n is how much the sequence changes each time that n goes up by 1.',
    teacherNote:
      'Generate a few sequences from rules, and ask which number of the rule shows up as the gap.',
    rules: [on(findRule, (sequence) => linearRule(firstOf(sequence), sequence.step))],
    ask: rule,
    examples: [['Find the nth term of 5, 8, 11, 14', '5n + 3']],
    nearMisses: ['What is the 9th term of 5, 8, 11, 14?'],
  },
  {
    id: 'falling-sequence-has-a-positive-difference',
    belief: 'The difference in a sequence is positive, even when the terms go down.',
    symptom: 'Goes in the wrong direction for the term-to-term rule of a descending sequence.',
    step: 'Take the difference as positive.',
    feedback:
      'When the terms go down, the difference is negative, and so is the number in front of n.',
    teacherNote:
      'Always subtract a term from the one after it, and plot the terms to show the downward slope.',
    rules: [
      on(
        findRule,
        (sequence) =>
          sequence.step.isNegative &&
          linearRule(sequence.step.abs(), firstOf(sequence).minus(sequence.step.abs())),
      ),
      on(
        findTerm,
        ({ known, position, step, wanted }) =>
          step.isNegative &&
          maths`${decimalIfExact(known)} + ${wanted.minus(position)} × ${decimalIfExact(step.abs())}`,
      ),
    ],
    ask: fallingRule,
    examples: [['Find the nth term of 20, 14, 8, 2', '6n + 14']],
    nearMisses: ['Find the nth term of 2, 8, 14, 20'],
    sameAs: { mae: 'MaE40' },
  },
  {
    id: 'swaps-term-and-position',
    belief: 'To find where a number is in a sequence, you put it in place of n.',
    symptom: 'Mixes up a term of a sequence with its position.',
    step: 'Put the number in place of n.',
    feedback:
      'n is the position, and the rule gives the term. Here you know the term, so put the rule equal to it and solve.',
    teacherNote:
      'Use a table with rows called position and term, and ask which row the given number belongs in.',
    rules: [
      on(findPosition, ({ term, ...sequence }) =>
        plus(
          maths`${decimalIfExact(sequence.step)} × ${decimalIfExact(term)}`,
          zerothTerm(sequence),
        ),
      ),
    ],
    ask: whichTerm,
    examples: [['In 11, 15, 19, 23, … which term is 67?', '275']],
    nearMisses: ['What is the 9th term of 11, 15, 19, 23?'],
  },
  {
    id: 'first-term-is-in-the-rule',
    belief: 'The first term of a sequence is one of the numbers in its nth term rule.',
    symptom: 'Gives the coefficient of n, or the 0th term, as the first term of a sequence.',
    step: 'Read a number off the rule.',
    feedback: 'The first term is what the rule gives when n is 1. Put 1 in, and work it all out.',
    teacherNote: 'Have pupils write out the substitution for n = 1, 2 and 3 in full.',
    rules: [
      on(
        useRule,
        ({ rule: given, position }) =>
          asQuantity(position)?.value.is(1n) &&
          [0, 1].map((power) => coefficientOf(given, 'n', power)),
      ),
    ],
    ask: firstTerm,
    examples: [['The nth term of a sequence is 4n + 3. Find the first term.', '3']],
    nearMisses: ['What is the 5th term of the sequence with the rule 4n + 3?'],
  },
  {
    id: 'sequence-needs-its-rule',
    belief: 'A sequence cannot be continued unless its rule is given.',
    symptom: 'Says that the listed terms are too little to go on.',
    step: 'No rule is given, so it cannot be done.',
    feedback: 'The terms show the rule. Look at how each one leads to the next.',
    teacherNote: 'Write the jump between each pair of terms above the list.',
    rules: [on(nextTerm, () => ending(phrase('not enough information')))],
    ask: nextGeometric,
    examples: [['What is the next term of 4, 9, 14, 19?', 'not enough information']],
    nearMisses: ['Find the nth term of 4, 9, 14, 19'],
    frequency: 'rare',
  },
];
