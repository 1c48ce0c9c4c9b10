import { insertBefore, replace } from '../../python/edits';
import { isLastIn, loopAround, resolve, soleWrite } from '../../python/flow';
import type { Program } from '../../python/program';
import {
  asBuiltinCall,
  asCall,
  asIndexing,
  assignmentIn,
  isDiscarded,
  type Call,
} from '../../python/shapes';
import { sameCode, type Node } from '../../python/tree';
import { builtin, changesInPlace } from './lost-results';
import { clear, collect, everywhere, suspect, type PythonMisconception } from './misconception';

/** Whether this expression holds a call only to have it run. */
function isRunForEffect(user: Node): boolean {
  if (['boolean_operator', 'not_operator', 'lambda'].includes(user.type)) return true;
  return ['list_comprehension', 'conditional_expression'].includes(user.type) && isDiscarded(user);
}

/** The rules for a belief that a method gives the changed list, when it gives `None`. */
function givesTheList(names: string[], asValue: (call: Call, list: string) => string) {
  return {
    detect: (program) =>
      collect(program.methodCalls(...names), (call) => {
        const { node, receiver } = call;
        const user = node.wrapped.parent;
        if (!receiver || !user || isDiscarded(node) || isRunForEffect(user)) return null;
        if (user.operator.startsWith('is') || isFromPackage(receiver)) return null;
        const isKeptInPlace = sameCode(assignmentIn(node.statement)?.left, receiver);
        return clear(node, () => [
          isKeptInPlace && user.type === 'assignment'
            ? [replace(user, node.text)]
            : [replace(node, asValue(call, receiver.text))],
          [insertBefore(node.statement, node.text), replace(node, receiver.text)],
        ]);
      }),
    usedRightly: (program) => program.methodCalls(...names).some(({ node }) => isDiscarded(node)),
    inject: (program) =>
      everywhere(
        collect(program.methodCalls(...names), ({ node, receiver }) => {
          return isDiscarded(node) && replace(node, `${receiver?.text} = ${node.text}`);
        }),
      ),
  } satisfies Partial<PythonMisconception>;
}

/** A data frame's `append` and a tensor's `sort` do give a value. */
function isFromPackage(receiver: Node): boolean {
  const made = asCall(receiver.variable?.writes[0]?.value);
  return made?.receiver?.variable?.writes[0]?.kind === 'import' && made.receiver.text !== 're';
}

/** Whether an expression gives one of a collection's items, and so not a position. */
function isAnItem(program: Program, node: Node): boolean {
  const write = soleWrite(node);
  if (write?.kind === 'loop' && write.value) {
    const kind = program.kinds.likely(write.value);
    const isIndexList = write.name.variable?.reads.some((read) => read.field === 'subscript');
    return !isIndexList && kind !== 'range' && !asCall(write.value);
  }
  const value = resolve(node);
  const extreme = asBuiltinCall(value, 'min', 'max');
  return extreme?.args.length === 1 || !!asIndexing(value) || program.kinds.of(value) === 'str';
}

const REVERSING = givesTheList(['reverse'], (_, list) => `${list}[::-1]`);

const SORTING = changesInPlace(builtin('sorted'));

const renamed = ({ callee }: Call, name: string) => replace(callee.children.at(-1) ?? callee, name);

