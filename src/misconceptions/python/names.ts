import { KEYWORDS } from '../../python/builtins';
import { replace, type Edit } from '../../python/edits';
import { isNumber } from '../../python/kinds';
import { editsIn, type Line } from '../../python/lines';
import type { Program } from '../../python/program';
import { asBuiltinCall, asOperation, contentOf, isFiller, isLiteral } from '../../python/shapes';
import type { Node, Variable } from '../../python/tree';
import {
  clear,
  collect,
  everywhere,
  faint,
  hint,
  suspect,
  type Mend,
  type PythonMisconception,
} from './misconception';

const TEMPTING =
  'class|lambda|from|pass|def|global|del|try|import|return|yield|break|continue|raise';
const USED_AS_NAME = new RegExp(
  `^(?:\\w+\\s*,\\s*)*(${TEMPTING})\\s*(?:,[\\w\\s,]*)?[-+*/]?=(?!=)|\\bfor\\s+(?:\\w+\\s*,\\s*)*(${TEMPTING})\\s*(?:,|in\\b)|^def\\s+\\w+\\s*\\((?:[^]*,)?\\s*(${TEMPTING})\\s*[,)=:]`,
);

function keywordsAsNames(lines: Line[]): Mend[] {
  const misused = new Set(
    collect(lines, ({ text }) => USED_AS_NAME.exec(text)?.slice(1).find(Boolean) || null),
  );
  if (misused.size === 0) return [];
  // At the start of a line and followed by a word, or alone, it is still the keyword.
  const words = [...misused].join('|');
  const uses = new RegExp(`(?<!^)\\b(${words})\\b|^(${words})\\b(?!\\s+[\\w"]|\\s*:?$)`, 'g');
  return collect(lines, (line) => {
    const edits = editsIn(line, uses, (word) => `${word}_`);
    return edits.length > 0 && { at: line, edits };
  });
}

function chosenNames(program: Program): Variable[] {
  return program.scopes.variables.filter(
    ({ name, writes: [first] }) =>
      !['import', 'def', 'class'].includes(first?.kind ?? '') && name !== 'self' && name !== '_',
  );
}

function renamed({ writes, reads }: Variable, name: string): Edit[] {
  return [...new Set([...writes.map((write) => write.name), ...reads])].map((node) =>
    replace(node, name),
  );
}

/** Whether a string stands where only a number or a collection would make sense. */
function isOutOfPlace(program: Program, text: Node): boolean {
  const { parent, field } = text.wrapped;
  if (!parent) return false;
  if (parent.type === 'subscript')
    return (
      field === 'value' ||
      ['list', 'str', 'tuple'].includes(program.kinds.likely(parent.children[0]) ?? '')
    );
  if (parent.type === 'argument_list')
    return (
      !!asBuiltinCall(
        parent.parent,
        'len',
        'range',
        'int',
        'abs',
        'sum',
        'max',
        'min',
        'sorted',
        'str',
      ) && parent.children.length === 1
    );
  const operation = asOperation(parent);
  if (!operation || parent.type === 'assignment' || parent.type === 'boolean_operator')
    return false;
  const other = operation.left.contains(text) ? operation.right : operation.left;
  if (parent.type === 'comparison_operator')
    return isLiteral(other) || isNumber(program.kinds.of(other));
  return (
    !/^[+*%]/.test(operation.operator) ||
    (operation.operator.startsWith('+') && isNumber(program.kinds.of(other)))
  );
}

function quotedNames(program: Program, text: Node): Variable[] | undefined {
  const content = text.end - text.start < 60 ? contentOf(text) : undefined;
  if (
    !content ||
    !/^[A-Za-z_(][\w ()[\]+*/%.-]*$/.test(content) ||
    /\w +\w|\W$(?<![)\]])/.test(content)
  )
    return undefined;
  const names = (content.match(/(?<![\w.])[A-Za-z_]\w*(?![\w(])/g) ?? []).map((name) =>
    program.lookUp(name, text),
  );
  const isData = (variable?: Variable) =>
    variable?.writes.some(
      ({ kind, start }) => !['def', 'class', 'import'].includes(kind) && start <= text.start,
    );
  return names.length > 0 && names.every(isData) ? (names as Variable[]) : undefined;
}

