import { operand, replace } from '../../python/edits';
import { alwaysLeaves, changeAt, loopAround, readsAfter, resolve } from '../../python/flow';
import { callsIn } from '../../python/functions';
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
import { sameCode, type Node } from '../../python/tree';
import {
  clear,
  collect,
  everywhere,
  faint,
  suspect,
  type PythonMisconception,
} from './misconception';

const RESIZING = ['append', 'insert', 'pop', 'remove'];

/** The collection that a loop goes through, by its items or by its positions. */
function goneThrough({ over }: ForLoop): Node | undefined {
  const [counted, stop] = asBuiltinCall(over, 'range')?.args ?? [];
  if (counted) return stop ? undefined : asBuiltinCall(counted, 'len')?.args[0];
  const call = asCall(over);
  if (!call) return over;
  const isView = ['keys', 'values', 'items'].includes(call.name);
  return isView ? call.receiver : asBuiltinCall(over, 'enumerate')?.args[0];
}

/** Whether the loop is sure to end before its next turn. */
function endsLoop(change: Node, { body }: ForLoop): boolean {
  const exits = ({ type, children }: Node) =>
    type === 'expression_statement' && /^(exit|quit)$/.test(asCall(children[0])?.name ?? '');
  for (let node: Node | undefined = change.statement; node && node !== body; node = node.parent) {
    if (node.parent?.type !== 'block') continue;
    const jump = node.parent.children
      .slice(node.index)
      .find((one) => alwaysLeaves(one) || exits(one));
    if (!jump) continue;
    // A `break` in an inner loop leaves only that one.
    if (jump.type === 'break_statement' && loopAround(jump) !== body.parent) continue;
    return jump.type !== 'continue_statement';
  }
  return false;
}

/** The places where a loop adds to or takes from the list that it is going through, and carries on. */
function resizings(program: Program, loop: ForLoop): Node[] {
  const subject = goneThrough(loop);
  if (!subject || !/^(identifier|attribute)$/.test(subject.type)) return [];
  const calls = callsIn(program, loop.body).filter(
    ({ name, receiver }) => RESIZING.includes(name) && sameCode(receiver, subject),
  );
  const deletions = program
    .within(loop.body, 'delete_statement')
    .filter(({ children }) => sameCode(asIndexing(children[0])?.subject, subject));
  const changes = [...calls.map(({ node }) => node), ...deletions];
  // Counting positions is upset only by a list that gets shorter, and putting an item back keeps its length.
  const grows = calls.some(({ name }) => name === 'append' || name === 'insert');
  if (asBuiltinCall(loop.over, 'range') && grows) return [];
  return changes.filter((change) => !endsLoop(change, loop));
}

/** Whether an outer `while` goes over the list again, or the change depends on the list as it now is. */
function allowsForChange(program: Program, loop: ForLoop, change: Node): boolean {
  const around = [change.statement.parent?.parent, loopAround(loop.node)];
  const conditions = collect(around, (statement) => statement?.child('condition'));
  const subject = goneThrough(loop);
  // Looking at one item says nothing about the list as a whole.
  const isWhole = (name: Node) => name.variable === subject?.variable && name.field !== 'value';
  return (
    !!subject?.variable && conditions.some((one) => program.within(one, 'identifier').some(isWhole))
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
        resizings(program, loop).map((change) => {
          // Adding to the end of a list that is being read is the usual way to write a queue.
          const isQueue = asCall(change)?.name === 'append';
          const report = isQueue || allowsForChange(program, loop, change) ? suspect : clear;
          const copy = asBuiltinCall(loop.over, 'range') ? 'reversed' : 'list';
          return report(change, () => [[replace(loop.over, `${copy}(${loop.over.text})`)]]);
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