export const LIST_METHODS: PythonMisconception[] = [
  {
    id: 'sorted-sorts-in-place',
    sameAs: 36,
    belief: '`sorted(items)` puts the list itself in order.',
    feedback:
      '`sorted` gives a new list and leaves the old one alone. Keep it, or use `items.sort()`.',
    teacherNote: 'Use the grammar: “sort” is an order to the list, and “sorted” describes a copy.',
    harmful: true,
    example: 'marks = [7, 2, 5]\n«¦marks = »sorted(marks)\nprint(marks[0])',
    prediction: ['marks = [3, 1, 2]\nsorted(marks)\nprint(marks)', '[3, 1, 2]', '[1, 2, 3]'],
    ...SORTING,
    inject: (program) => [
      ...(SORTING.inject?.(program) ?? []),
      ...everywhere(
        program.methodCalls('sort').map(({ node, receiver, keywords }) => {
          const given = [receiver, ...keywords].map((part) => part?.text);
          return replace(node, `sorted(${given.join(', ')})`);
        }),
      ),
    ],
  },
  {
    id: 'reversed-reverses-in-place',
    belief: '`reversed(items)` turns the list itself round.',
    feedback:
      '`reversed` only offers the items backwards, and leaves the list alone. Use `items.reverse()` to change it.',
    teacherNote: 'Teach `reverse` and `reversed` alongside `sort` and `sorted`, as one pattern.',
    harmful: true,
    example: 'queue = [1, 2, 3]\n«reversed(queue)¦queue.reverse()»\nprint(queue)',
    prediction: ['items = [1, 2]\nreversed(items)\nprint(items)', '[1, 2]', '[2, 1]'],
    ...changesInPlace(builtin('reversed')),
    inject: (program) =>
      everywhere(
        program
          .methodCalls('reverse')
          .map(({ node, receiver }) => replace(node, `reversed(${receiver?.text})`)),
      ),
  },
  {
    id: 'reverse-gives-the-list',
    sameAs: 37,
    belief: '`items.reverse()` gives back the reversed list.',
    feedback:
      '`reverse()` changes the list and gives `None`. Call it on a line of its own, or use `items[::-1]`.',
    teacherNote:
      'Print what the call gives, and then the list. In Python, a method that changes something gives `None`.',
    harmful: true,
    example: 'queue = [1, 2, 3]\n«queue = ¦»queue.reverse()\nprint(queue)',
    prediction: ['items = [1, 2]\nprint(items.reverse())', 'None', '[2, 1]'],
    ...REVERSING,
    inject: (program) => [
      ...REVERSING.inject(program),
      ...collect(program.all('subscript'), (node) => {
        const [items, slice] = node.children;
        const isReversed =
          slice?.text.replaceAll(' ', '') === '::-1' && program.kinds.of(items) === 'list';
        return isReversed && [replace(node, `${items?.text}.reverse()`)];
      }),
    ],
  },
  {
    id: 'sort-gives-the-list',
    belief: '`items.sort()` gives back the sorted list.',
    feedback:
      '`sort()` changes the list and gives `None`. Call it on a line of its own, or use `sorted(items)`.',
    teacherNote:
      'This often appears just after students learn to keep the results of string methods. Contrast the two directly.',
    harmful: true,
    example: 'marks = [7, 2, 5]\n«marks = ¦»marks.sort()\nprint(marks)',
    prediction: ['items = [2, 1]\nitems = items.sort()\nprint(items)', 'None', '[1, 2]'],
    ...givesTheList(
      ['sort'],
      ({ keywords }, list) => `sorted(${[list, ...keywords.map(({ text }) => text)].join(', ')})`,
    ),
  },
  {
    id: 'append-gives-the-list',
    belief: '`append`, `extend` and `remove` give back the changed list.',
    feedback:
      'They change the list and give `None`, so assigning the result loses the list. Call them on a line of their own.',
    teacherNote:
      'The error appears one turn of the loop later, about `NoneType`. Trace the variable through the first two turns.',
    harmful: true,
    example: "names = ['Ada']\n«names = ¦»names.append('Bo')\nprint(names)",
    prediction: ['items = [1]\nitems = items.append(2)\nprint(items)', 'None', '[1, 2]'],
    ...givesTheList(
      ['append', 'extend', 'insert', 'remove'],
      ({ node }, list) => `(${node.text} or ${list})`,
    ),
  },
  {
    id: 'pop-takes-a-value',
    sameAs: 62,
    belief: '`pop` is given the value to take out of a list.',
    feedback: '`pop` takes a position. To take out a value, use `remove`.',
    teacherNote: 'Practise on a list of words, where a value cannot be mistaken for a position.',
    harmful: true,
    example: 'def drop_best(marks):\n    marks.«pop¦remove»(max(marks))\n    return marks',
    tests: 'assert drop_best([4, 9, 6]) == [4, 6]',
    prediction: ['items = [2, 0, 1]\nitems.pop(0)\nprint(items)', '[0, 1]', '[2, 1]'],
    detect: (program) =>
      collect(program.methodCalls('pop'), (call) => {
        const { node, receiver, args } = call;
        const [value] = args;
        if (!value || args.length > 1 || program.kinds.likely(receiver) === 'dict') return null;
        const isList =
          program.kinds.likely(resolve(receiver ?? node)) === 'list' ||
          program.kinds.likely(receiver) === 'list';
        const report = isList && isAnItem(program, value) ? clear : suspect;
        const byPosition = replace(value, `${receiver?.text}.index(${value.text})`);
        return report(node, () => [[isDiscarded(node) ? renamed(call, 'remove') : byPosition]]);
      }),
    inject: (program) =>
      everywhere(program.methodCalls('remove').map((call) => renamed(call, 'pop'))),
  },
  {
    id: 'remove-takes-a-position',
    belief: '`remove` is given the position of the item to take out.',
    feedback: '`remove` looks for a value. To take out the item at a position, use `pop` or `del`.',
    teacherNote: 'Set `remove(1)` beside `pop(1)` on a list that holds a 1 somewhere else.',
    harmful: true,
    example: 'def drop(names, place):\n    names.«remove¦pop»(place)\n    return names',
    tests: "assert drop(['Ada', 'Bo'], 0) == ['Bo']",
    prediction: ['items = [1, 5, 0]\nitems.remove(0)\nprint(items)', '[1, 5]', '[5, 0]'],
    detect: (program) =>
      collect(program.methodCalls('remove'), (call) => {
        const [value] = call.args;
        if (!value) return null;
        const finder = asCall(resolve(value));
        const isPosition = finder?.name === 'index' && sameCode(finder.receiver, call.receiver);
        return (isPosition ? clear : suspect)(call.node, () => [[renamed(call, 'pop')]]);
      }),
    inject: (program) =>
      everywhere(
        collect(
          program.methodCalls('pop'),
          (call) => call.args.length === 1 && renamed(call, 'remove'),
        ),
      ),
  },
  {
    id: 'remove-takes-out-every-copy',
    belief: '`remove` takes every copy of a value out of a list.',
    feedback:
      '`remove` takes out only the first match. Repeat it while the value is still there, or build a new list.',
    teacherNote: 'Make sure that example lists have repeats, or the difference never shows.',
    harmful: true,
    example:
      'def without_zeros(marks):\n    «if¦while» 0 in marks:\n        marks.remove(0)\n    return marks',
    tests: 'assert without_zeros([0, 4, 0]) == [4]',
    prediction: ['items = [1, 2, 1]\nitems.remove(1)\nprint(items)', '[2, 1]', '[2]'],
    limits: 'It is found only with tests.',
    detect: (program) =>
      collect(program.methodCalls('remove'), ({ node, receiver, args: [value] }) => {
        if (!value || !isDiscarded(node)) return null;
        const repeated = `while ${value.text} in ${receiver?.text}: ${node.text}`;
        return suspect(node, () => [[replace(node, repeated)]]);
      }),
    inject: (program) =>
      collect(program.methodCalls('remove'), ({ node }) => {
        const loop = loopAround(node);
        if (loop?.type !== 'while_statement' || !isLastIn(node.statement, loop)) return null;
        return [{ start: loop.start, end: loop.start + 'while'.length, text: 'if' }];
      }),
  },
];
