import * as v from 'valibot';
import * as field from './fields';
import type { Accuracy, BareGoal, Demands, Story } from '../goal';

const MOST_PLACES = 12;
const { expr, bindings, listOf } = field;

export const bareGoal: field.Field<BareGoal> = v.variant('kind', [
  v.object({ kind: v.picklist(['calculate', 'expand', 'factorise']), expr, bindings }),
  v.object({
    kind: v.literal('solve'),
    relation: field.relation,
    unknown: field.letterName,
    bindings,
  }),
  v.object({ kind: v.literal('reciprocal'), expr }),
  v.object({
    kind: v.literal('change'),
    direction: v.picklist(['increase', 'decrease']),
    amount: expr,
    rate: expr,
  }),
  v.object({ kind: v.literal('simplify-ratio'), parts: listOf(expr, 2) }),
  v.object({ kind: v.literal('share'), amount: expr, parts: listOf(expr, 2) }),
  v.object({
    kind: v.literal('statistic'),
    statistic: v.picklist(['mean', 'median', 'mode', 'range', 'hcf', 'lcm']),
    data: listOf(expr, 2),
  }),
  v.object({
    kind: v.literal('digit-value'),
    digit: v.pipe(v.string(), v.regex(/^\d$/)),
    number: expr,
  }),
]);

const accuracy: field.Field<Accuracy> = v.variant('kind', [
  v.object({ kind: v.literal('places'), count: field.smallInteger(0, MOST_PLACES) }),
  v.object({ kind: v.literal('figures'), count: field.smallInteger(1, MOST_PLACES) }),
  v.object({
    kind: v.literal('nearest'),
    unit: v.pipe(
      field.rational,
      v.check(({ isPositive }) => isPositive, 'must be more than 0.'),
    ),
  }),
]);

const story: field.Field<Story> = v.object({
  spare: listOf(expr, 0),
  keywords: listOf(v.object({ word: v.string(), sign: v.picklist(['+', '-', '×', '÷']) }), 0),
  remainder: v.optional(v.picklist(['round up', 'round down', 'left over'])),
});

const optionalFlag = v.optional(field.flag);

export const demands = {
  simplest: optionalFlag,
  notation: v.optional(
    v.picklist([
      'decimal',
      'percentage',
      'fraction',
      'mixed',
      'improper',
      'standard',
      'root',
      'power',
    ]),
  ),
  accuracy: v.optional(accuracy),
  anyForm: optionalFlag,
  wantsDigits: optionalFlag,
  percentSignGiven: optionalFlag,
  inWords: optionalFlag,
  story: v.optional(story),
  unit: v.optional(field.unit),
} satisfies Record<keyof Demands, unknown>;
