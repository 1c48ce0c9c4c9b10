import { signed } from '../notation/build';
import { isExpr, type Line } from '../notation/tree';
import { fixedText, powerOfTen, truncateTo } from '../number/decimal';
import { nearestRational } from '../value/nearest-rational';
import { hasTrigonometry } from '../value/trigonometry';

const PLACES = 4;

/** `10 × sin(35°)` is held exactly, but people expect to see `5.7357…`. */
export function asCalculated(line: Line): Line {
  const exact = isExpr(line) && hasTrigonometry(line) && nearestRational(line);
  if (!exact) return line;
  const value = truncateTo(exact.abs(), powerOfTen(-PLACES));
  const text = fixedText(value, PLACES) + (value.equals(exact.abs()) ? '' : '…');
  return signed(exact.isNegative, { kind: 'number', value, text });
}
