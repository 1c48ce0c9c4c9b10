import type { Random } from '../../../domain/random';
import {
  findAngle,
  findSide,
  ratioOf,
  sideBy,
  TRIG_RATIOS,
  useExactValue,
  type Side,
} from '../../../maths/moves/trigonometry';
import { decimal, fraction, inverseTrig, operation } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import type { TrigRatio } from '../../../maths/notation/tree';
import { powerOfTen, roundTo } from '../../../maths/number/decimal';
import { problem } from '../../../maths/task/task';
import { approximate } from '../../../maths/value/approximate';
import { nearestRational } from '../../../maths/value/nearest-rational';
import { exactForm } from '../../../maths/value/trigonometry';
import { exprFrom, unitFrom } from '../from-notation';
import { on, type Ask, type Misconception } from '../misconception';
import { workOut } from '../posing';

const NAMES = Object.keys(TRIG_RATIOS) as TrigRatio[];
const SWAPPED: Record<Side, Side> = {
  opposite: 'adjacent',
  adjacent: 'opposite',
  hypotenuse: 'hypotenuse',
};

const ONE_PLACE = { accuracy: { kind: 'places', count: 1 } } as const;
const TO_ONE_PLACE = 'Give your answer to 1 decimal place.';
const TRIANGLE = 'A right-angled triangle has an angle of 35°.';
const FROM_HYPOTENUSE = `${TRIANGLE} The hypotenuse is 10 cm. Find the opposite side.`;
const TO_HYPOTENUSE = `${TRIANGLE} The opposite side is 10 cm. Find the hypotenuse.`;
const FROM_SIDES = 'Triangle ABC has a right angle at B. AB = 8 cm and BC = 5 cm. Find angle A.';

const called = (side: Side) => (side === 'hypotenuse' ? side : `${side} side`);

function forSide(known: Side, wanted: Side): Ask {
  return (random) => {
    const [angle, length] = [random.pick([22, 25, 28, 34, 37, 52, 55, 64, 68]), random.int(6, 20)];
    const input = { angle: exprFrom(angle), known, length: exprFrom(length), wanted };
    return {
      question: `A right-angled triangle has an angle of ${angle}°. The ${called(known)} is ${length} cm. Find the ${called(wanted)}. ${TO_ONE_PLACE}`,
      task: problem('find-side', input, { unit: unitFrom('cm'), ...ONE_PLACE }),
    };
  };
}

function forAngle(random: Random) {
  const [top, bottom] = [random.int(3, 9), random.int(11, 17)];
  const input = { ratio: 'sin' as const, top: exprFrom(top), bottom: exprFrom(bottom) };
  return {
    question: `Triangle ABC has a right angle at B. BC = ${top} cm and AC = ${bottom} cm. Find angle A. ${TO_ONE_PLACE}`,
    task: problem('find-angle', input, { unit: unitFrom('°'), ...ONE_PLACE }),
  };
}

