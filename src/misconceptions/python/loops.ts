import { isBuiltin } from '../../python/builtins';
import { insertAfter, insertBefore, linesOf, remove, replaceKeyword } from '../../python/edits';
import {
  alwaysReturns,
  changesIn,
  functionAround,
  isLastIn,
  isReadAfter,
  loopAround,
  readsIn,
  writesIn,
} from '../../python/flow';
import { callsIn, selfCalls } from '../../python/functions';
import type { Program } from '../../python/program';
import {
  asBuiltinCall,
  asConditional,
  assignmentIn,
  asUpdate,
  integerOf,
  isLiteral,
  statementsOf,
} from '../../python/shapes';
import type { Conditional } from '../../python/shapes';
import type { Node } from '../../python/tree';
import {
  clear,
  collect,
  everywhere,
  faint,
  suspect,
  type PythonMisconception,
} from './misconception';

const WAYS_OUT = ['break_statement', 'return_statement', 'raise_statement', 'yield'];
const STEADY_CALLS = ['len', 'abs', 'int', 'str', 'min', 'max', 'sum'];

function neverEnds(program: Program, { node, condition, body }: Conditional): boolean {
  const variables = program.variablesIn(condition);
  if (!program.isSound || variables.length === 0) return false;
  if (WAYS_OUT.some((type) => program.within(node, type).length > 0)) return false;
  if (callsIn(program, condition).some((call) => !asBuiltinCall(call.node, ...STEADY_CALLS)))
    return false;
  // Other code may be able to change what is tested.
  const mayChange = callsIn(program, body).some((call) => {
    const isMethodOfIt =
      call.receiver && program.variablesIn(call.receiver).some((used) => variables.includes(used));
    const isOwn = call.receiver
      ? !program.isBuiltinMethod(call)
      : !!call.callee.variable || !isBuiltin(call.name);
    return (
      isOwn || /exit|quit/.test(call.name) || (isMethodOfIt && !program.kinds.of(call.receiver))
    );
  });
  return !mayChange && !variables.some((variable) => changesIn(variable, node));
}

/** The updates in a block, such as `i += 1`, to the variables that a condition tests. */
function stepsTowards(program: Program, { condition, body }: Conditional) {
  const tested = program.variablesIn(condition);
  return collect(body.children, asUpdate).filter(({ left }) =>
    tested.some((one) => one === left.variable),
  );
}

function loopsOf(program: Program) {
  return [...program.forLoops, ...program.whileLoops];
}

/** A loop's last statement, if it returns whichever way it goes. */
function earlyReturn(program: Program, body: Node): Node | undefined {
  if (!alwaysReturns(body) || program.within(body, 'continue_statement').length > 0)
    return undefined;
  let last = statementsOf(body).find(alwaysReturns);
  if (last?.type === 'if_statement') last = asConditional(last)?.otherwise?.children.at(-1);
  return last?.type === 'return_statement' ? last : undefined;
}

