import { isBuiltin, KEYWORDS } from '../../python/builtins';
import { replace, replaceKeyword, replaceOperator } from '../../python/edits';
import { editsIn, outermost, type Line } from '../../python/lines';
import { asOperation, integerOf, isCondition } from '../../python/shapes';
import { sameCode } from '../../python/tree';
import { collect, everywhere, type Mend, type PythonMisconception } from './misconception';

const SUBJECT = /\b(?!(?:and|or)\b)([A-Za-z_][\w.]*(?:\(\w*\)|\[\w+\])?) *(?:[<>]|[=!]=)/g;

/** Mends each line in which a pattern is found. */
function swapping(pattern: RegExp, text: (match: string) => string) {
  return (lines: Line[]): Mend[] =>
    collect(lines, (line) => {
      const edits = editsIn(line, pattern, text);
      return edits.length > 0 && { at: line, edits };
    });
}

/** The places of each `=` in a condition that is not in a call's brackets, where it would name an argument. */
function loneEquals(text: string, from: number): number[] {
  const isCall: boolean[] = [];
  const places: number[] = [];
  for (const { index, 0: token } of text.matchAll(/[([{]|[)\]}]|[-+*/%<>=!:]=|=[<>]|[=:]/g)) {
    const wordBefore = /(\w*)([)\]]?)\s*$/.exec(text.slice(Math.max(0, index - 20), index));
    if (token === '(')
      isCall.push(!!(wordBefore?.[1] || wordBefore?.[2]) && !KEYWORDS.has(wordBefore?.[1] ?? ''));
    else if (token === '[' || token === '{') isCall.push(false);
    else if (')]}'.includes(token)) isCall.pop();
    else if (token === ':' && isCall.length === 0 && index > from) break;
    else if (token === '=' && !isCall.at(-1) && index > from) places.push(index);
  }
  return places;
}

function equalsInConditions(lines: Line[]): Mend[] {
  return collect(lines, (line) => {
    const from = line.text.search(/^(return|assert)\b|\b(if|elif|while)\b/);
    if (from < 0) return null;
    const edits = loneEquals(line.text, from).map((index) => {
      const start = line.start + index;
      return { start, end: start + 1, text: '==' };
    });
    return edits.length > 0 && { at: line, edits };
  });
}

