import { CHANGING_METHODS } from '../../python/builtins';
import {
  insertBefore,
  operand,
  replace,
  replaceKeyword,
  replaceOperator,
} from '../../python/edits';
import { alwaysLeaves, changesIn } from '../../python/flow';
import { callsIn, changesOutside, hasEffects } from '../../python/functions';
import type { Program } from '../../python/program';
import {
  asBuiltinCall,
  asConditional,
  asOperation,
  assignmentIn,
  isDiscarded,
  isLiteral,
} from '../../python/shapes';
import type { Call, Conditional } from '../../python/shapes';
import { sameCode, type Node } from '../../python/tree';
import {
  clear,
  collect,
  everywhere,
  hint,
  harmless,
  suspect,
  type PythonMisconception,
} from './misconception';

/** Each `if` with no `else` that is followed at once by another `if`. */
function neighbouringIfs(program: Program): [Conditional, Conditional][] {
  return collect(program.ifs, (first) => {
    const second = first.alternatives.length === 0 && asConditional(first.node.next);
    return second && [first, second];
  });
}

function hasSideEffect(program: Program, call: Call): boolean {
  const definition = program.functionCalled(call);
  if (definition)
    return !definition.node.contains(call.node) && changesOutside(program, definition);
  return CHANGING_METHODS.has(call.name) && program.isBuiltinMethod(call);
}

function variesByCall(program: Program, call: Call): boolean {
  const definition = program.functionCalled(call);
  if (definition) return hasEffects(program, definition);
  return (
    hasSideEffect(program, call) || /^(input|next|random|randint|choice|readline)$/.test(call.name)
  );
}

/** Whether one condition is `not` the other, or the same comparison with another operator. */
function areOpposites(first: Node, second: Node): boolean {
  const [a, b] = [first.bare, second.bare];
  if (b.type === 'not_operator') return sameCode(a, b.children[0]);
  return (
    a.operator !== b.operator &&
    a.children.length === 2 &&
    a.children.every((side, index) => sameCode(side, b.children[index]))
  );
}

function repeatedCalls(program: Program, first: Node, second: Node): [Call, Call] | undefined {
  for (const call of callsIn(program, first)) {
    const again = callsIn(program, second).find(({ node }) => sameCode(node, call.node));
    if (again) return [call, again];
  }
  return undefined;
}

/** The rules for a belief that `and`, or `or`, runs its right side whatever the left gives. */
function runsBothSides(word: 'and' | 'or') {
  const isEffect = (program: Program, call: Call) => {
    const definition = program.functionCalled(call);
    const isRecursive = definition?.node.contains(call.node);
    if (hasSideEffect(program, call) || asBuiltinCall(call.node, 'print')) return true;
    return definition && !isRecursive && hasEffects(program, definition);
  };
  return {
    detect: (program) =>
      collect(program.logic, ({ node, left, operator, right }) => {
        if (operator !== word) return null;
        const effect = callsIn(program, right).find((call) => isEffect(program, call));
        const repairs = () => [
          [replace(node, `${word === 'and' ? 'all' : 'any'}([${left.text}, ${right.text}])`)],
        ];
        if (!effect)
          return isDiscarded(node) && callsIn(program, right).length > 0 && hint(node, repairs);
        // `stack and stack.pop()` and `x in seen or seen.add(x)` rely on the right side being skipped.
        const subject = effect.receiver?.variable;
        const isGuard =
          !isDiscarded(node) && subject && program.variablesIn(left).includes(subject);
        return (isGuard ? suspect : clear)(node, repairs);
      }),
    inject: (program) =>
      collect(program.logic, ({ left, operator, right }) => {
        const { previous } = right.statement;
        const saved = assignmentIn(previous);
        if (
          operator !== word ||
          !previous ||
          !right.variable ||
          saved?.left.variable !== right.variable
        )
          return null;
        const merged = { start: previous.start, end: left.statement.start, text: '' };
        return [merged, replace(right, operand(saved.right))];
      }),
  } satisfies Partial<PythonMisconception>;
}

const STRICTNESS: Record<string, string> = { '<': '<=', '>': '>=' };

