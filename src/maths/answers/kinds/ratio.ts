import { ratio } from '../../notation/build';
import type { Expr } from '../../notation/tree';
import { gcd } from '../../number/integers';
import { asWrittenNumber } from '../../value/form';
import { inProportion } from '../../value/solution';
import { readAmount } from '../amount';
import { converted } from '../compare-amounts';
import { itemsOf, type Items } from '../items';
import { INCORRECT, inOrder, rightUnless, says, type Kind } from '../kind';
import { compareNumbers } from '../rounding';
import { afterWorking } from '../unwrap';

const FOR_EVERY = /^(?:for )?every (\d+ [a-z]+),? there (?:is|are) (.+)$/i;
const UNIT_FORM = /\b1 ?: ?[a-z]\b|\b[a-z] ?: ?1\b/i;

/** `3 : 5`, `3 to 5`, `50p : £2`, `boys : girls = 6 : 10 = 3 : 5`. */
export const RATIO: Kind<Items> = {
  name: 'a ratio',
  of: (line) => (line.kind === 'ratio' ? itemsOf(line) : undefined),

  read(text, asked) {
    const pieces = afterWorking(text)
      .replace(FOR_EVERY, '$1 : $2')
      .split(/:|\sto\s/);
    const amounts = pieces.map((piece) => {
      const number = piece.trim().replace(/(?<=\d) [a-z]{3,}$/i, '');
      const [amount] = readAmount(piece.trim(), asked);
      return amount ?? readAmount(number, asked)[0];
    });
    if (pieces.length < 2 || !amounts.every((amount) => amount !== undefined)) return [];
    const to = amounts.at(-1)?.unit;
    const parts = amounts.map(({ line, unit }) => {
      return unit && unit.measure === to?.measure ? converted(line, unit, to) : line;
    });
    return [itemsOf(ratio(parts)) as Items];
  },

  compare(given, expected, asked) {
    const [parts = [], wanted = []] = [given, expected].map(({ items }) => {
      return items.map(({ line }) => line as Expr);
    });
    const plainly = { ...asked, formFault: undefined };
    const asWritten = inOrder(parts, wanted, (a, b) => compareNumbers(a, b, plainly));
    if (asWritten.verdict !== 'correct' && !inProportion(parts, wanted)) return INCORRECT;

    if (asked.wantsUnitRatio ?? says(asked, UNIT_FORM)) {
      return rightUnless(
        asWritten.verdict !== 'correct' && 'The ratio is right, but one part should be 1.',
      );
    }
    const wantsSimplest = asked.wantsSimplest ?? says(asked, /simpl|lowest|reduce/i);
    return rightUnless(wantsSimplest && !faultIn(wanted) && faultIn(parts));
  },
};

function faultIn(parts: Expr[]): string | null {
  const numbers = parts.map(asWrittenNumber);
  const wholes = numbers.flatMap((number) => (number?.form === 'whole' ? [number.top] : []));
  if (wholes.length < parts.length) {
    return 'The ratio is right, but its parts should be whole numbers.';
  }
  return wholes.reduce(gcd) === 1n ? null : 'The ratio is right, but it can be made simpler.';
}