/** Whether what follows a colon could be an annotation, as in `count: int`. */
function isTypeLike(text: string, types: string[]): boolean {
  if (!/^[A-Za-z_][\w\s.,|[\]"]*$/.test(text) || /^(True|False|None)$/.test(text)) return false;
  const names = text.match(/[A-Za-z_][\w.]*/g) ?? [];
  return (
    !/\[\s*\d/.test(text) &&
    names.every((name) => isBuiltin(name) || types.includes(name) || /^[A-Z]|\./.test(name))
  );
}

function colonsForEquals(lines: Line[]): Mend[] {
  const types = lines.flatMap(({ text }) =>
    /^(class|from|import|type) /.test(text) ? text.split(/\W+/) : [],
  );
  return collect(lines, (line) => {
    const flat = line.text.includes(':') ? outermost(line.text) : '';
    const [whole, first = ''] = /^([A-Za-z_]\w*)(?:[\w.]|\[ *\]| *, *)* *:(?!=)/.exec(flat) ?? [];
    if (
      !whole ||
      KEYWORDS.has(first) ||
      (flat.includes('=', whole.length) && /[^=!<>]=[^=]/.test(flat))
    )
      return null;
    const value = line.text.slice(whole.length).trim();
    if (!value || isTypeLike(value, types)) return null;
    const start = line.start + whole.slice(0, -1).trimEnd().length;
    return { at: line, edits: [{ start, end: line.start + whole.length, text: ' =' }] };
  });
}

/** `age > 12 and < 20`. The subject is that of the nearest comparison before it. */
function comparisonsWithNoSubject(lines: Line[]): Mend[] {
  return collect(lines, (line) => {
    const gaps = [...line.text.matchAll(/\b(?:and|or) *(?=[<>]|[=!]=)/g)];
    const edits = collect(gaps, ({ index, 0: joiner }) => {
      const subject = [...line.text.slice(0, index).matchAll(SUBJECT)].at(-1)?.[1];
      const start = line.start + index;
      return (
        subject !== undefined && {
          start,
          end: start + joiner.length,
          text: `${joiner.trim()} ${subject} `,
        }
      );
    });
    return edits.length > 0 && { at: line, edits };
  });
}

export const SYNTAX: PythonMisconception[] = [
  {
    id: 'single-equals-compares',
    sameAs: 16,
    belief: '`=` tests whether two values are equal.',
    feedback: 'One `=` assigns. To ask whether two values are equal, use `==`.',
    teacherNote: 'Read `=` aloud as “becomes” every time, so that “if x becomes 5” sounds wrong.',
    harmful: true,
    example: "lives = 0\nif lives «=¦==» 0:\n    print('Game over')",
    prediction: ["n = 5\nif n = 5:\n    print('five')", 'SyntaxError', 'five'],
    mend: equalsInConditions,
    usedRightly: (program) => program.comparisons.some(({ operator }) => operator === '=='),
    inject: (program) =>
      everywhere(
        collect(
          program.comparisons,
          ({ node, operator }) =>
            operator === '==' && isCondition(node) && replaceOperator(node, '='),
        ),
      ),
  },
  {
    id: 'colon-assigns',
    sameAs: 17,
    belief: 'A colon gives a variable its value.',
    feedback: '`score: 5` only attaches a note to the name, and stores nothing. Assign with `=`.',
    teacherNote:
      'Dictionaries and forms both use “name: value”. Show that the line runs, but the variable still does not exist.',
    harmful: true,
    example: 'score«:¦ =» 5\nprint(score)',
    prediction: ['score: 5\nprint(score)', 'NameError', '5'],
    mend: colonsForEquals,
    inject: (program) =>
      everywhere(
        collect(
          program.assignments,
          ({ node }) => node.children.length === 2 && replaceOperator(node, ':'),
        ),
      ),
  },
  {
    id: 'plus-plus-adds-one',
    belief: '`x++` adds 1 to `x`.',
    feedback: 'Python has no `++`. Write `x += 1`.',
    teacherNote:
      'It comes from C, Java or JavaScript. Warn that `++x` runs in Python, and does nothing.',
    harmful: true,
    example: 'score = 4\nscore«++¦ += 1»\nprint(score)',
    prediction: ['score = 4\n++score\nprint(score)', '4', '5'],
    mend: swapping(/^[\w.[\]]+ ?(\+\+|--);?$|^(\+\+|--)[A-Za-z_][\w.[\]]*;?$/g, (match) => {
      return `${match.replace(/\+\+|--|[; ]/g, '')} ${match.includes('++') ? '+' : '-'}= 1`;
    }),
    inject: (program) =>
      everywhere(
        collect(program.updates, ({ node, left, operator, right }) => {
          return operator === '+=' && integerOf(right) === 1 && replace(node, `${left.text}++`);
        }),
      ),
  },
  {
    id: 'else-takes-a-condition',
    belief: '`else` can be followed by a condition, or by `if`.',
    feedback: '`else` stands alone, and means “in every other case”. For another test, use `elif`.',
    teacherNote: 'Ask what is left to test by the time Python reaches `else`.',
    harmful: true,
    example: "mark = 60\nif mark > 80:\n    print('A')\n«else if¦elif» mark > 50:\n    print('B')",
    prediction: [
      "n = 1\nif n > 5:\n    print('big')\nelse n <= 5:\n    print('small')",
      'SyntaxError',
      'small',
    ],
    mend: swapping(/^else\s+if\b|^else(?=\s*[^\s:][^]*:$)(?!\w)|^(elseif|elsif)\b/g, () => 'elif'),
    inject: (program) =>
      everywhere(
        program.all('elif_clause').map((clause) => replaceKeyword(clause, 'elif', 'else if')),
      ),
  },
  {
    id: 'comparison-signs-go-either-way',
    belief: '`=>` and `=<` mean the same as `>=` and `<=`.',
    feedback:
      'The equals sign comes second, in the order you say it: “greater than or equal”, `>=`.',
    teacherNote: 'Have students say the comparison aloud as they type it.',
    harmful: true,
    example: "mark = 60\nif mark «=>¦>=» 50:\n    print('Pass')",
    prediction: ['print(5 => 3)', 'SyntaxError', 'True'],
    mend: swapping(/(?<![=<>!])=[<>](?![=<>])/g, (match) => `${match[1]}=`),
    inject: (program) =>
      everywhere(
        collect(
          program.comparisons,
          ({ node, operator }) =>
            /^[<>]=$/.test(operator) && replaceOperator(node, `=${operator[0]}`),
        ),
      ),
  },
  {
    id: 'logic-uses-symbols',
    belief: '`&&` and `||` join conditions.',
    feedback: 'Python uses the words `and` and `or`.',
    teacherNote:
      'Warn against trying a single `&` instead: it runs, but is worked out before the comparisons.',
    harmful: true,
    example: "age = 15\nif age > 12 «&&¦and» age < 20:\n    print('Teenager')",
    prediction: ['print(True && False)', 'SyntaxError', 'False'],
    mend: swapping(/ ?(&&|\|\|) ?/g, (match) => (match.includes('&') ? ' and ' : ' or ')),
    inject: (program) =>
      everywhere(
        program.logic.map(({ node, operator }) =>
          replaceOperator(node, operator === 'and' ? '&&' : '||'),
        ),
      ),
  },
  {
    id: 'comparisons-share-a-subject',
    belief: 'After `and` or `or`, a comparison can leave out what is being compared.',
    feedback:
      'Each side must make sense by itself. Write `age > 12 and age < 20`, or `12 < age < 20`.',
    teacherNote:
      'English allows “over 12 and under 20”. Cover up one side, and ask whether the other is a whole question.',
    harmful: true,
    example: "age = 15\nif age > 12 and «¦age »< 20:\n    print('Teenager')",
    prediction: ['n = 5\nprint(n > 1 and < 9)', 'SyntaxError', 'True'],
    mend: comparisonsWithNoSubject,
    inject: (program) =>
      everywhere(
        collect(program.logic, ({ left, right }) => {
          const [first, second] = [left, right].map((side) =>
            asOperation(side, '<', '<=', '>', '>=', '==', '!='),
          );
          const isShared = first?.left.type === 'identifier' && sameCode(first.left, second?.left);
          return (
            isShared && second && replace(second.node, `${second.operator} ${second.right.text}`)
          );
        }),
      ),
  },
];
