import { readAlone } from './answers/same-answer';
import { decimal } from './notation/build';
import { decimalValue, powerOfTen } from './number/decimal';
import { Rational } from './number/rational';
import { print } from './print/print';

const FURTHEST = 30;
// A power is part of an answer's shape, so it stays as it is.
const NUMBER = /(?<![\d.]|\^-?)\d+(?:\.\d+)?/g;

/**
 * Every answer that is off by 1 to 30 in the last place of one of its numbers. No belief lies
 * behind these, so they measure how often a rule fits by coincidence.
 */
export function nearMisses(answer: string): string[] {
  const result = readAlone(answer);
  const line = result.kind === 'read' ? result.readings[0].line : undefined;
  // Points and times stay as they were written.
  const text = line && line.kind !== 'phrase' ? print(line) : answer;

  return [...text.matchAll(NUMBER)].flatMap(({ 0: digits, index }) => {
    const [before, after] = [text.slice(0, index), text.slice(index + digits.length)];
    const places = digits.split('.')[1]?.length ?? 0;
    const misses: string[] = [];
    for (let offset = -FURTHEST; offset <= FURTHEST; offset++) {
      const value = decimalValue(digits).plus(
        Rational.of(BigInt(offset)).times(powerOfTen(-places)),
      );
      // Only the first number can change sign without changing the answer's shape.
      const isImpossible = before !== '' && !value.isPositive;
      if (offset !== 0 && !isImpossible)
        misses.push(before + print(decimal(value, places)) + after);
    }
    return misses;
  });
}
