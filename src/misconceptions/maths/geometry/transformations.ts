import { eachWay } from '../../../maths/moves/coordinates';
import {
  enlarge,
  findVector,
  reflect,
  reflected,
  rotate,
  rotated,
  translate,
} from '../../../maths/moves/transformations';
import { Rational } from '../../../maths/number/rational';
import { ORIGIN, pointAt } from '../../../maths/value/point';
import { on, type Misconception } from '../misconception';
import {
  enlargement,
  inAxis,
  inDiagonal,
  inLine,
  turn,
  vectorBetween,
} from './transformation-questions';

export const TRANSFORMATION_BELIEFS: Misconception[] = [
  {
    id: 'reflects-in-the-other-direction',
    picture: 'axes',
    belief: 'The x-axis, and any line y = a, is a vertical mirror.',
    symptom: 'Reflects in a vertical line in place of a horizontal one, mixing up the axes.',
    step: 'Reflect in the line that is at right angles to the mirror.',
    feedback:
      'The x-axis and lines such as y = 2 are horizontal, so a point flips up or down. Its x value stays the same.',
    teacherNote:
      'Draw the mirror line first, from two points that lie on it, and check by folding.',
    rules: [
      on(
        reflect,
        ({ point, mirror }) =>
          'at' in mirror &&
          reflected(point, { ...mirror, fixed: mirror.fixed === 'x' ? 'y' : 'x' }),
      ),
    ],
    ask: inAxis,
    examples: [['Reflect the point (3, 1) in the x-axis', '(-3, 1)']],
    nearMisses: ['Reflect the point (3, 1) in the line y = x'],
    frequency: 'common',
  },
  {
    id: 'mirror-is-always-an-axis',
    picture: 'axes',
    belief: 'A reflection always changes the sign of a coordinate, whichever line is the mirror.',
    symptom: 'Takes the x-axis or y-axis for the mirror, whichever line of reflection is named.',
    step: 'Reflect in the axis, in place of the mirror line.',
    feedback: 'Count from the point to the mirror line, and then the same distance beyond it.',
    teacherNote: 'Move the mirror line away from the axes, and have pupils count squares to it.',
    rules: [
      on(reflect, ({ point, mirror }) =>
        'at' in mirror
          ? reflected(point, { ...mirror, at: Rational.ZERO })
          : (['x', 'y'] as const).map((fixed) => reflected(point, { fixed, at: Rational.ZERO })),
      ),
    ],
    ask: inLine,
    examples: [['Reflect the point (3, 3) in the line y = 1', '(3, -3)']],
    nearMisses: ['Reflect the point (3, 3) in the x-axis'],
  },
  {
    id: 'image-lands-on-the-mirror',
    picture: 'axes',
    belief: 'A reflected point stays on its own side of the mirror line, or lands on it.',
    symptom: 'Does not reflect the point across the mirror line.',
    step: 'Do not go across the mirror line.',
    feedback: 'The image is as far behind the mirror as the point is in front of it.',
    teacherNote: 'Hold a mirror on the line, and ask where the image seems to be.',
    rules: [
      on(
        reflect,
        ({ point, mirror }) =>
          'at' in mirror && [
            mirror.fixed === 'x' ? pointAt(mirror.at, point.y) : pointAt(point.x, mirror.at),
            pointAt(point.x, point.y),
          ],
      ),
    ],
    ask: inAxis,
    examples: [['Reflect the point (3, 1) in the x-axis', '(3, 0)']],
    nearMisses: ['Reflect the point (3, 0) in the x-axis'],
  },
  {
    id: 'reflection-always-swaps-coordinates',
    picture: 'axes',
    belief: 'Any reflection swaps the two coordinates.',
    symptom: 'Switches the x and y coordinates for any reflection.',
    step: 'Swap x and y.',
    feedback: 'Swapping is only for the line y = x. Sketch the mirror, and go straight across it.',
    teacherNote:
      'Reflect one point in each of the four usual mirrors, and compare what happens to its coordinates.',
    rules: [on(reflect, ({ point }) => pointAt(point.y, point.x))],
    ask: inDiagonal,
    examples: [['Reflect the point (2, 3) in the x-axis', '(3, 2)']],
    nearMisses: ['Reflect the point (2, 3) in the line y = x'],
  },
  {
    id: 'vector-goes-from-image-to-object',
    belief: 'A translation is described by the journey from the image back to the object.',
    symptom: 'Gives the vector that would undo a translation, starting at the image.',
    step: 'Take the end from the start.',
    feedback:
      'The vector goes from where it started to where it ended. Subtract the start from the end.',
    teacherNote: 'Draw the arrow first, with its head on the image, and then count along it.',
    rules: [
      on(findVector, (ends) => eachWay(ends, (from, to) => from.minus(to))),
      on(translate, ({ point, by }) => pointAt(point.x.minus(by.x), point.y.minus(by.y))),
    ],
    ask: vectorBetween,
    examples: [['Find the vector from (1, 7) to (3, 3)', '(-2, 4)']],
    nearMisses: ['Find the midpoint of (1, 7) and (3, 3)'],
    frequency: 'common',
  },
  {
    id: 'turns-the-wrong-way',
    picture: 'axes',
    belief: 'Clockwise and anticlockwise turns can be swapped.',
    symptom: 'Confuses clockwise with anticlockwise.',
    step: 'Turn in the other direction.',
    feedback: 'Clockwise is the way that a clock’s hands go: from the top towards the right.',
    teacherNote: 'Draw a curved arrow at the centre before turning, and use tracing paper.',
    rules: [on(rotate, (given) => rotated({ ...given, quarters: -given.quarters }))],
    ask: turn,
    examples: [['Rotate the point (3, 1) by 90° clockwise about the origin', '(-1, 3)']],
    nearMisses: ['Rotate the point (3, 1) by 180° about the origin'],
    frequency: 'common',
  },
  {
    id: 'centre-is-always-the-origin',
    picture: 'axes',
    belief: 'Every rotation and enlargement is centred on the origin.',
    symptom: 'Rotates or enlarges about the origin, which is the wrong centre.',
    step: 'Use the origin as the centre.',
    feedback:
      'Measure the journey from the centre that is given, turn or scale that journey, and start again from the centre.',
    teacherNote: 'Mark the centre first, and pin the tracing paper, or start each ray, there.',
    rules: [
      on(rotate, (given) => rotated({ ...given, centre: ORIGIN })),
      on(enlarge, ({ point, scale }) => pointAt(point.x.times(scale), point.y.times(scale))),
    ],
    ask: enlargement,
    examples: [['Enlarge the point (3, 1) by scale factor 3 with centre (1, 0)', '(9, 3)']],
    nearMisses: ['Enlarge the point (3, 1) by scale factor 3 about the origin'],
    frequency: 'common',
  },
  {
    id: 'enlarging-adds-the-scale-factor',
    picture: 'axes',
    belief: 'Enlarging by a scale factor adds that number to each length.',
    symptom: 'Adds the scale factor in place of multiplying by it.',
    step: 'Add the scale factor.',
    feedback:
      'A scale factor multiplies. Scale factor 3 makes every distance from the centre three times as long.',
    teacherNote: 'Add 3 to each side of a thin rectangle, and see that its shape changes.',
    rules: [on(enlarge, ({ point, scale }) => pointAt(point.x.plus(scale), point.y.plus(scale)))],
    ask: enlargement,
    examples: [['Enlarge the point (3, 1) by scale factor 3 with centre (1, 0)', '(6, 4)']],
    nearMisses: ['Reflect the point (3, 1) in the x-axis'],
  },
];
