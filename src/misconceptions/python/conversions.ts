import { operand, replace } from '../../python/edits';
import { resolve } from '../../python/flow';
import { isNumber } from '../../python/kinds';
import type { Program } from '../../python/program';
import {
  asBuiltinCall,
  asOperation,
  assignmentIn,
  isDiscarded,
  type Call,
} from '../../python/shapes';
import { sameCode, type Node } from '../../python/tree';
import { builtin, changesInPlace } from './lost-results';
import { clear, collect, everywhere, faint, type PythonMisconception } from './misconception';

const CONVERSIONS = ['int', 'float', 'str', 'bool', 'list', 'tuple', 'dict', 'set'];
// `list(items)` of a list makes a copy, which has a use.
const COPYING = ['list', 'dict', 'set'];

function isNeedless({ name, args }: Call, program: Program): boolean {
  const [value] = args;
  return args.length === 1 && program.kinds.of(value) === name;
}

/** The call to `input` that an expression is, or that a name stands for. */
function inputBehind(node: Node): Node | undefined {
  return asBuiltinCall(resolve(node), 'input')?.node;
}

export const CONVERSIONS_AND_INPUT: PythonMisconception[] = [
  {
    id: 'int-changes-its-argument',
    sameAs: 34,
    belief: '`int(x)` turns the variable `x` itself into a whole number.',
    feedback: '`int(x)` gives a new value and leaves `x` as it was. Keep the result: `x = int(x)`.',
    teacherNote:
      'Only an assignment changes what a variable holds. Have students point at the `=` that would do it.',
    harmful: true,
    example: "age = '13'\n«¦age = »int(age)\nprint(age * 2)",
    prediction: ["age = '7'\nint(age)\nprint(age * 2)", '77', '14'],
    limits: 'The other conversions, such as `str` and `list`, count as the same belief.',
    ...changesInPlace(builtin(...CONVERSIONS)),
  },
  {
    id: 'round-changes-its-argument',
    belief: '`round(x)` and `abs(x)` change the variable `x`.',
    feedback: 'These give a new number and leave `x` alone. Keep the result: `x = round(x)`.',
    teacherNote:
      'Compare with a calculator: pressing a key shows an answer, but stores nothing in memory.',
    harmful: true,
    example: 'price = 2.678\n«¦price = »round(price, 2)\nprint(price)',
    prediction: ['price = 2.7\nround(price)\nprint(price)', '2.7', '3'],
    ...changesInPlace(builtin('round', 'abs')),
  },
  {
    id: 'values-need-converting-to-their-own-type',
    sameAs: 35,
    belief: 'A value must be converted to the type that it already has before it is safe to use.',
    feedback:
      'A value keeps its type wherever it goes. Convert only when you need a different type.',
    teacherNote:
      'It often follows a bad time with `input()`. Have students print `type()` before each conversion and delete those that change nothing.',
    harmful: false,
    ordinary: true,
    example:
      "names = ['Ada', 'Bo']\ncount = «int(len(names))¦len(names)»\nprint(«int(count)¦count» + 1)",
    prediction: ['count = 2 + 3\nprint(type(count) == int)', 'True', 'False'],
    detect: (program) =>
      collect(program.builtinCalls(...CONVERSIONS), (call) => {
        const [value] = call.args;
        if (!value || isDiscarded(call.node) || !isNeedless(call, program)) return null;
        if (COPYING.includes(call.name) && value.type !== call.name) return null;
        // A parameter may be given other types than the tests happen to use.
        const isGiven = program
          .variablesIn(value)
          .some(({ writes }) => writes[0]?.kind === 'parameter');
        const report = isGiven && call.name !== 'int' ? faint : clear;
        return report(call.node, () => [[replace(call.node, operand(value))]]);
      }),
    inject(program) {
      const values = [
        ...program.assignments.map(({ right }) => right),
        ...program.functions.flatMap(({ results }) => results),
      ];
      return everywhere(
        collect(values, (value) => {
          const kind = program.kinds.of(value) ?? '';
          const isPlain =
            ['int', 'float', 'str', 'bool'].includes(kind) && !asBuiltinCall(value, kind);
          return isPlain && replace(value, `${kind}(${value.bare.text})`);
        }),
      );
    },
  },
  {
    id: 'input-gives-a-number',
    belief: '`input()` gives a number when the user types digits.',
    feedback: '`input()` always gives text. Convert it before doing maths: `int(input())`.',
    teacherNote: 'Ask for two numbers and add them. Getting 23 from 2 and 3 is hard to forget.',
    harmful: true,
    example: "age = «input('Age? ')¦int(input('Age? '))»\nif age >= 13:\n    print('Welcome')",
    prediction: ["reply = '4'  # what input() gives for 4\nprint(reply * 2)", '44', '8'],
    detect(program) {
      if (program.builtinCalls('input').length === 0) return [];
      const asNumbers = [...program.arithmetic, ...program.comparisons, ...program.updates].flatMap(
        ({ left, operator, right }) => {
          if (operator.endsWith('in') || operator.startsWith('is') || operator === '%') return [];
          const isMathsOnly = /^(-|\/|\*\*)/.test(operator);
          const isAgainstNumber = (other: Node) =>
            operator === '*'
              ? program.kinds.of(other) === 'float' || inputBehind(other)
              : isMathsOnly || isNumber(program.kinds.of(other));
          return [isAgainstNumber(right) && left, isAgainstNumber(left) && right];
        },
      );
      const counts = program.builtinCalls('range').flatMap(({ args }) => args);
      const inputs = new Set(
        collect([...asNumbers, ...counts], (node) => node && inputBehind(node)),
      );
      const doubtful = collect(program.arithmetic, ({ left, operator, right }) => {
        const isSum = operator === '+' && inputBehind(right);
        return (isSum || (operator === '*' && right.type === 'integer')) && inputBehind(left);
      });
      // Whoever converts the sum of two inputs meant them as numbers.
      const joined = collect(program.builtinCalls('int', 'float'), ({ args: [value] }) => {
        const sum = asOperation(value);
        const [left, right] = sum?.operator === '+' ? [sum.left, sum.right].map(inputBehind) : [];
        if (!left || !right || left === right || inputs.has(left)) return null;
        return clear(left, () => [[left, right].map((node) => replace(node, `int(${node.text})`))]);
      });
      if (joined.length > 0) return joined;
      return [...new Set([...inputs, ...doubtful])].map((node) =>
        (inputs.has(node) ? clear : faint)(node, () => [[replace(node, `int(${node.text})`)]]),
      );
    },
    usedRightly: (program) =>
      program.builtinCalls('int', 'float').some(({ args: [value] }) => value && inputBehind(value)),
    inject: (program) =>
      everywhere(
        collect(program.builtinCalls('int', 'float'), ({ node, args: [value] }) => {
          return value && inputBehind(value) && replace(node, value.text);
        }),
      ),
  },
  {
    id: 'plus-joins-text-and-numbers',
    belief: '`+` can join a number on to a string.',
    feedback:
      '`+` needs two strings or two numbers. Convert the number with `str()`, or use an f-string.',
    teacherNote:
      "Ask what `'2' + 3` should be. The class will split between 5 and 23, which is why Python refuses to guess.",
    harmful: true,
    example: "score = 7\nprint('Score: ' + «score¦str(score)»)",
    prediction: ["print('Level ' + 2)", 'TypeError', 'Level 2'],
    detect: (program) =>
      collect([...program.arithmetic, ...program.updates], ({ node, left, operator, right }) => {
        if (operator !== '+' && operator !== '+=') return null;
        const [text, number] = program.kinds.of(left) === 'str' ? [left, right] : [right, left];
        if (program.kinds.of(text) !== 'str' || !isNumber(program.kinds.of(number))) return null;
        // Text that came from `input` or a name in quotes was meant as a number.
        const isAdded = number === left && sameCode(assignmentIn(node.statement)?.left, left);
        if (inputBehind(text) || isAdded) return null;
        return clear(node, () => [[replace(number, `str(${number.text})`)]]);
      }),
    inject: (program) =>
      everywhere(
        collect(program.builtinCalls('str'), ({ node, args: [value] }) => {
          return value && asOperation(node.parent, '+', '+=') && replace(node, operand(value));
        }),
      ),
  },
];