export const NAMES: PythonMisconception[] = [
  {
    id: 'keywords-can-be-names',
    sameAs: 29,
    belief: 'A word such as `class` can be used as a variable’s name.',
    feedback:
      'Python keeps a few words for itself, and `class` is one. Choose another name, such as `group`.',
    teacherNote: 'Show `help("keywords")`, and point out that the editor colours them.',
    harmful: true,
    example: "«class¦group» = '9B'\nprint(«class¦group»)",
    prediction: ["class = '9B'\nprint(class)", 'SyntaxError', '9B'],
    mend: keywordsAsNames,
    inject: (program) =>
      chosenNames(program)
        .reverse()
        .map((variable) => renamed(variable, 'class')),
  },
  {
    id: 'names-are-one-letter',
    sameAs: 56,
    belief: 'A variable’s name can only be one letter long.',
    feedback: 'A name can be as long as you like. `total` tells the reader more than `t`.',
    teacherNote:
      'It comes from algebra, where `ab` means a times b. Have students swap programs and guess what each letter holds.',
    harmful: false,
    ordinary: true,
    example:
      'def «c¦cost»(«p, n¦price, count»):\n    «t = p * n¦total = price * count»\n    return «t¦total»',
    prediction: ['ab = 5\nprint(ab)', '5', 'SyntaxError'],
    limits: 'Short names are also a matter of taste, so this needs several programs.',
    detect(program) {
      const names = chosenNames(program);
      const first = names[0]?.writes[0]?.name;
      if (!first || names.some(({ name }) => name.length > 1)) return [];
      const short = program.functions.find(({ name }) => name.length === 1);
      if (short) return [clear(short.nameNode)];
      const assigned = names.filter(({ writes }) => writes[0]?.kind === 'assign');
      if (assigned.length === 0 || names.length < 3) return [];
      return [(assigned.length > 2 ? faint : hint)(first)];
    },
    usedRightly: (program) => chosenNames(program).some(({ name }) => name.length > 1),
    inject(program) {
      const taken = new Set(program.all('identifier').map(({ text }) => text));
      const isFree = ({ name, writes }: Variable) =>
        writes[0]?.kind === 'def' && !program.exercise.names.has(name);
      const long = [...chosenNames(program), ...program.scopes.variables.filter(isFree)].filter(
        ({ name }) => name.length > 1,
      );
      const edits = long.flatMap((variable) => {
        const letter = [...`${variable.name.toLowerCase()}abcdefghijkmnpqrstuvwxyz`].find(
          (one) => /[a-z]/.test(one) && !taken.has(one),
        );
        if (letter) taken.add(letter);
        return renamed(variable, letter ?? variable.name);
      });
      return [edits];
    },
  },
  {
    id: 'quoted-names-give-their-value',
    sameAs: 57,
    belief: 'A variable’s name in quotes stands for its value.',
    feedback:
      'Quotes make plain text, and Python never looks inside it. Leave them off to get the value.',
    teacherNote: 'Compare “say your name” with “say ‘your name’”.',
    harmful: true,
    example: "name = 'Ada'\nprint('Hello ' + «'name'¦name»)",
    prediction: ["city = 'Oslo'\nprint('city')", 'city', 'Oslo'],
    detect: (program) =>
      collect(program.all('string'), (text) => {
        const variables = !isFiller(text.statement) && quotedNames(program, text);
        if (!variables || text.parent?.type === 'pair' || text.enclosing('type')) return null;
        const content = contentOf(text) ?? '';
        const repairs = () => [[replace(text, /^\w+$/.test(content) ? content : `(${content})`)]];
        const isKey =
          text.field === 'subscript' ||
          /^(comparison_operator|list|tuple|set|keyword_argument)$/.test(text.parent?.type ?? '');
        const isUnused =
          variables.every(({ reads }) => reads.length === 0) &&
          !isKey &&
          text.parent?.type !== 'assignment';
        const isLabel = variables.some(({ reads }) =>
          reads.some((read) => read.statement === text.statement),
        );
        const isAnswer =
          text.wrapped.parent?.type === 'return_statement' &&
          variables.every(({ writes }) => writes[0]?.kind === 'assign');
        const isShown = isOutOfPlace(program, text) || ((isUnused || isAnswer) && !isLabel);
        return (isShown ? clear : suspect)(text, repairs);
      }),
    inject: (program) =>
      chosenNames(program)
        .flatMap(({ reads }) =>
          reads.filter((read) => read.field !== 'left' && read.field !== 'object').slice(-1),
        )
        .sort((a, b) => b.start - a.start)
        .map((read) => [replace(read, `'${read.text}'`)]),
  },
  {
    id: 'braces-work-in-any-string',
    belief: '`{name}` is filled in inside any string.',
    feedback: 'Braces are only filled in when there is an `f` before the opening quote.',
    teacherNote: 'Show how the editor’s colours change when the `f` is added.',
    harmful: true,
    example: "name = 'Ada'\nprint(«¦f»'Hello {name}')",
    prediction: ["age = 13\nprint('I am {age}')", 'I am {age}', 'I am 13'],
    detect(program) {
      if (!program.source.includes('{') || program.methodCalls('format', 'format_map').length > 0)
        return [];
      return collect(program.all('string'), (text) => {
        const names = contentOf(text)?.match(/(?<=(?<![{$])\{)[A-Za-z_]\w*(?=[}:])/g);
        if (
          !names?.every((name) => !KEYWORDS.has(name) && program.lookUp(name, text)) ||
          isFiller(text.statement)
        )
          return null;
        return clear(text, () => [[replace(text, `f${text.text}`)]]);
      });
    },
    inject: (program) =>
      everywhere(
        collect(
          program.all('string'),
          (text) => /^f/i.test(text.text) && replace(text, text.text.slice(1)),
        ),
      ),
  },
];
