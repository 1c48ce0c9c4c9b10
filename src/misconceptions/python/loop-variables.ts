import { insertAfter, insertBefore, remove, replace, type Edit } from '../../python/edits';
import {
  changeAt,
  isReadAfter,
  loopAround,
  reachingWrites,
  readsIn,
  writesIn,
} from '../../python/flow';
import type { Program } from '../../python/program';
import {
  asBuiltinCall,
  assignmentIn,
  asUpdate,
  integerOf,
  isLiteral,
  type ForLoop,
} from '../../python/shapes';
import { firstFrom, type Node, type Write } from '../../python/tree';
import {
  clear,
  collect,
  everywhere,
  faint,
  hint,
  harmless,
  suspect,
  type PythonMisconception,
} from './misconception';
import { asRange, loopsOverRanges, withBounds } from './sequences';

/** Each variable of each `for` loop. */
function loopNames(program: Program): { loop: ForLoop; name: Node }[] {
  return program.forLoops.flatMap((loop) =>
    collect(
      program.within(loop.target, 'identifier'),
      (name) => name.text !== '_' && name.variable && { loop, name },
    ),
  );
}

/** The write that gave a loop's variable the value that it had just before the loop. */
function writeBefore(loop: Node, name: Node): Write | undefined {
  const writes = name.variable?.writes ?? [];
  const write = writes[firstFrom(writes, loop.start + 1) - 1];
  if (write?.kind === 'loop') return write.name.statement.contains(loop) ? write : undefined;
  const isCertain = write?.kind === 'parameter' || write?.name.statement.parent?.contains(loop);
  return isCertain ? write : undefined;
}

/** Whether code below a loop reads the value that the loop left in its variable. */
function isReadBelow(loop: Node, name: Node): boolean {
  const reads = name.variable?.reads ?? [];
  const next = reads[firstFrom(reads, loop.end)];
  return !!next && !!reachingWrites(next)?.some((write) => write.name === name);
}

function isReadAbove(write: Write, { over }: ForLoop): boolean {
  const reads = write.name.variable?.reads ?? [];
  return (reads[firstFrom(reads, write.start)]?.start ?? Infinity) < over.end;
}

function rename({ body }: ForLoop, name: Node, to: string): Edit[] {
  return [name, ...readsIn(name.variable, body)].map((node) => replace(node, to));
}

/** Whether a read can come after a write within one turn of a loop. */
function canFollow(read: Node, { name, start }: Write, loop: Node): boolean {
  const inner = loopAround(read);
  if (inner !== loop && inner?.contains(name)) return true;
  const clause = read.enclosing('else_clause', 'elif_clause');
  const isOtherBranch = clause?.parent?.contains(name) && !clause.contains(name);
  return read.start >= start && !isOtherBranch;
}

/** The assignments, in a loop's block, to the loop's own variable. */
function reassignments(program: Program) {
  return loopNames(program).flatMap(({ loop, name }) =>
    writesIn(name.variable, loop.body)
      .filter(({ kind }) => kind === 'assign' || kind === 'update')
      .map((write) => {
        const [position] = loop.target.children;
        const isCounter =
          !!asBuiltinCall(loop.over, 'range') ||
          (!!asBuiltinCall(loop.over, 'enumerate') && name === position);
        const isUsed = readsIn(name.variable, loop.body).some((read) =>
          canFollow(read, write, loop.node),
        );
        return { loop, name, write, isCounter, isUsed };
      }),
  );
}

