import { applyEdits, type Edit, type Span } from './edits';

/** One statement's worth of source, which brackets or a backslash may spread over several lines. */
export interface Line extends Span {
  indent: string;
  /** From `start` to `end`, with the insides of strings and any comments blanked out. */
  text: string;
}

// A string that is never closed still matches, so that the search does not start again inside it.
const STRING_OR_COMMENT =
  /#.*|("""|'{3})(?:[^\\]|\\[^])*?(\1|$)|(["'])(?:(?!\3)[^\\\n]|\\[^])*(\3)?/g;

/** The same length as the source, so that a match in one is a place in the other. */
export function mask(source: string): string {
  return source.replace(STRING_OR_COMMENT, (text, _long, longEnd, _short, shortEnd) => {
    if (text.startsWith('#')) return ' '.repeat(text.length);
    return longEnd || shortEnd ? `"${' '.repeat(text.length - 2)}"` : text;
  });
}

/** Splits code into statements without parsing it, so it works on code that does not compile. */
export function splitLines(masked: string): Line[] {
  const lines: Line[] = [];
  let from = 0;
  let depth = 0;

  function finish(to: number) {
    const whole = masked.slice(from, to);
    const text = whole.trim();
    const indent = whole.slice(0, whole.length - whole.trimStart().length);
    const start = from + indent.length;
    if (text) lines.push({ start, end: start + text.length, indent, text });
    from = to + 1;
  }

  for (let at = 0; at < masked.length; at++) {
    const character = masked[at];
    if (character === '(' || character === '[' || character === '{') depth++;
    else if (character === ')' || character === ']' || character === '}')
      depth = Math.max(0, depth - 1);
    else if (character === '\n' && depth === 0 && masked[at - 1] !== '\\') finish(at);
  }
  finish(masked.length);
  return lines;
}

/** Blanks out whatever is inside brackets. */
export function outermost(text: string): string {
  let depth = 0;
  return text.replace(/[^]/g, (character) => {
    if (')]}'.includes(character)) depth = Math.max(0, depth - 1);
    const shown = depth === 0 ? character : ' ';
    if ('([{'.includes(character)) depth++;
    return shown;
  });
}

/** An edit for each match of a global pattern in a line. */
export function editsIn(line: Line, pattern: RegExp, text: (match: string) => string): Edit[] {
  return [...line.text.matchAll(pattern)].map(({ index, 0: match }) => ({
    start: line.start + index,
    end: line.start + index + match.length,
    text: text(match),
  }));
}

export function stripComments(source: string): string {
  const comments = [...source.matchAll(STRING_OR_COMMENT)].filter(([text]) => text[0] === '#');
  const edits = comments.map(({ index, 0: text }) => {
    let start = index;
    while (source[start - 1] === ' ' || source[start - 1] === '\t') start--;
    const isWholeLine = start === 0 || source[start - 1] === '\n';
    return { start, end: index + text.length + Number(isWholeLine), text: '' };
  });
  return applyEdits(source, edits);
}

/** Turns an offset into a line number, from 1. */
export function lineFinder(source: string): (offset: number) => number {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= [0, ...[...source.matchAll(/\n/g)].map(({ index }) => index + 1)];
    let [low, high] = [0, starts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
}
