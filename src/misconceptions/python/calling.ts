import {
  BUILTIN_FUNCTIONS,
  FUNCTION_MODULES,
  isKnownMethod,
  KEYWORDS,
  MODULE_CONSTANTS,
} from '../../python/builtins';
import { replace, type Edit } from '../../python/edits';
import { editsIn, outermost, type Line } from '../../python/lines';
import type { Program } from '../../python/program';
import { asOperation, isDiscarded, type Call } from '../../python/shapes';
import type { Node } from '../../python/tree';
import { isTried } from './lost-results';
import {
  clear,
  collect,
  everywhere,
  suspect,
  type Mend,
  type PythonMisconception,
} from './misconception';

/** Whether a name or an attribute is certainly a function. */
function isFunction(program: Program, node: Node): boolean {
  if (node.type === 'identifier') {
    if (node.field === 'attribute' || node.field === 'name') return false;
    if (!node.variable) return BUILTIN_FUNCTIONS.has(node.text);
    // A decorator may have made it into something else.
    const definition = program.functionNamed(node);
    return !!definition && definition.node.parent?.type !== 'decorated_definition';
  }
  const [receiver, attribute] = node.children;
  if (node.type !== 'attribute' || !receiver || !attribute) return false;
  const name = attribute.text;
  if (FUNCTION_MODULES.has(receiver.text) && receiver.variable?.writes[0]?.kind === 'import') {
    return /^[a-z]/.test(name) && !MODULE_CONSTANTS.has(name) && name !== 'error';
  }
  const isOfValue = receiver.text !== 'self' && !BUILTIN_FUNCTIONS.has(receiver.text);
  const isCommonField =
    ['title', 'format', 'center', 'upper', 'lower'].includes(name) && !program.kinds.of(receiver);
  return (
    isOfValue &&
    !isCommonField &&
    isKnownMethod(name) &&
    program.isBuiltinMethod({ receiver, name })
  );
}

const TYPE_NAMES = /^(int|float|str|bool|list|tuple|dict|set|frozenset|type|object|bytes|complex)$/;

/** Whether a function stands where only its result would make sense. */
function standsForItsResult(program: Program, node: Node): boolean {
  const { parent, field } = node.wrapped;
  if (!parent || field === 'function') return false;
  // A bare `next` is `continue` in R and Ruby, and not a call.
  if (isDiscarded(node)) return node.text !== 'next' && !isTried(node);
  if (TYPE_NAMES.test(node.text) && parent.type !== 'assignment') return false;
  if (field === 'condition' || parent.type === 'binary_operator') return true;
  if (parent.type === 'comparison_operator') return !parent.operator.startsWith('is');
  if (parent.type === 'for_statement') return field === 'right';
  if (parent.type === 'argument_list') return parent.parent?.children[0]?.text === 'print';
  // Returning an inner function is how a closure is made.
  if (parent.type === 'return_statement') return !program.functionNamed(node);
  const holder = field === 'right' ? asOperation(parent, '=', '+=')?.left.variable : undefined;
  const isUsedAsFunction = (read: Node) =>
    read.field === 'function' || read.parent?.type === 'keyword_argument';
  const isChoice =
    !!holder &&
    holder.writes.length > 1 &&
    node.type === 'identifier' &&
    TYPE_NAMES.test(node.text);
  return !!holder?.reads.length && !isChoice && !holder.reads.some(isUsedAsFunction);
}

const LONGEST_ARGUMENTS = 200;

