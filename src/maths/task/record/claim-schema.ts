import * as v from 'valibot';
import * as field from './fields';
import type { Claim, NamedClaim } from '../claim';
import { bareGoal, demands } from './bare-schema';

const { expr, flag, letterName, listOf, machine, relation, writtenLine } = field;

const claim: field.Field<Claim> = v.variant('kind', [
  v.object({
    kind: v.literal('compares'),
    left: expr,
    sign: v.picklist(['=', '<', '>', '≤', '≥']),
    right: expr,
  }),
  v.object({
    kind: v.literal('comes-to'),
    task: v.object({ goal: bareGoal, ...demands }),
    result: field.line,
  }),
  v.object({
    kind: v.literal('has-property'),
    n: field.integer,
    property: field.property,
    isDenied: flag,
  }),
  v.object({ kind: v.literal('divides'), factor: expr, of: listOf(expr) }),
  v.object({ kind: v.literal('measures'), unit: field.unit, measure: v.string() }),
  v.object({ kind: v.literal('follows'), start: relation, line: relation, unknown: letterName }),
  v.object({ kind: v.literal('rearranges'), subject: letterName, before: machine, after: machine }),
  v.object({
    kind: v.literal('solves'),
    relation,
    unknown: letterName,
    bindings: field.bindings,
    value: expr,
  }),
  v.object({ kind: v.literal('outputs'), machine, output: expr }),
  v.object({
    kind: v.literal('is-sequence'),
    terms: listOf(field.rational, 3),
    pattern: field.sequenceKind,
  }),
  v.object({ kind: v.literal('in-sequence'), rule: expr, term: expr }),
  v.object({
    kind: v.literal('lines'),
    first: writtenLine,
    second: writtenLine,
    areParallel: flag,
  }),
  v.object({ kind: v.literal('on-graph'), graph: relation, x: expr, y: expr }),
]);

export const namedClaims: field.Field<NamedClaim[]> = listOf(
  v.object({ name: v.string(), claim }),
  2,
);
