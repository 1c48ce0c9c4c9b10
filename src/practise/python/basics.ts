import type { Templates } from './template';

/** Syntax, variables, strings, types and functions. */
export const BASICS: Templates = {
  'single-equals-compares': ({ a, w }) => [
    `n = ${a}\nif n = ${a}:\n    print('${w}')`,
    'SyntaxError',
    `${w}`,
  ],
  'colon-assigns': ({ b }) => [`score: ${b}\nprint(score)`, 'NameError', `${b}`],
  'plus-plus-adds-one': ({ b }) => [`lives = ${b}\n++lives\nprint(lives)`, `${b}`, `${b + 1}`],
  'else-takes-a-condition': ({ a, c }) => [
    `n = ${a}\nif n > ${c}:\n    print('high')\nelse n <= ${c}:\n    print('low')`,
    'SyntaxError',
    'low',
  ],
  'comparison-signs-go-either-way': ({ a, b }) => [`print(${a} =< ${b})`, 'SyntaxError', 'True'],
  'logic-uses-symbols': ({ a, b, c }) => [
    `print(${a} < ${b} && ${b} < ${c})`,
    'SyntaxError',
    'True',
  ],
  'keywords-can-be-names': ({ c }) => [`pass = ${c}\nprint(pass)`, 'SyntaxError', `${c}`],
  'names-are-one-letter': ({ b, w }) => [`${w} = ${b}\nprint(${w})`, `${b}`, 'SyntaxError'],
  'quoted-names-give-their-value': ({ b, w }) => [`${w} = ${b}\nprint('${w}')`, `${w}`, `${b}`],
  'braces-work-in-any-string': ({ b }) => [
    `n = ${b}\nprint('Level {n}')`,
    'Level {n}',
    `Level ${b}`,
  ],
  'variables-follow-their-formula': ({ a, b }) => [
    `side = ${a}\nedge = side * 4\nside = ${b}\nprint(edge)`,
    `${a * 4}`,
    `${b * 4}`,
  ],
  'expression-updates-its-variable': ({ a, b }) => [
    `coins = ${b}\ncoins + ${a}\nprint(coins)`,
    `${b}`,
    `${a + b}`,
  ],
  'double-equals-assigns': ({ a, b }) => [
    `level = ${a}\nlevel == ${b}\nprint(level)`,
    `${a}`,
    `${b}`,
  ],
  'equals-plus-adds': ({ a, b }) => [
    `coins = ${b}\ncoins =+ ${a}\nprint(coins)`,
    `${a}`,
    `${a + b}`,
  ],
  'two-assignments-swap': ({ a, b }) => [
    `x = ${a}\ny = ${b}\nx = y\ny = x\nprint(y)`,
    `${b}`,
    `${a}`,
  ],
  'upper-changes-the-string': ({ w, W }) => [
    `text = '${w}'\ntext.upper()\nprint(text)`,
    `${w}`,
    `${W}`,
  ],
  'lower-changes-the-string': ({ w, W }) => [
    `text = '${W}'\ntext.lower()\nprint(text)`,
    `${W}`,
    `${w}`,
  ],
  'replace-changes-the-string': ({ a, b, w }) => [
    `text = '${w}${a}'\ntext.replace('${a}', '${b}')\nprint(text)`,
    `${w}${a}`,
    `${w}${b}`,
  ],
  'strip-changes-the-string': ({ w }) => [
    `text = ' ${w} '\ntext.strip()\nprint(len(text))`,
    `${w.length + 2}`,
    `${w.length}`,
  ],
  'split-changes-the-string': ({ w }) => [
    `text = '${w} club'\ntext.split()\nprint(text[0])`,
    `${w[0]}`,
    `${w}`,
  ],
  'tidying-changes-the-string': ({ w, W }) => [
    `text = '${w}'\ntext.capitalize()\nprint(text)`,
    `${w}`,
    `${W[0]}${w.slice(1)}`,
  ],
  'characters-can-be-assigned': ({ w }) => [
    `text = '${w}'\ntext[0] = 'z'\nprint(text)`,
    'TypeError',
    `z${w.slice(1)}`,
  ],
  'int-changes-its-argument': ({ b }) => [
    `n = '${b}'\nint(n)\nprint(n + n)`,
    `${b}${b}`,
    `${b * 2}`,
  ],
  'round-changes-its-argument': ({ a, c }) => [
    `mass = ${a}.${c}\nround(mass)\nprint(mass)`,
    `${a}.${c}`,
    `${a + 1}`,
  ],
  'values-need-converting-to-their-own-type': ({ a, b }) => [
    `n = ${a} * ${b}\nprint(type(n) == int)`,
    'True',
    'False',
  ],
  'input-gives-a-number': ({ b }) => [
    `n = '${b}'  # what input() gives for ${b}\nprint(n + n)`,
    `${b}${b}`,
    `${b * 2}`,
  ],
  'plus-joins-text-and-numbers': ({ b, w }) => [`print('${w}' + ${b})`, 'TypeError', `${w}${b}`],
  'calls-need-no-brackets': ({ a, b }) => [
    `items = [${a}, ${b}]\nitems.reverse\nprint(items)`,
    `[${a}, ${b}]`,
    `[${b}, ${a}]`,
  ],
  'calls-use-square-brackets': ({ a, b }) => [`print(max[${a}, ${b}])`, 'TypeError', `${b}`],
  'functions-need-no-def': ({ a }) => [
    `triple(n):\n    return n * 3\n\nprint(triple(${a}))`,
    'SyntaxError',
    `${a * 3}`,
  ],
  'length-is-a-method': ({ w }) => [`print('${w}'.len())`, 'AttributeError', `${w.length}`],
  'print-gives-the-value-back': ({ b }) => [
    `def twice(n):\n    print(n * 2)\n\nx = twice(${b})\nprint(x)`,
    `${b * 2}\nNone`,
    `${b * 2}\n${b * 2}`,
  ],
  'code-after-return-still-runs': ({ a, b }) => [
    `def pick():\n    return ${a}\n    print(${b})\n\nprint(pick())`,
    `${a}`,
    `${b}\n${a}`,
  ],
  'return-waits-for-a-later-test': ({ a, b, c }) => [
    `def fare(age):\n    return ${c}\n    if age < 12:\n        return ${a}\n\nprint(fare(${b}))`,
    `${c}`,
    `${a}`,
  ],
  'return-needs-brackets': ({ a, b }) => [
    `def more(n):\n    return n + ${a}\n\nprint(more(${b}))`,
    `${a + b}`,
    'SyntaxError',
  ],
  'returns-pass-up-by-themselves': ({ a }) => [
    `def roll():\n    return ${a}\n\ndef play():\n    roll()\n\nprint(play())`,
    'None',
    `${a}`,
  ],
  'each-returned-value-needs-its-own-call': ({ a, b }) => [
    `def size():\n    return ${a}, ${b}\n\nprint(size())`,
    `(${a}, ${b})`,
    `${a}`,
  ],
  'function-changes-the-variable-passed': ({ a, b }) => [
    `def grow(n):\n    n = n + ${a}\n\nsize = ${b}\ngrow(size)\nprint(size)`,
    `${b}`,
    `${a + b}`,
  ],
  'return-value-lands-in-result': ({ a, b }) => [
    `def more(n):\n    return n + ${a}\n\nmore(${b})\nprint(result)`,
    'NameError',
    `${a + b}`,
  ],
  'locals-are-visible-outside': ({ a }) => [
    `def start():\n    level = ${a}\n\nstart()\nprint(level)`,
    'NameError',
    `${a}`,
  ],
  'functions-can-update-globals-freely': ({ a, c }) => [
    `coins = ${a}\ndef win():\n    coins = ${c}\n\nwin()\nprint(coins)`,
    `${a}`,
    `${c}`,
  ],
  'parameters-need-a-value-inside': ({ w }) => [
    `def say(text):\n    print(text)\n\nsay('${w}')`,
    `${w}`,
    'NameError',
  ],
  'recursion-moves-on-by-itself': ({ a, w }) => [
    `def down(n):\n    if n == 0:\n        return '${w}'\n    return down(n)\n\nprint(down(${a}))`,
    'RecursionError',
    `${w}`,
  ],
  'base-case-needs-an-else': ({ b }) => [
    `def add(n):\n    if n == 0:\n        return 0\n    return ${b} + add(n - 1)\n\nprint(add(2))`,
    `${b * 2}`,
    'SyntaxError',
  ],
  'comparisons-share-a-subject': ({ a, b, c }) => [
    `n = ${b}\nprint(n > ${a} and < ${c})`,
    'SyntaxError',
    'True',
  ],
  'names-in-a-sentence-are-filled-in': ({ w }) => [
    `word = '${w}'\nprint('I like word')`,
    'I like word',
    `I like ${w}`,
  ],
  'minus-takes-text-away': ({ w }) => [`print('${w}z' - 'z')`, 'TypeError', w],
  'numbers-have-a-length': ({ a, c }) => [`print(len(${a}${c}))`, 'TypeError', '2'],
  'recursion-stops-by-itself': ({ a }) => [
    `def total(n):\n    return n + total(n - 1)\n\nprint(total(${a + 1}))`,
    'RecursionError',
    `${((a + 1) * (a + 2)) / 2}`,
  ],
};
