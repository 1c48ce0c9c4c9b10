// The methods of questions in words. Their names are permanent, as stored tasks refer to them.
import { exteriorAngle, interiorAngles, missingAngle, pairedAngle } from '../moves/angles';
import { countOnTime, timeBetween } from '../moves/clock-times';
import type { Comparing } from '../moves/comparing';
import { findDistance, findGradient, findMidpoint, type Segment } from '../moves/coordinates';
import type { Tally } from '../moves/frequency-tables';
import type { Definition } from '../moves/functions';
import { runMachine, undoMachine } from '../moves/machines';
import {
  findBound,
  findFigure,
  findMultiple,
  readRoman,
  writeInDigits,
} from '../moves/number-facts';
import { findFirst } from '../moves/number-properties';
import { changeRepeatedly, findOriginal } from '../moves/percentage-change';
import { bothHappen, findComplement, type Draw } from '../moves/probability';
import { findLineOfSymmetry, findTurningPoint } from '../moves/quadratic-graphs';
import { fractionAsRatio, ratioAsFraction, useRatio, writeRatio } from '../moves/ratios';
import { scaleDirectly, scaleInversely, useSpeed } from '../moves/scaling';
import {
  findPosition,
  findRule,
  findTerm,
  nextTerm,
  useRule,
  type Linear,
} from '../moves/sequences';
import {
  circleArea,
  circumference,
  findArea,
  findPerimeter,
  lengthFromArea,
  shareSides,
  sideFromPerimeter,
  sideOfSquare,
  usePythagoras,
} from '../moves/shapes';
import { findSurfaceArea, findVolume } from '../moves/solids';
import {
  lineAlongAxis,
  lineThroughPoint,
  parallelGradient,
  perpendicularGradient,
  readGradient,
  readIntercept,
} from '../moves/straight-lines';
import { enlarge, findVector, reflect, rotate, translate } from '../moves/transformations';
import type { AngleFinding, SideFinding } from '../moves/trigonometry';
import { convertUnits, type Amount } from '../moves/units';
import type { Variation } from '../moves/variation';
import type { Expr, Relation } from '../notation/tree';
import { Rational } from '../number/rational';
import type { Quantity } from '../value/quantity';
import type { NamedClaim } from './claim';

/** Methods of one move, which sets up a calculation in which the usual slips can be made. */
export const SETTING_UP = {
  'missing-angle': missingAngle,
  'paired-angle': pairedAngle,
  'interior-angles': interiorAngles,
  'exterior-angle': exteriorAngle,
  'time-between': timeBetween,
  'convert-units': convertUnits,
  'find-gradient': findGradient,
  'find-distance': findDistance,
  'find-area': findArea,
  'find-perimeter': findPerimeter,
  'length-from-area': lengthFromArea,
  'side-of-square': sideOfSquare,
  'side-from-perimeter': sideFromPerimeter,
  'share-sides': shareSides,
  'circle-area': circleArea,
  circumference,
  'use-pythagoras': usePythagoras,
  'find-volume': findVolume,
  'find-surface-area': findSurfaceArea,
  'find-multiple': findMultiple,
  'find-original': findOriginal,
  'change-repeatedly': changeRepeatedly,
  'find-complement': findComplement,
  'both-happen': bothHappen,
  'scale-directly': scaleDirectly,
  'scale-inversely': scaleInversely,
  'use-speed': useSpeed,
  'use-ratio': useRatio,
  'next-term': nextTerm,
  'find-term': findTerm,
  'find-position': findPosition,
  'use-rule': useRule,
  'run-machine': runMachine,
  'undo-machine': undoMachine,
};

/** Methods of one move, which gives the answer itself. */
export const ANSWERING = {
  'count-on-time': countOnTime,
  'find-midpoint': findMidpoint,
  'write-in-digits': writeInDigits,
  'read-roman': readRoman,
  'find-figure': findFigure,
  'first-with': findFirst,
  'find-bound': findBound,
  'find-turning-point': findTurningPoint,
  'find-line-of-symmetry': findLineOfSymmetry,
  'ratio-as-fraction': ratioAsFraction,
  'fraction-as-ratio': fractionAsRatio,
  'write-ratio': writeRatio,
  'find-rule': findRule,
  'read-gradient': readGradient,
  'read-intercept': readIntercept,
  'parallel-gradient': parallelGradient,
  'perpendicular-gradient': perpendicularGradient,
  'line-through-point': lineThroughPoint,
  'line-along-axis': lineAlongAxis,
  reflect,
  translate,
  'find-vector': findVector,
  rotate,
  enlarge,
};

type OneMove = typeof SETTING_UP & typeof ANSWERING;

/** The inputs of the methods that take several steps. */
export interface LongerInputs {
  'mean-from-table': Tally;
  'mode-from-table': Tally;
  'total-frequency': Tally;
  'pick-one': Draw;
  'percentage-change': { before: Quantity; after: Quantity };
  /** What percentage of the original is left. A rate is signed: -0.2 for a fall of 20%. */
  'percentage-left': { rates: Rational[] };
  /** What some changes add to an amount, as compound interest does. */
  'amount-gained': { start: Expr; rates: Rational[] };
  'share-of-amount': { part: Amount; total: Amount };
  'unit-ratio': { parts: [Rational, Rational]; one: 0 | 1 };
  'cylinder-volume': { radius: Expr; height: Expr };
  'find-side': SideFinding;
  'find-angle': AngleFinding;
  /** In `expr`, f(2) is held as f next to (2). */
  'use-functions': { definitions: Definition[]; expr: Expr };
  /** With `to`, the value of y at that x. Without it, the formula. */
  'use-variation': Variation & { to?: Expr };
  estimate: Expr;
  'first-operation': Expr;
  compare: Comparing;
  order: { numbers: Expr[]; isAscending: boolean };
  extreme: { numbers: Expr[]; wantsLargest: boolean };
  /** With `part`, just that number of the completed square, or just its squared bracket. */
  'complete-square': { expr: Expr; part?: 'inside' | 'after' | 'square' };
  coefficient: { expr: Expr; letter: string; power: number };
  /** The n of √75 = n√3. */
  'count-surds': { expr: Expr; surd: Expr };
  'rule-coefficient': { sequence: Linear; power: number };
  rearrange: { formula: Relation; subject: string };
  /** With `wanted`, just that letter's value. */
  simultaneous: { equations: [Relation, Relation]; wanted?: string };
  'quadratic-inequality': Relation;
  'cross-axis': { curve: Expr; axis: 'x' | 'y' };
  'midpoint-part': Segment & { axis: 'x' | 'y' };
  'who-is-right': NamedClaim[];
  'which-holds': { choices: NamedClaim[]; wantsFalse: boolean };
}

export type Inputs = { [Name in keyof OneMove]: Parameters<OneMove[Name]>[0] } & LongerInputs;

export type MethodName = keyof Inputs;

/** A question in words: a method, and the question's own numbers for it. */
export type Problem<Name extends MethodName = MethodName> = {
  [One in Name]: { kind: 'problem'; method: One; input: Inputs[One] };
}[Name];
