import { defineMove, stage, type Chance } from '../moves/move';
import { brackets, operation, root } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import { Rational } from '../number/rational';
import { inDimensions, unitNamed } from '../read/units';
import { rationalValue } from '../value/exact-value';
import { decimalIfExact } from '../value/quantity';
import { isOneShape, lengthsIn, sizesOf, type Length } from './lengths';
import { askingPart, notUnderstood, numberOf, only, pattern } from './phrases';
import { shareSides } from './polygons';
import { byCalculation, type Topic } from './problem';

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

export const findArea = defineMove<Outline>((outline) => [
  stage(areaExpr(outline), AREA_NOTES[outline.shape]),
]);

export const findPerimeter = defineMove<{ base: Expr; height: Expr }>(({ base, height }) => [
  stage(maths`${base} + ${height} + ${base} + ${height}`, 'Add all four sides.'),
]);

/** `known` is the base or the height. For a trapezium's height it is the sum of the parallel sides. */
export const lengthFromArea = defineMove<{ shape: Shape; area: Expr; known: Expr; top?: Expr }>(
  ({ shape, area, known, top }) => {
    const isHalved = shape === 'triangle' || shape === 'trapezium';
    const length = isHalved ? maths`${area} × 2 ÷ ${known}` : maths`${area} ÷ ${known}`;
    return [stage(top ? maths`${length} - ${top}` : length, 'Undo the formula for the area.')];
  },
);

export const sideOfSquare = defineMove<Expr>((area) => [
  stage(root(area), 'The side times itself is the area.'),
]);

export const circleArea = defineMove<{ radius: Expr }>(({ radius }) => [
  stage(maths`${radius}^2 × π`, 'Square the radius, and multiply by π.'),
]);

export const circumference = defineMove<{ radius: Expr }>(({ radius }) => [
  stage(maths`2 × ${radius} × π`, 'Multiply the diameter by π.'),
]);

/** The third side of a right-angled triangle. When it is a short side, `a` is the hypotenuse. */
export const usePythagoras = defineMove<{ a: Expr; b: Expr; wantsHypotenuse: boolean }>(
  ({ a, b, wantsHypotenuse }) => [
    wantsHypotenuse
      ? stage(maths`√(${a}^2 + ${b}^2)`, 'Add the squares of the short sides, and take the root.')
      : stage(
          maths`√(${a}^2 - ${b}^2)`,
          'Take the short side’s square from the hypotenuse’s, and take the root.',
        ),
  ],
);

const SHAPE =
  /\b(square(?! (?:root|grid|units?|cm|paper|number))|rectangle|triangle|parallelogram|trapezium|circle)\b/gi;
const WANTED = pattern(
  '(?:what is|find|work out|calculate|gives?(?: you)?) (?:an expression for )?(?:the|its) (area|perimeter|circumference|hypotenuse|length of (?:the|its) hypotenuse)\\b',
);
const GIVEN = pattern('(area|perimeter)\\b[^.?\\d]{0,40}?# ?(mm|cm|km|m)\\b');
const WANTS_LENGTH = /\b(?:length|side|height|base|width|value of [a-z]\b|measurement)/i;

export const MEASURING_SHAPES: Topic = {
  mentions: /area|perimeter|circumference|hypotenuse/i,

  read({ text, picture, all }) {
    const named = (words: string) => [...new Set(words.toLowerCase().match(SHAPE))];
    const shape =
      only(named(text)) ?? (named(text).length === 0 ? only(named(picture)) : undefined);
    if (!shape || !isOneShape(all) || /prism|cylinder|cuboid|pyramid/i.test(all)) return null;

    const [asked = '', measure] = WANTED.exec(askingPart(text)) ?? [];
    const wanted = measure?.toLowerCase();
    const [givenText = '', given, amount, givenUnit = ''] =
      GIVEN.exec(text.replace(asked, '')) ?? [];
    const { lengths, unit = unitNamed(givenUnit) } = lengthsIn(
      all.replace(givenText, ' ').replace(/^\s*\^2/m, ''),
    );

    if (unit && givenUnit && unit.symbol !== givenUnit) return null;
    if (/\bin (?:mm|cm|m|km|square|metres)\b/i.test(askingPart(text))) return null;

    const ask = (what: string, chance: Chance<Expr>, dimensions = 1) =>
      byCalculation(`Find the ${what} of the ${shape}`, chance, {
        unit: unit && inDimensions(unit, dimensions),
      });
    if (given) {
      const chance =
        !wanted &&
        WANTS_LENGTH.test(askingPart(text)) &&
        missingLength(shape as Shape, given.toLowerCase(), numberOf(amount).expr, lengths);
      return chance ? ask('missing length', chance) : null;
    }
    if (shape === 'circle') {
      const radius = radiusOf(lengths);
      if (wanted === 'area') return ask(wanted, circleArea({ radius }), 2);
      return wanted === 'circumference' ? ask(wanted, circumference({ radius })) : null;
    }
    if (wanted === 'area') return ask(wanted, findArea(outlineOf(shape as Shape, lengths, all)), 2);
    if (wanted === 'perimeter' && (shape === 'square' || shape === 'rectangle'))
      return ask(wanted, findPerimeter(outlineOf(shape, lengths, all)));

    const chance =
      shape === 'triangle' &&
      /right.angle/i.test(all) &&
      thirdSide(lengths, wanted, askingPart(text));
    return chance ? ask('third side', chance) : null;
  },
};