/** `len items` and `items.append 3`. Python 2's `print` is not this. */
function withoutBrackets(lines: Line[]): Mend[] {
  const defined = new Set(collect(lines, ({ text }) => /^def\s+(\w+)/.exec(text)?.[1] || null));
  return collect(lines, (line) => {
    const edits: Edit[] = [];
    for (const match of line.text.matchAll(/(\.?)\b([A-Za-z_]\w*) +(?=([A-Za-z_]\w*|\d|"))/g)) {
      const [whole, dot, name = '', next = ''] = match;
      const isCallable = dot ? true : BUILTIN_FUNCTIONS.has(name) || defined.has(name);
      if (
        !isCallable ||
        name === 'print' ||
        KEYWORDS.has(next) ||
        /^(from|import|type) /.test(line.text)
      )
        continue;
      const from = match.index + whole.length;
      const rest = outermost(line.text.slice(from, from + LONGEST_ARGUMENTS));
      const length = rest.search(
        /\s*(?:[<>=!]=|[<>]|:|\b(?:and|or|if|else|for|in)\b|(?<![([{]\s*)[)\]}]|$)/,
      );
      const start = line.start + match.index + whole.trimEnd().length;
      const end = line.start + from + length;
      edits.push({ start, end: line.start + from, text: '(' }, { start: end, end, text: ')' });
    }
    return edits.length > 0 && { at: line, edits };
  });
}

function bracketsOf({ node, callee }: Call, open: string, close: string): Edit[] {
  const from = node.children.at(-1)?.start ?? callee.end;
  return [
    replace({ start: from, end: from + 1 }, open),
    replace({ start: node.end - 1, end: node.end }, close),
  ];
}

export const CALLING: PythonMisconception[] = [
  {
    id: 'calls-need-no-brackets',
    sameAs: 21,
    belief: 'A function runs when its name is written, without brackets.',
    feedback: 'The name alone is the function itself. It is the round brackets that run it.',
    teacherNote: 'Print a function with and without brackets: the recipe, and the cake.',
    harmful: true,
    example: 'marks = [7, 2, 5]\nmarks.sort«¦()»\nprint(marks)',
    prediction: ['marks = [2, 1]\nmarks.sort\nprint(marks)', '[2, 1]', '[1, 2]'],
    mend: withoutBrackets,
    detect(program) {
      const candidates = [...program.all('identifier'), ...program.all('attribute')].filter(
        (node) => node.field !== 'function' && node.field !== 'value' && isFunction(program, node),
      );
      const lambdas = collect(
        program.assignments,
        ({ left, right }) =>
          right.type === 'lambda' && right.children.length === 1 && left.variable,
      );
      const call = (node: Node) => () => [[replace(node, `${node.text}()`)]];
      return [
        ...collect(candidates, (node) => {
          if (standsForItsResult(program, node)) return clear(node, call(node));
          return node.parent?.type === 'return_statement' && suspect(node, call(node));
        }),
        ...lambdas.flatMap(({ reads }) =>
          collect(reads, (read) => read.field !== 'function' && suspect(read, call(read))),
        ),
      ];
    },
    inject: (program) => [
      ...everywhere(
        collect(program.calls, ({ node, callee, args, keywords }) => {
          return args.length + keywords.length === 0 && replace(node, callee.text);
        }),
      ),
      ...collect(
        program.calls,
        (call) => call.args.length === 1 && call.name !== 'print' && bracketsOf(call, ' ', ''),
      ),
    ],
  },
  {
    id: 'calls-use-square-brackets',
    sameAs: 22,
    belief: 'A function is called with square brackets.',
    feedback: 'Square brackets pick an item out of a collection. Calls use round ones.',
    teacherNote:
      'Sort lines of code by what the brackets do: call, pick out, make a list, or group.',
    harmful: true,
    example: "names = ['Ada', 'Bo']\nprint(len«[names]¦(names)»)",
    prediction: ["print(len['cat'])", 'TypeError', '3'],
    // Only `f[]` and `f[key=value]` break the syntax.
    mend: (lines) =>
      collect(lines, (line) => {
        const edits = editsIn(
          line,
          /(?<=\w)\[(?:\s*|[^[\]()]*\w\s*=[^=[\]][^[\]]*)\]/g,
          () => '',
        ).flatMap(({ start, end }) => [
          { start, end: start + 1, text: '(' },
          { start: end - 1, end, text: ')' },
        ]);
        return edits.length > 0 && { at: line, edits };
      }),
    detect: (program) =>
      collect(program.all('subscript'), (node) => {
        const [callee] = node.children;
        if (!callee || !isFunction(program, callee) || node.enclosing('type')) return null;
        // `list[int]` is a type.
        if (
          TYPE_NAMES.test(callee.text) &&
          node.children
            .slice(1)
            .every(({ text }) =>
              /^([A-Z]|\.\.\.|(int|float|str|bool)$|(list|tuple|dict|set)\[(int|float|str|[A-Z]))/.test(
                text,
              ),
            )
        )
          return null;
        const open = node.source.indexOf('[', callee.end);
        return clear(node, () => [
          [
            replace({ start: open, end: open + 1 }, '('),
            replace({ start: node.end - 1, end: node.end }, ')'),
          ],
        ]);
      }),
    inject: (program) =>
      everywhere(
        collect(
          program.calls,
          (call) =>
            isFunction(program, call.callee) && call.args.length > 0 && bracketsOf(call, '[', ']'),
        ),
      ),
  },
  {
    id: 'functions-need-no-def',
    sameAs: 28,
    belief: 'A function can be defined without the word `def`.',
    feedback: 'Without `def`, Python reads the line as a call. Start the definition with `def`.',
    teacherNote: 'Set a definition beside a call, and have students list what tells them apart.',
    harmful: true,
    example: '«¦def »double(number):\n    return number * 2',
    tests: 'assert double(4) == 8',
    prediction: ['double(n):\n    return n * 2\n\nprint(double(4))', 'SyntaxError', '8'],
    mend: (lines) =>
      collect(lines, (line) => {
        const [, word = '', name = ''] =
          /^((?:function|func|define) +)?(\w+)\s*\([^]*\)\s*(->[^]*)?:$/.exec(line.text) ?? [];
        if (
          !name ||
          KEYWORDS.has(name) ||
          /^(match|case|print|range)$/.test(name) ||
          KEYWORDS.has(name.toLowerCase())
        )
          return null;
        return {
          at: line,
          edits: [{ start: line.start, end: line.start + word.length, text: 'def ' }],
        };
      }),
    usedRightly: (program) => program.functions.length > 0,
    inject: (program) =>
      everywhere(
        program.functions.map(({ node, nameNode }) =>
          replace({ start: node.start, end: nameNode.start }, ''),
        ),
      ),
  },
  {
    id: 'length-is-a-method',
    belief: 'A list or string has a `.length` or a `.len()`.',
    feedback: 'In Python, length is a function: `len(items)`.',
    teacherNote:
      'It comes from JavaScript or Java, or from the pattern of `.append()`. Keep a short list of the functions that are not methods.',
    harmful: true,
    example: "names = ['Ada', 'Bo']\nprint(«names.length¦len(names)»)",
    prediction: ["print('cat'.length)", 'AttributeError', '3'],
    detect: (program) =>
      collect(program.all('attribute'), (node) => {
        const [subject, name] = node.children;
        if (!subject || !/^(length|len|size)$/.test(name?.text ?? '')) return null;
        const whole = node.field === 'function' ? (node.parent ?? node) : node;
        return (program.kinds.of(subject) ? clear : suspect)(whole, () => [
          [replace(whole, `len(${subject.text})`)],
        ]);
      }),
    inject: (program) =>
      everywhere(
        collect(
          program.builtinCalls('len'),
          ({ node, args: [subject] }) =>
            subject?.variable && replace(node, `${subject.text}.length`),
        ),
      ),
  },
];
