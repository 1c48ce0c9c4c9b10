import { TEXT_METHODS } from '../../python/builtins';
import { insertBefore, replace } from '../../python/edits';
import { changeAt, loopAround } from '../../python/flow';
import { classCalled } from '../../python/functions';
import type { Program } from '../../python/program';
import { asBuiltinCall, asCall, isDiscarded, type Call } from '../../python/shapes';
import type { Node } from '../../python/tree';
import {
  clear,
  collect,
  everywhere,
  hint,
  suspect,
  type PythonMisconception,
} from './misconception';

const MAKERS = [
  'range',
  'zip',
  'enumerate',
  'list',
  'tuple',
  'set',
  'dict',
  'str',
  'sorted',
  'reversed',
  'map',
  'filter',
];

function makesAnObject({ node, name, receiver }: Call): boolean {
  // A turtle, a window or a random source is made to be kept.
  if (receiver?.variable?.writes[0]?.kind === 'import' && name !== 'compile') return false;
  if (receiver) return name === 'compile' || /^[A-Z]/.test(name);
  return !!(classCalled(node) ?? asBuiltinCall(node, ...MAKERS)) || /^[A-Z][a-z]/.test(name);
}

/** Each call whose value is put in a variable only to be used once, straight afterwards. */
function steppingStones(program: Program): { call: Call; use: Node; at: Node }[] {
  return collect(program.assignments, ({ node, left, right }) => {
    const call = asCall(right);
    const [use, another] = left.variable?.reads ?? [];
    if (!call || !use || another || left.variable?.writes.length !== 1 || changeAt(use))
      return null;
    const isClose =
      use.statement.parent === node.statement.parent &&
      use.statement.index - node.statement.index <= 3;
    // Every first lesson keeps what was typed, a turtle or a button in a variable.
    const isTyped = program.builtinCalls('input').some((asking) => right.contains(asking.node));
    const isFromModule =
      call.receiver?.variable?.writes[0]?.kind === 'import' && /^[A-Z]/.test(call.name);
    return isClose && !isTyped && !isFromModule && { call, use, at: node };
  });
}

const isArgument = ({ parent }: Node) => parent?.type === 'argument_list';
const isReceiver = ({ parent, index }: Node) => index === 0 && parent?.field === 'function';
const nestedCalls = (program: Program) => program.calls.filter(({ node }) => isArgument(node));

/** Puts each call's value in a variable first. */
function throughVariables(program: Program, calls: Call[], ...names: string[]) {
  const name = program.freshName(...names);
  const movable = calls.filter(({ node }) => {
    const isConditional = node.enclosing(
      'lambda',
      'boolean_operator',
      'conditional_expression',
      'elif_clause',
    );
    const isInner = program
      .variablesIn(node)
      .some(({ scope }) => node.statement.contains(scope.node));
    return !isConditional && !isInner && loopAround(node) !== node.statement;
  });
  const outermost = movable.filter(
    ({ node }) => !movable.some((other) => other.node !== node && other.node.contains(node)),
  );
  return everywhere(
    outermost.map(({ node }, index) => {
      const own = index === 0 ? name : `${name}_${index + 1}`;
      return [insertBefore(node.statement, `${own} = ${node.text}`), replace(node, own)];
    }),
  );
}

/** A run of method calls, innermost first. */
function chainEndingAt(call: Call): Call[] {
  const inner = asCall(call.receiver);
  return inner?.receiver ? [...chainEndingAt(inner), call] : [call];
}

function chains(program: Program): Call[][] {
  const ends = program.calls.filter(
    ({ node, receiver }) => receiver?.type === 'call' && !isReceiver(node),
  );
  return ends.map(chainEndingAt).filter((chain) => chain.length > 1);
}

function backwards(chain: Call[]) {
  const links = chain.map(({ node, receiver }) => node.source.slice(receiver?.end, node.end));
  const span = { start: chain[0]?.receiver?.end ?? 0, end: chain.at(-1)?.node.end ?? 0 };
  return [replace(span, links.reverse().join(''))];
}

