import { operand, replace, replaceOperator, type Edit } from '../../python/edits';
import type { Program } from '../../python/program';
import { asOperation, integerOf, type Operation } from '../../python/shapes';
import type { Node } from '../../python/tree';
import {
  clear,
  collect,
  everywhere,
  hint,
  suspect,
  type PythonMisconception,
} from './misconception';

function bracket(start: number, end: number): Edit[] {
  return [
    { start, end: start, text: '(' },
    { start: end, end, text: ')' },
  ];
}

function termsIn(node: Node): number {
  const sum = asOperation(node, '+');
  return sum ? termsIn(sum.left) + 1 : 1;
}

/** The first factor of `a * b / c`, and the nearest term of `a + b + c`. */
const firstFactor = (node: Node): Node =>
  /^[*/%]/.test(node.operator) ? firstFactor(node.children[0] ?? node) : node;
const lastTerm = (node: Node): Node => asOperation(node, '+', '-')?.right ?? node;

/** The rules for a belief that `weak` is done before `strong`. */
function bindsTighter(weak: '+' | '-', strong: string[]) {
  const sums = (program: Program) => program.arithmetic.filter(({ operator }) => operator === weak);

  function strengthOf({ left }: Operation, product: Operation) {
    const divisor = integerOf(product.right);
    if (divisor === undefined) return suspect;
    // Two plain numbers would have been multiplied out.
    if (!strong.includes('/')) return integerOf(product.left) === undefined ? suspect : hint;
    // `1 // 2` is never meant, and `a + b / 2` has the shape of a mean.
    if (integerOf(product.left) !== undefined && product.operator === '//') return clear;
    if (
      weak !== '+' ||
      divisor !== termsIn(left) + 1 ||
      product.left.type === 'parenthesized_expression'
    )
      return suspect;
    return divisor > 2 ? clear : hint;
  }

  return {
    detect: (program) =>
      collect(sums(program), (sum) => {
        const { node, left, right } = sum;
        const [before, after] = [
          asOperation(left, ...strong),
          asOperation(right, ...strong) ?? asOperation(right.children[0], ...strong),
        ];
        const isAfter = after && right.type === 'binary_operator';
        if (!before && !isAfter) return null;
        const repairs = () => [
          ...(isAfter
            ? [left, lastTerm(left)].map(({ start }) => bracket(start, firstFactor(right).end))
            : []),
          ...(before ? [bracket(before.right.start, right.end)] : []),
        ];
        return (isAfter ? strengthOf(sum, after) : suspect)(node, repairs);
      }),
    usedRightly: (program) => bracketedSums(program).length > 0,
    inject: (program) =>
      everywhere(bracketedSums(program).map((node) => replace(node, node.bare.text))),
  } satisfies Partial<PythonMisconception>;

  function bracketedSums(program: Program): Node[] {
    return collect(sums(program), ({ node: { wrapped } }) => {
      return (
        wrapped.type === 'parenthesized_expression' &&
        asOperation(wrapped.parent, ...strong) &&
        wrapped
      );
    });
  }
}

