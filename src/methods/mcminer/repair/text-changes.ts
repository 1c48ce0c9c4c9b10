import type { TestResult } from '../../../ports/python-runner';
import { replace } from '../../../python/edits';
import { mask, splitLines, type Line } from '../../../python/lines';
import type { Program } from '../../../python/program';
import { contentOf } from '../../../python/shapes';
import { change, type Change } from './change';

const LONGEST_TYPO = 2;
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/** Where a result is nearly right, the wording in the program's own strings is brought into line. */
export function* wordingChanges(
  program: Program,
  { expected, got }: TestResult,
): Generator<Change> {
  if (expected === undefined) return;
  for (const node of program.all('string')) {
    const content = contentOf(node) ?? '';
    const letters = content.match(/[\p{L}\p{N}]/gu) ?? [];
    if (letters.length < 2 || content.length > 200 || content.includes('\\')) continue;
    const between = String.raw`[^\p{L}\p{N}\n'"]*`;
    const [whole, words] =
      new RegExp(`(${letters.join(between)})${between}`, 'iu').exec(expected) ?? [];
    const texts = [whole, whole?.trimEnd(), words, ...(got ? typos(content, got, expected) : [])];
    for (const text of new Set(texts)) {
      if (text)
        yield change(
          'The spelling, capitals or punctuation of some text is changed',
          replace(node, JSON.stringify(text)),
        );
    }
  }
}

function typos(content: string, got: string, expected: string): string[] {
  const start = got.indexOf(content);
  const tail = got.length - start - content.length;
  const text = expected.slice(start, expected.length - tail);
  const strays = [...text].filter(
    (one, at) => !content.slice(Math.max(0, at - 1), at + 2).includes(one),
  );
  const isNear =
    Math.abs(text.length - content.length) <= LONGEST_TYPO && strays.length <= LONGEST_TYPO;
  return start >= 0 && content.length > 2 * LONGEST_TYPO && isNear ? [text] : [];
}

/** For code that does not compile. No line is ever dropped, as hiding a fault is no repair. */
export function* syntaxChanges(source: string, near = 1): Generator<Change> {
  const masked = mask(source);
  if (source.includes('\t'))
    yield change(
      'Tabs become spaces',
      replace({ start: 0, end: source.length }, source.replaceAll('\t', '    ')),
    );
  // Physical lines, since an open bracket runs a statement on into those below it.
  let offset = 0;
  const lines = masked.split('\n').flatMap((text, index) => {
    const [line] = splitLines(text);
    const from = offset;
    offset += text.length + 1;
    return line
      ? [{ ...line, start: from + line.start, end: from + line.end, number: index + 1 }]
      : [];
  });
  const indents = new Set(lines.flatMap(({ indent }) => [indent, `${indent}    `]));
  for (const line of lines.toSorted(
    (a, b) => Math.abs(a.number - near) - Math.abs(b.number - near),
  )) {
    yield* spellingOf(line, source.slice(line.start, line.end));
    const below = lines.slice(lines.indexOf(line));
    const end = below.findIndex(({ indent }) => !indent.startsWith(line.indent));
    for (const indent of indents) {
      const moved = ({ start, indent: own }: Line) =>
        replace({ start: start - own.length, end: start }, indent + own.slice(line.indent.length));
      yield change('A line’s indentation is changed', moved(line));
      yield change('A line’s indentation is changed', ...below.slice(0, 2).map(moved));
      yield change(
        'A line’s indentation is changed',
        ...below.slice(0, end < 0 ? undefined : end).map(moved),
      );
    }
  }
}

function* spellingOf(line: Line, code: string): Generator<Change> {
  const becomes = (pattern: string, text: string) => change(pattern, replace(line, text));
  const [, body = '', colon = ''] = /^(.*?)(:?)$/.exec(code) ?? [];
  const open: string[] = [];
  for (const character of line.text) {
    if (character in CLOSERS) open.unshift(CLOSERS[character] ?? '');
    else if (character === open[0]) open.shift();
  }
  yield becomes('A bracket is closed', `${body}${open.join('')}${colon}`);
  for (const quote of ['"', "'"]) {
    yield becomes('A quote is closed', code.replace(/["']?(\)*:?)$/, `${quote}$1`));
    yield becomes('A quote is closed', code.replace(/(\(|return |= )(?=\w)/, `$1${quote}`));
  }
  for (const { index } of line.text.matchAll(/[()[\]{}:;,.]/g))
    yield becomes(
      'A stray bracket or sign is dropped',
      code.slice(0, index) + code.slice(index + 1),
    );
  for (const { index } of line.text.matchAll(/(?<=[\w")]) +(?=[\w"])|(?<=")(?=\w)|(?<=\w)(?=")/g)) {
    for (const sign of [',', ' +'])
      yield becomes('A comma or `+` is added', code.slice(0, index) + sign + code.slice(index));
  }
  for (const { index } of line.text.matchAll(/[=<>!+*/-]{2}/g)) {
    const swapped = code.charAt(index + 1) + code.charAt(index);
    yield becomes(
      'Two signs change places',
      code.slice(0, index) + swapped + code.slice(index + 2),
    );
  }
  yield becomes('`print` is given brackets', code.replace(/^print\s*([^(].*)/, 'print($1)'));
  yield becomes(
    'A keyword loses its capital',
    code.replace(/^[A-Z]\w+/, (word) => word.toLowerCase()),
  );
  yield becomes('`def` is added', code.replace(/^\w+\(.*\) *:$/, 'def $&'));
  yield becomes('A `def` is given brackets', code.replace(/^(def \w+)\s*:/, '$1():'));
  yield becomes(
    'Words are put in quotes',
    code.replace(/^(return |print ?\()([^'"()]+)/, "$1'$2'"),
  );
  yield becomes('A colon is added', `${code}:`);
}
