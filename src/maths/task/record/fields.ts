// The values that a task record holds as text, each read back into what the engine works with.
import * as v from 'valibot';
import type { Action, Machine } from '../../moves/machines';
import type { Property } from '../../moves/number-properties';
import { isExpr, type Expr, type Line } from '../../notation/tree';
import { readMaths } from '../../read/read-maths';
import { unitNamed } from '../../read/units';
import { unlessStuck } from '../../unworkable';
import { asWrittenLine } from '../../value/linear-equation';
import { asQuantity, type Quantity } from '../../value/quantity';
import type { Bindings } from '../goal';

/** Reads stored data into this type. */
export type Field<Value> = v.GenericSchema<unknown, Value>;

function fromText<Value>(
  what: string,
  read: (text: string) => Value | null | undefined | false,
): Field<Value> {
  return v.pipe(
    v.string(`must be ${what}, as text.`),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const value = unlessStuck(() => read(dataset.value));
      if (value) return value;
      addIssue({ message: `must be ${what}, not “${dataset.value.slice(0, 40)}”.` });
      return NEVER;
    }),
  );
}

function readLine(text: string): Line | null {
  // Every letter is maths here, though `at` or `sum` would be a word in a question.
  const read = readMaths(text, { decimal: 'point', letters: new Set(text.match(/[a-z]/gi)) });
  return read.kind === 'read' ? read.readings[0] : null;
}

function readExpr(text: string): Expr | null {
  const found = readLine(text);
  return found && isExpr(found) ? found : null;
}

function readQuantity(text: string): Quantity | null {
  const found = readExpr(text);
  return found && asQuantity(found);
}

export const line = fromText('maths', readLine);
export const expr = fromText('an expression', readExpr);
export const quantity = fromText('a number', readQuantity);
export const rational = fromText('a number', (text) => readQuantity(text)?.value);
export const unit = fromText('a unit', unitNamed);
export const relation = fromText('an equation or an inequality', (text) => {
  const found = readLine(text);
  return found?.kind === 'relation' && found;
});
export const writtenLine = v.pipe(
  v.object({ equation: fromText('a straight line', (text) => asWrittenLine(readLine(text))) }),
  v.transform(({ equation }) => equation),
);

export const integer: Field<bigint> = v.pipe(
  v.string('must be a whole number, as text.'),
  v.regex(/^-?\d{1,1000}$/, 'must be a whole number.'),
  v.transform((digits) => BigInt(digits)),
);
export const count = v.pipe(
  integer,
  v.check((n) => n > 0n, 'must be more than 0.'),
);
export const smallInteger = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
export const minutes = smallInteger(-1_000_000, 1_000_000);
export const letterName = v.pipe(v.string(), v.regex(/^[a-zA-Zα-ω□]$/, 'must be one letter.'));
export const flag = v.boolean();

const MOST_ITEMS = 600;

export function listOf<Item>(item: Field<Item>, fewest = 1): Field<Item[]> {
  return v.pipe(v.array(item), v.minLength(fewest), v.maxLength(MOST_ITEMS));
}

export function pairOf<Item>(item: Field<Item>): Field<[Item, Item]> {
  return v.strictTuple([item, item]);
}

export const bindings: Field<Bindings> = v.pipe(
  v.optional(v.record(letterName, expr), {}),
  v.transform((values) => new Map(Object.entries(values))),
);

export const point = v.object({ x: rational, y: rational });
export const axis = v.picklist(['x', 'y']);
export const sequenceKind = v.picklist(['linear', 'geometric', 'quadratic', 'fibonacci']);

export const machine: Field<Machine> = v.object({
  value: expr,
  actions: listOf<Action>(
    v.variant('kind', [
      v.object({ kind: v.picklist(['+', '-', '×', '÷', 'from', 'into']), by: expr }),
      v.object({ kind: v.picklist(['square', 'root']) }),
    ]),
    0,
  ),
});

export const property: Field<Property> = v.object({
  name: v.picklist([
    'prime',
    'square',
    'cube',
    'triangle',
    'odd',
    'even',
    'factor',
    'multiple',
    'power',
  ]),
  of: listOf(count, 0),
});
