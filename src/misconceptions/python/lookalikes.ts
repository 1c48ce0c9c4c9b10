// Beliefs that take one thing for another that looks like it.
import { replace } from '../../python/edits';
import { asBuiltinCall } from '../../python/shapes';
import { clear, collect, everywhere, suspect, type PythonMisconception } from './misconception';

export const INDEX_METHOD: PythonMisconception = {
  id: 'index-gives-the-item',
  belief: '`word.index(2)` gives the item at position 2.',
  feedback:
    '`index` goes the other way: it is given an item, and finds its position. For the item, write `word[2]`.',
  teacherNote: 'Run `word[2]` and then `word.index` of what that gives, and see the 2 come back.',
  harmful: true,
  example: 'def initial(word):\n    return word«.index(0)¦[0]»',
  tests: "assert initial('cat') == 'c'",
  prediction: ['print([7, 5, 0].index(0))', '2', '7'],
  limits: 'A list may well hold numbers, so with a list it is found only with tests.',
  detect: (program) =>
    collect(program.methodCalls('index'), ({ node, receiver, args: [place, ...others] }) => {
      if (!receiver || !place || others.length > 0 || program.kinds.of(place) !== 'int')
        return null;
      const report = program.kinds.of(receiver) === 'str' ? clear : suspect;
      return report(node, () => [[replace(node, `${receiver.text}[${place.text}]`)]]);
    }),
};

export const RANGES_AS_LISTS: PythonMisconception = {
  id: 'range-is-a-list',
  belief: '`range` makes a list, which can be printed, returned or added to like any other.',
  feedback:
    'A range only hands out its numbers when something asks for them. For a list, write `list(range(n))`.',
  teacherNote:
    'Print `range(3)` and then `list(range(3))`. Books on Python 2 show the first as a list.',
  harmful: true,
  example: 'def below(top):\n    return «range(top)¦list(range(top))»',
  tests: 'assert below(3) == [0, 1, 2]',
  prediction: ['print(range(3))', 'range(0, 3)', '[0, 1, 2]'],
  limits: 'It is found only with tests.',
  detect: (program) =>
    collect(program.builtinCalls('range'), ({ node }) => {
      const isLoopedOver = /^for_/.test(node.parent?.type ?? '');
      return !isLoopedOver && suspect(node, () => [[replace(node, `list(${node.text})`)]]);
    }),
  inject: (program) =>
    everywhere(
      collect(program.builtinCalls('list'), ({ node, args: [inner] }) => {
        return inner && asBuiltinCall(inner, 'range') && replace(node, inner.text);
      }),
    ),
};
