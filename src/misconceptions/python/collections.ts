import { operand, replace } from '../../python/edits';
import {
  alwaysLeaves,
  changeAt,
  loopAround,
  readsAfter,
  readsIn,
  resolve,
} from '../../python/flow';
import { isNumber } from '../../python/kinds';
import type { Program } from '../../python/program';
import {
  asBuiltinCall,
  asCall,
  asIndexing,
  asOperation,
  integerOf,
  isDiscarded,
} from '../../python/shapes';
import type { ForLoop, Operation } from '../../python/shapes';
import type { Node } from '../../python/tree';
import {
  clear,
  collect,
  everywhere,
  faint,
  suspect,
  type PythonMisconception,
} from './misconception';

const RESIZING = ['append', 'insert', 'pop', 'remove'];

/** The places where a loop adds to or takes from the list that it is going through, and carries on. */
function resizings({ over, body }: ForLoop): Node[] {
  return collect(readsIn(over.variable, body), (read) => {
    const change = changeAt(read);
    const call = asCall(change);
    const isResized = call
      ? call.receiver === read && RESIZING.includes(call.name)
      : change?.type === 'delete_statement';
    const block = read.statement.parent;
    const leaves = alwaysLeaves(block) && block?.children.at(-1)?.type !== 'continue_statement';
    return isResized && !leaves && change;
  });
}

/** Whether an outer `while` goes over the list again, or the change depends on the list as it now is. */
function allowsForChange(program: Program, { node, over }: ForLoop, change: Node): boolean {
  const around = [change.statement.parent?.parent, loopAround(node)];
  const conditions = collect(around, (statement) => statement?.child('condition'));
  return conditions.some(
    (condition) => over.variable && program.variablesIn(condition).includes(over.variable),
  );
}

/** `+` or `+=` with a collection of this kind on the left. */
function additionsTo(program: Program, kind: 'list' | 'tuple'): Operation[] {
  return [...program.updates, ...program.arithmetic].filter(({ left, operator }) => {
    if (operator !== '+=' && operator !== '+') return false;
    return (program.kinds.of(left) ?? program.kinds.of(left.variable?.writes[0]?.value)) === kind;
  });
}

const isEmpty = (node: Node) => ['list', 'tuple'].includes(node.type) && node.children.length === 0;

