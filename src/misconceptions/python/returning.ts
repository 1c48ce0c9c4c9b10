import type { Definition } from '../../python/definitions';
import {
  indented,
  insertAfter,
  insertBefore,
  linesOf,
  remove,
  replace,
  replaceWithLines,
} from '../../python/edits';
import { isLastIn, isReadAfter, loopAround } from '../../python/flow';
import { callsIn, givesNothing, isPure, isValueWanted } from '../../python/functions';
import type { Program } from '../../python/program';
import {
  asBuiltinCall,
  asCall,
  asConditional,
  asIndexing,
  asUpdate,
  integerOf,
  isDiscarded,
  statementsOf,
} from '../../python/shapes';
import { sameCode, type Node } from '../../python/tree';
import {
  clear,
  collect,
  everywhere,
  faint,
  harmless,
  suspect,
  type PythonMisconception,
} from './misconception';

/** Each `return` with the statements below it in its block, which can never run. */
function deadCode(program: Program): { exit: Node; dead: Node[] }[] {
  // Where the indentation is broken, nothing says which block a line was meant to be in.
  if (!program.isSound) return [];
  return collect(program.all('return_statement'), (exit) => {
    const block = exit.parent;
    if (!exit.next || block?.type !== 'block' || exit.previous?.type === 'return_statement')
      return null;
    const dead = statementsOf(block).filter(
      ({ start, type }) => start > exit.start && type !== 'ERROR',
    );
    // A `yield` that never runs still makes the function a generator.
    const makesGenerator = dead.every(({ children }) => children[0]?.type === 'yield');
    return !makesGenerator && { exit, dead };
  });
}

function moveToEnd(exit: Node, dead: Node[]) {
  return [remove(exit), insertAfter(dead.at(-1) ?? exit, ...linesOf(exit))];
}

/** Ways to move a block's final `return` up above a statement. */
function returnTooSoon(program: Program, fits: (statement: Node) => boolean) {
  return program.all('return_statement').flatMap((exit) => {
    const earlier = statementsOf(exit.parent).filter((one) => one.start < exit.start && fits(one));
    return earlier
      .slice(-3)
      .reverse()
      .map((statement) => [insertBefore(statement, ...linesOf(exit)), remove(exit)]);
  });
}

/** The calls to `print` that are the last thing that a function does on their path. */
function finalPrints(program: Program, { body }: Definition) {
  return callsIn(program, body).filter(({ node, args }) => {
    const { statement } = node;
    if (!asBuiltinCall(node, 'print') || args.length === 0 || node.parent !== statement)
      return false;
    return program.definitionAround(node)?.body === body && isLastIn(statement, body);
  });
}

/** The prints of a function that ends in a loop, and builds up nothing that it could have returned. */
function printsInsteadOfBuilding(program: Program, { body }: Definition) {
  const last = statementsOf(body).at(-1);
  if (!last || !/^(for|while)_/.test(last.type)) return [];
  const calls = callsIn(program, last).filter(({ node }) => isDiscarded(node));
  const onlyCounts = [...program.assignments, ...program.updates]
    .filter(({ node }) => last.contains(node))
    .every(({ node }) => integerOf(asUpdate(node.statement)?.right) !== undefined);
  const onlyPrints = calls.every(({ node }) => asBuiltinCall(node, 'print'));
  return onlyCounts && onlyPrints ? calls.filter(({ args }) => args.length > 0) : [];
}

/** Each call to one of the program's functions that is the last thing that another does. */
function lastCalls(program: Program) {
  return collect(program.discarded, (call) => {
    const { node } = call;
    const [callee, caller] = [program.functionCalled(call), program.definitionAround(node)];
    return callee && caller && isLastIn(node.statement, caller.body) && { node, callee, caller };
  });
}

type LastCall = ReturnType<typeof lastCalls>[number];

/** The last calls that lead from this one down to a function that returns a value. */
function chainToAValue(program: Program, first: LastCall): Node[] | undefined {
  if (first.callee.results.length > 0) return [first.node];
  const next = lastCalls(program).find(
    ({ caller, callee }) => caller === first.callee && callee.results.length > 0,
  );
  return next && [first.node, next.node];
}

const isWrapped = (value: Node) =>
  value.type === 'parenthesized_expression' && !value.text.includes('\n');
const resultsIn = (program: Program) => program.functions.flatMap(({ results }) => results);

