import { insertBefore, operand, replace, replaceOperator, shifted } from '../../python/edits';
import { alwaysLeaves, loopAround, writesIn } from '../../python/flow';
import { selfCalls } from '../../python/functions';
import { isNumber } from '../../python/kinds';
import type { Program } from '../../python/program';
import {
  asBuiltinCall,
  asOperation,
  asUpdate,
  contentOf,
  integerOf,
  isFiller,
  type Conditional,
  type Operation,
} from '../../python/shapes';
import { sameCode, type Node, type Variable } from '../../python/tree';
import { clear, collect, everywhere, suspect, type PythonMisconception } from './misconception';

/** The starting values of variables that are only ever multiplied afterwards. */
function productStarts(program: Program): Node[] {
  return collect(program.scopes.variables, ({ writes: [first, ...later] }) => {
    const isProduct = later.every(({ name }) => {
      const [update, whole] = [asUpdate(name.statement), asOperation(name.parent)];
      const reversed = asOperation(whole?.right.bare, '*');
      return update?.operator === '*' || sameCode(reversed?.right, name);
    });
    return first?.kind === 'assign' && later.length > 0 && isProduct && first.value;
  });
}

export const PRODUCTS: PythonMisconception = {
  id: 'products-start-at-zero',
  belief: 'A running product starts at 0, just as a running total does.',
  feedback: 'Anything times 0 is 0, so it stays there. Start a product at 1.',
  teacherNote:
    'Ask which number changes nothing when it is added, and which when it is multiplied.',
  harmful: true,
  example:
    'def product(numbers):\n    result = «0¦1»\n    for number in numbers:\n        result *= number\n    return result',
  tests: 'assert product([2, 3]) == 6',
  prediction: ['result = 0\nfor n in [2, 3]:\n    result *= n\nprint(result)', '0', '6'],
  detect: (program) =>
    collect(
      productStarts(program),
      (start) => integerOf(start) === 0 && clear(start, () => [[replace(start, '1')]]),
    ),
  inject: (program) =>
    everywhere(
      collect(productStarts(program), (start) => integerOf(start) === 1 && replace(start, '0')),
    ),
};

/** Each test of an `if` and its `elif`s, with its block. */
function branchesOf({ condition, body, alternatives }: Conditional) {
  const later = collect(alternatives, (clause) => {
    const [test, block] = [clause.child('condition'), clause.child('consequence')];
    return test && block && { test, block };
  });
  return [{ test: condition, block: body }, ...later];
}

/** Whether the first test is true whenever the second is, as `x > 50` is for `x > 70`. */
function covers(first: Node, second: Node): boolean {
  const both = asOperation(second.bare, 'and');
  if (both)
    return [both.left, both.right].some((part) => sameCode(first, part) || covers(first, part));
  const [a, b] = [first, second].map(({ bare }) => asOperation(bare, '<', '<=', '>', '>=', '=='));
  const [limit, other] = [integerOf(a?.right), integerOf(b?.right)];
  if (!a || !b || limit === undefined || other === undefined) return false;
  if (a.operator === '==') {
    const [small, large] = [asOperation(a.left, '%'), asOperation(b.left, '%')];
    const isMultiple = (integerOf(large?.right) ?? NaN) % (integerOf(small?.right) ?? NaN) === 0;
    return (
      b.operator === '==' &&
      limit === 0 &&
      other === 0 &&
      isMultiple &&
      sameCode(small?.left, large?.left)
    );
  }
  const isSameWay = b.operator === '==' || b.operator[0] === a.operator[0];
  return (
    sameCode(a.left, b.left) && isSameWay && (a.operator[0] === '>' ? other > limit : other < limit)
  );
}

type Branch = ReturnType<typeof branchesOf>[number];

function reordered(branches: Branch[], order: Branch[]) {
  return branches.flatMap(({ test, block }, index) => [
    replace(test, order[index]?.test.text ?? ''),
    replace(block, order[index]?.block.text ?? ''),
  ]);
}

const MOST_BRANCHES = 20;
const chainsIn = (program: Program) =>
  program.ifs.map(branchesOf).filter(({ length }) => length > 1 && length <= MOST_BRANCHES);

