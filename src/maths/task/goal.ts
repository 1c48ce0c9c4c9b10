import type { Expr, Relation } from '../notation/tree';
import { Rational } from '../number/rational';
import type { Unit } from '../read/units';

export type Accuracy =
  | { kind: 'places'; count: number }
  | { kind: 'figures'; count: number }
  | { kind: 'nearest'; unit: Rational };

/** The ways in which a question can ask for a number to be written. */
export type Notation =
  'decimal' | 'percentage' | 'fraction' | 'mixed' | 'improper' | 'standard' | 'root' | 'power';

export type Statistic = 'mean' | 'median' | 'mode' | 'range' | 'hcf' | 'lcm';

/** Values given for letters. */
export type Bindings = ReadonlyMap<string, Expr>;

/** What is to be done to some bare maths. */
export type BareGoal =
  | { kind: 'calculate' | 'expand' | 'factorise'; expr: Expr; bindings: Bindings }
  | { kind: 'solve'; relation: Relation; unknown: string; bindings: Bindings }
  | { kind: 'reciprocal'; expr: Expr }
  | { kind: 'change'; direction: 'increase' | 'decrease'; amount: Expr; rate: Expr }
  | { kind: 'simplify-ratio'; parts: Expr[] }
  | { kind: 'share'; amount: Expr; parts: Expr[] }
  | { kind: 'statistic'; statistic: Statistic; data: Expr[] }
  | { kind: 'digit-value'; digit: string; number: Expr };

/** What a story does with a division that does not come out. */
export type Remainder = 'round up' | 'round down' | 'left over';

/** What is in a story besides its calculation, and may lead a student astray. */
export interface Story {
  /** Numbers that are not needed. */
  spare: Expr[];
  /** Words that suggest an operation, rightly or not. */
  keywords: { word: string; sign: '+' | '-' | '×' | '÷' }[];
  remainder?: Remainder;
}

/** How the answer is to be written. */
export interface Demands {
  simplest?: boolean;
  notation?: Notation;
  accuracy?: Accuracy;
  /** "Which of these equals…": any way of writing the value will do. */
  anyForm?: boolean;
  /** The question spells the number out, so spelling it out again is no answer. */
  wantsDigits?: boolean;
  /** The question supplies the % sign, as in `0.4 = □%`. */
  percentSignGiven?: boolean;
  /** The maths stands for a question in words, which leaves the rounding to the student. */
  inWords?: boolean;
  story?: Story;
  unit?: Unit;
}

export interface BareTask extends Demands {
  goal: BareGoal;
}

export function calculating(expr: Expr, bindings: Bindings = new Map()): BareTask {
  return { goal: { kind: 'calculate', expr, bindings } };
}

export function solving(
  relation: Relation,
  unknown: string,
  bindings: Bindings = new Map(),
): BareTask {
  return { goal: { kind: 'solve', relation, unknown, bindings } };
}
