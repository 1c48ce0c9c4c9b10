import { replace, replaceOperator, shifted } from '../../python/edits';
import { isEverChanged, loopAround, readsIn, resolve, soleWrite } from '../../python/flow';
import { isSequence } from '../../python/kinds';
import type { Program } from '../../python/program';
import {
  asBuiltinCall,
  asIndexing,
  asOperation,
  integerOf,
  isDiscarded,
  isTarget,
} from '../../python/shapes';
import type { Indexing } from '../../python/shapes';
import { between, sameCode, type Node } from '../../python/tree';
import { clear, collect, everywhere, faint, suspect } from './misconception';
import type { Occurrence, PythonMisconception } from './misconception';
import { isLengthOf, loopsOverRanges, rangesIn, withBounds } from './sequences';

type Subject = 'list' | 'str';

/** Anything not known to be a string or a dictionary counts as a list. */
function indexingsOf(program: Program, wanted: Subject): Indexing[] {
  return program.indexings.filter(({ subject, index }) => {
    const kind = program.kinds.likely(subject);
    return kind !== 'dict' && index.type !== 'string' && (kind === 'str') === (wanted === 'str');
  });
}

const shiftIndex = ({ index }: Indexing, by: number) => replace(index, shifted(index, by));

function countsFromOne(program: Program, wanted: Subject): Occurrence[] {
  const indexings = indexingsOf(program, wanted);
  if (indexings.length === 0) return [];
  const knowsZero = program.indexings.some(({ index }) => integerOf(index) === 0);

  const fixed = collect(indexings, (indexing) => {
    const position = integerOf(indexing.index) ?? 0;
    const report = position === 1 && !knowsZero ? faint : suspect;
    return position > 0 && report(indexing.node, () => [[shiftIndex(indexing, -1)]]);
  });
  const counted = collect(rangesIn(program), (range) => {
    const { node, start, stop } = range;
    if (!start || !((integerOf(start) ?? 0) > 0)) return null;
    const loop = node.parent?.type === 'for_statement' ? node.parent : undefined;
    const inside = loop ? between(indexings, loop.start, loop.end) : [];
    const direct = inside.filter(({ index }) => sameCode(index, loop?.children[0]));
    const repairs = () => [
      [withBounds(range, shifted(start, -1), shifted(stop, -1))],
      [withBounds(range, shifted(start, -1), stop.text)],
      direct.map((indexing) => shiftIndex(indexing, -1)),
    ];
    const beyond = asOperation(stop.bare, '+');
    const runsPastEnd = ({ subject }: Indexing) =>
      integerOf(beyond?.right) === 1 && isLengthOf(beyond?.left, subject);
    if (direct.some(runsPastEnd)) return clear(node, repairs);
    const skipsFirst = !knowsZero && direct.length === inside.length && integerOf(start) === 1;
    const isWhole = direct.some(({ subject }) => isLengthOf(stop, subject));
    return (skipsFirst && isWhole ? faint : suspect)(node, repairs);
  });
  // Positions that the caller gives, or that a `while` loop counts.
  const others = indexings.filter(({ index }) => integerOf(index) === undefined);
  const [first] = others;
  const anyOther = first && suspect(first.node, () => [others.map((one) => shiftIndex(one, -1))]);
  return fixed.length + counted.length > 0 || !anyOther ? [...fixed, ...counted] : [anyOther];
}

function startAtOne(program: Program, wanted: Subject) {
  const indexings = indexingsOf(program, wanted);
  const fixed = indexings.filter(({ index }) => (integerOf(index) ?? -1) >= 0);
  const loops = loopsOverRanges(program).filter(({ loop, range }) => {
    const isCounted = ({ index }: Indexing) => sameCode(index, loop.target);
    return (!range.start || integerOf(range.start) !== undefined) && indexings.some(isCounted);
  });
  return everywhere([
    ...fixed.map((indexing) => shiftIndex(indexing, 1)),
    ...loops.map(({ range }) =>
      withBounds(range, range.start ? shifted(range.start, 1) : '1', shifted(range.stop, 1)),
    ),
  ]);
}

