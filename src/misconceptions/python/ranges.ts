import { replace, shifted } from '../../python/edits';
import { readsIn, resolve } from '../../python/flow';
import { isSequence } from '../../python/kinds';
import type { Program } from '../../python/program';
import { asBuiltinCall, asIndexing, asOperation, integerOf } from '../../python/shapes';
import { sameCode, type Node } from '../../python/tree';
import { clear, collect, everywhere, suspect, type PythonMisconception } from './misconception';
import { isLengthOf, loopsOverRanges, rangesIn, withBounds } from './sequences';

/** `for i in range(len(x))` that reaches x only as `x[i - 1]`. */
function stepsBackFromIndex(program: Program): Set<Node> {
  const loops = loopsOverRanges(program).filter(({ loop, range }) => {
    if (range.start) return false;
    const indexings = collect(program.within(loop.body, 'subscript'), asIndexing).filter(
      ({ subject }) => isLengthOf(range.stop, subject),
    );
    const stepsBack = (index: Node) => {
      const difference = asOperation(index, '-');
      return sameCode(difference?.left, loop.target) && integerOf(difference?.right) === 1;
    };
    return indexings.length > 0 && indexings.every(({ index }) => stepsBack(index));
  });
  return new Set(loops.map(({ range }) => range.node));
}

/** Whether every list that it is known to be is an ordering of its own positions, such as `[2, 0, 1]`. */
function holdsOwnPositions(program: Program, over: Node): boolean {
  const [write] = over.variable?.writes ?? [];
  const lists = write?.kind === 'parameter' ? program.argumentsFor(write.name) : [over];
  const isOrdering = ({ type, children }: Node) =>
    type === 'list' &&
    children.every((_, position) => children.some((item) => integerOf(item) === position));
  return (
    lists.length > 0 &&
    lists.map(resolve).every((list) => list.children.length < 100 && isOrdering(list))
  );
}

