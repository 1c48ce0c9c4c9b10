import { decimal } from '../notation/build';
import { isExpr, type Expr, type Line } from '../notation/tree';
import { isMoney, type Unit } from '../read/units';
import { unlessStuck } from '../unworkable';
import { asQuantity } from '../value/quantity';
import { asCalculated } from './as-calculated';
import { print } from './print';

/** With its unit: `£4.50`, `8 cm`. */
export function printAnswer({ line: exact, unit }: { line: Line; unit?: Unit }): string {
  const line = asCalculated(exact);
  if (!unit) return print(line);
  const withUnit = (expr: Expr) => {
    if (isMoney(unit)) return printMoney(expr, unit.symbol);
    return `${print(expr)}${/^(?:°.?|p|¢)$/.test(unit.symbol) ? '' : ' '}${unit.symbol}`;
  };
  if (line.kind === 'ratio') return line.parts.map(withUnit).join(' : ');
  return isExpr(line) ? withUnit(line) : print(line);
}

function printMoney(expr: Expr, symbol: string): string {
  // A student may write £1/0, which is no amount but still has to be shown.
  const amount = unlessStuck(() => asQuantity(expr));
  if (amount?.form === 'percent') return print(expr);
  return symbol + print(amount?.places === 1 ? decimal(amount.value, 2) : expr);
}