function usesPositionZero(program: Program, wanted: Subject): boolean {
  return indexingsOf(program, wanted).some(({ index }) => integerOf(index) === 0);
}

/** The first place where a function takes a fixed item of a list that it was given. */
function firstItemTaken(program: Program, parameter: Node): Node | undefined {
  return parameter.variable?.reads.find((read) => {
    const indexing = asIndexing(read.parent);
    const isEnd = indexing?.subject === read && [0, -1].includes(integerOf(indexing.index) ?? 1);
    return isEnd && !loopAround(read) && program.kinds.likely(read) !== 'dict';
  });
}

export const INDEXING: PythonMisconception[] = [
  {
    id: 'lists-start-at-one',
    sameAs: 15,
    belief: 'The first item of a list is at position 1.',
    feedback:
      'Positions start at 0, so `items[1]` is the second item and the last one is at `len(items) - 1`.',
    teacherNote: 'Describe an index as a distance from the start: the first item is no steps away.',
    harmful: true,
    example: 'def first_score(scores):\n    return scores[«1¦0»]',
    tests: 'assert first_score([8, 5, 9]) == 8',
    prediction: ['print([10, 20, 30][1])', '20', '10'],
    detect: (program) => countsFromOne(program, 'list'),
    usedRightly: (program) => usesPositionZero(program, 'list'),
    inject: (program) => startAtOne(program, 'list'),
  },
  {
    id: 'strings-start-at-one',
    sameAs: 66,
    belief: 'The first character of a string is at position 1.',
    feedback: 'Positions in a string start at 0, so the first letter of `word` is `word[0]`.',
    teacherNote:
      'Write a word in boxes and have students number them. Check whether they count lists the same way.',
    harmful: true,
    example: 'def initial(name):\n    return name[«1¦0»]',
    tests: "assert initial('Ada') == 'A'",
    prediction: ["print('cat'[1])", 'a', 'c'],
    detect: (program) => countsFromOne(program, 'str'),
    usedRightly: (program) => usesPositionZero(program, 'str'),
    inject: (program) => startAtOne(program, 'str'),
  },
  {
    id: 'last-position-is-the-length',
    belief: 'The last item of a list is at position `len(items)`.',
    feedback: 'Because positions start at 0, the last item is at `len(items) - 1`, or simply `-1`.',
    teacherNote: 'Ask for the length and the last position of a list with one item.',
    harmful: true,
    example: 'def last_score(scores):\n    return scores[len(scores)«¦ - 1»]',
    tests: 'assert last_score([8, 5, 9]) == 9',
    prediction: ['items = [4, 5, 6]\nprint(items[len(items)])', 'IndexError', '6'],
    detect: (program) =>
      collect(program.indexings, (indexing) => {
        const { node, subject, index } = indexing;
        if (isTarget(node) || !isLengthOf(index, subject)) return null;
        // A name for the length goes out of date if the list grows.
        const isStale = index.type === 'identifier' && isEverChanged(subject.variable);
        const report = isStale || program.kinds.likely(subject) === 'dict' ? suspect : clear;
        return report(node, () => [[shiftIndex(indexing, -1)]]);
      }),
    inject: (program) =>
      everywhere(
        collect(program.indexings, ({ subject, index }) => {
          const isLast =
            integerOf(index) === -1 || isLengthOf(asOperation(index, '-')?.left, subject);
          return isLast && replace(index, `len(${subject.text})`);
        }),
      ),
  },
  {
    id: 'every-list-has-a-first-item',
    belief: '`items[0]` and `items[-1]` work on any list, even an empty one.',
    feedback:
      'An empty list has no positions at all, so indexing it is an error. Check that it has items first.',
    teacherNote:
      'Make the empty list the first test that students write for any function that takes a list.',
    harmful: true,
    example:
      'def starts_low(scores):\n    if «¦len(scores) > 0 and »scores[0] < 5:\n        return True\n    return False',
    tests: 'assert starts_low([2, 9])\nassert not starts_low([])',
    prediction: ['items = []\nprint(items[0])', 'IndexError', 'None'],
    limits: 'It is found only with tests, and only where the item is used in a condition.',
    detect: (program) =>
      collect(
        program.functions.flatMap(({ parameters }) => parameters),
        (parameter) => {
          const first = firstItemTaken(program, parameter);
          if (!first) return null;
          const guard = (read: Node) => {
            const test = read.enclosing('comparison_operator');
            const isEnd = integerOf(asIndexing(read.parent)?.index) !== undefined;
            return isEnd && test && replace(test, `len(${read.text}) > 0 and ${test.text}`);
          };
          return suspect(first, () => [collect(parameter.variable?.reads ?? [], guard)]);
        },
      ),
    inject: (program) =>
      everywhere(
        collect(program.logic, ({ left, operator, right }) => {
          const tested = asBuiltinCall(asOperation(left, '>', '!=')?.left, 'len')?.args[0] ?? left;
          const isGuard = operator === 'and' && readsIn(tested.variable, right).length > 0;
          return isGuard && { start: left.start, end: right.start, text: '' };
        }),
      ),
  },
  {
    id: 'assigning-grows-a-list',
    belief: 'Assigning to a position past the end of a list makes the list longer.',
    feedback: 'Assignment only replaces an item that is already there. Use `append` to add one.',
    teacherNote:
      'Students bring this from dictionaries or JavaScript. Draw the list as boxes, and ask which box is being filled.',
    harmful: true,
    example:
      'squares = []\nfor side in range(3):\n    squares«[side] = side * side¦.append(side * side)»\nprint(squares)',
    prediction: ['items = []\nitems[0] = 7\nprint(items)', 'IndexError', '[7]'],
    detect: (program) =>
      collect(program.assignments, ({ node, left, right }) => {
        const subject = asIndexing(left)?.subject;
        const made = soleWrite(subject)?.value;
        if (!subject || made?.type !== 'list' || made.children.length > 0) return null;
        const mayGrow = subject.variable?.reads.some(
          (read) => read.start < node.start && read.parent?.type !== 'subscript',
        );
        const report = mayGrow || subject.variable?.reads.some(isAppended) ? suspect : clear;
        return report(node, () => [[replace(node, `${subject.text}.append(${right.text})`)]]);
      }),
    inject: (program) =>
      everywhere(
        collect(program.methodCalls('append'), ({ node, receiver, args: [item] }) => {
          const list = receiver?.text;
          return item && isDiscarded(node) && replace(node, `${list}[len(${list})] = ${item.text}`);
        }),
      ),
  },
  {
    id: 'slash-gives-a-whole-number',
    belief: 'Dividing whole numbers with `/` gives a whole number.',
    feedback:
      '`/` always gives a decimal, even for `4 / 2`. Use `//` when you need a whole number.',
    teacherNote: 'Print `6 / 2` beside `6 // 2`, then try each as a position in a list.',
    harmful: true,
    example: 'def middle(items):\n    return items[len(items) «/¦//» 2]',
    tests: 'assert middle([4, 5, 6]) == 5',
    prediction: ['print(6 / 2)', '3.0', '3'],
    detect(program) {
      const divisions = program.arithmetic.filter(({ operator }) => operator === '/');
      if (divisions.length === 0) return [];
      const positions = [
        ...program.indexings
          .filter(({ subject }) => isSequence(program.kinds.likely(subject)))
          .map(({ index }) => index),
        ...program.all('slice').flatMap(({ children }) => children),
        ...program.builtinCalls('range').flatMap(({ args }) => args),
      ];
      const needsWhole = new Set(positions.map(resolve));
      return divisions.map(({ node }) =>
        (needsWhole.has(node) ? clear : suspect)(node, () => [[replaceOperator(node, '//')]]),
      );
    },
    inject: (program) =>
      everywhere(
        collect(
          program.arithmetic,
          ({ node, operator }) => operator === '//' && replaceOperator(node, '/'),
        ),
      ),
  },
];

function isAppended({ parent }: Node): boolean {
  return parent?.type === 'attribute';
}
