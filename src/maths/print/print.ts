import type { Call, Expr, Line, Operation } from '../notation/tree';
import { Binding, bindingOf, showsNoSign, startsWithMinus } from './binding';

/** Typed notation with one reading: reading it back gives the same value and the same text. */
export function print(line: Line): string {
  switch (line.kind) {
    case 'number':
      return line.text;
    case 'letter':
      return line.name;
    case 'mixed':
      return `${line.whole} ${line.top}/${line.bottom}`;
    case 'fraction':
      return `${printTop(line.top)}/${atLeast(Binding.power, line.bottom)}`;
    case 'operation':
      return printOperation(line);
    case 'power':
      return `${atLeast(Binding.atom, line.base)}^${printExponent(line.exponent)}`;
    case 'root':
      return `${rootSign(line.index)}${atLeast(Binding.atom, line.inside)}`;
    case 'call':
      return printCall(line);
    case 'negative':
      return `-${printAfterMinus(line.inside)}`;
    case 'percent':
      return `${line.inside.kind === 'mixed' ? print(line.inside) : atLeast(Binding.atom, line.inside)}%`;
    case 'brackets':
      return `(${print(line.inside)})`;
    case 'relation':
      return line.sides
        .map(print)
        .reduce((left, right, i) => `${left} ${line.signs[i - 1]} ${right}`);
    case 'ratio':
      return line.parts.map(print).join(' : ');
    case 'list':
      return line.items.map(print).join(line.joiner === ',' ? ', ' : ` ${line.joiner} `);
    case 'phrase':
      return line.meaning;
  }
}

function atLeast(binding: number, expr: Expr): string {
  return bindingOf(expr) >= binding ? print(expr) : `(${print(expr)})`;
}

function printCall({ name, inside, isInverse }: Call): string {
  const text = print(inside);
  if (name !== 'abs') return isInverse ? `${name}^-1(${text})` : `${name}(${text}°)`;
  // Bars within bars can pair up in more than one way.
  return text.includes('|') ? `abs(${text})` : `|${text}|`;
}

function rootSign(index: number): string {
  if (index === 2) return '√';
  return index === 3 ? '∛' : `√[${index}]`;
}

function printAfterMinus(expr: Expr): string {
  return startsWithMinus(expr) ? `(${print(expr)})` : atLeast(Binding.fraction, expr);
}

function printExponent(exponent: Expr): string {
  const isSignedNumber = exponent.kind === 'negative' && exponent.inside.kind === 'number';
  return isSignedNumber ? print(exponent) : atLeast(Binding.atom, exponent);
}

/** `8^2/3` has two readings, so a top that ends in a power of a number is bracketed. */
function printTop(top: Expr): string {
  const text = atLeast(Binding.sideBySide, top);
  return /\d\^-?\d+$|\^-?1$/.test(text) ? `(${text})` : text;
}

function printOperation(expr: Operation): string {
  const { operator, left, right } = expr;
  if (showsNoSign(expr)) return printSideBySide(left, right);

  const binding = bindingOf(expr);
  const sign = operator === 'next-to' ? '×' : operator;
  const disputed =
    operator === '÷' && bindingOf(right) === Binding.sideBySide && print(right).includes('(');
  const bracketed = startsWithMinus(right) || disputed || bindingOf(right) <= binding;
  return `${atLeast(binding, left)} ${sign} ${bracketed ? `(${print(right)})` : print(right)}`;
}

function printSideBySide(left: Expr, right: Expr): string {
  const isSignedAtom = left.kind === 'negative' && bindingOf(left.inside) >= Binding.sideBySide;
  const before = isSignedAtom ? print(left) : atLeast(Binding.sideBySide, left);
  const after = startsWithMinus(right) ? `(${print(right)})` : atLeast(Binding.sideBySide, right);
  // `x sin(30°)` needs its space, or the letters would make one word.
  return right.kind === 'call' && !after.startsWith('|') ? `${before} ${after}` : before + after;
}