export const LOOP_VARIABLES: PythonMisconception[] = [
  {
    id: 'loop-variable-needs-a-starting-value',
    sameAs: 24,
    belief: 'The variable of a `for` loop must be given a value before the loop.',
    feedback:
      '`for` makes its variable and sets it on each turn. A value given beforehand is never used.',
    teacherNote:
      'It carries over from `while` loops. Change the starting value to 99 and show that nothing changes.',
    harmful: false,
    example: '«turn = 0\n¦»for turn in range(3):\n    print(turn)',
    prediction: ['for turn in range(2):\n    print(turn)', '0\n1', 'NameError'],
    detect: (program) =>
      collect(loopNames(program), ({ loop, name }) => {
        const write = writeBefore(loop.node, name);
        if (write?.kind !== 'assign' || !write.value || isReadAbove(write, loop)) return null;
        const { statement } = write.name;
        return !isReadBelow(loop.node, name) && clear(statement, () => [[remove(statement)]]);
      }),
    usedRightly: (program) =>
      loopNames(program).some(({ name }) => name.variable?.writes.length === 1),
    inject: (program) =>
      everywhere(
        loopNames(program).map(({ loop, name }) =>
          insertBefore(loop.node, `${name.text} = ${asRange(loop.over) ? 0 : 'None'}`),
        ),
      ),
  },
  {
    id: 'loop-variable-has-its-own-scope',
    sameAs: 20,
    belief: 'The variable of a `for` loop is separate from any other variable with the same name.',
    feedback:
      'It is the same variable, so the loop overwrites what was there. Give the loop a name of its own.',
    teacherNote:
      'In Python only functions make new scopes. Print the variable before and after the loop.',
    harmful: true,
    example:
      'def add_up(price, extras):\n    total = 0\n    for «price¦extra» in extras:\n        total += «price¦extra»\n    return total + price',
    tests: 'assert add_up(10, [1, 2]) == 13',
    prediction: ['n = 10\nfor n in range(3):\n    pass\nprint(n)', '2', '10'],
    detect: (program) =>
      collect(loopNames(program), ({ loop, name }) => {
        const write = writeBefore(loop.node, name);
        if (!write) return null;
        const repairs = () => [rename(loop, name, program.freshName('item', 'each'))];
        if (!isReadBelow(loop.node, name)) {
          return isReadAbove(write, loop) && faint(loop.target, repairs);
        }
        // A fixed value may be there on purpose, for a loop that has no turns.
        return isLiteral(write.value)
          ? harmless(clear(loop.target, repairs))
          : clear(loop.target, repairs);
      }),
    inject: (program) =>
      loopNames(program).flatMap(({ loop, name }) =>
        collect([...(name.variable?.scope.variables.values() ?? [])], (other) => {
          const isAround =
            other.writes.every(({ start }) => start <= loop.node.start) &&
            isReadAfter(other, loop.node);
          return (
            isAround && readsIn(other, loop.body).length === 0 && rename(loop, name, other.name)
          );
        }),
      ),
  },
  {
    id: 'loop-variable-vanishes',
    sameAs: 14,
    belief: 'The variable of a `for` loop is gone once the loop ends.',
    feedback:
      'It keeps its last value after the loop, so there is no need to copy it on every turn.',
    teacherNote:
      'True in Java and C, so ask what students used before. Print the variable after the loop.',
    harmful: false,
    example: 'for turn in range(3):\n    print(turn)«\n    last = turn¦»\nprint(«last¦turn»)',
    prediction: ['for turn in range(3):\n    pass\nprint(turn)', '2', 'NameError'],
    detect: (program) =>
      loopNames(program).flatMap(({ loop, name }) =>
        collect(readsIn(name.variable, loop.body), (read) => {
          const { statement } = read;
          const copy = assignmentIn(statement);
          const saved =
            copy?.operator === '=' && copy.right === read ? copy.left.variable : undefined;
          if (
            !saved ||
            readsIn(saved, loop.node).length > 0 ||
            writesIn(saved, loop.node).length > 1
          )
            return null;
          if (statement.parent === loop.body) return clear(statement);
          return statement.next?.type === 'break_statement' && faint(statement);
        }),
      ),
    usedRightly: (program) =>
      loopNames(program).some(({ loop, name }) => isReadBelow(loop.node, name)),
    inject: (program) =>
      collect(loopNames(program), ({ loop, name }) => {
        const [first] = loop.body.children;
        if (!first || !isReadBelow(loop.node, name)) return null;
        const saved = program.freshName(`last_${name.text}`);
        const below = name.variable?.reads.filter(({ start }) => start >= loop.node.end) ?? [];
        return [
          insertBefore(first, `${saved} = ${name.text}`),
          ...below.map((read) => replace(read, saved)),
        ];
      }),
  },
  {
    id: 'loops-need-a-hand-kept-counter',
    sameAs: 23,
    belief: 'To know the position in a `for` loop, you must keep a counter by hand.',
    feedback: 'The loop can count for you: `for place, item in enumerate(items)`.',
    teacherNote:
      'The code works, so treat it as a chance to meet `enumerate`, and ask what happens if a `continue` skips the counting line.',
    harmful: false,
    ordinary: true,
    example:
      "names = ['Ada', 'Bo']\n«place = 0\n¦»for «name in names¦place in range(len(names))»:\n    print(place, names[place])«\n    place += 1¦»",
    prediction: [
      "for place, name in enumerate(['Ada']):\n    print(place, name)",
      '0 Ada',
      'NameError',
    ],
    detect: (program) =>
      program.forLoops.flatMap(({ node, body }) =>
        collect(body.children, (statement) => {
          const step = asUpdate(statement);
          const counter = step?.left.variable;
          if (
            step?.operator !== '+' ||
            integerOf(step.right) !== 1 ||
            writesIn(counter, node).length > 1
          )
            return null;
          const uses = readsIn(counter, body).filter((read) => !statement.contains(read));
          if (uses.some((read) => read.enclosing('subscript')?.children[1]?.contains(read)))
            return clear(statement);
          return !isReadAfter(counter, node) && hint(statement);
        }),
      ),
    usedRightly: (program) =>
      program.builtinCalls('enumerate').length > 0 ||
      loopsOverRanges(program).some(({ loop }) =>
        loop.target.variable?.reads.some(({ field }) => field === 'subscript'),
      ),
    inject: (program) =>
      collect(loopsOverRanges(program), ({ loop: { node, target, body }, range }) => {
        const last = body.children.at(-1);
        if (!last || range.step || program.within(body, 'continue_statement').length > 0)
          return null;
        return [
          insertBefore(node, `${target.text} = ${range.start?.text ?? 0}`),
          replace(target, program.freshName('item', 'each')),
          insertAfter(last, `${target.text} += 1`),
        ];
      }),
  },
  {
    id: 'changing-the-loop-variable-steers-the-loop',
    sameAs: 25,
    belief: 'Changing the variable of a `for` loop changes which value comes next.',
    feedback:
      '`for` sets its variable afresh on each turn, whatever you did to it. Use a step in `range`, or a `while` loop.',
    teacherNote: 'Show `range` as a ready-made row of numbers that the loop deals out one by one.',
    harmful: true,
    example:
      'def evens(top):\n    found = []\n    for number in range(0, top«¦, 2»):\n        found.append(number)«\n        number += 2¦»\n    return found',
    tests: 'assert evens(5) == [0, 2, 4]',
    prediction: ['for turn in range(3):\n    print(turn)\n    turn += 5', '0\n1\n2', '0'],
    detect: (program) =>
      collect(reassignments(program), ({ loop, name, write, isCounter, isUsed }) => {
        const { statement } = write.name;
        const step = asUpdate(statement);
        const converted = asBuiltinCall(write.value, 'int', 'float', 'str')?.args[0];
        // `i = str(i)` changes the value's type, and is no attempt to skip.
        if (converted?.variable === name.variable) return null;
        if (!isCounter) return !isUsed && hint(statement);
        if (isUsed) return faint(statement);
        const range = asRange(loop.over);
        const by = step?.operator === '+' ? integerOf(step.right) : undefined;
        const repairs = () =>
          collect(by && range && !range.step ? [by, by + 1] : [], (size) => {
            return (
              range && [
                withBounds(range, range.start?.text ?? '0', `${range.stop.text}, ${size}`),
                remove(statement),
              ]
            );
          });
        // Adding 1 is often only a wish to move on, which the loop grants anyway.
        const isWish = by === 1 || isReadBelow(loop.node, name);
        return isWish ? harmless(clear(statement, repairs)) : clear(statement, repairs);
      }),
    inject: (program) =>
      collect(loopsOverRanges(program), ({ loop: { target, body }, range }) => {
        const last = body.children.at(-1);
        if (!last || (integerOf(range.step) ?? 1) < 2) return null;
        return [
          withBounds({ ...range, step: undefined }, range.start?.text, range.stop.text),
          insertAfter(last, `${target.text} += ${range.step?.text}`),
        ];
      }),
  },
  {
    id: 'assigning-the-loop-variable-changes-the-list',
    belief: 'Assigning to the variable of a `for` loop changes that item in the list.',
    feedback:
      'It only moves the name on to a new value. To change the list, assign to a position, or build a new list.',
    teacherNote:
      'Print the variable and the list inside the loop, so that students see one change without the other.',
    harmful: true,
    example:
      'def doubled(prices):\n«    for price in prices:\n        price = price * 2¦    for place in range(len(prices)):\n        prices[place] = prices[place] * 2»\n    return prices',
    tests: 'assert doubled([1, 4]) == [2, 8]',
    prediction: [
      'items = [1, 2]\nfor item in items:\n    item = item * 10\nprint(items)',
      '[1, 2]',
      '[10, 20]',
    ],
    detect: (program) =>
      collect(reassignments(program), ({ loop, name, write, isCounter, isUsed }) => {
        const { over, target } = loop;
        if (
          isCounter ||
          target !== name ||
          !over.variable ||
          !isReadAfter(over.variable, loop.node)
        )
          return null;
        const { statement } = write.name;
        const repairs = () => {
          const place = program.freshName('place', 'position');
          const numbered = replace(
            { start: target.start, end: over.end },
            `${place}, ${name.text} in enumerate(${over.text})`,
          );
          return [[numbered, insertAfter(statement, `${over.text}[${place}] = ${name.text}`)]];
        };
        const isLost = !isUsed && !isReadBelow(loop.node, name);
        const isChangedOtherwise = readsIn(over.variable, loop.body).some(changeAt);
        return (isLost && !isChangedOtherwise ? clear : suspect)(statement, repairs);
      }),
  },
];
