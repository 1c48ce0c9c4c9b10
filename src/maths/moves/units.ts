import { operation, sumOf } from '../notation/build';
import type { Expr } from '../notation/tree';
import { Rational } from '../number/rational';
import { written } from '../print/written';
import type { Unit } from '../read/units';
import { giveUp } from '../unworkable';
import { decimalIfExact, type Quantity } from '../value/quantity';
import { defineMove, stage } from './move';

export interface Amount {
  number: Quantity;
  unit: Unit;
}

export interface Conversion {
  /** Several for an amount such as 2 hours and 10 minutes. */
  amounts: Amount[];
  to: Unit;
}

/** How many of the smaller unit make one of the larger. */
export function factorBetween(a: Unit, b: Unit): Rational {
  return a.size.compare(b.size) >= 0 ? a.size.over(b.size) : b.size.over(a.size);
}

/** The conversion, by whatever factor is believed for each pair of units. */
export function converting({ amounts, to }: Conversion, factorOf = factorBetween): Expr {
  return sumOf(
    amounts.map(({ number, unit }) => {
      if (unit.symbol === to.symbol) return number.expr;
      const sign = unit.size.compare(to.size) >= 0 ? '×' : '÷';
      return operation(number.expr, sign, decimalIfExact(factorOf(unit, to)));
    }),
  );
}

/** "Use 100 centimetres in a metre." */
export function conversionNote(from: Unit, to: Unit, factor: Rational): string {
  const [large, small] = from.size.compare(to.size) >= 0 ? [from, to] : [to, from];
  return `Use ${written(factor)} ${small.name}s in ${large.name === 'hour' ? 'an' : 'a'} ${large.name}.`;
}

export const convertUnits = defineMove<Conversion>('convert-units', (conversion) => {
  const { amounts, to } = conversion;
  const { unit } = amounts.find((amount) => amount.unit.symbol !== to.symbol) ?? giveUp();
  return [stage(converting(conversion), conversionNote(unit, to, factorBetween(unit, to)))];
});
