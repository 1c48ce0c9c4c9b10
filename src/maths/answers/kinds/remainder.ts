import { mixed, phrase } from '../../notation/build';
import { quotientIn, readAmount } from '../amount';
import { INCORRECT, rightIf, rightUnless, says, type Answer, type Kind } from '../kind';
import { compareNumbers } from '../rounding';
import { isExpr } from '../../notation/tree';
import { rationalValue } from '../../value/exact-value';
import { afterWorking } from '../unwrap';

interface Quotient extends Answer {
  /** Absent for a plain number. */
  parts?: [wholes: bigint, left: bigint];
}

export function quotientOf(parts: [bigint, bigint]): Quotient {
  return { line: phrase(parts.join(' r ')), parts };
}

/** `5 r 3`, `5 remainder 3`, `5 with 3 left over`. */
export const REMAINDER: Kind<Quotient> = {
  name: 'a whole number and a remainder',

  read(text, asked, like) {
    const parts = quotientIn(text) ?? quotientIn(afterWorking(text));
    if (!parts) return like ? readAmount(afterWorking(text), asked) : [];
    return [quotientOf(parts)];
  },

  compare({ line, parts }, { parts: [wholes, left] = [0n, 0n] }, asked) {
    if (parts) return rightIf(parts[0] === wholes && parts[1] === left);
    if (!isExpr(line)) return INCORRECT;
    const value = rationalValue(line);
    if (value?.isWhole) {
      const asksForJustThat = says(
        asked,
        /(?:give|find|what is) the remainder|how many[^.?]* left/i,
      );
      return rightIf(asksForJustThat ? value.is(left) : left === 0n && value.is(wholes));
    }
    if (!asked.divisor) {
      if (value?.wholePart !== wholes) return INCORRECT;
      return { verdict: 'unmarked', message: 'Please give the answer with a remainder.' };
    }
    const mark = compareNumbers(line, mixed(wholes, left, asked.divisor), asked);
    if (mark.verdict !== 'correct') return mark;
    const isAsked = says(asked, /remainder|left over/i);
    return rightUnless(isAsked && 'The value is right, but the question wants a remainder.');
  },
};
