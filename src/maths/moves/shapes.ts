import { root } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import { defineMove, stage } from './move';

export type Shape = 'square' | 'rectangle' | 'triangle' | 'parallelogram' | 'trapezium';

/** A trapezium's `top` is the side parallel to its base. */
export interface Outline {
  shape: Shape;
  base: Expr;
  height: Expr;
  top?: Expr;
  slant?: Expr;
}

export function areaExpr({ shape, base, height, top }: Outline): Expr {
  if (shape === 'trapezium' && top) return maths`(${top} + ${base}) × ${height} ÷ 2`;
  return shape === 'triangle' ? maths`${base} × ${height} ÷ 2` : maths`${base} × ${height}`;
}

const AREA_NOTES: Record<Shape, string> = {
  square: 'Multiply the side by itself.',
  rectangle: 'Multiply the length by the width.',
  parallelogram: 'Multiply the base by the perpendicular height.',
  triangle: 'Multiply the base by the perpendicular height, and halve it.',
  trapezium: 'Add the parallel sides, multiply by the height, and halve it.',
};

export const findArea = defineMove<Outline>('find-area', (outline) => [
  stage(areaExpr(outline), AREA_NOTES[outline.shape]),
]);

export const findPerimeter = defineMove<{ base: Expr; height: Expr }>(
  'find-perimeter',
  ({ base, height }) => [
    stage(maths`${base} + ${height} + ${base} + ${height}`, 'Add all four sides.'),
  ],
);

/** `known` is the base or the height. For a trapezium's height it is the sum of the parallel sides. */
export const lengthFromArea = defineMove<{ shape: Shape; area: Expr; known: Expr; top?: Expr }>(
  'length-from-area',
  ({ shape, area, known, top }) => {
    const isHalved = shape === 'triangle' || shape === 'trapezium';
    const length = isHalved ? maths`${area} × 2 ÷ ${known}` : maths`${area} ÷ ${known}`;
    return [stage(top ? maths`${length} - ${top}` : length, 'Undo the formula for the area.')];
  },
);

export const sideOfSquare = defineMove<Expr>('side-of-square', (area) => [
  stage(root(area), 'The side times itself is the area.'),
]);

export const circleArea = defineMove<{ radius: Expr }>('circle-area', ({ radius }) => [
  stage(maths`${radius}^2 × π`, 'Square the radius, and multiply by π.'),
]);

export const circumference = defineMove<{ radius: Expr }>('circumference', ({ radius }) => [
  stage(maths`2 × ${radius} × π`, 'Multiply the diameter by π.'),
]);

/** The third side of a right-angled triangle. When it is a short side, `a` is the hypotenuse. */
export const usePythagoras = defineMove<{ a: Expr; b: Expr; wantsHypotenuse: boolean }>(
  'use-pythagoras',
  ({ a, b, wantsHypotenuse }) => [
    wantsHypotenuse
      ? stage(maths`√(${a}^2 + ${b}^2)`, 'Add the squares of the short sides, and take the root.')
      : stage(
          maths`√(${a}^2 - ${b}^2)`,
          'Take the short side’s square from the hypotenuse’s, and take the root.',
        ),
  ],
);

export const sideFromPerimeter = defineMove<{ perimeter: Expr; known: Expr }>(
  'side-from-perimeter',
  ({ perimeter, known }) => [
    stage(maths`${perimeter} ÷ 2 - ${known}`, 'A length and a width make half of the perimeter.'),
  ],
);

export const shareSides = defineMove<{ perimeter: Expr; sides: bigint }>(
  'share-sides',
  ({ perimeter, sides }) => [
    stage(maths`${perimeter} ÷ ${sides}`, 'Share the perimeter between the equal sides.'),
  ],
);
