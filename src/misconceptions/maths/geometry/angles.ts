import {
  ANGLE_TOTALS,
  exteriorAngle,
  interiorAngles,
  leftOver,
  missingAngle,
  pairedAngle,
  type Figure,
} from '../../../maths/moves/angles';
import { stage } from '../../../maths/moves/move';
import {
  findArea,
  findPerimeter,
  lengthFromArea,
  shareSides,
  sideFromPerimeter,
} from '../../../maths/moves/shapes';
import { findVolume } from '../../../maths/moves/solids';
import { phrase, sumOf, whole } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { ending, on, type Misconception } from '../misconception';
import {
  atPoint,
  coInteriorAngle,
  eachExterior,
  interiorSum,
  inTriangle,
  onLine,
  oppositeAngle,
} from './angle-questions';

const withTotal = (figures: Figure[], total: bigint) =>
  on(
    missingAngle,
    (sum) =>
      figures.includes(sum.figure) &&
      stage(
        leftOver(sum, total),
        `Take the angles ${sum.figure === 'point' ? 'around' : 'of'} a ${sum.figure} to sum to ${total} degrees.`,
      ),
  );

const unknowable = () => ending(phrase('not enough information'));

export const ANGLE_BELIEFS: Misconception[] = [
  {
    id: 'half-turn-angles-make-360',
    picture: 'angles',
    belief: 'The angles on a straight line, or in a triangle, add up to 360°.',
    symptom: 'Subtracts from 360° where the angles of a triangle or a straight line total 180°.',
    step: 'Subtract from 360°.',
    feedback:
      '360° is a full turn. A straight line is half a turn, 180°, and a triangle’s angles fit along a straight line.',
    teacherNote: 'Tear the corners off a paper triangle, and lay them along a ruler.',
    rules: [withTotal(['straight line', 'triangle'], 360n)],
    ask: onLine,
    examples: [['Two angles are on a straight line. One is 62°. Find the other angle.', '298']],
    nearMisses: ['Two angles are around a point. One is 62°. Find the other angle.'],
    frequency: 'common',
  },
  {
    id: 'full-turn-angles-make-180',
    picture: 'angles',
    belief: 'The angles around a point, or in a quadrilateral, add up to 180°.',
    symptom: 'Takes the angles around a point, or in a quadrilateral, to add to 180 degrees.',
    step: 'Subtract from 180°.',
    feedback:
      '180° is only half a turn. All the way round a point is 360°, and so are the two triangles in a quadrilateral.',
    teacherNote:
      'Have pupils turn on the spot through a half and a full turn, and split quadrilaterals into triangles.',
    rules: [withTotal(['point', 'quadrilateral'], 180n)],
    ask: atPoint,
    examples: [
      ['Three angles are around a point. Two are 50° and 60°. Find the missing angle.', '70'],
    ],
    nearMisses: ['A triangle has angles of 50° and 60°. Find the third angle.'],
    frequency: 'common',
  },
  {
    id: 'straight-line-angles-make-90',
    picture: 'angles',
    belief: 'The angles on a straight line add up to 90°, or to 100°.',
    symptom: 'Uses 90° or 100° as the total of the angles along a straight line.',
    step: 'Subtract from 90° or 100°.',
    feedback:
      '90° is a right angle. Two right angles side by side make a straight line, so it is 180°.',
    teacherNote:
      'Put two set squares together along a ruler, and read the protractor from end to end.',
    rules: [withTotal(['straight line'], 90n), withTotal(['straight line'], 100n)],
    ask: onLine,
    examples: [['Two angles are on a straight line. One is 62°. Find the other angle.', '28']],
    nearMisses: ['A triangle has angles of 50° and 60°. Find the third angle.'],
    frequency: 'rare',
  },
  {
    id: 'missing-angle-equals-a-given-one',
    picture: 'angles',
    belief: 'A missing angle is equal to one of the angles beside it.',
    symptom: 'Takes two angles to be equal, as if they were vertically opposite.',
    step: 'Copy one of the given angles.',
    feedback:
      'Angles are equal only when a fact says so. Here they add up to a fixed total, so subtract.',
    teacherNote:
      'Ask for the name of the angle fact beside every answer, and use diagrams that are not to scale.',
    rules: [on(missingAngle, ({ known }) => known.length > 0 && known)],
    ask: onLine,
    examples: [['Two angles are on a straight line. One is 62°. Find the other angle.', '62']],
    nearMisses: ['Two angles are on a straight line. One is 90°. Find the other angle.'],
  },
  {
    id: 'missing-angle-is-the-sum',
    picture: 'angles',
    belief: 'The missing angle is the sum of the angles that are given.',
    symptom: 'Adds the known angles, and forgets to subtract their sum from 180.',
    step: 'Add the given angles, and stop.',
    feedback: 'Their sum is the part that is used up. Take it from the total to find what is left.',
    teacherNote: 'Draw a bar for the whole 180°, and mark the known angles off along it.',
    rules: [on(missingAngle, ({ known }) => known.length > 1 && sumOf(known))],
    ask: inTriangle,
    examples: [['A triangle has angles of 55° and 28°. Find the third angle.', '83']],
    nearMisses: ['A triangle has angles of 40° and 50°. Find the third angle.'],
  },
  {
    id: 'subtracts-only-one-angle',
    picture: 'angles',
    belief: 'Only two angles at a time add up to the total.',
    symptom: 'Uses just two of the angles on a straight line or in a triangle.',
    step: 'Subtract just one of the given angles.',
    feedback: 'All of the angles share the total, so subtract every one that you know.',
    teacherNote: 'Shade each angle as it is subtracted, until only the missing one is left.',
    rules: [
      on(
        missingAngle,
        (sum) =>
          sum.known.length > 1 &&
          sum.known.map((angle) => leftOver({ ...sum, known: [angle] }, ANGLE_TOTALS[sum.figure])),
      ),
    ],
    ask: inTriangle,
    examples: [['A triangle has angles of 55° and 28°. Find the third angle.', '125']],
    nearMisses: ['Two angles are on a straight line. One is 62°. Find the other angle.'],
  },
  {
    id: 'equal-angles-make-180',
    picture: 'angles',
    belief: 'Vertically opposite, alternate and corresponding angles add up to 180°.',
    symptom:
      'Subtracts from 180° for an angle that is equal: vertically opposite, alternate or corresponding.',
    step: 'Subtract from 180°.',
    feedback:
      'These pairs of angles are equal. It is neighbours on a line, and co-interior angles, that add up to 180°.',
    teacherNote:
      'Use tracing paper to move one angle onto the other, and ask whether both look acute.',
    rules: [
      on(pairedAngle, ({ pairing, angle }) => pairing !== 'co-interior' && maths`180 - ${angle}`),
    ],
    ask: oppositeAngle,
    examples: [['What angle is vertically opposite to 43°?', '137']],
    nearMisses: ['Between parallel lines, what angle is co-interior to 43°?'],
    frequency: 'common',
  },
  {
    id: 'co-interior-angles-are-equal',
    picture: 'angles',
    belief: 'Co-interior angles are equal.',
    symptom: 'Takes co-interior angles to be equal.',
    step: 'Copy the given angle.',
    feedback:
      'One of a co-interior pair is acute and the other obtuse, unless both are right angles. They add up to 180°.',
    teacherNote:
      'Colour all the equal angles on a pair of parallel lines: a co-interior pair has two colours.',
    rules: [on(pairedAngle, ({ pairing, angle }) => pairing === 'co-interior' && angle)],
    ask: coInteriorAngle,
    examples: [['Between parallel lines, what angle is co-interior to 65°?', '65']],
    nearMisses: ['What angle is vertically opposite to 65°?'],
  },
  {
    id: 'every-polygon-has-360-inside',
    picture: 'angles',
    belief: 'The interior angles of any polygon add up to 360°.',
    symptom: 'Uses 360 as the sum of the interior angles of any polygon.',
    step: 'Take the interior angles to sum to 360 degrees.',
    feedback:
      'It is the exterior angles that make 360°. Inside, each extra side adds another triangle, and so another 180°.',
    teacherNote:
      'Split polygons into triangles from one corner, and tabulate sides against triangles.',
    rules: [on(interiorAngles, ({ sides, each }) => (each ? maths`360 ÷ ${sides}` : whole(360n)))],
    ask: interiorSum,
    examples: [['What is the sum of the interior angles of a pentagon?', '360']],
    nearMisses: ['What is the sum of the interior angles of a quadrilateral?'],
    frequency: 'common',
  },
  {
    id: 'polygon-has-a-triangle-for-each-side',
    picture: 'angles',
    belief: 'A polygon splits into as many triangles as it has sides, or into one fewer.',
    symptom:
      'Multiplies 180° by all of a polygon’s sides, and not two fewer, for its interior angle sum.',
    step: 'Multiply 180° by the number of sides, or by one less.',
    feedback:
      'From one corner you can draw two fewer triangles than there are sides. A square has four sides and two triangles.',
    teacherNote: 'Test any formula on a triangle and a square, whose sums are known.',
    rules: [
      on(
        interiorAngles,
        ({ sides, each }) => !each && [maths`(${sides} - 1) × 180`, maths`${sides} × 180`],
      ),
    ],
    ask: interiorSum,
    examples: [['What is the sum of the interior angles of a pentagon?', '720']],
    nearMisses: ['What is each exterior angle of a regular pentagon?'],
  },
  {
    id: 'swaps-interior-and-exterior-angles',
    picture: 'angles',
    belief: 'The exterior angle of a polygon is the angle inside each corner.',
    symptom: 'Confuses the interior and exterior angles of a polygon.',
    step: 'Find the interior angle.',
    feedback:
      'The exterior angle is the turn that you make at a corner as you walk round. It is 180° less the interior angle.',
    teacherNote: 'Walk round a polygon chalked on the floor, and mark each turn.',
    rules: [on(exteriorAngle, ({ sides }) => maths`180 - 360 ÷ ${sides}`)],
    ask: eachExterior,
    examples: [['What is each exterior angle of a regular pentagon?', '108']],
    nearMisses: ['What is each interior angle of a regular pentagon?'],
  },
  {
    id: 'not-enough-information',
    picture: 'angles',
    belief: 'A missing angle or length cannot be found unless it is labelled or measured.',
    symptom: 'Says that too little is given, where a known fact about the shape settles it.',
    step: 'It is not labelled, so it cannot be found.',
    feedback:
      'Facts about the shape tell you more than the labels do. Write in everything that you can work out.',
    teacherNote: 'Ask “what else do you know?” of a diagram, before giving the question.',
    rules: [
      on(missingAngle, unknowable),
      on(pairedAngle, unknowable),
      on(interiorAngles, unknowable),
      on(exteriorAngle, unknowable),
      on(findPerimeter, unknowable),
      on(findArea, unknowable),
      on(lengthFromArea, unknowable),
      on(sideFromPerimeter, unknowable),
      on(shareSides, unknowable),
      on(findVolume, unknowable),
    ],
    ask: inTriangle,
    examples: [
      ['A triangle has angles of 55° and 28°. Find the third angle.', 'not enough information'],
    ],
    nearMisses: ['180 - 72'],
  },
  {
    id: 'exterior-angle-goes-all-the-way-round',
    picture: 'angles',
    belief: 'An exterior angle is the whole turn outside a corner.',
    symptom: 'Takes an interior angle from 360 degrees to find the exterior angle.',
    step: 'Take the interior angle from 360°.',
    feedback:
      'An exterior angle is between one side, made longer, and the next. With the interior angle it makes a straight line.',
    teacherNote: 'Walk round the polygon, and mark how far you turn at each corner.',
    rules: [on(exteriorAngle, ({ sides }) => maths`360 - (180 - 360 ÷ ${sides})`)],
    ask: eachExterior,
    examples: [['What is each exterior angle of a regular 5-sided polygon?', '252']],
    nearMisses: ['What is the sum of the interior angles of a regular 5-sided polygon?'],
  },
];
