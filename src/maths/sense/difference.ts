import { isExpr, type Expr } from '../notation/tree';
import { Rational } from '../number/rational';
import { print } from '../print/print';
import { rationalValue } from '../value/exact-value';
import { asQuantity } from '../value/quantity';
import type { Solved } from '../work/solved';

const SCALES: [bigint, string][] = [
  [10n, 'ten'],
  [100n, 'a hundred'],
  [1000n, 'a thousand'],
];

/** How a wrong number stands to the right one, where that points to the kind of slip. */
export function describeDifference(given: Expr, right: Expr, solved?: Solved): string | null {
  const [yours, wanted] = [rationalValue(given), rationalValue(right)];
  if (!yours || !wanted || yours.equals(wanted)) return null;
  if (yours.equals(wanted.negated()))
    return 'Your answer is the right size, but it has the wrong sign.';
  if (solved && isOnTheWay(yours, solved)) {
    return 'Your answer is a number that comes up on the way. There is more still to do.';
  }
  if (yours.isZero || wanted.isZero) return null;
  return (
    byScale(yours.over(wanted)) ?? byWriting(print(given), print(right), yours.times(wanted).is(1n))
  );
}

function isOnTheWay(value: Rational, { chances }: Solved): boolean {
  return chances.slice(0, -1).some((chance) => {
    const result = chance.correct().at(-1)?.maths;
    const number = result && isExpr(result) && asQuantity(result);
    return number && number.value.equals(value);
  });
}

function byScale(times: Rational): string | null {
  const inverse = Rational.ONE.over(times);
  if (times.is(2n)) return 'Your answer is twice what it should be.';
  if (inverse.is(2n)) return 'Your answer is half of what it should be.';
  const [, name] = SCALES.find(([scale]) => times.is(scale) || inverse.is(scale)) ?? [];
  return name
    ? `Your answer has the right digits, but it is ${name} times too ${times.isWhole ? 'large' : 'small'}.`
    : null;
}

function byWriting(given: string, right: string, isReciprocal: boolean): string | null {
  if (isReciprocal) return 'Your answer is the right one turned upside down.';
  const areLongDecimals = [given, right].every((text) => /^-?[\d.]{3,}$/.test(text));
  if (!areLongDecimals || given.length !== right.length) return null;
  const differing = [...given].flatMap((digit, place) => (digit === right[place] ? [] : [place]));
  const [first = 0, second = 0] = differing;
  if (differing.length === 1) return 'Just one digit of your answer is wrong.';
  const areSwapped =
    differing.length === 2 && given[first] === right[second] && given[second] === right[first];
  return areSwapped && given[first] !== '.' && given[second] !== '.'
    ? 'Two digits of your answer have changed places.'
    : null;
}
