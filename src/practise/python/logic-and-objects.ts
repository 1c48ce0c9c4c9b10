import type { Templates } from './template';

/** Conditions, operators and classes. */
export const LOGIC_AND_OBJECTS: Templates = {
  'conditions-need-comparing-with-true': ({ a, b, w }) => [
    `won = ${b} > ${a}\nif won:\n    print('${w}')`,
    `${w}`,
    'SyntaxError',
  ],
  'booleans-are-returned-through-if': ({ a, b }) => [
    `def is_low(n):\n    return n < ${b}\n\nprint(is_low(${a}))`,
    'True',
    'SyntaxError',
  ],
  'booleans-are-returned-through-a-ternary': ({ a, c }) => [
    `won = ${a} < ${c}\nprint(won)`,
    'True',
    `${a} < ${c}`,
  ],
  'comparison-reaches-across-or': ({ a, b, c }) => [
    `n = ${c}\nif n == ${a} or ${b}:\n    print('yes')\nelse:\n    print('no')`,
    'yes',
    'no',
  ],
  'neither-is-written-with-or': ({ a, b }) => [
    `n = ${a}\nprint(n != ${a} or n != ${b})`,
    'True',
    'False',
  ],
  'true-needs-no-capital': ({ w }) => [`${w} = false\nprint(${w})`, 'NameError', 'false'],
  'each-case-needs-its-own-if': ({ a, b, c }) => [
    `n = ${c}\nif n > ${b}:\n    size = 'large'\nif n > ${a}:\n    size = 'medium'\nprint(size)`,
    'medium',
    'large',
  ],
  'repeated-call-runs-once': ({ a, b }) => [
    `cards = [${a}, ${b}]\nprint(cards.pop() == cards.pop())`,
    'False',
    'True',
  ],
  'and-runs-both-sides': ({ a, b, w }) => [
    `${a} > ${b} and print('${w}')\nprint('end')`,
    'end',
    `${w}\nend`,
  ],
  'or-runs-both-sides': ({ a, b, w }) => [
    `${a} < ${b} or print('${w}')\nprint('end')`,
    'end',
    `${w}\nend`,
  ],
  'less-than-includes-equal': ({ b }) => [`n = ${b}\nprint(n < ${b})`, 'False', 'True'],
  'is-compares-values': ({ a, b }) => [
    `x = [${a}, ${b}]\ny = [${a}, ${b}]\nprint(x is y)`,
    'False',
    'True',
  ],
  'plus-comes-before-divide': ({ a, b }) => [
    `print(${a * 2} + ${b * 2} / 2)`,
    `${a * 2 + b}.0`,
    `${a + b}.0`,
  ],
  'minus-comes-before-divide': ({ a, c }) => [
    `print(${c * 2} - ${a * 2} / 2)`,
    `${c * 2 - a}.0`,
    `${c - a}.0`,
  ],
  'plus-comes-before-times': ({ a, b }) => [
    `print(${b} + ${a} * 10)`,
    `${b + a * 10}`,
    `${(b + a) * 10}`,
  ],
  'caret-is-a-power': ({ b }) => [`print(${b} ^ 2)`, `${b ^ 2}`, `${b * b}`],
  'multiplying-needs-no-sign': ({ a, b }) => [
    `print(${a}(${b} + 1))`,
    'TypeError',
    `${a * (b + 1)}`,
  ],
  'init-makes-and-returns-the-object': ({ a }) => [
    `class Car:\n    def __init__(self):\n        self.seats = ${a}\n\nprint(Car().seats)`,
    `${a}`,
    'AttributeError',
  ],
  'init-returns-self': ({ a }) => [
    `class Car:\n    def __init__(self):\n        self.seats = ${a}\n        return self\n\nprint(Car().seats)`,
    'TypeError',
    `${a}`,
  ],
  'init-must-set-something': ({ a }) => [
    `class Dice:\n    def roll(self):\n        return ${a}\n\nprint(Dice().roll())`,
    `${a}`,
    'TypeError',
  ],
  'self-cannot-be-returned': ({ a }) => [
    `class Car:\n    seats = ${a}\n    def me(self):\n        return self\n\nprint(Car().me().seats)`,
    `${a}`,
    'SyntaxError',
  ],
  'attributes-need-no-self': ({ a }) => [
    `class Car:\n    def __init__(self):\n        seats = ${a}\n\nprint(Car().seats)`,
    'AttributeError',
    `${a}`,
  ],
  'methods-need-a-named-object': ({ w, W }) => [`print('${w}'.upper())`, `${W}`, 'SyntaxError'],
  'objects-need-a-variable-to-exist': ({ w }) => [
    `class Sign:\n    def __init__(self):\n        print('${w}')\n\nSign()\nprint('end')`,
    `${w}\nend`,
    'end',
  ],
  'nested-calls-run-outside-in': ({ a, b }) => [
    `def triple(n):\n    return n * 3\n\ndef more(n):\n    return n + ${a}\n\nprint(triple(more(${b})))`,
    `${(a + b) * 3}`,
    `${b * 3 + a}`,
  ],
  'chains-run-right-to-left': ({ w, W }) => [`print('${w}'.upper().lower())`, `${w}`, `${W}`],
  'elif-picks-the-best-fit': ({ a, b, c }) => [
    `size = ${c}\nif size > ${a}:\n    print('big')\nelif size > ${b}:\n    print('huge')`,
    'big',
    'huge',
  ],
  'a-value-equals-its-type': ({ w }) => [`print('${w}' == str)`, 'False', 'True'],
  'a-check-guards-from-anywhere': ({ a, c }) => [
    `n = 0\nprint(${c} / n > ${a} and n != 0)`,
    'ZeroDivisionError',
    'False',
  ],
};
