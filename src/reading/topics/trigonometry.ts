// A side or an angle of a right-angled triangle, whose sides are named or lettered.
import { only } from '../../domain/only';
import { ratioOf, TRIG_RATIOS, type Side } from '../../maths/moves/trigonometry';
import { numberOf, pattern } from '../../maths/read/pattern';
import { unitNamed, type Unit } from '../../maths/read/units';
import { problem, type Task } from '../../maths/task/task';
import { giveUp } from '../../maths/unworkable';
import type { Quantity } from '../../maths/value/quantity';
import { askingPart } from '../phrases';
import type { Proposal, Topic } from '../proposal';
import { vocabulary } from '../vocabulary';
import { IN_DEGREES } from './angles';

interface Given {
  side: Side;
  length: Quantity;
  unit?: Unit;
}

const RIGHT_ANGLED = /right[- ]angled?|right(?= triangle)/gi;
const ANGLE = pattern('# ?(?:°|degrees?\\b)', 'g');
const SIDE = '(opposite|adjacent|hypotenuse)';
const IN_BETWEEN =
  '(?: (?:side|leg|to|the|this|that|it|angle|[xθ]|is|of|has|an?|length|measures|=))';
const LENGTH = '#(?! ?°| degree|\\.\\d)(?: ?~\\b)?';
// The angle is taken out first, so that "opposite the 35° angle" has no number in it.
const NAMED_LENGTH = pattern(`${SIDE}${IN_BETWEEN}{0,9} ${LENGTH}`, 'g');
const WANTS = '\\b(?:find|calculate|work out|what is|how long is) (?:the )?';
const WANTS_SIDE = pattern(`${WANTS}(?:length of (?:the )?)?(?:side |leg )?${SIDE}`);
const WANTS_ANGLE = pattern(
  `${WANTS}(?:(?:size|measure|value) of (?:the )?)?(?:(?:this |that )?angle(?: ([A-Z]{3}|[A-Zθ])\\b)?|[xθ])\\W*$`,
);

const TRIANGLE =
  /[Tt]riangle ([A-Z]{3})\b|\b([A-Z]{3}) is an? (?:right[- ]angled |right )?triangle/;
const RIGHT_ANGLE_AT = /right[- ]angled? (?:is )?at ([A-Z])\b/;
const LETTERED_ANGLE = pattern(
  '(?:angle |∠ ?)([A-Z]{3}|[A-Z]) ?(?:=|is) ?# ?(?:°|degrees?\\b)',
  'g',
);
const LETTERED_LENGTH = pattern(`\\b([A-Z]{2}) ?(?:=|is) ?${LENGTH}`, 'g');
const WANTS_LETTERED_SIDE = pattern(
  `${WANTS}(?:length (?:of )?)?(?:the )?(?:side )?([A-Z]{2})\\W*$`,
);

export const TRIGONOMETRY: Topic = {
  mentions: /triangle[^]*(?:angle|°|degree)/i,
  knows: vocabulary('triangle angle side leg length long measure size one acute trigonometry'),
  read: ({ text }) => lettered(text) ?? named(text),
};

function named(text: string): Proposal | null {
  const rightAngled = text.match(RIGHT_ANGLED);
  const angles = [...new Set([...text.matchAll(ANGLE)].map(([, size]) => size))];
  if (!rightAngled || angles.length > 1) return null;
  const rest = text.replace(ANGLE, '').replace(/ {2,}/g, ' ');
  const found = [...rest.matchAll(NAMED_LENGTH)];
  const sides = found.map(([, side = '', length, unit]) =>
    given(side.toLowerCase() as Side, length, unit),
  );
  const [asked, wanted] = (angles[0] ? WANTS_SIDE : WANTS_ANGLE).exec(askingPart(rest)) ?? [];
  // "The other angle" has the other opposite side.
  if (!asked || (!angles[0] && /angle [A-Z]\b/.test(text))) return null;

  const task = angles[0]
    ? findingSide(numberOf(angles[0]), sides, wanted?.toLowerCase() as Side)
    : findingAngle(sides);
  const used = [asked, ...rightAngled, ...found.map(([all]) => all), ...(text.match(ANGLE) ?? [])];
  return { task, used };
}

function lettered(text: string): Proposal | null {
  const [whole, corners] = TRIANGLE.exec(text)?.filter(Boolean) ?? [];
  if (!corners) return null;
  const angles = [...text.matchAll(LETTERED_ANGLE)].map(([all, name = '', size]) => ({
    all,
    at: cornerOf(name, corners),
    size: numberOf(size),
  }));
  const [atCorner, stated] = RIGHT_ANGLE_AT.exec(text) ?? [];
  const right = stated ?? angles.find(({ size }) => size.value.is(90n))?.at ?? giveUp();
  const acute = angles.filter(({ at, size }) => at !== right || !size.value.is(90n));
  const [angle, another] = acute;
  const [asked, wanted] = (angle ? WANTS_LETTERED_SIDE : WANTS_ANGLE).exec(askingPart(text)) ?? [];
  if (!wanted || another) return null;

  const from = angle?.at ?? cornerOf(wanted, corners);
  if (from === right || !corners.includes(right)) return null;
  const sideOf = (ends: string): Side => {
    if (ends[0] === ends[1] || ![...ends].every((end) => corners.includes(end))) giveUp();
    if (!ends.includes(right)) return 'hypotenuse';
    return ends.includes(from) ? 'adjacent' : 'opposite';
  };
  const found = [...text.matchAll(LETTERED_LENGTH)];
  const sides = found.map(([, ends = '', length, unit]) => given(sideOf(ends), length, unit));
  return {
    task: angle ? findingSide(angle.size, sides, sideOf(wanted)) : findingAngle(sides),
    used: [
      whole,
      atCorner,
      asked,
      ...(text.match(RIGHT_ANGLED) ?? []),
      ...angles.map(({ all }) => all),
      ...found.map(([all]) => all),
    ],
  };
}

/** Angle BAC is at A. */
function cornerOf(name: string, corners: string): string {
  if (![...name].every((one) => corners.includes(one))) giveUp();
  return name[name.length === 3 ? 1 : 0] ?? giveUp();
}

function given(side: Side, length: string | undefined, unit: string | undefined): Given {
  const number = numberOf(length);
  if (!number.value.isPositive) giveUp();
  return { side, length: number, unit: unit ? unitNamed(unit) : undefined };
}

function findingSide(angle: Quantity, sides: Given[], wanted: Side): Task {
  const { side: known, length, unit } = only(sides) ?? giveUp();
  if (!angle.value.isPositive || angle.value.toNumber() >= 90) giveUp();
  return problem('find-side', { angle: angle.expr, known, length: length.expr, wanted }, { unit });
}

function findingAngle([one, other, third]: Given[]): Task {
  if (!one || !other || third || one.unit !== other.unit) giveUp();
  const ratio = ratioOf(one.side, other.side);
  const [top, bottom] = TRIG_RATIOS[ratio][0] === one.side ? [one, other] : [other, one];
  if (ratio !== 'tan' && top.length.value.compare(bottom.length.value) >= 0) giveUp();
  return problem(
    'find-angle',
    { ratio, top: top.length.expr, bottom: bottom.length.expr },
    IN_DEGREES,
  );
}