export const LOOPS: PythonMisconception[] = [
  {
    id: 'return-waits-for-the-loop',
    belief: 'A `return` inside a loop lets the loop finish first.',
    feedback:
      '`return` ends the function at once, so this loop never gets past its first turn. Move it below the loop.',
    teacherNote:
      'Ask when we can be sure of “no”: only after every item has been checked. Then find the line that runs at that moment.',
    harmful: true,
    mayBeMeant: true,
    example:
      'def has_zero(marks):\n    for mark in marks:\n        if mark == 0:\n            return True\n«        else:\n            ¦    »return False',
    tests: 'assert has_zero([4, 0])\nassert not has_zero([4])',
    prediction: [
      'def total(items):\n    result = 0\n    for item in items:\n        result += item\n        return result\n\nprint(total([1, 2, 3]))',
      '1',
      '6',
    ],
    detect: (program) =>
      collect(loopsOf(program), ({ node, body }) => {
        const early = earlyReturn(program, body);
        const isOnPurpose = early === body.children[0] || isLiteral(node.child('condition'));
        if (!early || isOnPurpose || statementsOf(early.parent).at(-1) !== early) return null;
        return clear(early, () => [[remove(early), insertAfter(node, early.text)]]);
      }),
    usedRightly: (program) =>
      loopsOf(program).some(
        ({ node, body }) => node.next?.type === 'return_statement' && !alwaysReturns(body),
      ),
    inject: (program) =>
      everywhere(
        collect(loopsOf(program), ({ node: { next }, body }) => {
          const last = body.children.at(-1);
          return (
            next?.type === 'return_statement' &&
            last && [insertAfter(last, ...linesOf(next)), remove(next)]
          );
        }),
      ),
  },
  {
    id: 'starting-value-runs-once',
    belief: 'A line that sets a starting value runs only once, even inside a loop.',
    feedback:
      'Every line in a loop runs on every turn, so the total is wiped each time. Set it before the loop.',
    teacherNote: 'Trace the loop in a table, with a row for every line that runs.',
    harmful: true,
    example:
      'def total(prices):\n«¦    paid = 0\n»    for price in prices:\n«        paid = 0\n¦»        paid += price\n    return paid',
    tests: 'assert total([2, 3]) == 5',
    prediction: ['for price in [2, 3]:\n    total = 0\n    total += price\nprint(total)', '3', '5'],
    detect: (program) =>
      loopsOf(program).flatMap(({ node, body }) =>
        collect(body.children, (statement) => {
          const start = assignmentIn(statement);
          const variable = start?.left.variable;
          if (!variable || start.operator !== '=' || !isLiteral(start.right)) return null;
          const additions = readsIn(variable, body).filter(
            (read) =>
              asUpdate(read.statement)?.left.variable === variable ||
              read.parent?.children[1]?.text === 'append',
          );
          if (additions.length === 0 || additions.some((read) => read.start < statement.start))
            return null;
          const isOnlyAdded = additions.length === readsIn(variable, body).length;
          const isOneTurn = additions.every((read) => loopAround(read) === node);
          const report = isOnlyAdded && isOneTurn && isReadAfter(variable, node) ? clear : suspect;
          return report(statement, () => [[insertBefore(node, statement.text), remove(statement)]]);
        }),
      ),
    inject: (program) =>
      loopsOf(program).flatMap(({ node, body }) =>
        collect(
          node.parent?.children.slice(Math.max(0, node.index - 4), node.index) ?? [],
          (statement) => {
            const start = assignmentIn(statement);
            const [first] = body.children;
            if (!first || !isLiteral(start?.right) || !changesIn(start?.left.variable, body))
              return null;
            return [remove(statement), insertBefore(first, statement.text)];
          },
        ),
      ),
  },
  {
    id: 'while-runs-once',
    sameAs: 38,
    belief: 'A `while` runs its block once if the condition is true, like an `if`.',
    feedback:
      'A `while` goes back and tests again until the condition is false. Nothing in this one makes it false.',
    teacherNote: 'Draw both as flowcharts. The only difference is one arrow going back.',
    harmful: true,
    example: 'lives = 3\nwhile lives > 0:\n    print(lives)«¦\n    lives -= 1»',
    prediction: ['lives = 3\nwhile lives > 0:\n    lives -= 1\nprint(lives)', '0', '2'],
    detect: (program) =>
      collect(program.whileLoops, (loop) => {
        const repairs = () => [[replaceKeyword(loop.node, 'while', 'if')]];
        // A step that is there, but not indented, shows that the loop was meant to repeat.
        const stepped = asUpdate(loop.node.next ?? loop.node)?.left.variable;
        if (stepped && program.variablesIn(loop.condition).includes(stepped)) return null;
        if (neverEnds(program, loop)) return clear(loop.condition, repairs);
        const last = statementsOf(loop.body).at(-1)?.type ?? '';
        const isOnce =
          /^(return|break)_/.test(last) &&
          program.within(loop.body, 'continue_statement').length === 0;
        return (isOnce && !isLiteral(loop.condition) ? faint : suspect)(loop.condition, repairs);
      }),
    usedRightly: (program) =>
      program.whileLoops.some((loop) => stepsTowards(program, loop).length > 0),
    inject: (program) => [
      ...collect(
        program.ifs,
        ({ node, alternatives }) =>
          alternatives.length === 0 && [replaceKeyword(node, 'if', 'while')],
      ),
      ...program.whileLoops.map((loop) =>
        stepsTowards(program, loop).map(({ node }) => remove(node.statement)),
      ),
    ],
  },
  {
    id: 'if-repeats',
    sameAs: 41,
    belief: 'An `if` repeats its block for as long as the condition is true.',
    feedback: 'An `if` tests once and moves on. To repeat, use `while`.',
    teacherNote:
      'Listen for “the if loop”. In everyday speech “if” can mean “whenever”; in Python it means “if, right now”.',
    harmful: true,
    example:
      'def digits(number):\n    count = 0\n    «if¦while» number > 0:\n        number //= 10\n        count += 1\n    return count',
    tests: 'assert digits(245) == 3',
    prediction: ['lives = 3\nif lives > 0:\n    lives -= 1\nprint(lives)', '2', '0'],
    detect: (program) =>
      collect(program.ifs, (branch) => {
        const { node, condition, body, alternatives } = branch;
        if (alternatives.length > 0 || alwaysReturns(body)) return null;
        if (!program.variablesIn(condition).some((variable) => changesIn(variable, body)))
          return null;
        const definition = program.definitionAround(node);
        const isRepeated = loopAround(node) ?? (definition && selfCalls(definition)[0]);
        const isCounter = stepsTowards(program, branch).some(({ node: step, left, right }) => {
          const starts = left.variable?.writes.filter(({ start }) => start < node.start) ?? [];
          const isFresh =
            starts.length === 1 &&
            starts[0]?.kind === 'assign' &&
            functionAround(starts[0].name) === definition?.node;
          const isOnlyStep =
            writesIn(left.variable, body).length + 1 === left.variable?.writes.length;
          const isUnusedAfter = !isReadAfter(left.variable, step);
          return (
            isFresh &&
            isOnlyStep &&
            isLastIn(step.statement, node) &&
            integerOf(right) !== undefined &&
            isUnusedAfter
          );
        });
        return (isCounter && !isRepeated ? clear : suspect)(condition, () => [
          [replaceKeyword(node, 'if', 'while')],
        ]);
      }),
    usedRightly: (program) => program.whileLoops.length > 0,
    inject: (program) =>
      everywhere(program.whileLoops.map(({ node }) => replaceKeyword(node, 'while', 'if'))),
  },
  {
    id: 'totals-start-at-zero-by-themselves',
    belief: 'A new variable starts at 0, so it can be added to straight away.',
    feedback:
      'A variable does not exist until it is assigned. Give the total a starting value before the loop.',
    teacherNote:
      'Expand `total += x` to `total = total + x`, and ask what the right side is on the first turn.',
    harmful: true,
    example:
      'def total(prices):\n«¦    paid = 0\n»    for price in prices:\n        paid += price\n    return paid',
    tests: 'assert total([2, 3]) == 5',
    prediction: ['for price in [2, 3]:\n    total += price\nprint(total)', 'NameError', '5'],
    detect: (program) =>
      collect(program.scopes.variables, ({ name, writes, scope }) => {
        const [first] = writes;
        if (!first || !program.isSound || first.kind === 'parameter' || first.kind === 'loop')
          return null;
        if (!writes.every((write) => asUpdate(write.name.statement)?.left === write.name))
          return null;
        if (scope.parent && program.lookUp(name, scope.parent.node)) return null;
        let outermost = first.name.statement;
        for (let loop = loopAround(outermost); loop; loop = loopAround(loop)) outermost = loop;
        const repairs = () =>
          ['0', "''", '[]'].map((value) => [insertBefore(outermost, `${name} = ${value}`)]);
        return clear(first.name, repairs);
      }),
    inject: (program) =>
      collect(program.assignments, ({ node, left, right }) => {
        const isTotal = integerOf(right) === 0 && (left.variable?.writes.length ?? 0) > 1;
        return isTotal && [remove(node.statement)];
      }),
  },
];
