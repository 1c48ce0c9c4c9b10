import { isExpr, type Expr, type Line } from '../../notation/tree';
import { isUnknown, lettersIn, mapExprs, rewrite } from '../../notation/walk';
import { readPlain } from '../../read/read-maths';
import { unitNamed } from '../../read/units';
import { itemsOf, type Items } from '../items';
import { INCORRECT, says, type Asked, type Kind } from '../kind';
import { compareNumbers } from '../rounding';
import { afterWorking } from '../unwrap';

/** `3n + 1`, `nth term = 3n + 1`, `2(x + 3) = 2x + 6`. */
export const EXPRESSION: Kind<Items> = {
  name: 'an expression',
  of: itemsOf,

  read(text, asked, like) {
    // The letters of "20 loss" are in order, as a product's are.
    if (!like && / [a-z]{3,}$/i.test(text)) return [];
    if (/[,;]\s.*=|\n.*=/.test(text) && !text.includes('\n=')) return [];
    const last = text.replace(/\s*=\s*0$/, (end) => (asked.source === 'key' ? '' : end));
    const read = readPlain(withTimesSigns(withoutUnit(afterWorking(last), asked), asked), asked);
    if (read.kind === 'unreadable') return [];
    // An option's letter, or a key pressed by mistake.
    const isStray = (line: Expr) => isUnknown(line) && asked.letters?.has(line.name) === false;
    const lines = read.readings.filter(isExpr).filter((line) => !isStray(line));
    return lines.map((line) => ({ line, items: [{ line }] }));
  },

  compare({ items: [given, second] }, { items: [item, another] }, asked) {
    const line = given?.line;
    if (!line || !item || second || another || !isExpr(line) || !isExpr(item.line))
      return INCORRECT;
    return compareNumbers(inSameLetter(line, item.line, asked) as Expr, item.line, asked);
  },
};

/** In `3xn + 2`, where the key has no x, the x multiplies. */
function withTimesSigns(text: string, { letters }: Asked): string {
  if (!letters?.size || letters.has('x')) return text;
  return text.replace(/(?<=(\w) ?)x(?= ?(\w))/g, (x, before: string, after: string) => {
    return [before, after].every((one) => /\d/.test(one) || letters.has(one)) ? '×' : x;
  });
}

/** The unit of `6x + 4 cm` is left to the question, unless its letters are the key's own. */
function withoutUnit(text: string, { letters }: Asked): string {
  const [tail = '', name = ''] = /(?<=[\w)]) ([a-z]+)(?:\^\{?[23]\}?)?$/i.exec(text) ?? [];
  const isUnit = letters && unitNamed(name) && ![...name].every((one) => letters.has(one));
  return text.slice(0, isUnit ? -tail.length : undefined).replace(/^[£$€]|°/g, '');
}

/** A question that names no letter leaves the choice to the student. */
export function inSameLetter(given: Line, expected: Line, asked: Asked): Line {
  if (asked.source !== 'key') return given;
  const [[own, second], [name, other]] = [lettersIn(given), lettersIn(expected)];
  if (!own || !name || second || other || own === name) return given;
  if (says(asked, new RegExp(`(?<![a-z])${name}(?:th)?(?![a-z])`))) return given;
  return mapExprs(given, (side) => {
    return rewrite(side, (part) => (isUnknown(part) ? { ...part, name } : null));
  });
}
