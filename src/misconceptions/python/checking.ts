import { replace } from '../../python/edits';
import type { Program } from '../../python/program';
import { asBuiltinCall, asCall, asOperation, integerOf, type Operation } from '../../python/shapes';
import type { Node } from '../../python/tree';
import { clear, collect, everywhere, suspect, type PythonMisconception } from './misconception';

const isType = (node: Node | undefined) =>
  node?.type === 'identifier' &&
  !node.variable &&
  /^(int|float|str|bool|list|tuple|dict)$/.test(node.text);

const equalities = (program: Program) =>
  program.comparisons.filter(({ operator }) => /^(==|!=|is|is not)$/.test(operator));

/** The parts of a whole chain of `and`s, in order. */
function partsOf(node: Node): Node[] {
  const both = asOperation(node, 'and');
  return both ? [...partsOf(both.left), both.right] : [node];
}

const chainsIn = (program: Program) =>
  program.logic.filter(
    ({ node, operator }) => operator === 'and' && !asOperation(node.parent, 'and'),
  );

/** The value whose type, length or being zero this part checks. */
function guardedBy(part: Node): Node | undefined {
  const direct = asBuiltinCall(part.bare, 'isinstance')?.args[0];
  const test = asOperation(part.bare, '==', '!=', 'is', '<', '>', '<=', '>=');
  if (!test) return direct;
  const measured = collect(
    [test.left, test.right],
    (side) => asBuiltinCall(side, 'type', 'len')?.args[0],
  );
  return (
    measured[0] ?? (test.operator === '!=' && integerOf(test.right) === 0 ? test.left : undefined)
  );
}

function withPartFirst({ node }: Operation, first: Node) {
  const order = [first, ...partsOf(node).filter((part) => part !== first)];
  return replace(node, order.map(({ text }) => text).join(' and '));
}

export const CHECKING: PythonMisconception[] = [
  {
    id: 'a-value-equals-its-type',
    belief: '`x == int` tests whether `x` is a whole number.',
    feedback:
      'That compares the value with the type itself, and they are never equal. Use `type(x) == int` or `isinstance(x, int)`.',
    teacherNote: 'Print `5`, `type(5)` and `int` on three lines, and ask which two match.',
    harmful: true,
    example: 'def is_whole(value):\n    return «value¦type(value)» == int',
    tests: "assert is_whole(4)\nassert not is_whole('a')",
    prediction: ['print(5 == int)', 'False', 'True'],
    limits: 'A variable can hold a type, so it needs tests unless it is known to hold a value.',
    detect: (program) =>
      collect(equalities(program), ({ node, left, right }) => {
        const bare = asCall(right)?.args.length === 0 ? asCall(right)?.callee : undefined;
        const named = asBuiltinCall(right, 'type')?.args[0] ?? bare ?? right;
        if (!isType(named) || asBuiltinCall(left, 'type')) return null;
        const repairs = () => [[replace(left, `type(${left.text})`), replace(right, named.text)]];
        return (program.kinds.likely(left) && !bare ? clear : suspect)(node, repairs);
      }),
    inject: (program) =>
      everywhere(
        collect(equalities(program), ({ left, right }) => {
          const [value] = asBuiltinCall(left, 'type')?.args ?? [];
          return isType(right) && value && replace(left, value.text);
        }),
      ),
  },
  {
    id: 'a-check-guards-from-anywhere',
    belief: 'A check joined on with `and` protects the rest of the condition, wherever it stands.',
    feedback:
      'Python works from left to right, so a check protects only what comes after it. Put it first.',
    teacherNote: 'Cover all but the first part of the condition, and try it on the awkward value.',
    harmful: true,
    example:
      "def starts_with_a(word):\n    return «word[0] == 'a' and len(word) > 0¦len(word) > 0 and word[0] == 'a'»",
    tests: "assert starts_with_a('ant')\nassert not starts_with_a('')",
    prediction: ['n = 0\nprint(6 / n > 1 and n != 0)', 'ZeroDivisionError', 'False'],
    limits: 'It is found only with tests.',
    detect: (program) =>
      collect(chainsIn(program), (chain) => {
        const [first, ...later] = partsOf(chain.node);
        const isUsedFirst = (value?: Node) =>
          !!value?.variable && !!first && program.variablesIn(first).includes(value.variable);
        const guard = later.find((part) => isUsedFirst(guardedBy(part)));
        return guard && suspect(guard, () => [[withPartFirst(chain, guard)]]);
      }),
    inject: (program) =>
      collect(chainsIn(program), (chain) => {
        const [first, second] = partsOf(chain.node);
        return first && second && guardedBy(first) && [withPartFirst(chain, second)];
      }),
  },
];