export const OPERATORS: PythonMisconception[] = [
  {
    id: 'plus-comes-before-divide',
    sameAs: 63,
    belief: '`+` is worked out before `/`.',
    feedback:
      'Division comes first, so only the last number is divided. Put brackets round the sum.',
    teacherNote:
      'A fraction bar groups its top without brackets. Copy a fraction into one line, and ask what has been lost.',
    harmful: true,
    example: 'def mean(a, b, c):\n    return «a + b + c¦(a + b + c)» / 3',
    tests: 'assert mean(3, 6, 9) == 6',
    prediction: ['print(4 + 8 / 2)', '8.0', '6.0'],
    ...bindsTighter('+', ['/', '//']),
  },
  {
    id: 'minus-comes-before-divide',
    sameAs: 64,
    belief: '`-` is worked out before `/`.',
    feedback: 'Division comes first. Put brackets round the subtraction to do it earlier.',
    teacherNote: 'Have students add the brackets that Python assumes, before they run the line.',
    harmful: true,
    example: 'def half_gap(high, low):\n    return «high - low¦(high - low)» / 2',
    tests: 'assert half_gap(10, 4) == 3',
    prediction: ['print(10 - 4 / 2)', '8.0', '3.0'],
    limits: 'Most cases need tests.',
    ...bindsTighter('-', ['/', '//']),
  },
  {
    id: 'plus-comes-before-times',
    sameAs: 65,
    belief: '`+` is worked out before `*`.',
    feedback: 'Multiplication comes first, wherever it stands. Put brackets round the sum.',
    teacherNote:
      'Check the same question on paper: the student may be working from left to right in maths too.',
    harmful: true,
    example: 'def perimeter(width, height):\n    return «width + height¦(width + height)» * 2',
    tests: 'assert perimeter(3, 4) == 14',
    prediction: ['print(2 + 3 * 4)', '14', '20'],
    limits: 'Most cases need tests.',
    ...bindsTighter('+', ['*']),
  },
  {
    id: 'caret-is-a-power',
    belief: '`^` raises a number to a power.',
    feedback: 'In Python a power is `**`. `^` compares the bits of two numbers.',
    teacherNote:
      'Calculators and spreadsheets use `^`, and Python gives no error, so test with a square that students know.',
    harmful: true,
    example: 'def square(side):\n    return side «^¦**» 2',
    tests: 'assert square(5) == 25',
    prediction: ['print(3 ^ 2)', '1', '9'],
    detect(program) {
      const usesBits = program.arithmetic.some(({ operator }) =>
        ['&', '|', '<<', '>>'].includes(operator),
      );
      return collect(program.arithmetic, ({ node, operator, right }) => {
        if (operator !== '^') return null;
        const isSquare = /^([23]|0?\.5)\b/.test(right.text) && !usesBits;
        return (isSquare ? clear : suspect)(node, () => [[replaceOperator(node, '**')]]);
      });
    },
    inject: (program) =>
      everywhere(
        collect(
          program.arithmetic,
          ({ node, operator }) => operator === '**' && replaceOperator(node, '^'),
        ),
      ),
  },
  {
    id: 'multiplying-needs-no-sign',
    belief: 'A number written next to a name or a bracket multiplies it, as in algebra.',
    feedback: 'Python always needs the `*`: write `2 * (a + b)`.',
    teacherNote: 'Translate a few formulas together, finding each hidden times sign.',
    harmful: true,
    example: 'def perimeter(width, height):\n    return 2«¦ * »(width + height)',
    tests: 'assert perimeter(3, 4) == 14',
    prediction: ['print(2(3 + 4))', 'TypeError', '14'],
    mend: (lines) =>
      collect(lines, ({ start, end, text }) => {
        const gaps = [
          ...text.matchAll(/(?<![\w.])(?!0[xob])\d+(?![eE][-+]?\d|[jJ]\b|_|\d)(?=[A-Za-z]\b)/g),
        ];
        const edits = gaps.map(({ index, 0: digits }) => ({
          start: start + index + digits.length,
          end: start + index + digits.length,
          text: ' * ',
        }));
        return edits.length > 0 && { at: { start, end }, edits };
      }),
    detect: (program) =>
      collect(program.calls, ({ node, callee }) => {
        const isNumber = ['integer', 'float', 'binary_operator'].includes(callee.bare.type);
        return isNumber && clear(node, () => [[replace(callee, `${callee.text} * `)]]);
      }),
    inject: (program) =>
      everywhere(
        collect(program.arithmetic, ({ node, left, operator, right }) => {
          const isJoinable = right.type === 'parenthesized_expression' || right.text.length === 1;
          return (
            operator === '*' &&
            left.type === 'integer' &&
            isJoinable &&
            right.type !== 'integer' &&
            replace(node, left.text + operand(right))
          );
        }),
      ),
  },
];