export const COLLECTIONS: PythonMisconception[] = [
  {
    id: 'list-can-change-while-looping',
    belief: 'A `for` loop visits every original item, even if the list changes during the loop.',
    feedback:
      'The loop counts its way along the live list, so taking an item out makes it skip the next. Loop over a copy, or build a new list.',
    teacherNote:
      'Act it out with a row of cards and a finger that moves one place each turn, while cards are taken away.',
    harmful: true,
    mayBeMeant: true,
    example:
      'def passes(marks):\n    for mark in «marks¦list(marks)»:\n        if mark < 5:\n            marks.remove(mark)\n    return marks',
    tests: 'assert passes([1, 2, 8]) == [8]',
    prediction: [
      'items = [1, 2, 3]\nfor item in items:\n    items.remove(item)\nprint(items)',
      '[2]',
      '[]',
    ],
    detect: (program) =>
      program.forLoops.flatMap((loop) =>
        resizings(loop).map((change) => {
          // Adding to the end of a list that is being read is the usual way to write a queue.
          const isQueue = asCall(change)?.name === 'append';
          const report = isQueue || allowsForChange(program, loop, change) ? suspect : clear;
          return report(change, () => [[replace(loop.over, `list(${loop.over.text})`)]]);
        }),
      ),
    inject: (program) =>
      everywhere(
        collect(program.forLoops, ({ over }) => {
          const copy = asBuiltinCall(over, 'list')?.args[0] ?? asCall(over)?.receiver;
          const original = over.text.endsWith('[:]') ? over.children[0] : copy;
          return original && replace(over, original.text);
        }),
      ),
  },
  {
    id: 'plus-adds-one-item',
    belief: '`+` or `+=` adds a single item to a list.',
    feedback: '`+` joins two lists. Use `items.append(item)`, or put the item in square brackets.',
    teacherNote:
      'Try it with a word. Seeing the letters arrive one by one shows that `+=` expects a collection.',
    harmful: true,
    example:
      'def evens(top):\n    found = []\n    for number in range(0, top, 2):\n        found« += number¦.append(number)»\n    return found',
    tests: 'assert evens(5) == [0, 2, 4]',
    prediction: ["names = []\nnames += 'Bo'\nprint(names)", "['B', 'o']", "['Bo']"],
    detect: (program) =>
      collect(additionsTo(program, 'list'), ({ node, right }) => {
        const kind = program.kinds.of(right);
        if (kind === 'list' || kind === 'tuple') return null;
        const report = isNumber(kind) ? clear : suspect;
        return report(node, () => [[replace(right, `[${right.bare.text}]`)]]);
      }),
    inject: (program) =>
      everywhere(
        collect(program.methodCalls('append'), ({ node, receiver, args: [item] }) => {
          return item && isDiscarded(node) && replace(node, `${receiver?.text} += ${item.text}`);
        }),
      ),
  },
  {
    id: 'brackets-make-a-tuple',
    belief: 'Round brackets around one value make a tuple.',
    feedback: 'It is the comma that makes a tuple. `(x)` is just `x`; write `(x,)`.',
    teacherNote: 'Ask what `(2 + 3) * 2` would be if brackets made tuples.',
    harmful: true,
    example: 'def add_stop(route, town):\n    return route + (town«¦,»)',
    tests: 'assert add_stop((1, 2), 3) == (1, 2, 3)',
    prediction: ['pair = (4)\nprint(pair * 2)', '8', '(4, 4)'],
    detect: (program) =>
      collect(additionsTo(program, 'tuple'), ({ right }) => {
        if (right.type !== 'parenthesized_expression') return null;
        const kind = program.kinds.of(right);
        const report = kind && kind !== 'tuple' ? clear : suspect;
        return report(right, () => [[replace(right, `(${right.bare.text},)`)]]);
      }),
    inject: (program) =>
      everywhere(
        collect(program.all('tuple'), (tuple) => {
          return tuple.children.length === 1 && replace(tuple, `(${tuple.children[0]?.text})`);
        }),
      ),
  },
  {
    id: 'empty-list-equals-empty-tuple',
    belief: 'Anything empty is equal to `[]`, or to `()`.',
    feedback:
      'A list never equals a tuple, even when both are empty. To test for no items, use `len(items) == 0`.',
    teacherNote: 'Separate two questions: “is it empty?” and “is it the same value as this?”.',
    harmful: true,
    example:
      "def describe(items):\n    if «items == []¦len(items) == 0»:\n        return 'empty'\n    return 'has items'",
    tests: "assert describe([]) == 'empty'\nassert describe(()) == 'empty'",
    prediction: ['print(() == [])', 'False', 'True'],
    limits: 'It is found only with tests. Comparing with `False` or `None` counts too.',
    detect: (program) =>
      collect(program.comparisons, ({ node, left, operator, right }) => {
        const isNothing = isEmpty(right) || right.type === 'false' || right.type === 'none';
        if (!isNothing || !left.variable || !['==', '!='].includes(operator)) return null;
        return suspect(node, () => [[replace(node, `len(${left.text}) ${operator} 0`)]]);
      }),
    inject: (program) =>
      collect(program.comparisons, ({ node, left, operator, right }) => {
        const [items] = asBuiltinCall(left, 'len')?.args ?? [];
        return (
          items &&
          operator === '==' &&
          integerOf(right) === 0 && [replace(node, `${items.text} == []`)]
        );
      }),
  },
  {
    id: 'sets-keep-their-order',
    belief: 'A set keeps its items in the order that they were added.',
    feedback:
      'A set has no order to rely on. To drop repeats and keep the order, use `list(dict.fromkeys(items))`.',
    teacherNote:
      'Small sorted numbers often come out in order by luck, so demonstrate with a shuffled list.',
    harmful: true,
    example: 'def first_visits(rooms):\n    return list(«set¦dict.fromkeys»(rooms))',
    tests: 'assert first_visits([3, 1, 3, 2]) == [3, 1, 2]',
    prediction: ['print(list(set([3, 1, 2])))', '[1, 2, 3]', '[3, 1, 2]'],
    limits: 'Without tests, it is found only where a set is indexed.',
    detect: (program) =>
      collect(program.builtinCalls('set'), ({ node, callee, args }) => {
        const holder = asOperation(node.parent, '=')?.left.variable;
        const uses = [node, ...readsAfter(holder, node).filter((read) => resolve(read) === node)];
        const isIndexed = uses.some((use) => asIndexing(use.parent)?.subject === use);
        if (isIndexed)
          return clear(node, () => [[replace(node, `list(dict.fromkeys(${args[0]?.text}))`)]]);
        return args.length === 1 && suspect(node, () => [[replace(callee, 'dict.fromkeys')]]);
      }),
    inject: (program) =>
      collect(
        program.calls,
        ({ callee }) => callee.text === 'dict.fromkeys' && [replace(callee, 'set')],
      ),
  },
  {
    id: 'repeating-a-list-copies-its-rows',
    sameAs: 61,
    belief: 'Multiplying a list of lists makes separate copies of the inner list.',
    feedback:
      '`[row] * 3` holds the same row three times. Make each row afresh: `[[0] * 3 for _ in range(3)]`.',
    teacherNote: 'Draw the outer list as three arrows to one row, then change a cell.',
    harmful: true,
    example: 'grid = «[[0] * 3] * 2¦[[0] * 3 for _ in range(2)]»\ngrid[0][0] = 1\nprint(grid)',
    prediction: ['grid = [[0]] * 2\ngrid[0][0] = 9\nprint(grid)', '[[9], [9]]', '[[9], [0]]'],
    detect: (program) =>
      collect(program.arithmetic, ({ node, left, operator, right }) => {
        const [outer, times] = left.type === 'list' ? [left, right] : [right, left];
        const [row] = outer.children;
        if (operator !== '*' || outer.type !== 'list' || !row || program.kinds.of(row) !== 'list')
          return null;
        const grid = asOperation(node.parent, '=')?.left.variable;
        const changesRow = (read: Node) =>
          changeAt(read) && asIndexing(read.parent)?.node.field !== 'left';
        const report = readsAfter(grid, node).some(changesRow) ? clear : faint;
        const fresh = row.type === 'identifier' ? `list(${row.text})` : row.text;
        return report(node, () => [
          [replace(node, `[${fresh} for _ in range(${times.bare.text})]`)],
        ]);
      }),
    inject: (program) =>
      everywhere(
        collect(program.all('list_comprehension'), (node) => {
          const [row, clause, filter] = node.children;
          const [times, stop] = asBuiltinCall(clause?.child('right'), 'range')?.args ?? [];
          if (!row || !times || stop || filter || clause?.children[0]?.variable?.reads.length)
            return null;
          return (
            program.kinds.of(row) === 'list' && replace(node, `[${row.text}] * ${operand(times)}`)
          );
        }),
      ),
  },
];