export const TRIGONOMETRY_BELIEFS: Misconception[] = [
  {
    id: 'swaps-opposite-and-adjacent',
    picture: 'shape',
    belief: 'The opposite side touches the angle, and the adjacent side is across from it.',
    symptom: 'Mixes up the opposite and adjacent sides of a right-angled triangle.',
    step: 'Name the two shorter sides the other way round.',
    feedback:
      'The opposite side does not touch the angle. The adjacent side runs from it to the right angle.',
    teacherNote: 'Draw an arrow from the angle across the triangle, before naming any side.',
    rules: [
      on(findSide, (triangle) => {
        const [known, wanted] = [SWAPPED[triangle.known], SWAPPED[triangle.wanted]];
        return sideBy(ratioOf(known, wanted), { ...triangle, known, wanted });
      }),
      on(findAngle, ({ ratio, top, bottom }) =>
        ratio === 'tan'
          ? inverseTrig(ratio, fraction(bottom, top))
          : inverseTrig(ratio === 'sin' ? 'cos' : 'sin', fraction(top, bottom)),
      ),
    ],
    ask: forSide('adjacent', 'opposite'),
    examples: [
      [FROM_HYPOTENUSE, '8.19 cm'],
      [FROM_SIDES, '58°'],
    ],
    nearMisses: [
      `A right-angled triangle has an angle of 45°. The hypotenuse is 10 cm. Find the opposite side. ${TO_ONE_PLACE}`,
    ],
    frequency: 'common',
  },
  {
    id: 'picks-the-wrong-trig-ratio',
    picture: 'shape',
    belief: 'Sine, cosine and tangent can be used with any two sides.',
    symptom: 'Chooses the wrong trigonometric ratio for the sides involved.',
    step: 'Use another of the three ratios.',
    feedback:
      'Label the side that you know and the side that you want. Choose the ratio that has those two.',
    teacherNote: 'Practise choosing the ratio alone, with no calculating.',
    rules: [
      on(findSide, (triangle) => {
        const right = ratioOf(triangle.known, triangle.wanted);
        return NAMES.filter((name) => name !== right).map((name) => sideBy(name, triangle));
      }),
      on(findAngle, ({ ratio, top, bottom }) =>
        NAMES.filter((name) => name !== ratio).map((name) =>
          inverseTrig(name, fraction(top, bottom)),
        ),
      ),
    ],
    ask: forSide('adjacent', 'opposite'),
    examples: [
      [FROM_HYPOTENUSE, '7.0 cm'],
      [FROM_SIDES, '38.7°'],
    ],
    nearMisses: ['Work out sin 30°'],
  },
  {
    id: 'trig-ratio-is-rearranged-upside-down',
    picture: 'shape',
    belief: 'It makes no difference which side is on top of a trigonometric ratio.',
    symptom: 'Multiplies by a trigonometric ratio when it should be divided by, or the reverse.',
    step: 'Put the sides in the other way up.',
    feedback:
      'Write the ratio as a fraction first. If your side is on the bottom, you need to divide.',
    teacherNote: 'Check that the hypotenuse has come out as the longest side.',
    rules: [
      on(findSide, (triangle) => {
        const { known, wanted } = triangle;
        return sideBy(ratioOf(known, wanted), { ...triangle, known: wanted, wanted: known });
      }),
    ],
    ask: forSide('opposite', 'hypotenuse'),
    examples: [[TO_HYPOTENUSE, '5.74 cm']],
    nearMisses: [FROM_SIDES],
    frequency: 'common',
  },
  {
    id: 'trig-ratio-is-the-angle',
    picture: 'shape',
    belief: 'Dividing one side by another gives the angle, with no need for an inverse.',
    symptom: 'Does not use the inverse trigonometric function to find an angle.',
    step: 'Leave out the inverse.',
    feedback:
      'The fraction is the sine, cosine or tangent of the angle. Its inverse gives the angle.',
    teacherNote: 'Sketch the triangle, and ask whether the angle could be less than one degree.',
    rules: [on(findAngle, ({ top, bottom }) => operation(top, '÷', bottom))],
    ask: forAngle,
    examples: [[FROM_SIDES, '0.625']],
    nearMisses: [FROM_HYPOTENUSE],
  },
  {
    id: 'calculator-is-left-in-radians',
    picture: 'shape',
    belief: 'A calculator gives the same sine whichever unit of angle it is set to.',
    symptom: 'Works in radians when the angle is in degrees.',
    step: 'Use a calculator that is set to radians.',
    feedback: 'Set your calculator to degrees. To test it, check that sin 30 gives 0.5.',
    teacherNote: 'Start each lesson by having everyone check sin 30.',
    rules: [
      on(findSide, (triangle) => {
        const inDegrees = nearestRational(maths`${triangle.angle} × 180/π`);
        const angle = inDegrees && decimal(roundTo(inDegrees, powerOfTen(-4)));
        return angle && sideBy(ratioOf(triangle.known, triangle.wanted), { ...triangle, angle });
      }),
      on(
        findAngle,
        ({ ratio, top, bottom }) => maths`${inverseTrig(ratio, fraction(top, bottom))} × π/180`,
      ),
    ],
    ask: forSide('hypotenuse', 'opposite'),
    examples: [
      [FROM_HYPOTENUSE, '-4.28 cm'],
      [FROM_SIDES, '0.559'],
    ],
    nearMisses: ['Work out sin 30°'],
  },
  {
    id: 'exact-values-are-interchangeable',
    belief: 'The exact values for 30° and 60° can be swapped.',
    symptom: 'Mixes up the exact trigonometric values of 30° and 60°.',
    step: 'Use the value for the other angle.',
    feedback:
      'Sketch half of an equilateral triangle with side 2. The shortest side is opposite 30°.',
    teacherNote: 'Derive the values from two triangles, in place of learning a table.',
    rules: [
      on(useExactValue, (call) => {
        const angle = approximate(call.inside);
        const isEither = !call.isInverse && (angle === 30 || angle === 60);
        return isEither && exactForm({ ...call, inside: exprFrom(90 - angle) });
      }),
    ],
    ask: (random) =>
      workOut(`${2 * random.int(1, 6)} × ${random.pick(NAMES)} ${random.pick([30, 60])}°`),
    examples: [['Work out cos 30°', '1/2']],
    nearMisses: ['Work out cos 45°'],
  },
];