export const RANGES: PythonMisconception[] = [
  {
    id: 'range-counts-from-one',
    sameAs: 1,
    belief: '`range` includes its end: `range(n)` counts from 1 up to and including `n`.',
    feedback:
      '`range` stops before its end, and `range(n)` starts at 0. To count from 1 to `n`, write `range(1, n + 1)`.',
    teacherNote:
      'Have students predict `list(range(3))`, then ask how many numbers it has and why the 3 is missing.',
    harmful: true,
    example:
      'def total_to(top):\n    total = 0\n    for step in range(«top¦1, top + 1»):\n        total += step\n    return total',
    tests: 'assert total_to(4) == 10',
    prediction: ['print(list(range(3)))', '[0, 1, 2]', '[1, 2, 3]'],
    limits:
      'Expecting `range(a, b)` to include `b` counts as the same belief. Most cases need tests.',
    detect(program) {
      const shown = stepsBackFromIndex(program);
      return rangesIn(program).map((range) => {
        const stop = shifted(range.stop, 1);
        const toEnd = [withBounds(range, range.start?.text, stop)];
        const repairs = () => (range.start ? [toEnd] : [[withBounds(range, '1', stop)], toEnd]);
        return (shown.has(range.node) ? clear : suspect)(range.node, repairs);
      });
    },
    inject: (program) =>
      everywhere(
        rangesIn(program).map((range) => {
          const start = integerOf(range.start) === 1 && !range.step ? undefined : range.start?.text;
          return withBounds(range, start, shifted(range.stop, -1));
        }),
      ),
  },
  {
    id: 'range-skips-zero',
    sameAs: 2,
    belief: '`range` with one number starts at 1 and stops before that number.',
    feedback: 'With one number, `range` starts at 0. To start at 1, say so: `range(1, n)`.',
    teacherNote:
      'These students know that the end is left out. Show that `range(n)` always has `n` numbers, so it must start at 0.',
    harmful: true,
    example:
      'def product_below(top):\n    product = 1\n    for factor in range(«¦1, »top):\n        product *= factor\n    return product',
    tests: 'assert product_below(5) == 24',
    prediction: ['print(list(range(5 - 1)))', '[0, 1, 2, 3]', '[1, 2, 3]'],
    limits: 'It is found only with tests.',
    detect: (program) =>
      rangesIn(program)
        .filter(({ start }) => !start)
        .map((range) => suspect(range.node, () => [[withBounds(range, '1', range.stop.text)]])),
    inject: (program) =>
      everywhere(
        rangesIn(program)
          .filter(({ start, step }) => integerOf(start) === 1 && !step)
          .map((range) => withBounds(range, undefined, range.stop.text)),
      ),
  },
  {
    id: 'for-counts-up-to-a-number',
    belief: 'A `for` loop can be given a number, and counts up to it.',
    feedback:
      'A `for` loop needs a collection to go through. Turn the number into one with `range`.',
    teacherNote: 'Read `for x in …` aloud as “for each x in”, and ask what is in the number 3.',
    harmful: true,
    example:
      "names = ['Ada', 'Bo']\nfor place in «len(names)¦range(len(names))»:\n    print(place, names[place])",
    prediction: ['for turn in 2:\n    print(turn)', 'TypeError', '0\n1'],
    detect: (program) =>
      program.forLoops
        .filter(({ over }) => program.kinds.of(over) === 'int')
        .map(({ over }) => clear(over, () => [[replace(over, `range(${over.text})`)]])),
    inject: (program) =>
      everywhere(
        loopsOverRanges(program)
          .filter(({ range }) => !range.start)
          .map(({ range }) => replace(range.node, range.stop.text)),
      ),
  },
  {
    id: 'range-takes-a-list',
    belief: '`range` can be given a list, and gives its positions.',
    feedback: '`range` takes numbers. For the positions of a list, write `range(len(items))`.',
    teacherNote:
      'Unpack `range(len(items))` from the inside: print the length, then the range of that length.',
    harmful: true,
    example:
      "names = ['Ada', 'Bo']\nfor place in range(«names¦len(names)»):\n    print(place, names[place])",
    prediction: ['print(list(range([7, 8])))', 'TypeError', '[0, 1]'],
    detect: (program) =>
      rangesIn(program)
        .filter(({ stop }) => isSequence(program.kinds.of(stop)) && stop.type === 'identifier')
        .filter(({ stop }) => !asBuiltinCall(resolve(stop), 'input'))
        .map(({ stop }) => clear(stop, () => [[replace(stop, `len(${stop.text})`)]])),
    inject: (program) =>
      everywhere(
        collect(rangesIn(program), ({ stop }) => {
          const [measured] = asBuiltinCall(stop, 'len')?.args ?? [];
          return measured && replace(stop, measured.text);
        }),
      ),
  },
  {
    id: 'for-gives-positions',
    belief: '`for i in items` makes `i` each position in the list.',
    feedback:
      'The loop variable is the item itself, so use it directly. For positions, loop over `range(len(items))`.',
    teacherNote:
      'Loop over a list of words and print the variable. With lists of small numbers, items and positions look alike.',
    harmful: true,
    example:
      'def total(prices):\n    paid = 0\n    for each in «prices¦range(len(prices))»:\n        paid += prices[each]\n    return paid',
    tests: 'assert total([5, 7]) == 12',
    prediction: ['for i in [7, 8]:\n    print(i)', '7\n8', '0\n1'],
    detect: (program) =>
      collect(program.forLoops, ({ target, over, body }) => {
        const uses = collect(readsIn(target.variable, body), ({ parent }) => asIndexing(parent));
        const own = uses.filter(({ subject }) => sameCode(subject, over));
        if (own.length === 0) return null;
        const repairs = () => [
          [replace(over, `range(len(${over.text}))`)],
          own.map(({ node }) => replace(node, target.text)),
        ];
        const isShown = isSequence(program.kinds.likely(over)) && !holdsOwnPositions(program, over);
        return (isShown ? clear : suspect)(over, repairs);
      }),
    inject: (program) =>
      everywhere(
        collect(loopsOverRanges(program), ({ range }) => {
          const [measured] = asBuiltinCall(resolve(range.stop), 'len')?.args ?? [];
          return measured && !integerOf(range.start) && replace(range.node, measured.text);
        }),
      ),
  },
  {
    id: 'slice-includes-its-end',
    belief: 'The slice `items[a:b]` includes the item at `b`.',
    feedback:
      'A slice stops just before its second number. To include position `b`, write `items[a:b + 1]`.',
    teacherNote: 'Number the gaps between items, not the items. A slice cuts at two gaps.',
    harmful: true,
    example: 'def up_to(word, last):\n    return word[:«last¦last + 1»]',
    tests: "assert up_to('python', 2) == 'pyt'",
    prediction: ["print('abcd'[0:2])", 'ab', 'abc'],
    limits: 'It is found only with tests.',
    detect: (program) =>
      sliceEnds(program).map((end) => suspect(end, () => [[replace(end, shifted(end, 1))]])),
    inject: (program) =>
      everywhere(sliceEnds(program).map((end) => replace(end, shifted(end, -1)))),
  },
];

function sliceEnds(program: Program): Node[] {
  return collect(program.all('slice'), ({ start, children, source }) => {
    const end = children.at(-1);
    return end && source.slice(start, end.start).split(':').length === 2 && end;
  });
}