export const ELIF_ORDER: PythonMisconception = {
  id: 'elif-picks-the-best-fit',
  belief: 'Among `if` and `elif` tests, Python picks the one that fits best, whatever their order.',
  feedback:
    'Python takes the first test that is true and skips the rest. Put the narrowest test first.',
  teacherNote: 'Drop the highest mark through the tests from the top, and see where it is caught.',
  harmful: true,
  example:
    "def grade(mark):\n    if mark >= «50¦70»:\n        return '«pass¦merit»'\n    elif mark >= «70¦50»:\n        return '«merit¦pass»'\n    return 'fail'",
  tests: "assert grade(80) == 'merit'\nassert grade(60) == 'pass'",
  prediction: [
    "mark = 80\nif mark > 50:\n    print('pass')\nelif mark > 70:\n    print('merit')",
    'pass',
    'merit',
  ],
  detect: (program) =>
    collect(chainsIn(program), (branches) => {
      const hidden = branches.find(({ test }, index) =>
        branches.slice(0, index).some((earlier) => covers(earlier.test, test)),
      );
      const breadth = ({ test }: Branch) =>
        branches.filter((other) => covers(test, other.test)).length;
      const narrowestFirst = () => branches.toSorted((a, b) => breadth(a) - breadth(b));
      return hidden && clear(hidden.test, () => [reordered(branches, narrowestFirst())]);
    }),
  inject: (program) =>
    chainsIn(program).map((branches) => reordered(branches, branches.toReversed())),
};

/** The variables named inside a sentence that is printed or returned. */
function namedInSentence(program: Program, text: Node): Variable[] {
  const content = contentOf(text) ?? '';
  const isShown =
    asBuiltinCall(text.parent?.parent, 'print') ?? text.parent?.type === 'return_statement';
  if (!isShown || isFiller(text.statement) || !/\w\W+\w/.test(content) || /[{}\\]/.test(content))
    return [];
  const variables = collect([...new Set(content.match(/[A-Za-z_]\w*/g))], (word) =>
    program.lookUp(word, text),
  );
  return variables.filter(({ writes: [first], reads }) => {
    const isData = ['assign', 'parameter', 'loop'].includes(first?.kind ?? '');
    const isLabel = reads.some(({ statement }) => statement === text.statement);
    return isData && !isLabel && (first?.start ?? Infinity) < text.start;
  });
}

export const NAMES_IN_SENTENCES: PythonMisconception = {
  id: 'names-in-a-sentence-are-filled-in',
  belief: 'A variable’s name inside a sentence in quotes is replaced by its value.',
  feedback:
    "Everything between quotes is plain text. Write `f'Hello {name}'`, or join the pieces with commas.",
  teacherNote:
    'Ask how Python could tell the word “name” from the variable, if it did look inside.',
  harmful: true,
  example: "def greet(name):\n    return «'Hello name'¦f'Hello {name}'»",
  tests: "assert greet('Ada') == 'Hello Ada'",
  prediction: ["pet = 'cat'\nprint('I have a pet')", 'I have a pet', 'I have a cat'],
  limits: 'A sentence may use the same word by chance, so it is found only with tests.',
  detect: (program) =>
    collect(program.all('string'), (text) => {
      const names = namedInSentence(program, text).map(({ name }) => name);
      // In "The total is total", only the last is meant.
      const patterns = ['', '(?!.*\\b\\1\\b)'].map(
        (last) => new RegExp(`\\b(${names.join('|')})\\b${last}`, 'g'),
      );
      const repairs = () =>
        patterns.map((pattern) => [replace(text, `f${text.text.replace(pattern, '{$1}')}`)]);
      return names.length > 0 && suspect(text, repairs);
    }),
  inject: (program) =>
    everywhere(
      collect(
        program.all('string'),
        (text) =>
          /^f/i.test(text.text) && replace(text, text.text.slice(1).replace(/\{(\w+)\}/g, '$1')),
      ),
    ),
};

const CHOICES = [
  'if_statement',
  'conditional_expression',
  'boolean_operator',
  'for_statement',
  'while_statement',
  'try_statement',
  'match_statement',
  'for_in_clause',
  'raise_statement',
  'assert_statement',
];