export const BRANCHES: PythonMisconception[] = [
  {
    id: 'each-case-needs-its-own-if',
    sameAs: 33,
    belief: 'Cases that exclude each other must each be written as a separate `if`.',
    feedback:
      'Separate `if`s are all tested, so a later one can undo an earlier one. Use `elif` to stop at the first that fits.',
    teacherNote:
      'Use a grade ladder, and trace a top mark through it with `if`s and then with `elif`s.',
    harmful: false,
    ordinary: true,
    example:
      "def grade(mark):\n    if mark >= 80:\n        letter = 'A'\n    «if¦elif» mark >= 50:\n        letter = 'B'\n    return letter",
    tests: "assert grade(90) == 'A'\nassert grade(60) == 'B'",
    prediction: [
      "mark = 90\nif mark > 80:\n    grade = 'A'\nif mark > 50:\n    grade = 'B'\nprint(grade)",
      'B',
      'A',
    ],
    detect: (program) =>
      collect(neighbouringIfs(program), ([first, second]) => {
        const repairs = () => [[replaceKeyword(second.node, 'if', 'elif')]];
        const tested = program.variablesIn(first.condition);
        const shared = program.variablesIn(second.condition).filter((one) => tested.includes(one));
        if (shared.length === 0)
          return !alwaysLeaves(first.body) && suspect(second.condition, repairs);
        if (alwaysLeaves(first.body)) {
          const isLadder = second.node.next?.type === 'if_statement' && alwaysLeaves(second.body);
          return isLadder && hint(second.condition, repairs);
        }
        const [a, b] = [first, second].map(({ body }) => assignmentIn(body.children.at(-1)));
        const isOneChoice = sameCode(a?.left, b?.left) && a?.operator === '=';
        const isExclusive = [first, second].every(({ condition }) =>
          asOperation(condition.bare, '=='),
        );
        if (isOneChoice || isExclusive) return clear(second.condition, repairs);
        const isChanged = shared.some((variable) => changesIn(variable, first.body));
        const report =
          !isChanged && areOpposites(first.condition, second.condition) ? hint : suspect;
        return report(second.condition, repairs);
      }),
    usedRightly: (program) => program.all('elif_clause').length > 0,
    inject: (program) =>
      everywhere(program.all('elif_clause').map((clause) => replaceKeyword(clause, 'elif', 'if'))),
  },
  {
    id: 'repeated-call-runs-once',
    sameAs: 40,
    belief: 'The same call written in two `if`s runs only once, and both see one result.',
    feedback:
      'Each call runs again, and may give something different. Store the result in a variable, or use `else`.',
    teacherNote:
      'Put a `print` inside the function, or use a dice roll, so that the second call can be seen.',
    harmful: false,
    example:
      "def is_open(hour):\n    return 9 <= hour < 17\n\nif is_open(10):\n    print('Come in')\n«if not is_open(10)¦else»:\n    print('Closed')",
    prediction: [
      "cards = [1, 2]\nif cards.pop() == 2:\n    print('two')\nif cards.pop() != 2:\n    print('other')",
      'two\nother',
      'two',
    ],
    detect: (program) =>
      collect(neighbouringIfs(program), ([first, second]) => {
        const [call, again] = repeatedCalls(program, first.condition, second.condition) ?? [];
        if (!call || !again) return null;
        const repairs = () => {
          const name = program.freshName('outcome', 'answer');
          const saved = insertBefore(first.node, `${name} = ${call.node.text}`);
          return [[saved, replace(call.node, name), replace(again.node, name)]];
        };
        const isChanged = program
          .variablesIn(call.node)
          .some((variable) => changesIn(variable, first.body));
        if (variesByCall(program, call)) return { ...clear(again.node, repairs), harmful: true };
        if (isChanged) return null;
        const isShown =
          program.functionCalled(call) || areOpposites(first.condition, second.condition);
        return isShown
          ? clear(again.node, repairs)
          : !asBuiltinCall(call.node, 'len') && hint(again.node, repairs);
      }),
    inject: (program) =>
      everywhere(
        collect(program.ifs, ({ condition, alternatives: [clause], otherwise }) => {
          const isPlain =
            otherwise && clause?.type === 'else_clause' && callsIn(program, condition).length > 0;
          return isPlain && replaceKeyword(clause, 'else', `if not ${operand(condition)}`);
        }),
      ),
  },
  {
    id: 'and-runs-both-sides',
    sameAs: 46,
    belief: '`and` always works out both of its sides.',
    feedback:
      'If the left side is false, Python skips the right side, with anything that it would have done. Make the call on a line of its own.',
    teacherNote:
      'Put a `print` on the right of `False and`. Then show the use of it: `n != 0 and total / n > 1`.',
    harmful: true,
    example:
      'log = []\ndef record(age):\n    log.append(age)\n    return True\n\ndef admit(age):\n«¦    recorded = record(age)\n»    return age > 12 and «record(age)¦recorded»',
    tests: 'admit(8)\nassert log == [8]',
    prediction: ["False and print('right')\nprint('end')", 'end', 'right\nend'],
    ...runsBothSides('and'),
  },
  {
    id: 'or-runs-both-sides',
    sameAs: 47,
    belief: '`or` always works out both of its sides.',
    feedback:
      'If the left side is true, Python skips the right side, with anything that it would have done. Make the call on a line of its own.',
    teacherNote: 'Ask whether you need to hear the rest of “it is Saturday or …” on a Saturday.',
    harmful: true,
    example:
      'log = []\ndef record(age):\n    log.append(age)\n    return False\n\ndef admit(age):\n«¦    recorded = record(age)\n»    return age > 12 or «record(age)¦recorded»',
    tests: 'admit(15)\nassert log == [15]',
    prediction: ["True or print('right')\nprint('end')", 'end', 'right\nend'],
    ...runsBothSides('or'),
  },
  {
    id: 'less-than-includes-equal',
    belief: '`<` and `>` are also true when the two sides are equal.',
    feedback: '`5 < 5` is false. To include the boundary, use `<=` or `>=`.',
    teacherNote:
      'For every comparison, have students test the boundary value itself, and match “at least” and “more than” to their signs.',
    harmful: true,
    example: 'def has_passed(mark):\n    return mark «>¦>=» 50',
    tests: 'assert has_passed(50)\nassert not has_passed(49)',
    prediction: ['print(5 < 5)', 'False', 'True'],
    limits: 'It is found only with tests, and one program cannot tell it from a misread task.',
    detect: (program) =>
      collect(program.comparisons, ({ node, operator }) => {
        const wider = STRICTNESS[operator];
        return wider !== undefined && suspect(node, () => [[replaceOperator(node, wider)]]);
      }),
    usedRightly: (program) => program.comparisons.some(({ operator }) => /^[<>]=$/.test(operator)),
    inject: (program) =>
      everywhere(
        collect(program.comparisons, ({ node, operator }) => {
          return /^[<>]=$/.test(operator) && replaceOperator(node, operator.slice(0, 1));
        }),
      ),
  },
  {
    id: 'is-compares-values',
    belief: '`is` tests whether two values are equal.',
    feedback: '`is` asks whether they are the very same object. To compare values, use `==`.',
    teacherNote:
      'It works by luck on small numbers and short words. Show two equal lists, like twins who are not one person.',
    harmful: true,
    example: 'def is_empty(basket):\n    return basket «is¦==» []',
    tests: 'assert is_empty([])',
    prediction: ['a = [1]\nb = [1]\nprint(a is b)', 'False', 'True'],
    detect: (program) =>
      collect(program.comparisons, ({ node, operator, right }) => {
        if (!operator.startsWith('is') || ['none', 'true', 'false'].includes(right.type))
          return null;
        const repairs = () => [[replaceOperator(node, operator === 'is' ? '==' : '!=')]];
        if (!isLiteral(right)) return suspect(node, repairs);
        // Python keeps one copy of each small number, and of the empty tuple.
        return /^(\d\d?|\(\))$/.test(right.text)
          ? harmless(clear(node, repairs))
          : clear(node, repairs);
      }),
    inject: (program) =>
      everywhere(
        collect(
          program.comparisons,
          ({ node, operator }) => operator === '==' && replaceOperator(node, 'is'),
        ),
      ),
  },
];
