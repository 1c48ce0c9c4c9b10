import type { Expr, Line, Relation } from '../notation/tree';
import type { Rational } from '../number/rational';
import type { Unit } from '../read/units';
import { Work } from '../work/work';

export type Accuracy =
  | { kind: 'places'; count: number }
  | { kind: 'figures'; count: number }
  | { kind: 'nearest'; unit: Rational };

/** The ways in which a question can ask for a number to be written. */
export type Notation = 'decimal' | 'percentage' | 'fraction' | 'mixed' | 'improper' | 'standard';

export type Statistic = 'mean' | 'median' | 'mode' | 'range' | 'hcf' | 'lcm';

/** Values given for letters. */
export type Bindings = ReadonlyMap<string, Expr>;

/** What is to be done, and to what. */
export type Goal =
  | { kind: 'calculate' | 'expand' | 'factorise'; expr: Expr; bindings: Bindings }
  | { kind: 'solve'; relation: Relation; unknown: string; bindings: Bindings }
  | { kind: 'reciprocal'; expr: Expr }
  | { kind: 'change'; direction: 'increase' | 'decrease'; amount: Expr; rate: Expr }
  | { kind: 'simplify-ratio'; parts: Expr[] }
  | { kind: 'share'; amount: Expr; parts: Expr[] }
  | { kind: 'statistic'; statistic: Statistic; data: Expr[] }
  | { kind: 'digit-value'; digit: string; number: Expr }
  | Problem;

/** A question in words, which brings its own method. Each file in ../topics reads some kinds. */
export interface Problem {
  kind: 'problem';
  /** The question as it was understood, in a few words. It does not give the answer away. */
  summary: string;
  solve(work: Work, task: Task): Line;
  /** Reads an answer that is not plain maths, such as a point. Null leaves it to the usual reader. */
  readAnswer?(plain: string): Line | null;
  /** What is wrong with the form of an answer that has the right value, if anything. */
  formFault?(value: Expr): string | null;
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
}

export interface Task extends Demands {
  goal: Goal;
  unit?: Unit;
}
