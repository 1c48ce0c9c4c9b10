import { correctConstant, halveMiddle } from '../../../maths/moves/completing-the-square';
import { Rational } from '../../../maths/number/rational';
import { problem } from '../../../maths/task/task';
import { decimalIfExact } from '../../../maths/value/quantity';
import { exprFrom } from '../from-notation';
import { on, type Ask, type Misconception, type Posed } from '../misconception';
import { signedSmall, small, term } from '../questions';

function completeTheSquare(maths: string): Posed {
  return {
    question: `Complete the square for ${maths}`,
    task: problem('complete-square', { expr: exprFrom(maths) }),
  };
}

const complete: Ask = (random) =>
  completeTheSquare(`x^2${term(2 * signedSmall(random), 'x')}${term(signedSmall(random))}`);
const TWO = Rational.of(2n);

export const COMPLETING_THE_SQUARE: Misconception[] = [
  {
    id: 'square-keeps-the-whole-middle',
    belief: 'When completing the square, the number in the bracket is the coefficient of x.',
    symptom: 'Completing the square, uses the coefficient of x as the constant in the bracket.',
    step: 'Put the whole coefficient of x in the bracket.',
    feedback:
      'Squaring the bracket gives two lots of the x term, so the bracket needs only half of the coefficient.',
    teacherNote:
      'Use algebra tiles: the x strips have to be shared between two sides of the square.',
    rules: [on(halveMiddle, ({ a, b }) => [b, b.over(a)].map(decimalIfExact))],
    ask: complete,
    examples: [['Complete the square for x^2 + 6x + 1', '(x + 6)^2 - 35']],
    nearMisses: ['Factorise x^2 + 6x + 5'],
    frequency: 'common',
  },
  {
    id: 'square-ignores-the-leading-number',
    belief: 'The number in the bracket is half the coefficient of x, whatever multiplies x².',
    symptom: 'Completing the square, ignores the coefficient of x squared.',
    step: 'Halve the coefficient without taking out the factor.',
    feedback:
      'Take the number in front of x² out as a factor first. Then halve what is left with the x.',
    teacherNote:
      'Insist on the factorised line, 2(x² + 6x), before any halving, and expand to check.',
    rules: [
      on(halveMiddle, ({ b }) => decimalIfExact(b.over(TWO))),
      on(correctConstant, ({ c, p }) => decimalIfExact(c.minus(p.times(p)))),
    ],
    ask: (random) =>
      completeTheSquare(`2x^2${term(4 * signedSmall(random), 'x')}${term(small(random))}`),
    examples: [['Complete the square for 2x^2 + 12x + 1', '2(x + 3)^2 - 8']],
    nearMisses: ['Complete the square for x^2 + 12x + 1'],
  },
  {
    id: 'square-keeps-the-constant',
    belief: 'Completing the square leaves the number at the end as it was.',
    symptom: 'Completing the square, keeps the original constant.',
    step: 'Keep the number at the end.',
    feedback:
      'Squaring the bracket brings in an extra number. Subtract it, so that the expression keeps its value.',
    teacherNote: 'Expand the squared bracket, and compare it term by term with the original.',
    rules: [on(correctConstant, ({ c }) => decimalIfExact(c))],
    ask: complete,
    examples: [['Complete the square for x^2 + 8x + 2', '(x + 4)^2 + 2']],
    nearMisses: ['Factorise x^2 + 8x + 16'],
    frequency: 'common',
  },
  {
    id: 'square-adds-the-correction',
    belief: 'When completing the square, the square of the number in the bracket is added on.',
    symptom: 'Completing the square, adds the square of a to the original constant.',
    step: 'Add the square to the number at the end.',
    feedback:
      'The bracket already makes that square, and it is always positive. So it has to be taken away.',
    teacherNote:
      'Show the missing corner of the tile square, and ask whether the bracket is too big or too small.',
    rules: [on(correctConstant, ({ a, c, p }) => decimalIfExact(c.plus(a.times(p).times(p))))],
    ask: complete,
    examples: [['Complete the square for x^2 - 10x - 1', '(x - 5)^2 + 24']],
    nearMisses: ['Factorise x^2 - 10x + 9'],
  },
  {
    id: 'square-loses-the-constant',
    belief:
      'When completing the square, the last number is just minus the square of the one in the bracket.',
    symptom:
      'Completing the square, subtracts the square of a regardless of the original constant.',
    step: 'Subtract the square, and leave out the original number.',
    feedback:
      'The number from the question is still there. Combine it with the square that you subtract.',
    teacherNote: 'Write the middle line, with both numbers showing, before simplifying.',
    rules: [on(correctConstant, ({ a, p }) => decimalIfExact(a.times(p).times(p).negated()))],
    ask: complete,
    examples: [['Complete the square for x^2 + 8x + 2', '(x + 4)^2 - 16']],
    nearMisses: ['Complete the square for x^2 + 8x'],
  },
  {
    id: 'square-doubles-the-correction',
    belief: 'When completing the square, twice the number in the bracket is taken away.',
    symptom:
      'Doubles the number in the bracket, where it should be squared, to correct the constant.',
    step: 'Take away twice the number in the bracket.',
    feedback:
      'Multiplying out the bracket gives that number times itself, so its square is what has to go.',
    teacherNote: 'Expand the squared bracket, and ring the term that was not in the question.',
    rules: [
      on(correctConstant, ({ a, c, p }) => decimalIfExact(c.minus(a.times(p.abs()).times(TWO)))),
    ],
    ask: complete,
    examples: [['Complete the square for x^2 + 8x + 3', '(x + 4)^2 - 5']],
    nearMisses: ['Complete the square for x^2 + 4x + 3'],
    frequency: 'rare',
  },
  {
    id: 'square-doubles-the-middle',
    belief: 'When completing the square, the coefficient of x is doubled to go in the bracket.',
    symptom: 'Doubles the middle coefficient where it should be halved.',
    step: 'Double the number with the letter.',
    feedback: 'Squaring the bracket doubles its number, so you need to start with half.',
    teacherNote: 'Expand (x + 3)², and see where the 6 comes from.',
    rules: [on(halveMiddle, ({ a, b }) => decimalIfExact(b.over(a).times(TWO)))],
    ask: complete,
    examples: [['Complete the square for x^2 + 2x + 3', '(x + 4)^2 - 13']],
    nearMisses: ['Expand (x + 1)^2'],
    frequency: 'rare',
  },
];
