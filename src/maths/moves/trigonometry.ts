import { fraction, inverseTrig, operation, trig } from '../notation/build';
import type { Call, Expr, TrigRatio } from '../notation/tree';
import { giveUp } from '../unworkable';
import { exactForm } from '../value/trigonometry';
import { defineMove, stage } from './move';

export const useExactValue = defineMove<Call & { name: TrigRatio }>('use-exact-value', (call) => [
  stage(exactForm(call) ?? giveUp(), 'This is one of the exact values.'),
]);

export type Side = 'opposite' | 'adjacent' | 'hypotenuse';

/** Each ratio is its first side over its second. */
export const TRIG_RATIOS: Record<TrigRatio, [Side, Side]> = {
  sin: ['opposite', 'hypotenuse'],
  cos: ['adjacent', 'hypotenuse'],
  tan: ['opposite', 'adjacent'],
};

export function ratioOf(one: Side, other: Side): TrigRatio {
  const names = Object.keys(TRIG_RATIOS) as TrigRatio[];
  const hasBoth = (name: TrigRatio) => [one, other].every((it) => TRIG_RATIOS[name].includes(it));
  return (one !== other && names.find(hasBoth)) || giveUp();
}

/** One acute angle and one side of a right-angled triangle. */
export interface SideFinding {
  angle: Expr;
  known: Side;
  length: Expr;
  wanted: Side;
}

/** The calculation for the wanted side, as if this were the ratio that joins the two. */
export function sideBy(name: TrigRatio, { angle, known, length, wanted }: SideFinding): Expr {
  const [top] = TRIG_RATIOS[ratioOf(known, wanted)];
  return operation(length, wanted === top ? '×' : '÷', trig(name, angle));
}

export const findSide = defineMove<SideFinding>('find-side', (triangle) => {
  const name = ratioOf(triangle.known, triangle.wanted);
  return [stage(sideBy(name, triangle), noteOn(name))];
});

/** Two sides of a right-angled triangle, as the top and the bottom of a ratio. */
export interface AngleFinding {
  ratio: TrigRatio;
  top: Expr;
  bottom: Expr;
}

export const findAngle = defineMove<AngleFinding>('find-angle', ({ ratio, top, bottom }) => [
  stage(inverseTrig(ratio, fraction(top, bottom)), `${noteOn(ratio)} Its inverse gives the angle.`),
]);

function noteOn(name: TrigRatio): string {
  return `Use ${name} = ${TRIG_RATIOS[name].join(' ÷ ')}.`;
}
