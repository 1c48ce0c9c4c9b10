import type { Templates } from './template';

/** Ranges, positions, collections and loops. */
export const LISTS_AND_LOOPS: Templates = {
  'range-counts-from-one': ({ b }) => [`print(max(range(${b})))`, `${b - 1}`, `${b}`],
  'range-skips-zero': ({ b }) => [`print(len(range(${b} - 1)))`, `${b - 1}`, `${b - 2}`],
  'for-counts-up-to-a-number': ({ b }) => [
    `n = 0\nfor turn in ${b}:\n    n += 1\nprint(n)`,
    'TypeError',
    `${b}`,
  ],
  'range-takes-a-list': ({ a, b, c }) => [
    `print(len(range([${a}, ${b}, ${c}])))`,
    'TypeError',
    '3',
  ],
  'for-gives-positions': ({ b, c }) => [
    `for i in [${b}, ${c}]:\n    print(i)`,
    `${b}\n${c}`,
    '0\n1',
  ],
  'slice-includes-its-end': ({ w }) => [
    `print('${w}'[1:3])`,
    `${w.slice(1, 3)}`,
    `${w.slice(1, 4)}`,
  ],
  'lists-start-at-one': ({ a, b, c }) => [
    `items = [${b}, ${a}, ${c}]\nprint(items[2])`,
    `${c}`,
    `${a}`,
  ],
  'strings-start-at-one': ({ w }) => [`print('${w}'[2])`, `${w[2]}`, `${w[1]}`],
  'last-position-is-the-length': ({ a, b, c }) => [
    `items = [${a}, ${b}, ${c}]\nprint(items[3])`,
    'IndexError',
    `${c}`,
  ],
  'every-list-has-a-first-item': ({ b }) => [
    `items = [${b}]\nitems.pop()\nprint(items[0])`,
    'IndexError',
    'None',
  ],
  'assigning-grows-a-list': ({ a, b }) => [
    `items = [${a}]\nitems[1] = ${b}\nprint(items)`,
    'IndexError',
    `[${a}, ${b}]`,
  ],
  'slash-gives-a-whole-number': ({ a, b }) => [`print(${a * b} / ${a})`, `${b}.0`, `${b}`],
  'sorted-sorts-in-place': ({ a, c }) => [
    `items = [${c}, ${a}]\nsorted(items)\nprint(items)`,
    `[${c}, ${a}]`,
    `[${a}, ${c}]`,
  ],
  'reversed-reverses-in-place': ({ a, c }) => [
    `items = [${a}, ${c}]\nreversed(items)\nprint(items)`,
    `[${a}, ${c}]`,
    `[${c}, ${a}]`,
  ],
  'reverse-gives-the-list': ({ a, b }) => [
    `items = [${a}, ${b}]\nother = items.reverse()\nprint(other)`,
    'None',
    `[${b}, ${a}]`,
  ],
  'sort-gives-the-list': ({ a, c }) => [
    `items = [${c}, ${a}]\nprint(items.sort())`,
    'None',
    `[${a}, ${c}]`,
  ],
  'append-gives-the-list': ({ a, b }) => [
    `items = [${a}]\nprint(items.append(${b}))`,
    'None',
    `[${a}, ${b}]`,
  ],
  'pop-takes-a-value': ({ b, c }) => [
    `items = [1, ${b}, ${c}]\nitems.pop(1)\nprint(items)`,
    `[1, ${c}]`,
    `[${b}, ${c}]`,
  ],
  'remove-takes-a-position': ({ b, c }) => [
    `items = [${b}, ${c}, 1]\nitems.remove(1)\nprint(items)`,
    `[${b}, ${c}]`,
    `[${b}, 1]`,
  ],
  'remove-takes-out-every-copy': ({ a, b }) => [
    `items = [${a}, ${b}, ${a}]\nitems.remove(${a})\nprint(items)`,
    `[${b}, ${a}]`,
    `[${b}]`,
  ],
  'list-can-change-while-looping': ({ a, b }) => [
    `items = [${a}, ${b}]\nfor item in items:\n    items.remove(item)\nprint(items)`,
    `[${b}]`,
    '[]',
  ],
  'plus-adds-one-item': ({ w }) => [
    `items = []\nitems += '${w}'\nprint(len(items))`,
    `${w.length}`,
    '1',
  ],
  'brackets-make-a-tuple': ({ b }) => [`t = (${b})\nprint(t + t)`, `${b * 2}`, `(${b}, ${b})`],
  'empty-list-equals-empty-tuple': ({ b }) => [
    `items = [${b}]\nitems.pop()\nprint(items == ())`,
    'False',
    'True',
  ],
  'sets-keep-their-order': ({ a, b }) => [
    `print(list(set([${b}, ${a}, 1])))`,
    `[1, ${a}, ${b}]`,
    `[${b}, ${a}, 1]`,
  ],
  'repeating-a-list-copies-its-rows': ({ a, b }) => [
    `rows = [[${a}]] * 2\nrows[0][0] = ${b}\nprint(rows[1][0])`,
    `${b}`,
    `${a}`,
  ],
  'assignment-copies-a-list': ({ a, b }) => [
    `old = [${a}]\nnew = old\nnew[0] = ${b}\nprint(old)`,
    `[${b}]`,
    `[${a}]`,
  ],
  'assignment-copies-an-object': ({ a, b, w }) => [
    `old = {'${w}': ${a}}\nnew = old\nnew['${w}'] = ${b}\nprint(old['${w}'])`,
    `${b}`,
    `${a}`,
  ],
  'default-list-is-made-afresh': ({ a, b }) => [
    `def keep(n, kept=[]):\n    kept.append(n)\n    return kept\n\nkeep(${a})\nprint(keep(${b}))`,
    `[${a}, ${b}]`,
    `[${b}]`,
  ],
  'linking-keeps-the-rest-of-the-list': ({ a, b }) => [
    `head = {'next': {'value': ${a}, 'next': None}}\nhead['next'] = {'value': ${b}, 'next': None}\nprint(head['next']['next'] is None)`,
    'True',
    'False',
  ],
  'return-waits-for-the-loop': ({ a, b }) => [
    `def add_up(items):\n    n = 0\n    for item in items:\n        n += item\n        return n\n\nprint(add_up([${a}, ${b}]))`,
    `${a}`,
    `${a + b}`,
  ],
  'starting-value-runs-once': ({ a, b }) => [
    `for n in [${a}, ${b}]:\n    total = 0\n    total += n\nprint(total)`,
    `${b}`,
    `${a + b}`,
  ],
  'while-runs-once': ({ a, c }) => [
    `n = ${a}\nwhile n < ${c}:\n    n += 1\nprint(n)`,
    `${c}`,
    `${a + 1}`,
  ],
  'if-repeats': ({ a, c }) => [`n = ${a}\nif n < ${c}:\n    n += 1\nprint(n)`, `${a + 1}`, `${c}`],
  'totals-start-at-zero-by-themselves': ({ a, b }) => [
    `for n in [${a}, ${b}]:\n    total += n\nprint(total)`,
    'NameError',
    `${a + b}`,
  ],
  'loop-variable-needs-a-starting-value': ({ a, b }) => [
    `for n in [${a}, ${b}]:\n    print(n)`,
    `${a}\n${b}`,
    'NameError',
  ],
  'loop-variable-has-its-own-scope': ({ a, b, c }) => [
    `n = ${c}\nfor n in [${a}, ${b}]:\n    pass\nprint(n)`,
    `${b}`,
    `${c}`,
  ],
  'loop-variable-vanishes': ({ a, b }) => [
    `for n in [${a}, ${b}]:\n    pass\nprint(n)`,
    `${b}`,
    'NameError',
  ],
  'loops-need-a-hand-kept-counter': ({ w }) => [
    `for n, word in enumerate(['${w}']):\n    print(n, word)`,
    `0 ${w}`,
    'NameError',
  ],
  'changing-the-loop-variable-steers-the-loop': ({ b, c }) => [
    `turns = 0\nfor n in range(${b}):\n    turns += 1\n    n += ${c}\nprint(turns)`,
    `${b}`,
    '1',
  ],
  'assigning-the-loop-variable-changes-the-list': ({ a, b }) => [
    `items = [${a}, ${b}]\nfor item in items:\n    item = 0\nprint(items)`,
    `[${a}, ${b}]`,
    '[0, 0]',
  ],
  'range-is-a-list': ({ b }) => [
    `print(range(${b}, ${b + 3}))`,
    `range(${b}, ${b + 3})`,
    `[${b}, ${b + 1}, ${b + 2}]`,
  ],
  'index-gives-the-item': ({ b, c }) => [`print([${c}, ${b}, 0].index(0))`, '2', `${c}`],
  'products-start-at-zero': ({ a, b }) => [
    `result = 0\nfor n in [${a}, ${b}]:\n    result *= n\nprint(result)`,
    '0',
    `${a * b}`,
  ],
  'any-step-ends-a-while': ({ b }) => [
    `n = ${b}\nwhile ${b - 2} < n < ${b + 3}:\n    print(n)\n    n += 1`,
    `${b}\n${b + 1}\n${b + 2}`,
    `${b}\n${b - 1}`,
  ],
  'zero-to-n-is-n-turns': ({ a }) => [
    `done = 0\nrow = ''\nwhile done <= ${a}:\n    row += 'o'\n    done += 1\nprint(row)`,
    'o'.repeat(a + 1),
    'o'.repeat(a),
  ],
};
