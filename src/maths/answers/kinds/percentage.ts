import { opposite, percent } from '../../notation/build';
import { isExpr, type Expr, type Line } from '../../notation/tree';
import { contains } from '../../notation/walk';
import { approximate } from '../../value/approximate';
import { itemsOf } from '../items';
import { bestOf, INCORRECT, rightUnless, says, wordingOf, type Asked, type Kind } from '../kind';
import { NUMBER, type NumberAnswer } from './number';

interface Percentage extends NumberAnswer {
  /** For a change that says which way it went. */
  isFall?: boolean;
}

const FALL = /\b(?:decreas|reduc|f[ae]ll|drop|los[st]|less|down|lower|off\b|discount|deprec)\w*/i;
const RISE = /\b(?:increas|r[io]se|gr[eo]w|gain|profit|more|up\b|higher)\w*/i;
const DIRECTION = new RegExp(`(?:an? )?(?:${FALL.source}|${RISE.source})(?: of| by)?`, 'i');

/** "What percentage…?", and not "What is 20% of…?" or "Write the percentage as a decimal". */
export function asksForPercentage(asked: Asked): boolean {
  const asksForOther = says(asked, /(?:as|to) an? (?:decimal|fraction|mixed|ratio)|multiplier/i);
  return !asksForOther && says(asked, /(?<![\d}] ?)%|percentage|interest rate/i);
}

/** `25%`, `25 per cent`, `a decrease of 20%`. */
export const PERCENTAGE: Kind<Percentage> = {
  name: 'a percentage',
  of: itemsOf,

  read(text, asked, like) {
    const [direction] = DIRECTION.exec(text) ?? [];
    const size = direction ? text.replace(direction, '').replace(/^[a-z' ]*(?=\d)/i, '') : text;
    const readings = NUMBER.read(size.trim(), asked, like);
    const isFall = direction ? FALL.test(direction) : undefined;
    const kept = like ? readings : readings.filter((one) => hasSign(valueOf(one)));
    return kept.map((one) => ({ ...one, isFall }));
  },

  compare(given, expected, asked) {
    let [value, wanted] = [valueOf(given), valueOf(expected)];
    if (!value || !wanted) return INCORRECT;
    const compare = (line: Expr, other: Expr) => {
      const items = [{ line }];
      return NUMBER.compare({ line, items }, { line: other, items: [{ line: other }] }, asked);
    };

    // A key or a method with no % sign may give an amount after all.
    if (given.unit) {
      const mayBeAmount = asked.method !== undefined || asked.source === 'key';
      const amount = hasSign(wanted) ? percent(value) : value;
      return mayBeAmount && asked.percentSignGiven ? compare(amount, wanted) : INCORRECT;
    }

    // A fall of 20% is also a change of -20%.
    const [isFall, didFall] = [wentDown(given, value), wentDown(expected, wanted)];
    const truth = (isFall ?? didFall) === undefined ? undefined : (didFall ?? fallsIn(asked));
    if (isFall !== undefined && truth !== undefined && isFall !== truth) return INCORRECT;
    const isChange = given.isFall === true || says(asked, /change|error/i) || says(asked, FALL);
    if (truth && isChange) [value, wanted] = [sizeOf(value), sizeOf(wanted)];

    if (asked.method && !hasSign(wanted)) {
      const forms = hasSign(value) ? [value] : [value, percent(value)];
      const targets = asPercentages(wanted, asked.method);
      const marks = forms.flatMap((form) => targets.map((target) => compare(form, target)));
      return bestOf(marks);
    }
    if (hasSign(value)) return compare(value, wanted);
    const count = compare(percent(value), wanted);
    if (count.verdict !== 'incorrect') {
      return asked.percentSignGiven
        ? count
        : rightUnless('The number is right, but it needs a % sign.');
    }
    const mark = compare(value, wanted);
    if (mark.verdict !== 'correct') return mark;
    const isAsked = asked.percentSignGiven === true || asksForPercentage(asked);
    return rightUnless(isAsked && 'The value is right, but the question wants a percentage.');
  },
};

/** The methods `18 ÷ 40` and `18 ÷ 40 × 100` both stand for 45%. */
function asPercentages(result: Expr, method: Line): Expr[] {
  const size = Math.abs(approximate(result));
  const hasHundred = contains(method, (part) => part.kind === 'number' && part.value.is(100n));
  if (size >= 10 || (hasHundred && size >= 1)) return [percent(result)];
  return size < 1 && !hasHundred ? [result] : [result, percent(result)];
}

function valueOf({ items: [item, another] }: Percentage): Expr | undefined {
  return item && !another && isExpr(item.line) ? item.line : undefined;
}

export function hasSign(expr: Expr | undefined): boolean {
  return expr !== undefined && contains(expr, ({ kind }) => kind === 'percent');
}

function sizeOf(expr: Expr): Expr {
  return expr.kind === 'negative' ? opposite(expr) : expr;
}

function wentDown({ isFall }: Percentage, value: Expr): boolean | undefined {
  return value.kind === 'negative' ? true : isFall;
}

function fallsIn(asked: Asked): boolean | undefined {
  const text = wordingOf(asked).replace(/(?<=\d),(?=\d{3})/g, '');
  const [, before, after] = /from \D?([\d.]*\d)\D{1,20}?to \D?([\d.]*\d)/.exec(text) ?? [];
  if (before) return Number(after) < Number(before);
  return FALL.test(text) === RISE.test(text) ? undefined : FALL.test(text);
}