export function radiusOf(lengths: Length[]): Expr {
  const [radius, diameter] = [only(sizesOf(lengths, 'radius')), only(sizesOf(lengths, 'diameter'))];
  return (
    radius ??
    decimalIfExact(
      (rationalValue(diameter ?? notUnderstood()) ?? notUnderstood()).over(Rational.of(2n)),
    )
  );
}

function outlineOf(shape: Shape, lengths: Length[], text: string): Outline {
  const all = lengths.map(({ size }) => size);
  const [first, second] = all;
  if (shape === 'square' && first && all.length === 1) return { shape, base: first, height: first };
  if (shape === 'rectangle' && first && second && all.length === 2)
    return { shape, base: first, height: second };
  if (
    shape === 'square' ||
    shape === 'rectangle' ||
    (/equal|equilateral/i.test(text) && all.length < 2)
  )
    notUnderstood();

  const height = only(sizesOf(lengths, 'height')) ?? notUnderstood();
  const [slant] = sizesOf(lengths, 'slant');
  const [top, base] = sizesOf(lengths, 'parallel');
  if (shape === 'trapezium')
    return top && base ? { shape, top, base, height, slant } : notUnderstood();
  return { shape, base: only(sizesOf(lengths, 'base')) ?? notUnderstood(), height, slant };
}

function missingLength(
  shape: Shape,
  given: string,
  amount: Expr,
  lengths: Length[],
): Chance<Expr> | null {
  const [known, other] = lengths;
  if (given === 'perimeter') {
    if (shape === 'square' && !known) return shareSides({ perimeter: amount, sides: 4n });
    return shape === 'rectangle' && known && !other
      ? sideFromPerimeter({ perimeter: amount, known: known.size })
      : null;
  }
  if (shape === 'square') return known ? null : sideOfSquare(amount);
  if (!known || lengths.some(({ role }) => role === 'slant')) return null;
  if (shape !== 'trapezium')
    return other ? null : lengthFromArea({ shape, area: amount, known: known.size });

  const height = only(sizesOf(lengths, 'height'));
  const [top, base] = sizesOf(lengths, 'parallel', 'any');
  if (lengths.length !== 2 || !top) return null;
  if (height) return lengthFromArea({ shape, area: amount, known: height, top });
  return base
    ? lengthFromArea({ shape, area: amount, known: brackets(operation(top, '+', base)) })
    : null;
}

export const sideFromPerimeter = defineMove<{ perimeter: Expr; known: Expr }>(
  ({ perimeter, known }) => [
    stage(maths`${perimeter} ÷ 2 - ${known}`, 'A length and a width make half of the perimeter.'),
  ],
);

function thirdSide(
  lengths: Length[],
  wanted: string | undefined,
  asked: string,
): Chance<Expr> | null {
  const [first, second] = lengths;
  if (!first || !second || lengths.length > 2) return null;
  const hypotenuse = lengths.find(({ role }) => role === 'slant');
  if (wanted?.endsWith('hypotenuse'))
    return hypotenuse
      ? null
      : usePythagoras({ a: first.size, b: second.size, wantsHypotenuse: true });

  const short = lengths.find(({ role }) => role !== 'slant') ?? second;
  const wantsSide = !wanted && /(?:other|third|missing|remaining) side/i.test(asked);
  return hypotenuse && wantsSide
    ? usePythagoras({ a: hypotenuse.size, b: short.size, wantsHypotenuse: false })
    : null;
}