export const COMPOSING: PythonMisconception[] = [
  {
    id: 'methods-need-a-named-object',
    sameAs: 39,
    belief: 'A new object must be put in a variable before a method can be called on it.',
    feedback: 'A method can be called on any value, named or not: `Die(6).roll()`.',
    teacherNote:
      'Naming things is often good style. Check the belief by asking whether the one-line form would run.',
    harmful: false,
    ordinary: true,
    example:
      "import re\n«finder = re.compile('a+')\n¦»print(«finder¦re.compile('a+')».findall('banana'))",
    prediction: ['print(str(12).zfill(3))', '012', 'SyntaxError'],
    detect: (program) =>
      collect(steppingStones(program), ({ call, use, at }) => {
        const isPicked = use.field === 'value' && use.parent?.type === 'subscript';
        if (isReceiver(use))
          return (makesAnObject(call) && !classCalled(call.node) ? clear : hint)(at);
        return isPicked && makesAnObject(call) && hint(at);
      }),
    usedRightly: (program) => program.calls.some(({ receiver }) => receiver?.type === 'call'),
    inject: (program) =>
      throughVariables(
        program,
        program.calls.filter((call) => isReceiver(call.node) && makesAnObject(call)),
        'made',
        'thing',
      ),
  },
  {
    id: 'objects-need-a-variable-to-exist',
    sameAs: 45,
    belief: 'An object is only made if it is assigned to a variable.',
    feedback:
      'The call makes the object. A variable is just a name for it, and you can pass it on without one.',
    teacherNote: 'Put a `print` in `__init__`, and call the class with no assignment.',
    harmful: false,
    ordinary: true,
    example: '«turns = range(3)\n¦»for turn in «turns¦range(3)»:\n    print(turn)',
    prediction: [
      "class Bell:\n    def __init__(self):\n        print('ding')\n\nBell()\nprint('end')",
      'ding\nend',
      'end',
    ],
    detect: (program) =>
      collect(steppingStones(program), ({ call, use, at }) => {
        const isPassedOn = isArgument(use) || use.parent?.type === 'for_statement';
        if (!makesAnObject(call) || !(isPassedOn || classCalled(call.node))) return null;
        const isLoopedOver = use.parent?.type === 'for_statement' && call.name === 'range';
        return (isLoopedOver ? clear : hint)(at);
      }),
    usedRightly: (program) =>
      program.calls.some(
        (call) =>
          makesAnObject(call) && call.node.parent?.type !== 'assignment' && !isDiscarded(call.node),
      ),
    inject: (program) =>
      throughVariables(
        program,
        program.calls.filter(
          (call) => makesAnObject(call) && call.node.parent?.type !== 'assignment',
        ),
        'made',
        'thing',
      ),
  },
  {
    id: 'nested-calls-run-outside-in',
    sameAs: 49,
    belief: 'In `f(g(x))`, the outer function runs first.',
    feedback: 'The inner call runs first, because the outer one needs its value.',
    teacherNote:
      'Work out a nested call by crossing out the innermost part and writing its value above it, as in maths.',
    harmful: false,
    ordinary: true,
    example:
      'def double(n):\n    return n * 2\n\ndef add_one(n):\n    return n + 1\n\ndef double_then_add(n):\n    return «double(add_one(n))¦add_one(double(n))»',
    tests: 'assert double_then_add(5) == 11',
    prediction: [
      'def double(n):\n    return n * 2\n\ndef add_one(n):\n    return n + 1\n\nprint(double(add_one(5)))',
      '12',
      '11',
    ],
    limits: 'Without tests, the only sign is a student who never nests calls.',
    detect: (program) => [
      ...collect(steppingStones(program), ({ call, use, at }) => {
        return (
          isArgument(use) &&
          call.name !== 'len' &&
          !asBuiltinCall(use.parent?.parent, 'print') &&
          nestedCalls(program).length === 0 &&
          hint(at)
        );
      }),
      ...collect(swappable(program), ({ node, edits }) => suspect(node, () => [edits])),
    ],
    usedRightly: (program) => nestedCalls(program).length > 0,
    inject: (program) => swappable(program).map(({ edits }) => edits),
  },
  {
    id: 'chains-run-right-to-left',
    sameAs: 52,
    belief: 'In `text.a().b()`, the last method runs first.',
    feedback: 'A chain runs from left to right. Each method works on what the one before it gave.',
    teacherNote: 'Split the chain into one line for each call, and print every stage.',
    harmful: true,
    example: 'def words_in(line):\n    return line«.split().lower()¦.lower().split()»',
    tests: "assert words_in('To Be') == ['to', 'be']",
    prediction: ["print('ab'.replace('a', 'x').upper().replace('b', 'y'))", 'XB', 'AY'],
    detect: (program) =>
      chains(program).map((chain) => {
        const isTextOnList = chain.some(
          ({ name, receiver }) => TEXT_METHODS.has(name) && program.kinds.of(receiver) === 'list',
        );
        const at = chain.at(-1)?.node ?? program.root;
        return (isTextOnList ? clear : suspect)(at, () => [backwards(chain)]);
      }),
    inject: (program) => chains(program).map(backwards),
  },
];

/** Each `f(g(x))`, with the edits that make it `g(f(x))`. */
function swappable(program: Program) {
  return collect(program.calls, ({ node, callee, args, receiver }) => {
    const inner = args.length === 1 ? asCall(args[0]) : undefined;
    if (receiver || inner?.args.length !== 1 || inner.receiver || callee.text === 'print')
      return null;
    return {
      node,
      edits: [replace(callee, inner.callee.text), replace(inner.callee, callee.text)],
    };
  });
}
