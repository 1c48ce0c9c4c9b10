import type { Node } from './tree';

export interface Span {
  start: number;
  end: number;
}

export interface Edit extends Span {
  text: string;
}

export function replace({ start, end }: Span, text: string): Edit {
  return { start, end, text };
}

/** Where two edits overlap, the earlier one wins. */
export function applyEdits(source: string, edits: readonly Edit[]): string {
  let result = '';
  let done = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (start < done) continue;
    result += source.slice(done, start) + text;
    done = end;
  }
  return result + source.slice(done);
}

function lineStart(node: Node): number {
  return node.start === 0 ? 0 : node.source.lastIndexOf('\n', node.start - 1) + 1;
}

function lineEnd(node: Node): number {
  const end = node.source.indexOf('\n', node.end);
  return end < 0 ? node.source.length : end;
}

/** The indent of the line that a node starts on. */
function indentOf(node: Node): string {
  return /^[ \t]*/.exec(node.source.slice(lineStart(node), node.start))?.[0] ?? '';
}

/** Puts lines above a statement, at its indent. */
export function insertBefore(statement: Node, ...lines: string[]): Edit {
  const text = lines.map((line) => `${line}\n${indentOf(statement)}`).join('');
  return { start: statement.start, end: statement.start, text };
}

/** Puts lines below a statement, at its indent. */
export function insertAfter(statement: Node, ...lines: string[]): Edit {
  const text = lines.map((line) => `\n${indentOf(statement)}${line}`).join('');
  return { start: lineEnd(statement), end: lineEnd(statement), text };
}

export function replaceWithLines(statement: Node, ...lines: string[]): Edit {
  return replace(statement, lines.join(`\n${indentOf(statement)}`));
}

/** Takes a statement out with its line, and leaves `pass` where the block would be empty. */
export function remove(statement: Node): Edit {
  const start = lineStart(statement);
  const sharesLine =
    statement.source.slice(start, statement.start).trim() !== '' ||
    (statement.next?.start ?? Infinity) < lineEnd(statement);
  if (sharesLine || statement.parent?.children.length === 1) return replace(statement, 'pass');
  if (start === 0) return { start, end: lineEnd(statement) + 1, text: '' };
  return { start: start - 1, end: lineEnd(statement), text: '' };
}

/** A node's lines without the indent of its first, ready to be put somewhere else. */
export function linesOf(node: Node): string[] {
  const indent = indentOf(node);
  const dedent = (line: string) => (line.startsWith(indent) ? line.slice(indent.length) : line);
  return node.text.split('\n').map((line, index) => (index === 0 ? line : dedent(line)));
}

export function indented(lines: string[]): string[] {
  return lines.map((line) => `    ${line}`);
}

/** Replaces the keyword that a statement or clause starts with. */
export function replaceKeyword(node: Node, from: string, to: string): Edit {
  return { start: node.start, end: node.start + from.length, text: to };
}

/** Replaces what stands between the two sides of an operator or an assignment. */
export function replaceOperator(node: Node, text: string): Edit {
  const [left, right] = node.children;
  return { start: left?.end ?? node.start, end: right?.start ?? node.end, text: ` ${text} ` };
}

const TIGHT = /^(identifier|integer|float|string|call|attribute|subscript|list|parenthesized)/;

/** A node's code, in brackets unless it can stand next to any operator. */
export function operand(node: Node): string {
  return TIGHT.test(node.type) ? node.text : `(${node.text})`;
}

/** An expression with a whole number added, folded where it can be: `n - 1` and 1 give `n`. */
export function shifted(node: Node, by: number): string {
  const { bare } = node;
  if (bare.type === 'integer') return String(Number(bare.text) + by);
  const [left, right] = bare.children;
  const isSum = bare.type === 'binary_operator' && (bare.operator === '+' || bare.operator === '-');
  if (isSum && left && right?.type === 'integer') {
    return plus(left.text, Number(bare.operator + right.text) + by);
  }
  return plus(isSum || /^[*/%]/.test(bare.operator) ? bare.text : operand(bare), by);
}

function plus(code: string, amount: number): string {
  if (amount === 0) return code;
  return `${code} ${amount > 0 ? '+' : '-'} ${Math.abs(amount)}`;
}
