import type { Machine } from '../moves/machines';
import type { Property } from '../moves/number-properties';
import type { Expr, Line, Relation, RelationSign } from '../notation/tree';
import { Rational } from '../number/rational';
import type { Unit } from '../read/units';
import type { WrittenLine } from '../value/linear-equation';
import type { SequenceKind } from '../value/sequence-kinds';
import type { BareTask, Bindings } from './goal';

/** A statement that can be tested, by a student with a belief as well as rightly. */
export type Claim =
  | { kind: 'compares'; left: Expr; sign: RelationSign; right: Expr }
  | { kind: 'comes-to'; task: BareTask; result: Line }
  | { kind: 'has-property'; n: bigint; property: Property; isDenied: boolean }
  | { kind: 'divides'; factor: Expr; of: Expr[] }
  | { kind: 'measures'; unit: Unit; measure: string }
  | { kind: 'follows'; start: Relation; line: Relation; unknown: string }
  | { kind: 'rearranges'; subject: string; before: Machine; after: Machine }
  | { kind: 'solves'; relation: Relation; unknown: string; bindings: Bindings; value: Expr }
  | { kind: 'outputs'; machine: Machine; output: Expr }
  | { kind: 'is-sequence'; terms: Rational[]; pattern: SequenceKind }
  | { kind: 'in-sequence'; rule: Expr; term: Expr }
  | { kind: 'lines'; first: WrittenLine; second: WrittenLine; areParallel: boolean }
  | { kind: 'on-graph'; graph: Relation; x: Expr; y: Expr };

/** A claim, with the person who makes it or the option that stands for it. */
export interface NamedClaim {
  name: string;
  claim: Claim;
}
