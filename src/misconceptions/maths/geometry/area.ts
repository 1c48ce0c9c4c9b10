import {
  areaExpr,
  findArea,
  findPerimeter,
  lengthFromArea,
  sideFromPerimeter,
  sideOfSquare,
} from '../../../maths/moves/shapes';
import { maths } from '../../../maths/notation/template';
import { on, type Misconception } from '../misconception';
import { fromArea, rectangle, sloping, square, trapezium } from './shape-questions';

export const AREA: Misconception[] = [
  {
    id: 'perimeter-in-place-of-area',
    picture: 'shape',
    belief: 'The area of a shape is the distance around it.',
    symptom: 'Confuses area with perimeter, and calculates the perimeter.',
    step: 'Add up the sides.',
    feedback:
      'Adding the sides gives the perimeter. Area counts the squares that cover the inside, so it comes from multiplying.',
    teacherNote:
      'Find rectangles with the same perimeter and different areas, and tie each word to its own unit.',
    rules: [
      on(
        findArea,
        ({ shape, base, height }) =>
          (shape === 'rectangle' || shape === 'square') && maths`2 × (${base} + ${height})`,
      ),
      on(sideOfSquare, (area) => maths`${area} ÷ 4`),
    ],
    ask: rectangle('area'),
    examples: [['Find the area of a rectangle with length 8 cm and width 5 cm', '26']],
    nearMisses: ['Find the perimeter of a rectangle with length 8 cm and width 5 cm'],
    frequency: 'common',
  },
  {
    id: 'area-adds-the-lengths',
    picture: 'shape',
    belief: 'An area is found by adding the length and the width.',
    symptom: 'Adds in place of multiplying when calculating an area.',
    step: 'Add the two lengths.',
    feedback:
      'The length is the number of squares in a row, and the width is the number of rows. Multiply to count them all.',
    teacherNote: 'Cover a rectangle with square tiles, row by row, before any formula is used.',
    rules: [
      on(
        findArea,
        (outline) => outline.shape !== 'trapezium' && maths`${outline.base} + ${outline.height}`,
      ),
    ],
    ask: rectangle('area'),
    examples: [['Find the area of a rectangle with length 8 cm and width 5 cm', '13']],
    nearMisses: ['Find the area of a rectangle with length 2 cm and width 2 cm'],
    frequency: 'common',
  },
  {
    id: 'area-in-place-of-perimeter',
    picture: 'shape',
    belief: 'The perimeter of a rectangle is its length times its width.',
    symptom: 'Multiplies the sides, which gives the area, though the perimeter is wanted.',
    step: 'Multiply the length by the width.',
    feedback:
      'Multiplying gives the area. The perimeter is the walk around the edge, so add all the sides.',
    teacherNote: 'Have pupils trace the edge with a finger, saying each length as they pass it.',
    rules: [
      on(findPerimeter, ({ base, height }) => maths`${base} × ${height}`),
      on(sideFromPerimeter, ({ perimeter, known }) => maths`${perimeter} ÷ ${known}`),
    ],
    ask: rectangle('perimeter'),
    examples: [['Find the perimeter of a rectangle with length 8 cm and width 5 cm', '40']],
    nearMisses: ['Find the area of a rectangle with length 8 cm and width 5 cm'],
    frequency: 'common',
  },
  {
    id: 'perimeter-adds-only-labelled-sides',
    picture: 'shape',
    belief: 'A perimeter is the sum of the lengths that are given.',
    symptom: 'Adds only the marked lengths when calculating a perimeter.',
    step: 'Add only the two lengths that are given.',
    feedback:
      'A rectangle has four sides, even when only two are labelled. Opposite sides are equal.',
    teacherNote: 'Make labelling every side the first step of any perimeter question.',
    rules: [
      on(findPerimeter, ({ base, height }) => maths`${base} + ${height}`),
      on(sideFromPerimeter, ({ perimeter, known }) => maths`${perimeter} - ${known}`),
    ],
    ask: rectangle('perimeter'),
    examples: [['Find the perimeter of a rectangle with length 8 cm and width 5 cm', '13']],
    nearMisses: ['Find the area of a rectangle with length 8 cm and width 5 cm'],
    frequency: 'common',
  },
  {
    id: 'triangle-area-is-not-halved',
    picture: 'shape',
    belief: 'The area of a triangle is its base times its height.',
    symptom: 'Gives base times height as a triangle’s area, with no halving.',
    step: 'Multiply the base by the height, and do not divide by 2.',
    feedback:
      'Base times height is the area of the rectangle around the triangle. The triangle is half of it.',
    teacherNote:
      'Cut a rectangle along its diagonal, and then enclose other triangles in rectangles.',
    rules: [
      on(findArea, ({ shape, base, height }) => shape === 'triangle' && maths`${base} × ${height}`),
      on(
        lengthFromArea,
        ({ shape, area, known }) => shape === 'triangle' && maths`${area} ÷ ${known}`,
      ),
    ],
    ask: sloping('triangle'),
    examples: [['Find the area of a triangle with base 6 cm and height 4 cm', '24']],
    nearMisses: ['Find the area of a parallelogram with base 6 cm and height 4 cm'],
    frequency: 'common',
  },
  {
    id: 'parallelogram-area-is-halved',
    picture: 'shape',
    belief: 'The area of a parallelogram is half of its base times its height.',
    symptom: 'Divides by 2 for the area of a parallelogram, as for a triangle.',
    step: 'Halve the base times the height, as for a triangle.',
    feedback:
      'Cut the triangle off one end of a parallelogram and move it to the other, and you have a whole rectangle. Nothing is halved.',
    teacherNote:
      'Cut and rearrange a paper parallelogram, and set it beside a triangle with the same base and height.',
    rules: [
      on(
        findArea,
        ({ shape, base, height }) => shape === 'parallelogram' && maths`${base} × ${height} ÷ 2`,
      ),
      on(
        lengthFromArea,
        ({ shape, area, known }) =>
          shape === 'parallelogram' && [
            maths`${area} × 2 ÷ ${known}`,
            maths`${area} ÷ ${known} ÷ 2`,
          ],
      ),
    ],
    ask: sloping('parallelogram'),
    examples: [['Find the area of a parallelogram with base 6 cm and height 4 cm', '12']],
    nearMisses: ['Find the area of a triangle with base 6 cm and height 4 cm'],
  },
  {
    id: 'slant-side-is-the-height',
    picture: 'shape',
    belief: 'The height of a shape is the length of its sloping side.',
    symptom: 'Finds an area with the slant height in place of the perpendicular height.',
    step: 'Use the slant side in place of the perpendicular height.',
    feedback:
      'The height goes straight up from the base, at a right angle to it. The sloping side is longer than that.',
    teacherNote:
      'Push a hinged frame over: its sides stay the same while its height and area shrink.',
    rules: [
      on(findArea, (outline) => outline.slant && areaExpr({ ...outline, height: outline.slant })),
    ],
    ask: sloping('parallelogram'),
    examples: [
      ['Find the area of a parallelogram with base 10 cm, slant side 4 cm and height 3 cm', '40'],
    ],
    nearMisses: ['Find the area of a parallelogram with base 10 cm and height 3 cm'],
    frequency: 'common',
  },
  {
    id: 'area-multiplies-every-length',
    picture: 'shape',
    belief: 'An area is found by multiplying all the lengths that are given.',
    symptom: 'Calculates an area by multiplying all of the given dimensions.',
    step: 'Multiply all of the lengths together.',
    feedback:
      'An area needs just two lengths, at right angles to each other. Some lengths on a diagram are not needed.',
    teacherNote:
      'Give diagrams with spare lengths, and ask pupils to cross out those that they will not use.',
    rules: [
      on(findArea, ({ base, height, top, slant }) => {
        const third = top ?? slant;
        return third && maths`${base} × ${height} × ${third}`;
      }),
    ],
    ask: sloping('parallelogram'),
    examples: [
      ['Find the area of a parallelogram with base 10 cm, slant side 4 cm and height 3 cm', '120'],
    ],
    nearMisses: ['Find the area of a parallelogram with base 10 cm and height 3 cm'],
  },
  {
    id: 'trapezium-area-is-not-halved',
    picture: 'shape',
    belief: 'The area of a trapezium is the sum of its parallel sides times its height.',
    symptom:
      'Gives a trapezium’s area as the sum of its parallel sides times its height, with no halving.',
    step: 'Multiply by the height, and do not divide by 2.',
    feedback:
      'That is the area of two trapeziums, fitted together to make a parallelogram. Halve it.',
    teacherNote:
      'Turn a copy of the trapezium round and join the two, so that the half has a reason.',
    rules: [
      on(findArea, ({ top, base, height }) => top && maths`(${top} + ${base}) × ${height}`),
      on(
        lengthFromArea,
        ({ shape, area, known, top }) =>
          shape === 'trapezium' &&
          (top ? maths`${area} ÷ ${known} - ${top}` : maths`${area} ÷ ${known}`),
      ),
    ],
    ask: trapezium,
    examples: [
      ['Find the area of a trapezium with parallel sides 6 cm and 10 cm, and height 4 cm', '64'],
    ],
    nearMisses: ['Find the area of a parallelogram with base 6 cm and height 4 cm'],
    frequency: 'common',
  },
  {
    id: 'trapezium-uses-one-parallel-side',
    picture: 'shape',
    belief: 'The area of a trapezium is its base times its height, as for a parallelogram.',
    symptom:
      'Finds the area of a trapezium from only the base and the height, as for a parallelogram.',
    step: 'Use just one of the parallel sides.',
    feedback: 'The two parallel sides differ, so use their average in place of the base.',
    teacherNote:
      'Draw the rectangles on the short side and on the long side. The trapezium lies halfway between them.',
    rules: [
      on(
        findArea,
        ({ top, base, height }) => top && [base, top].map((side) => maths`${side} × ${height}`),
      ),
      on(lengthFromArea, ({ area, known, top }) => top && maths`${area} ÷ ${known}`),
    ],
    ask: trapezium,
    examples: [
      ['Find the area of a trapezium with parallel sides 6 cm and 10 cm, and height 4 cm', '40'],
    ],
    nearMisses: ['Find the area of a parallelogram with base 6 cm and height 4 cm'],
  },
  {
    id: 'missing-length-halves-the-area',
    picture: 'shape',
    belief: 'To find a triangle’s height from its area, you divide by the base and then halve.',
    symptom: 'Divides by 2 in place of doubling when finding a triangle’s side from its area.',
    step: 'Halve again, in place of doubling.',
    feedback:
      'The area was halved when it was made. To go back, double it before you divide by the base.',
    teacherNote: 'Write the formula with the known numbers in it, and solve it as an equation.',
    rules: [
      on(
        lengthFromArea,
        ({ shape, area, known }) => shape === 'triangle' && maths`${area} ÷ ${known} ÷ 2`,
      ),
    ],
    ask: fromArea('triangle'),
    examples: [['A triangle has an area of 24 cm^2. Its base is 6 cm. What is its height?', '2']],
    nearMisses: ['A rectangle has an area of 24 cm^2. Its base is 6 cm. What is its height?'],
    frequency: 'rare',
  },
  {
    id: 'side-is-the-area-itself',
    picture: 'shape',
    belief: 'The side of a square has the same number as its area.',
    symptom: 'Does not square root the area to find the side of a square.',
    step: 'Give the area as the side.',
    feedback:
      'The area is the side times itself. Find the number that multiplies by itself to give the area.',
    teacherNote: 'Build squares from 9, 16 and 25 tiles, and measure their sides.',
    rules: [on(sideOfSquare, (area) => area)],
    ask: square,
    examples: [['The area of a square is 64 cm^2. Find the length of each side.', '64']],
    nearMisses: ['The area of a square is 1 cm^2. Find the length of each side.'],
    frequency: 'rare',
  },
];