export const BASE_CASES: PythonMisconception = {
  id: 'recursion-stops-by-itself',
  belief: 'A function that calls itself stops when it gets to 0, or runs out of items.',
  feedback: 'Nothing stops it but a base case: an `if` that returns without making another call.',
  teacherNote: 'Trace the calls down past 0 to −1 and −2, and ask which line would stop them.',
  harmful: true,
  example:
    'def total_to(top):\n«¦    if top == 0:\n        return 0\n»    return top + total_to(top - 1)',
  tests: 'assert total_to(3) == 6',
  prediction: [
    'def total(n):\n    return n + total(n - 1)\n\nprint(total(2))',
    'RecursionError',
    '3',
  ],
  detect: (program) =>
    collect(program.functions, (definition) => {
      const { body, parameters, owner, isGenerator } = definition;
      const [call] = selfCalls(definition);
      const [first] = body.children;
      if (!call || !first || owner || isGenerator || !program.isSound) return null;
      const moved = parameters.filter(
        (name, at) => call.args[at] && !sameCode(call.args[at], name),
      );
      if (moved.length === 0 || CHOICES.some((type) => program.within(body, type).length > 0))
        return null;
      const repairs = () =>
        moved.flatMap(({ text }) =>
          [text, '0', '1', "''", '[]', ''].flatMap((value) =>
            [`not ${text}`, `${text} <= 1`].map((test) => [
              insertBefore(first, `if ${test}:`, `    return ${value}`.trimEnd()),
            ]),
          ),
        );
      return clear(call.node, repairs);
    }),
  inject: (program) =>
    collect(program.functions, (definition) => {
      const [first, second] = definition.body.children;
      const isBase = first?.type === 'if_statement' && selfCalls(definition).length > 0;
      return isBase && second && [replace({ start: first.start, end: second.start }, '')];
    }),
};

/** Each `while` whose test is on a counter, with the one line that moves it and whether that is towards the end. */
function counters(program: Program): { step: Operation; isTowards: boolean }[] {
  return collect(program.whileLoops, ({ node, condition, body }) => {
    const test = asOperation(condition.bare, '<', '<=', '>', '>=');
    const writes = test ? program.variablesIn(condition).flatMap((one) => writesIn(one, body)) : [];
    const step = writes.length === 1 ? asUpdate(writes[0]?.name.statement) : undefined;
    const side = [test?.left, test?.right].findIndex((one) => sameCode(one, step?.left));
    if (
      !test ||
      !step ||
      side < 0 ||
      !/^[+-]$/.test(step.operator) ||
      (integerOf(step.right) ?? 0) <= 0
    )
      return null;
    const jumps = ['break_statement', 'return_statement', 'raise_statement'].flatMap((type) =>
      program.within(body, type),
    );
    const isFixed =
      program.within(condition, 'call').length === 0 ||
      program.discarded.every((call) => !call.receiver || !body.contains(call.node));
    if (jumps.length > 0 || !isFixed || alwaysLeaves(body) || loopAround(step.node) !== node)
      return null;
    const mustRise = test.operator.startsWith('<') === (side === 0);
    return { step, isTowards: mustRise === (step.operator === '+') };
  });
}

function turnedRound({ node, operator }: Operation) {
  const other = operator === '+' ? '-' : '+';
  const sum = node.type === 'assignment' ? node.child('right')?.bare : undefined;
  return sum ? replaceOperator(sum, other) : replaceOperator(node, `${other}=`);
}

export const COUNTERS: PythonMisconception = {
  id: 'any-step-ends-a-while',
  belief: 'A `while` loop ends as long as its counter changes, whichever way it moves.',
  feedback:
    'The counter has to move towards the value that makes the test false. This one moves away from it.',
  teacherNote:
    'Mark the start and the stopping point on a number line, and draw the first three steps.',
  harmful: true,
  example:
    'def total_down(top):\n    total = 0\n    while top > 0:\n        total += top\n        top «+¦-»= 1\n    return total',
  prediction: ['n = 2\nwhile 0 < n < 5:\n    print(n)\n    n += 1', '2\n3\n4', '2\n1'],
  detect: (program) =>
    collect(
      counters(program),
      ({ step, isTowards }) => !isTowards && clear(step.node, () => [[turnedRound(step)]]),
    ),
  inject: (program) =>
    collect(counters(program), ({ step, isTowards }) => isTowards && [turnedRound(step)]),
};

