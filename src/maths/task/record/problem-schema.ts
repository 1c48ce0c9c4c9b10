import * as v from 'valibot';
import * as field from './fields';
import type { Inputs, MethodName } from '../problem';
import { namedClaims } from './claim-schema';

const { axis, count, expr, flag, integer, listOf, pairOf, point, quantity, rational, relation } =
  field;

const segment = { from: point, to: point };
const linear = { known: rational, position: rational, step: rational, last: rational };
const shape = v.picklist(['square', 'rectangle', 'triangle', 'parallelogram', 'trapezium']);
const amount = v.object({ number: quantity, unit: field.unit });
const edges = v.strictTuple([expr, expr, expr]);
const scaled = v.object({ from: expr, amount: expr, to: expr });
const portion = v.picklist([0, 1, 'total', 'difference']);
const side = v.picklist(['opposite', 'adjacent', 'hypotenuse']);
const definition = v.object({ name: field.letterName, letter: field.letterName, rule: expr });
const vertex = v.object({ p: rational, q: rational });
const power = field.smallInteger(0, 20);
const counts = listOf(quantity);
const tally = v.pipe(
  v.object({ values: counts, counts }),
  v.check(
    (table) => table.values.length === table.counts.length,
    'must have a count for each value.',
  ),
);

/** The input of each method. */
export const INPUT_SCHEMAS: { [Name in MethodName]: field.Field<Inputs[Name]> } = {
  'missing-angle': v.object({
    figure: v.picklist(['straight line', 'point', 'triangle', 'quadrilateral']),
    known: listOf(expr, 0),
    shares: count,
  }),
  'paired-angle': v.object({
    pairing: v.picklist(['vertically opposite', 'alternate', 'corresponding', 'co-interior']),
    angle: expr,
  }),
  'interior-angles': v.object({ sides: count, each: flag }),
  'exterior-angle': v.object({ sides: count }),
  'time-between': v.object({ start: field.minutes, end: field.minutes }),
  'count-on-time': v.object({ start: field.minutes, length: field.minutes }),
  'convert-units': v.pipe(
    v.object({ amounts: listOf(amount), to: field.unit }),
    v.check(
      ({ amounts, to }) => amounts.every(({ unit }) => unit.measure === to.measure),
      'must have units of one measure.',
    ),
  ),

  'find-area': v.object({
    shape,
    base: expr,
    height: expr,
    top: v.optional(expr),
    slant: v.optional(expr),
  }),
  'find-perimeter': v.object({ base: expr, height: expr }),
  'length-from-area': v.object({ shape, area: expr, known: expr, top: v.optional(expr) }),
  'side-of-square': expr,
  'side-from-perimeter': v.object({ perimeter: expr, known: expr }),
  'share-sides': v.object({ perimeter: expr, sides: count }),
  'circle-area': v.object({ radius: expr }),
  circumference: v.object({ radius: expr }),
  'use-pythagoras': v.object({ a: expr, b: expr, wantsHypotenuse: flag }),
  'find-side': v.object({ angle: expr, known: side, length: expr, wanted: side }),
  'find-angle': v.object({ ratio: v.picklist(['sin', 'cos', 'tan']), top: expr, bottom: expr }),
  'find-volume': edges,
  'find-surface-area': edges,
  'cylinder-volume': v.object({ radius: expr, height: expr }),

  'find-multiple': v.object({ of: expr, position: integer }),
  'write-in-digits': listOf(count),
  'read-roman': listOf(count),
  'find-figure': v.object({
    digits: v.pipe(v.string(), v.regex(/^\d+(?:\.\d+)?$/)),
    position: field.smallInteger(0, 1000),
  }),
  'find-bound': v.object({ value: rational, unit: rational, side: rational }),
  'first-with': v.object({ properties: listOf(field.property), after: integer }),
  estimate: expr,
  'first-operation': expr,
  compare: v.object({ left: expr, right: expr }),
  order: v.object({ numbers: listOf(expr, 2), isAscending: flag }),
  extreme: v.object({ numbers: listOf(expr, 2), wantsLargest: flag }),

  'percentage-change': v.object({ before: quantity, after: quantity }),
  'percentage-left': v.object({ rates: listOf(rational) }),
  'find-original': v.object({ after: quantity, rate: rational }),
  'change-repeatedly': v.object({ start: expr, rates: listOf(rational) }),
  'amount-gained': v.object({ start: expr, rates: listOf(rational) }),
  'share-of-amount': v.object({ part: amount, total: amount }),
  'scale-directly': scaled,
  'scale-inversely': scaled,
  'use-variation': v.object({
    x: field.letterName,
    y: field.letterName,
    power: v.picklist([-3, -2, -1, 1, 2, 3]),
    from: expr,
    amount: expr,
    to: v.optional(expr),
  }),
  'use-speed': v.object({ wanted: v.picklist(['speed', 'distance', 'time']), a: expr, b: expr }),
  'use-ratio': v.object({ parts: pairOf(rational), amount: expr, known: portion, wanted: portion }),
  'ratio-as-fraction': v.object({ own: rational, other: rational }),
  'fraction-as-ratio': quantity,
  'write-ratio': pairOf(expr),
  'unit-ratio': v.object({ parts: pairOf(rational), one: v.picklist([0, 1]) }),

  'pick-one': v.object({
    wanted: integer,
    total: count,
    kinds: count,
    taken: v.optional(v.picklist(['wanted', 'other'])),
  }),
  'find-complement': quantity,
  'both-happen': pairOf(expr),
  'mean-from-table': tally,
  'mode-from-table': tally,
  'total-frequency': v.object({ values: listOf(quantity, 0), counts }),

  'next-term': v.object({ terms: listOf(rational, 3), kind: field.sequenceKind }),
  'find-term': v.object({ ...linear, wanted: rational }),
  'find-position': v.object({ ...linear, term: rational }),
  'find-rule': v.object(linear),
  'rule-coefficient': v.object({ sequence: v.object(linear), power }),
  'use-rule': v.object({ rule: expr, position: expr }),
  'run-machine': field.machine,
  'undo-machine': field.machine,
  'use-functions': v.object({ definitions: listOf(definition), expr }),
  'complete-square': v.object({
    expr,
    part: v.optional(v.picklist(['inside', 'after', 'square'])),
  }),
  coefficient: v.object({ expr, letter: field.letterName, power }),
  'count-surds': v.object({ expr, surd: expr }),
  rearrange: v.object({ formula: relation, subject: field.letterName }),
  simultaneous: v.object({ equations: pairOf(relation), wanted: v.optional(field.letterName) }),
  'quadratic-inequality': relation,

  'find-gradient': v.object(segment),
  'find-distance': v.object(segment),
  'find-midpoint': v.object(segment),
  'midpoint-part': v.object({ ...segment, axis }),
  'read-gradient': field.writtenLine,
  'read-intercept': field.writtenLine,
  'parallel-gradient': rational,
  'perpendicular-gradient': rational,
  'line-through-point': v.object({ gradient: rational, point }),
  'line-along-axis': v.object({ fixed: axis, at: rational }),
  'find-turning-point': vertex,
  'find-line-of-symmetry': vertex,
  'cross-axis': v.object({ curve: expr, axis }),
  reflect: v.object({
    point,
    mirror: v.variant('fixed', [
      v.object({ fixed: axis, at: rational }),
      v.object({ fixed: v.picklist(['y = x', 'y = -x']) }),
    ]),
  }),
  translate: v.object({ point, by: point }),
  'find-vector': v.object(segment),
  rotate: v.object({ point, centre: point, quarters: field.smallInteger(-4, 4) }),
  enlarge: v.object({ point, centre: point, scale: rational }),

  'who-is-right': namedClaims,
  'which-holds': v.object({ choices: namedClaims, wantsFalse: flag }),
};
