import { letter, relation } from '../../notation/build';
import { BOX, type Expr } from '../../notation/tree';
import { hasLetters } from '../../notation/walk';
import { print } from '../../print/print';
import { readPlain } from '../../read/read-maths';
import { readAmount, type Amount } from '../amount';
import { compareAmounts } from '../compare-amounts';
import { asItems, itemsOf, readItems, type Items } from '../items';
import {
  inAnyOrder,
  rightUnless,
  says,
  wordingOf,
  type Asked,
  type Item,
  type Kind,
  type Mark,
} from '../kind';
import { compareNumbers, equalOrTrailsOff } from '../rounding';

export interface NumberAnswer extends Items {
  /** What came before it in a chain of equals signs. */
  working?: Amount[];
  isUnfinished?: boolean;
}

const NAME = new RegExp(`^(?:[a-zα-ω${BOX}]|\\{?[★△○?]\\}?)$`, 'i');
const NONE =
  /^(?:none|nothing|nil|(?:(?:it has|there are) )?no (?!idea|clue|answer)[a-z ]+s\b[a-z ]*)$/i;
const TIMES = /^(?:[x×]|s\.?f\.?) ?(?=[-\d])|(?<=\d) ?[x×]$/i;
const IS_SEVERAL = /[,;]\s|[;\n±]|\b(?:or|and|when)\b|\d\s+[a-z]\s*=|[<>≤≥≠]/i;

/** `12`, `x = 3/4`, or `3/6 + 2/6 = 5/6`. */
export const NUMBER: Kind<NumberAnswer> = {
  name: 'a number',
  of: itemsOf,

  read(text, asked, like) {
    const unit = like?.items[0]?.unit;
    if (!/[=≈]/.test(text)) {
      const amounts = readAmount(justTheNumber(text, asked), asked, unit);
      if (amounts.length > 0) return amounts.map((one) => ({ ...one, items: [one] }));
    } else if (!IS_SEVERAL.test(text)) {
      return readChain(text, asked, like);
    }
    return like && IS_SEVERAL.test(text) ? readSeveral(text, asked, like) : [];
  },

  compare(given, expected, asked) {
    const [one, other] = [given.items[0], expected.items[0]] as [Item, Item];
    if (given.items.length + expected.items.length > 2) {
      return inAnyOrder(given.items, expected.items, (a, b) => compareAmounts(a, b, asked));
    }
    const mark = compareAmounts(one, other, asked);
    if (given.isUnfinished && mark.verdict !== 'incorrect') {
      return rightUnless(`That is true, but ${one.name} is not on its own yet.`);
    }
    return given.working
      ? withWorking(mark, [...given.working, one as Amount], other, asked)
      : mark;
  },
};

/** "3/4 (0.75)" says one thing twice, "3/4 > 2/3" picks one, and an intercept may be a point. */
function justTheNumber(text: string, asked: Asked): string {
  if (/[<>]/.test(text) && says(asked, /\bwhich\b/i)) return text.replace(/\s*[<>].*/, '');
  if (NONE.test(text) && says(asked, /how (?:many|much)/i)) return '0';
  if (says(asked, /scale factor|multiplier|how many times/i)) text = text.replace(TIMES, '');
  if (!text.endsWith(')')) return text;
  const [, height] = /^\(\s*0\s*[,;]\s*(.+)\)$/.exec(text) ?? [];
  if (height && says(asked, /intercept|y.axis/i)) return height;
  return text.replace(/(?<=\w) \([\d./%]+ ?[a-z]{0,3}\)$/, '');
}

function readChain(text: string, asked: Asked, like?: NumberAnswer): NumberAnswer[] {
  const sides = text.split(/\s*[=≈]\s*/);
  const [first = '', last = ''] = [sides[0], sides.at(-1)];
  const written = [first, last].find((side) => NAME.test(side));
  if (written === undefined) {
    const solved = finished(text, asked);
    if (solved) return [solved];
  }

  const values = sides.filter((side) => side !== written);
  const read = (side = '') => readAmount(side, asked, like?.items[0]?.unit);
  const readings = read(values.pop());
  const working = values.map((side) => read(side)[0]);
  const name = written && /[★△○?]/.test(written) ? BOX : written;
  return readings.map((amount) => ({
    line: name && !amount.unit ? relation(letter(name), '=', amount.line) : amount.line,
    unit: amount.unit,
    items: [{ ...amount, name }],
    working: working.slice(working.lastIndexOf(undefined) + 1) as Amount[],
  }));
}

/** `2x = 6` is on the way to `x = 3`. */
export function finished(text: string, asked: Asked): NumberAnswer | undefined {
  const read = asked.solve && readPlain(text, asked);
  const line = read?.kind === 'read' ? read.readings[0] : undefined;
  const solution = line?.kind === 'relation' && asked.solve?.(line);
  const solved = solution && itemsOf(solution);
  return line && solved ? { line, items: solved.items, isUnfinished: true } : undefined;
}

/** "3 or 4" offers two answers. "x = 3, y = 4" has only one for x. */
function readSeveral(text: string, asked: Asked, like: NumberAnswer): NumberAnswer[] {
  const items = readItems(text, asked, { ...like, items: [] }) ?? [];
  const names = new Set(items.map(({ name }) => name));
  if (names.size < 2 || (names.size === 2 && names.has(undefined) && /\bor\b/.test(text))) {
    return items.length > 1 ? [asItems(items, 'or')] : [];
  }
  const wanted = items.filter(({ name }) => name && name === like.items[0]?.name);
  if (wanted.length > 0) return [asItems(wanted, 'or')];
  const fresh = items.filter((item) => !isStatedBy(asked, item));
  return fresh.length === 1 ? [asItems(fresh)] : [];
}

/** "y = 7 when x = 3" repeats the question's own x = 3. */
function isStatedBy(asked: Asked, { name, line }: Item): boolean {
  const stated: string[] = wordingOf(asked).match(/\b[a-z] ?= ?-?\d+(?:\.\d+)?/gi) ?? [];
  return stated.some((one) => one.replaceAll(' ', '') === `${name}=${print(line)}`);
}

function withWorking(mark: Mark, chain: Amount[], expected: Item, asked: Asked): Mark {
  const [before, last] = chain.slice(-2);
  if (!before || !last || asked.source === 'belief') return mark;
  const follows = (side: Expr, earlier: Expr) =>
    compareNumbers(side, earlier, { question: 'nearest', source: 'method' }).verdict === 'correct';

  // "2/3 ≈ 0.67" has the exact answer in it.
  if (mark.verdict !== 'correct') {
    const isExactToo = compareAmounts(before, expected, asked).verdict === 'correct';
    return isExactToo && follows(last.line, before.line) ? rightUnless(null) : mark;
  }

  // In `3 + 4 = 7 × 2 = 14`, the first equals sign is false.
  if (asked.source !== 'calculation' || asked.isRounded) return mark;
  const sides = chain.filter(
    ({ line, unit }) => !hasLetters(line) && line.kind !== 'percent' && unit === last.unit,
  );
  const broken = sides.findIndex(({ line }, index) => {
    const earlier = sides[index - 1]?.line;
    return earlier && !equalOrTrailsOff(line, earlier) && !follows(line, earlier);
  });
  if (broken < 0) return mark;
  const [left, right] = sides.slice(broken - 1).map(({ line }) => print(line));
  return rightUnless(`The last part is right, but ${left} does not equal ${right}.`);
}
