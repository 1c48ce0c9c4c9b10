import { changeIn, findDistance } from '../../../maths/moves/coordinates';
import { circleArea, circumference, usePythagoras } from '../../../maths/moves/shapes';
import { facesOf, findSurfaceArea, findVolume } from '../../../maths/moves/solids';
import { operation, productOf, sumOf } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { decimalIfExact } from '../../../maths/value/quantity';
import { on, type Misconception } from '../misconception';
import { circle, cuboid, hypotenuse, shortSide } from './shape-questions';

export const CIRCLES_AND_SOLIDS: Misconception[] = [
  {
    id: 'swaps-circle-formulae',
    picture: 'shape',
    belief: 'The formulae for a circle’s area and its circumference can stand in for each other.',
    symptom: 'Confuses the circumference of a circle with its area.',
    step: 'Use the other circle formula.',
    feedback:
      'Area is in square units, so it has the square in it: πr². The circumference is a length: π times the diameter.',
    teacherNote:
      'Estimate first: the circumference is about three diameters, and the area about three squares on the radius.',
    rules: [
      on(circleArea, ({ radius }) => maths`2 × ${radius} × π`),
      on(circumference, ({ radius }) => maths`${radius}^2 × π`),
    ],
    ask: circle('area', 'radius'),
    examples: [['Find the area of a circle with radius 5 cm', '10π']],
    nearMisses: ['Find the area of a circle with radius 2 cm'],
    frequency: 'common',
  },
  {
    id: 'diameter-used-as-radius',
    picture: 'shape',
    belief: 'The diameter of a circle can be used as its radius.',
    symptom: 'Uses the diameter of a circle in place of the radius.',
    step: 'Use the diameter in place of the radius.',
    feedback: 'The radius goes from the centre to the edge, so it is half of the diameter.',
    teacherNote: 'Have pupils write r = and d = beside every circle before choosing a formula.',
    rules: [
      on(circleArea, ({ radius }) => maths`(2 × ${radius})^2 × π`),
      on(circumference, ({ radius }) => maths`4 × ${radius} × π`),
    ],
    ask: circle('area', 'diameter'),
    examples: [['Find the area of a circle with diameter 10 cm', '100π']],
    nearMisses: ['Find the area of a square with side 10 cm'],
    frequency: 'common',
  },
  {
    id: 'circumference-is-pi-times-radius',
    picture: 'shape',
    belief: 'The circumference of a circle is π times its radius.',
    symptom: 'Uses the radius in place of the diameter for the circumference.',
    step: 'Multiply the radius by π.',
    feedback: 'π is how many diameters fit around the circle. Double the radius first.',
    teacherNote: 'Wrap string round a lid, and lay it across the lid to count diameters.',
    rules: [on(circumference, ({ radius }) => maths`${radius} × π`)],
    ask: circle('circumference', 'radius'),
    examples: [['Find the circumference of a circle with radius 5 cm', '5π']],
    nearMisses: ['Find the area of a circle with radius 5 cm'],
  },
  {
    id: 'volume-adds-the-lengths',
    picture: 'shape',
    belief: 'A volume is found by adding the length, the width and the height.',
    symptom: 'Adds in place of multiplying when calculating a volume.',
    step: 'Add the three lengths.',
    feedback:
      'Volume counts cubes. Multiply two lengths for the cubes in one layer, and then multiply by the number of layers.',
    teacherNote: 'Build cuboids from cubes, a layer at a time.',
    rules: [on(findVolume, (edges) => sumOf(edges))],
    ask: cuboid('volume'),
    examples: [['Find the volume of a cuboid that is 8 cm by 3 cm by 6 cm', '17']],
    nearMisses: ['Find the volume of a cuboid that is 1 cm by 2 cm by 3 cm'],
    frequency: 'common',
  },
  {
    id: 'volume-is-one-face',
    picture: 'shape',
    belief: 'The volume of a solid is the area of one of its faces.',
    symptom: 'Multiplies just two dimensions for a volume, which gives a single face’s area.',
    step: 'Multiply just two of the lengths.',
    feedback: 'Two lengths give one flat layer. Multiply by the third to fill the whole solid.',
    teacherNote: 'Ask how many cubes cover the base, and then how many layers reach the top.',
    rules: [
      on(findVolume, ([a, b, c]) => [maths`${a} × ${b}`, maths`${a} × ${c}`, maths`${b} × ${c}`]),
    ],
    ask: cuboid('volume'),
    examples: [['Find the volume of a cuboid that is 8 cm by 3 cm by 6 cm', '48']],
    nearMisses: ['Find the area of a rectangle with length 10 cm and width 5 cm'],
  },
  {
    id: 'swaps-volume-and-surface-area',
    picture: 'shape',
    belief: 'Volume and surface area are the same measure of a solid.',
    symptom: 'Confuses the volume of a solid with its surface area.',
    step: 'Find the volume in place of the surface area, or the other way round.',
    feedback:
      'Surface area is the paper that wraps it, in square units. Volume is what fills it, in cubic units.',
    teacherNote: 'Unfold a box to measure its faces, and then fill it with cubes.',
    rules: [
      on(findVolume, (edges) => maths`2 × (${facesOf(edges)})`),
      on(findSurfaceArea, (edges) => productOf(edges, '×')),
    ],
    ask: cuboid('surface area'),
    examples: [['Find the surface area of a cuboid that is 6 cm by 4 cm by 3 cm', '72']],
    nearMisses: ['Find the volume of a cube with side 6 cm'],
    frequency: 'common',
  },
  {
    id: 'surface-area-counts-visible-faces',
    picture: 'shape',
    belief: 'The surface area of a cuboid is the area of the three faces that can be seen.',
    symptom: 'Includes only the visible faces in a surface area.',
    step: 'Add only the three visible faces.',
    feedback: 'Each face that you can see has a matching one behind it. There are six in all.',
    teacherNote: 'Sketch the net, and write an area on every face.',
    rules: [on(findSurfaceArea, facesOf)],
    ask: cuboid('surface area'),
    examples: [['Find the surface area of a cuboid that is 6 cm by 4 cm by 3 cm', '54']],
    nearMisses: ['Find the volume of a cuboid that is 6 cm by 4 cm by 3 cm'],
    frequency: 'common',
  },
  {
    id: 'pythagoras-without-squares',
    picture: 'shape',
    belief: 'The hypotenuse of a right-angled triangle is the sum of the other two sides.',
    symptom: 'Adds or subtracts the lengths without squaring them in Pythagoras’ theorem.',
    step: 'Add or subtract the sides without squaring them.',
    feedback:
      'Going straight is shorter than going round the corner. It is the squares of the sides that add up.',
    teacherNote: 'Draw the squares on the sides of a 3, 4, 5 triangle, and count their areas.',
    rules: [
      on(usePythagoras, ({ a, b, wantsHypotenuse }) =>
        operation(a, wantsHypotenuse ? '+' : '-', b),
      ),
      on(findDistance, (ends) =>
        sumOf(
          (['x', 'y'] as const).map((axis) =>
            decimalIfExact(ends.to[axis].minus(ends.from[axis]).abs()),
          ),
        ),
      ),
    ],
    ask: hypotenuse,
    examples: [
      ['A right-angled triangle has base 3 cm and height 4 cm. Find the hypotenuse.', '7'],
    ],
    nearMisses: ['Find the distance between (1, 2) and (1, 7)'],
  },
  {
    id: 'pythagoras-always-adds',
    picture: 'shape',
    belief: 'Pythagoras’ theorem always adds the squares of the two sides that are given.',
    symptom: 'Does not rearrange Pythagoras’ theorem to find a shorter side.',
    step: 'Add the squares, though one side is the hypotenuse.',
    feedback: 'The hypotenuse is the longest side. To find a shorter side, subtract the squares.',
    teacherNote:
      'Label the hypotenuse first, and check that no other side comes out longer than it.',
    rules: [
      on(
        usePythagoras,
        ({ a, b, wantsHypotenuse }) => !wantsHypotenuse && maths`√(${a}^2 + ${b}^2)`,
      ),
    ],
    ask: shortSide,
    examples: [
      ['A right-angled triangle has hypotenuse 5 cm and base 3 cm. Find the other side.', '√34'],
    ],
    nearMisses: ['A right-angled triangle has base 3 cm and height 4 cm. Find the hypotenuse.'],
    frequency: 'common',
  },
  {
    id: 'pythagoras-stops-at-the-square',
    picture: 'shape',
    belief: 'Adding or subtracting the squares gives the missing side.',
    symptom: 'Forgets to square root when using Pythagoras’ theorem.',
    step: 'Stop before taking the square root.',
    feedback: 'That is the square of the side. Take its square root to get the length.',
    teacherNote: 'Keep c² = on each line, and ask whether the answer could fit on the triangle.',
    rules: [
      on(usePythagoras, ({ a, b, wantsHypotenuse }) =>
        operation(maths`${a}^2`, wantsHypotenuse ? '+' : '-', maths`${b}^2`),
      ),
      on(findDistance, (ends) => maths`(${changeIn('x', ends)})^2 + (${changeIn('y', ends)})^2`),
    ],
    ask: hypotenuse,
    examples: [
      ['A right-angled triangle has base 3 cm and height 4 cm. Find the hypotenuse.', '25'],
    ],
    nearMisses: ['Find the distance between (1, 2) and (1, 3)'],
  },
  {
    id: 'pi-is-squared-with-the-radius',
    picture: 'shape',
    belief: 'In πr², the π and the radius are multiplied before squaring.',
    symptom: 'Squares the product of π and the radius for the area of a circle.',
    step: 'Multiply by π, and then square.',
    feedback: 'The power belongs to the radius alone, and is worked out first.',
    teacherNote: 'Write the formula as π × r × r.',
    rules: [on(circleArea, ({ radius }) => maths`(${radius} × π)^2`)],
    ask: circle('area', 'radius'),
    examples: [['Find the area of a circle with radius 5 cm', '25π^2']],
    nearMisses: ['Find the circumference of a circle with radius 5 cm'],
    frequency: 'rare',
  },
];