export const RETURNING: PythonMisconception[] = [
  {
    id: 'print-gives-the-value-back',
    sameAs: 11,
    belief: 'A function gives its value back by printing it.',
    feedback:
      '`print` only shows the value on the screen, and the caller gets `None`. Use `return` to hand it back.',
    teacherNote:
      'Ask students to double the function’s answer. What was printed is on the screen, out of the program’s reach.',
    harmful: true,
    example: 'def area(side):\n    «print(side * side)¦return side * side»\n\nfloor = area(3) + 1',
    prediction: ['def area(side):\n    print(side * side)\n\nprint(area(3))', '9\nNone', '9\n9'],
    detect: (program) =>
      program.functions.flatMap((definition) => {
        const prints = finalPrints(program, definition);
        if (definition.isGenerator) return [];
        const isMissed = isValueWanted(program, definition);
        if (prints.length === 0) {
          // No repair is offered, as nothing says whether text or a list should be built.
          const isOnlyPrinted = isMissed && givesNothing(program, definition);
          return isOnlyPrinted
            ? printsInsteadOfBuilding(program, definition).map(({ node }) => clear(node))
            : [];
        }
        return prints.map(({ node, args }) => {
          const isReturned = node.statement.type === 'return_statement';
          const report =
            isMissed && (isReturned || givesNothing(program, definition)) ? clear : suspect;
          return report(node, () => [[replace(node.statement, `return ${args.at(-1)?.text}`)]]);
        });
      }),
    usedRightly: (program) => resultsIn(program).length > 0,
    inject: (program) =>
      everywhere(
        program.functions.map(({ results }) =>
          results.map((value) => replace(value.statement, `print(${value.bare.text})`)),
        ),
      ),
  },
  {
    id: 'code-after-return-still-runs',
    sameAs: 19,
    belief: 'The lines after a `return` still run.',
    feedback: '`return` leaves the function at once. Put anything that must happen above it.',
    teacherNote:
      'Step through the function, and have students point at the next line to run after `return`.',
    harmful: true,
    example: 'def with_tip(bill):\n«    return bill\n¦»    bill = bill + 2«¦\n    return bill»',
    tests: 'assert with_tip(10) == 12',
    prediction: [
      "def greet():\n    return 'hi'\n    print('bye')\n\nprint(greet())",
      'hi',
      'bye\nhi',
    ],
    detect: (program) =>
      collect(deadCode(program), ({ exit, dead }) => {
        const [first] = dead;
        if (!first || first.type === 'if_statement') return null;
        const occurrence = clear(first, () => [moveToEnd(exit, dead)]);
        const isJump = /^(break|continue|return)_/.test(first.type) && dead.length === 1;
        return isJump ? harmless(occurrence) : occurrence;
      }),
    inject: (program) => returnTooSoon(program, ({ type }) => type !== 'if_statement'),
  },
  {
    id: 'return-waits-for-a-later-test',
    sameAs: 32,
    belief: 'A `return` takes effect only if a condition written below it turns out to be true.',
    feedback:
      'Python runs lines in order, so the `return` happens before the test is ever reached. Put it inside the `if`.',
    teacherNote:
      'English allows “return it if it is even”. Rewrite such sentences with the “if” first.',
    harmful: true,
    example:
      'def first_even(numbers):\n    for number in numbers:\n«        return number\n¦»        if number % 2 == 0:\n            «pass¦return number»',
    tests: 'assert first_even([3, 4]) == 4',
    prediction: [
      "def size(n):\n    return 'big'\n    if n < 10:\n        return 'small'\n\nprint(size(2))",
      'big',
      'small',
    ],
    detect: (program) =>
      collect(deadCode(program), ({ exit, dead }) => {
        const [test] = dead.flatMap((statement) => program.within(statement, 'if_statement'));
        const last = asConditional(test)?.body.children.at(-1);
        if (!last) return null;
        return clear(exit, () => [
          moveToEnd(exit, dead),
          [remove(exit), insertAfter(last, ...linesOf(exit))],
        ]);
      }),
    inject: (program) => [
      ...collect(program.ifs, ({ node, body }) => {
        const exit = body.children.at(-1);
        return (
          exit?.type === 'return_statement' && [insertBefore(node, ...linesOf(exit)), remove(exit)]
        );
      }),
      ...returnTooSoon(program, ({ type }) => type === 'if_statement'),
    ],
  },
  {
    id: 'return-needs-brackets',
    sameAs: 31,
    belief: '`return` needs brackets around its value, like a function call.',
    feedback: '`return` is a statement, not a function, so `return total` is enough.',
    teacherNote:
      'It does no harm. It is worth a word if the student also thinks of `return` as a kind of `print`.',
    harmful: false,
    ordinary: true,
    example: 'def double(number):\n    return«(number * 2)¦ number * 2»',
    prediction: ['def double(n):\n    return n * 2\n\nprint(double(4))', '8', 'SyntaxError'],
    detect: (program) =>
      collect(resultsIn(program), (value) => {
        if (!isWrapped(value)) return null;
        const isLikeACall = value.start === value.statement.start + 'return'.length;
        return (isLikeACall ? clear : faint)(value, () => [
          [replace(value.statement, `return ${value.bare.text}`)],
        ]);
      }),
    usedRightly: (program) => resultsIn(program).some((value) => !value.text.startsWith('(')),
    inject: (program) =>
      everywhere(
        resultsIn(program).map((value) => replace(value.statement, `return(${value.bare.text})`)),
      ).slice(0, 1),
  },
  {
    id: 'returns-pass-up-by-themselves',
    sameAs: 51,
    belief: 'A value returned by an inner call is passed on by the calling function too.',
    feedback:
      '`return` goes back just one step, to the caller. That function must `return` the value as well.',
    teacherNote:
      'Act it out as a chain of people. Each has to hand the answer on, or it stops with them.',
    harmful: true,
    example:
      'def square(side):\n    return side * side\n\ndef floor_area(side):\n    «¦return »square(side)',
    tests: 'assert floor_area(3) == 9',
    prediction: [
      'def inner():\n    return 5\n\ndef outer():\n    inner()\n\nprint(outer())',
      'None',
      '5',
    ],
    detect: (program) =>
      collect(lastCalls(program), (link) => {
        const chain = chainToAValue(program, link);
        if (!chain) return null;
        const { node, caller, callee } = link;
        const isLost =
          isValueWanted(program, caller) || (chain.length === 1 && isPure(program, callee));
        const report = isLost && !caller.name.startsWith('__') ? clear : suspect;
        return report(node, () => [chain.map((call) => replace(call, `return ${call.text}`))]);
      }),
    usedRightly: (program) =>
      resultsIn(program).some((value) => program.functionCalled(asCall(value))),
    inject: (program) => [
      ...everywhere(
        collect(
          resultsIn(program),
          (value) => program.functionCalled(asCall(value)) && replace(value.statement, value.text),
        ),
      ),
      ...collect(program.functions, ({ results }) => {
        const last = results.at(-1);
        if (!last || loopAround(last)) return null;
        const name = program.freshName('work_out', 'helper');
        return [
          replaceWithLines(
            last.statement,
            `def ${name}():`,
            ...indented(linesOf(last.statement)),
            `${name}()`,
          ),
        ];
      }),
    ],
  },
  {
    id: 'each-returned-value-needs-its-own-call',
    sameAs: 44,
    belief: '`return a, b` gives separate values, each fetched by a call of its own.',
    feedback: 'One call gives one tuple that holds both. Unpack it: `low, high = limits(marks)`.',
    teacherNote: 'Print the result of a single call, and its type, before showing unpacking.',
    harmful: false,
    example:
      'def limits(marks):\n    return min(marks), max(marks)\n\n«low = limits([4, 9])[0]\nhigh = limits([4, 9])[1]¦low, high = limits([4, 9])»',
    prediction: ['def pair():\n    return 1, 2\n\nprint(pair())', '(1, 2)', '1'],
    detect: (program) =>
      program.functions
        .filter(({ results }) => results.some((value) => program.kinds.of(value) === 'tuple'))
        .flatMap(({ calls }) =>
          collect(calls, ({ node }, index) => {
            const before = calls[index - 1]?.node;
            if (
              !before ||
              !sameCode(before, node) ||
              node.statement.parent !== before.statement.parent
            )
              return null;
            if (asIndexing(node.parent)) return clear(node);
            const isStored = [before, node].every(
              ({ parent }) => parent?.children[0]?.variable && parent.type === 'assignment',
            );
            return isStored && { ...clear(node), harmful: true };
          }),
        ),
    inject: (program) =>
      collect(program.assignments, ({ node, left, right }) => {
        if (left.type !== 'pattern_list' || !program.functionCalled(asCall(right))) return null;
        const lines = left.children.map((name, index) => `${name.text} = ${right.text}[${index}]`);
        return [replaceWithLines(node.statement, ...lines)];
      }),
  },
  {
    id: 'function-changes-the-variable-passed',
    belief: 'When a function gives a parameter a new value, the caller’s variable changes too.',
    feedback:
      'The parameter is the function’s own name for the value. Return the new value, and assign it where you call.',
    teacherNote: 'Draw a separate box of variables for each call, and throw it away at the end.',
    harmful: true,
    example:
      'def add_bonus(score):\n    score = score + 5\n    return score\n\npoints = 10\n«¦points = »add_bonus(points)\nprint(points)',
    prediction: ['def bump(n):\n    n = n + 1\n\nscore = 1\nbump(score)\nprint(score)', '1', '2'],
    detect: (program) =>
      collect(program.discarded, (call) => {
        const callee = program.functionCalled(call);
        if (!callee || callee.owner || !isPure(program, callee)) return null;
        const position = callee.parameters.findIndex(
          ({ variable }) => (variable?.writes.length ?? 0) > 1,
        );
        const given = call.args[position];
        if (!given || !isReadAfter(given.variable, call.node) || program.kinds.of(given) === 'list')
          return null;
        return clear(call.node, () => {
          const last = callee.body.children.at(-1) ?? callee.body;
          const handBack =
            callee.results.length > 0
              ? []
              : [insertAfter(last, `return ${callee.parameters[position]?.text}`)];
          return [[...handBack, replace(call.node, `${given.text} = ${call.node.text}`)]];
        });
      }),
    inject: (program) =>
      collect(program.assignments, ({ node, left, right }) => {
        const call = asCall(right);
        const isUpdate =
          program.functionCalled(call) && call?.args.some((given) => sameCode(given, left));
        return isUpdate && isDiscarded(node) && [replace(node, right.text)];
      }),
  },
];
