import type { Ending, ValueAtError } from '../../ports/python-runner';

type Raised = Extract<Ending, { kind: 'raised' }>;
type Wording = (parts: string[], values: ValueAtError[]) => string;

const KINDS = new Map([
  ['int', 'a whole number'],
  ['float', 'a decimal number'],
  ['str', 'text'],
  ['bool', 'True or False'],
  ['list', 'a list'],
  ['tuple', 'a tuple'],
  ['dict', 'a dictionary'],
  ['set', 'a set'],
  ['range', 'a range'],
  ['NoneType', 'None'],
  ['function', 'a function'],
  ['method', 'a method'],
  ['builtin_function_or_method', 'a function'],
  ['type', 'a type'],
]);
const kind = (type = '') => KINDS.get(type) ?? `a value of type ${type}`;

function positions(values: ValueAtError[]): string {
  const length = values.find((one) => one.length !== undefined)?.length;
  if (length === undefined) return '';
  return length === 0 ? ' It is empty.' : ` Its positions go from 0 to ${length - 1}.`;
}

const WORDINGS: [RegExp, Wording][] = [
  [/^IndexError: pop from empty/, () => 'takes an item from a list that is empty.'],
  [/^IndexError/, (_, values) => `asks for a position that is not there.${positions(values)}`],
  [/^KeyError: (.*)/, ([key]) => `looks up the key \`${key}\`, which is not there.`],
  [/^ZeroDivisionError/, () => 'divides by zero.'],
  [
    /^NameError: name '(\w+)'/,
    ([name]) =>
      `uses \`${name}\`, but nothing has that name yet. Check the spelling, or put text in quotes.`,
  ],
  [
    /^UnboundLocalError: .*?'(\w+)'/,
    ([name]) => `uses \`${name}\` before this function has given it a value.`,
  ],
  [
    /^RecursionError/,
    () => 'calls the function again and again, and never reaches a case that stops it.',
  ],
  [/^EOFError/, () => 'asks for more input than this test types in.'],
  [
    /^AttributeError: '(\w+)' object has no attribute '(\w+)'/,
    ([type, name]) => `asks ${kind(type)} for \`.${name}\`, which it does not have.`,
  ],
  [
    /^AttributeError: module '(\w+)' has no attribute '(\w+)'/,
    ([module, name]) => `asks \`${module}\` for \`${name}\`, which it does not have.`,
  ],
  [
    /^ValueError: invalid literal for int.*?: (.*)/,
    ([text]) => `tries to turn \`${text}\` into a whole number, and it is not one.`,
  ],
  [
    /^ValueError: could not convert string to float: (.*)/,
    ([text]) => `tries to turn \`${text}\` into a number, and it is not one.`,
  ],
  [
    /^ValueError: .*(not in (list|tuple)|substring not found)/,
    () => 'looks for an item that is not there.',
  ],
  [
    /^ValueError: (\w+)\(\) .*empty/,
    ([name]) => `asks for the \`${name}\` of something that is empty.`,
  ],
  [
    /^ValueError: (too many|not enough) values to unpack/,
    ([amount]) => `has ${amount} values for the names on its left.`,
  ],
  [
    /^TypeError: can only concatenate (\w+) \(not "(\w+)"\)/,
    ([left, right]) =>
      `joins ${kind(left)} to ${kind(right)}. Both sides of \`+\` must be the same kind.`,
  ],
  [
    /^TypeError: unsupported operand type\(s\) for (\S+).*: '(\w+)' and '(\w+)'/,
    ([sign, left, right]) =>
      `uses \`${sign}\` on ${kind(left)} and ${kind(right)}, which Python cannot do.`,
  ],
  [
    /^TypeError: '(\S+)' not supported between instances of '(\w+)' and '(\w+)'/,
    ([sign, left, right]) =>
      `compares ${kind(left)} with ${kind(right)} using \`${sign}\`, which Python cannot do.`,
  ],
  [
    /^TypeError: can't multiply sequence by non-int of type '(\w+)'/,
    ([type]) =>
      `multiplies text or a list by ${kind(type)}. It can only be repeated a whole number of times.`,
  ],
  [
    /^TypeError: not all arguments converted/,
    () => 'uses `%` on text, where it does not give a remainder.',
  ],
  [
    /^TypeError: object of type '(\w+)' has no len/,
    ([type]) => `asks for the length of ${kind(type)}, which has none.`,
  ],
  [
    /^TypeError: '(\w+)' object is not subscriptable/,
    ([type]) => `puts square brackets after ${kind(type)}, which has no items to pick from.`,
  ],
  [
    /^TypeError: '(\w+)' object is not callable/,
    ([type]) => `puts round brackets after ${kind(type)}, as if it were a function.`,
  ],
  [
    /^TypeError: (?:argument of type )?'(\w+)' (?:object )?is not (?:a container or )?iterable/,
    ([type]) => `goes through the items of ${kind(type)}, which has none.`,
  ],
  [
    /^TypeError: '(\w+)' object does(?: not|n't) support item/,
    ([type]) => `tries to change part of ${kind(type)}, which cannot be changed.`,
  ],
  [
    /^TypeError: '(\w+)' object cannot be interpreted as an integer/,
    ([type]) => `gives ${kind(type)} where a whole number is needed.`,
  ],
  [/^TypeError: \w+ indices must be/, () => 'uses a position that is not a whole number.'],
  [
    /^TypeError: (?:\S*\.)?(\w+)\(\) missing (\d+) required/,
    ([name, count]) => `calls \`${name}\` with ${count} too few values in its brackets.`,
  ],
  [
    /^TypeError: (?:\S*\.)?(\w+)(?:\(\))? (?:takes|expected) /,
    ([name]) => `calls \`${name}\` with the wrong number of values in its brackets.`,
  ],
  [
    /^TypeError: (\w+)\(\) argument.* not '?(\w+)/,
    ([name, type]) => `gives \`${name}\` ${kind(type)}, which it cannot use.`,
  ],
  [
    /^RuntimeError: \w+ changed size/,
    () => 'goes through something whose size has changed on the way.',
  ],
  [/^FileNotFoundError/, () => 'opens a file that is not here.'],
  [/^AssertionError/, () => 'has an `assert` that is not true.'],
  [/^SyntaxError: unterminated/, () => 'opens a quote that is never closed.'],
  [
    /^SyntaxError: '(.)' was never closed/,
    ([bracket]) => `opens a \`${bracket}\` that is never closed.`,
  ],
  [
    /^SyntaxError: (?:unmatched|closing parenthesis) '(.)'/,
    ([bracket]) => `has a \`${bracket}\` with no partner before it.`,
  ],
  [/^SyntaxError: expected '(.)'/, ([sign]) => `needs a \`${sign}\`.`],
  [
    /^SyntaxError: '(\w+)' (?:outside|not properly in) (\w+)/,
    ([word, home]) => `has \`${word}\` outside any ${home}. Check its indentation.`,
  ],
  [
    /^SyntaxError: .*forgot a comma/,
    () => 'has two things side by side with no comma or sign between them.',
  ],
  [
    /^SyntaxError: (?:cannot assign|.*Maybe you meant '==')/,
    () => 'uses `=`, which stores a value, where nothing can be stored. To compare, use `==`.',
  ],
  [/^(?:Indentation|Tab)Error/, () => 'is not indented in line with the code around it.'],
  [
    /^SyntaxError/,
    () => 'is not written in a way that Python can read. Check its brackets, quotes and signs.',
  ],
];

/** What the tests ran into before they reached any line of the program. */
const OF_TESTS: [RegExp, Wording][] = [
  [
    /^(?:NameError: name|ImportError: cannot import name|AttributeError: module .* attribute) '(\w+)'/,
    ([name]) => `The tests use \`${name}\`, but the program has nothing with exactly that name.`,
  ],
  [
    /^TypeError: (\w+)\(\) (?:missing|takes) /,
    ([name]) =>
      `The tests give \`${name}\` a different number of values than its \`def\` line takes.`,
  ],
];

function worded(table: [RegExp, Wording][], { error, values = [] }: Raised): string | undefined {
  const [pattern, wording] = table.find(([one]) => one.test(error)) ?? [];
  return wording?.(pattern?.exec(error)?.slice(1) ?? [], values);
}

/** An error in plain words, with the values involved. Python's own words follow, to be looked up. */
export function explainError(ending: Raised): string {
  const { line, error, values = [] } = ending;
  const plain = worded(line === undefined ? OF_TESTS : WORDINGS, ending);
  const where = line === undefined ? '' : ` on line ${line}`;
  const held = values
    .filter(({ code, value }) => code !== value)
    .map(({ code, value }) => `\`${code}\` is \`${value}\``);
  const here = held.length > 0 ? ` Here ${held.join(' and ')}.` : '';
  if (!plain) return `Python stopped${where} with ${error}${here && `.${here}`}`;
  return `${line === undefined ? '' : `Line ${line} `}${plain}${here} Python says: ${error}`;
}
