import { LimitError } from '../domain/input-error';
import { MAX_PROGRAM_BYTES, type Note } from '../domain/mining';
import { applyEdits, replace } from './edits';
import { lineFinder, mask, outermost, splitLines, type Line } from './lines';

/** Code as Python should see it. Every line keeps its number. */
export interface Prepared {
  source: string;
  lines: Line[];
  notes: Note[];
}

export function checkProgramSize(text: string, what = 'A program'): void {
  const isSurelySmall = text.length * 3 <= MAX_PROGRAM_BYTES;
  if (isSurelySmall || new TextEncoder().encode(text).length <= MAX_PROGRAM_BYTES) return;
  throw new LimitError(`${what} can be at most ${MAX_PROGRAM_BYTES / 1000} kB.`);
}

/** Takes out what came from a notebook or a word processor, and finds what tree-sitter lets pass. */
export function prepare(code: string): Prepared {
  checkProgramSize(code);
  let source = code.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const notes: Note[] = [];
  if (/^[ \t]*[%!]/m.test(source)) source = withoutNotebookCommands(source);
  if (/[^\t\n -~]/.test(source)) source = withPlainCharacters(source, notes);

  const lines = splitLines(mask(source));
  const fault = indentationFault(lines);
  if (fault) {
    const line = lineFinder(source)(fault.start);
    notes.push({ kind: 'indentation', line, message: `Line ${line} ${fault.message}` });
  }
  return { source, lines, notes };
}

function withoutNotebookCommands(source: string): string {
  const commands = splitLines(mask(source)).filter(({ text }) => /^(%+\w|!(?!=))/.test(text));
  const edits = commands.map(({ start, indent }) => {
    const end = source.indexOf('\n', start);
    return replace({ start, end: end < 0 ? source.length : end }, indent ? 'pass' : '');
  });
  return applyEdits(source, edits);
}

const CURLY: Record<string, string> = { '“': '"', '”': '"', '„': '"', '‘': "'", '’': "'" };
const LOOK_ALIKES: Record<string, string> = { '–': '-', '—': '-', '−': '-', '×': '*', '÷': '/' };

function withPlainCharacters(original: string, notes: Note[]): string {
  const lineAt = lineFinder(original);
  function swap(source: string, pattern: RegExp, plain: (character: string) => string) {
    const matches = [...mask(source).matchAll(pattern)];
    const edits = matches.map(({ index, 0: character }) =>
      replace({ start: index, end: index + character.length }, plain(character)),
    );
    return { source: applyEdits(source, edits), first: matches[0] };
  }

  const quotes = swap(original, /[“”„‘’]/g, (quote) => CURLY[quote] ?? quote);
  if (quotes.first) {
    const line = lineAt(quotes.first.index);
    const message = `Line ${line} has curly quotes, which come from pasting. Python needs straight ones: " or '.`;
    notes.push({ kind: 'curly-quotes', line, message });
  }
  const others = swap(quotes.source, /[^\t\n\f -~\p{XID_Continue}]/gu, (character) =>
    /[\s\p{C}]/u.test(character) ? ' ' : (LOOK_ALIKES[character] ?? '_'),
  );
  if (others.first) {
    const [character] = others.first;
    const line = lineAt(others.first.index);
    const point = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
    const shown = /[\s\p{C}]/u.test(character) ? 'an invisible character' : `“${character}”`;
    const message = `Line ${line} has ${shown} (U+${point}), which Python only allows inside quotes.`;
    notes.push({ kind: 'odd-character', line, message });
  }
  return others.source;
}

const STARTS_BLOCK = /^(if|elif|else|for|while|def|class|try|except|finally|with)\b/;

/** tree-sitter accepts an empty block, a stray indent and mixed tabs. Python does not. */
function indentationFault(lines: Line[]): { start: number; message: string } | undefined {
  const open = [''];
  let previous: Line | undefined;
  for (const line of lines) {
    const { start } = line;
    const indent = line.indent.replace(/^.*\f/, '');
    const current = open.at(-1) ?? '';
    const opensBlock = previous?.text.endsWith(':') ?? false;
    if (!indent.startsWith(current) && !current.startsWith(indent)) {
      return { start, message: 'mixes tabs and spaces in its indentation. Use only spaces.' };
    }
    if (indent.length > current.length) {
      if (!opensBlock && !(previous && lacksColon(previous))) {
        return { start, message: 'is indented, but the line above does not start a block.' };
      }
      open.push(indent);
    } else if (opensBlock) {
      return { start, message: 'needs to be indented, because the line above ends with a colon.' };
    } else {
      while ((open.at(-1)?.length ?? 0) > indent.length) open.pop();
      if (open.at(-1) !== indent) {
        return { start, message: 'has an indentation that matches no line above it.' };
      }
    }
    previous = line;
  }
  if (!previous?.text.endsWith(':')) return undefined;
  return { start: previous.start, message: 'ends with a colon, so it needs an indented block.' };
}

export function lacksColon({ text }: Line): boolean {
  return STARTS_BLOCK.test(text) && !outermost(text).includes(':');
}