export const LENGTHS: PythonMisconception = {
  id: 'numbers-have-a-length',
  belief: '`len` works on a number, and gives its size or how many digits it has.',
  feedback:
    'Only text and collections have a length. Use the number itself, or `len(str(n))` for its digits.',
  teacherNote: 'Ask whether `len(100)` should be 3 or 100. Python will not guess.',
  harmful: true,
  example: 'def digits(number):\n    return len(«number¦str(number)»)',
  tests: 'assert digits(120) == 3',
  prediction: ['print(len(120))', 'TypeError', '3'],
  detect: (program) =>
    collect(program.builtinCalls('len'), ({ node, args: [value] }) => {
      if (!value || !isNumber(program.kinds.of(value))) return null;
      return clear(node, () => [
        [replace(value, `str(${value.text})`)],
        [replace(node, shifted(value, 0))],
      ]);
    }),
  inject: (program) =>
    everywhere(
      collect(program.builtinCalls('len'), ({ args: [value] }) => {
        const [number] = asBuiltinCall(value, 'str')?.args ?? [];
        return value && number && replace(value, number.text);
      }),
    ),
};

/** `while` tests on a count that starts at nothing: a counter from 0, or the length of a list from empty. */
function countsFromNothing(program: Program): Operation[] {
  return collect(program.whileLoops, ({ node, condition }) => {
    const test = asOperation(condition.bare, '<', '<=');
    const counted = asBuiltinCall(test?.left, 'len')?.args[0] ?? test?.left;
    const start = counted?.variable?.writes.findLast((write) => write.start < node.start)?.value;
    return /^(0|\[\]|''|"")$/.test(start?.text ?? '') && test;
  });
}

export const TURNS: PythonMisconception = {
  id: 'zero-to-n-is-n-turns',
  belief: 'Counting from 0 up to and including `n` makes `n` turns of a loop.',
  feedback: 'The 0 is a turn too, so that makes one more. From 0, use `<`.',
  teacherNote: 'Write out 0, 1, 2, 3 and count the numbers, as with the posts of a fence.',
  harmful: true,
  example:
    "def stars(count):\n    row = ''\n    done = 0\n    while done «<=¦<» count:\n        row += '*'\n        done += 1\n    return row",
  tests: "assert stars(3) == '***'",
  prediction: [
    "done = 0\nrow = ''\nwhile done <= 2:\n    row += 'x'\n    done += 1\nprint(row)",
    'xxx',
    'xx',
  ],
  limits: 'It is found only with tests.',
  detect: (program) =>
    collect(
      countsFromNothing(program),
      ({ node, operator }) =>
        operator === '<=' && suspect(node, () => [[replaceOperator(node, '<')]]),
    ),
  inject: (program) =>
    everywhere(
      collect(
        countsFromNothing(program),
        ({ node, operator }) => operator === '<' && replaceOperator(node, '<='),
      ),
    ),
};

export const TAKING_AWAY_TEXT: PythonMisconception = {
  id: 'minus-takes-text-away',
  belief: '`-` takes a piece out of a string, just as `+` joins one on.',
  feedback: "Strings have no `-`. Use a slice such as `word[1:]`, or `word.replace(piece, '', 1)`.",
  teacherNote:
    "Ask what `'banana' - 'a'` should be. There are three answers, so Python gives none.",
  harmful: true,
  example: "def without_first(word):\n    return word« - word[0]¦.replace(word[0], '', 1)»",
  tests: "assert without_first('cat') == 'at'",
  prediction: ["print('cats' - 's')", 'TypeError', 'cat'],
  detect: (program) =>
    collect(program.arithmetic, ({ node, left, operator, right }) => {
      const isText =
        operator === '-' && [left, right].every((side) => program.kinds.of(side) === 'str');
      return (
        isText &&
        clear(node, () => [[replace(node, `${operand(left)}.replace(${right.text}, '', 1)`)]])
      );
    }),
};
