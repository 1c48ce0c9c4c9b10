// Angles drawn to size. With no answers, each is the figure for its question.
import type { Picture, Spot, Tone } from '../domain/picture';
import { ANGLE_TOTALS, type AngleSum, type Pairing } from '../maths/moves/angles';
import type { Task } from '../maths/task/task';
import { DEGREE } from '../maths/value/approximate';
import { given, labelOf, plain, upTo, type Given, type Scene } from './scene';
import { arc, LINE, Sheet, towards, WIDTH } from './sheet';

const CENTRE: Spot = [WIDTH / 2, 0];
const MOST_SIDES = 24;

interface Drawn {
  is: string;
  shows: string;
}

export function angles({ goal }: Task, scene?: Scene): Picture | null {
  if (goal.kind !== 'problem') return null;
  const sheet = new Sheet();
  let drawn: Drawn | null = null;
  if (goal.method === 'missing-angle') drawn = missing(sheet, goal.input);
  if (goal.method === 'paired-angle')
    drawn = paired(sheet, goal.input.pairing, given(goal.input.angle));
  if (goal.method === 'interior-angles' || goal.method === 'exterior-angle') {
    drawn = polygon(
      sheet,
      Number(goal.input.sides),
      goal.method === 'exterior-angle',
      scene !== undefined,
    );
  }
  if (!drawn) return null;
  if (!scene) return sheet.finish('angles', `${drawn.is}.`);
  bothAnswers(sheet, scene);
  return sheet.finish(
    'angles',
    `${drawn.is}. ${drawn.shows} The answer is ${scene.right.text}, not ${scene.wrong.text}.`,
  );
}

function wedge(
  sheet: Sheet,
  corner: Spot,
  from: number,
  size: number,
  tone: Tone,
  of?: string,
): void {
  sheet.region(
    [corner, ...arc(corner, 24, from, size)],
    tone,
    of ? { of, by: 'angle' } : undefined,
  );
}

/** Marks an angle, with its size or a question mark inside it. */
function angleAt(sheet: Sheet, corner: Spot, from: number, size: number, text?: string): void {
  wedge(sheet, corner, from, size, text ? 'given' : 'plain', text);
  sheet.label(towards(corner, from + size / 2, size < 40 ? 54 : 41), text ? `${text}°` : '?');
}

function bothAnswers(sheet: Sheet, { right, wrong }: Scene): void {
  if (![right, wrong].every(({ value }) => value > 0 && value < 360))
    return sheet.footer(right, wrong);
  const y = sheet.bottom + 52;
  [right, wrong].forEach((answer, side) => {
    const corner: Spot = [WIDTH * (0.3 + 0.4 * side), y];
    wedge(sheet, corner, 0, answer.value, answer.tone, answer.text);
    sheet.line([towards(corner, 0, 36), corner, towards(corner, answer.value, 36)]);
    sheet.label([corner[0], y + 46], labelOf(answer), answer.tone, LINE);
  });
}

function missing(sheet: Sheet, { figure, known, shares }: AngleSum): Drawn | null {
  const angles = known.map(given);
  const total = Number(ANGLE_TOTALS[figure]);
  const rest = angles.reduce((left, { value }) => left - value, total);
  if (shares !== 1n || !(rest > 0) || figure === 'quadrilateral') return null;
  const list = `${angles.map(({ text }) => `${text}°`).join(', ')} and one that is missing`;
  const shows = `Together they make ${total}°.`;
  if (figure === 'triangle') {
    const [a, b] = angles;
    return a && b ? { is: triangle(sheet, a, b) + list, shows } : null;
  }
  let from = 0;
  for (const { text, value } of [...angles, { text: undefined, value: rest }]) {
    sheet.line([CENTRE, towards(CENTRE, from, 85)]);
    angleAt(sheet, CENTRE, from, value, text);
    from += value;
  }
  sheet.line([CENTRE, towards(CENTRE, from, 85)]);
  return {
    is: `Angles ${figure === 'point' ? 'around a point' : 'on a straight line'}: ${list}`,
    shows,
  };
}

function triangle(sheet: Sheet, a: Given, b: Given): string {
  const third = 180 - a.value - b.value;
  // By the sine rule, for a base of 1.
  const side = Math.sin(b.value * DEGREE) / Math.sin(third * DEGREE);
  const [x, y] = towards([0, 0], a.value, side);
  const [least, most] = [Math.min(x, 0), Math.max(x, 1)];
  const scale = Math.min(250 / (most - least), 160 / -y);
  const left = (WIDTH - scale * (most + least)) / 2;
  const [first, second, apex]: [Spot, Spot, Spot] = [
    [left, 0],
    [left + scale, 0],
    [left + scale * x, scale * y],
  ];
  sheet.line([first, second, apex, first]);
  angleAt(sheet, first, 0, a.value, a.text);
  angleAt(sheet, second, 180 - b.value, b.value, b.text);
  angleAt(sheet, apex, 180 + a.value, third);
  return 'A triangle with angles of ';
}

function paired(sheet: Sheet, pairing: Pairing, { text, value }: Given): Drawn | null {
  if (!(value >= 15 && value <= 165)) return null;
  const isCrossing = pairing === 'vertically opposite';
  const gap = isCrossing ? 0 : Math.min(100 / Math.sin(value * DEGREE), 190);
  const [lower, upper] = [towards(CENTRE, value, -gap / 2), towards(CENTRE, value, gap / 2)];
  const overhang = isCrossing ? 75 : 36;
  sheet.line([towards(lower, value, -overhang), towards(upper, value, overhang)]);
  for (const [, y] of isCrossing ? [lower] : [lower, upper]) {
    if (isCrossing)
      sheet.line([
        [30, y],
        [WIDTH - 30, y],
      ]);
    else sheet.arrow([10, y], [WIDTH - 10, y], 'plain');
  }
  angleAt(sheet, lower, 0, value, text);
  if (pairing === 'co-interior') angleAt(sheet, upper, 180 + value, 180 - value);
  else angleAt(sheet, upper, pairing === 'corresponding' ? 0 : 180, value);
  return {
    is: `${isCrossing ? 'Two lines cross' : 'A line crosses two parallel lines'}, with an angle of ${text}° and the ${pairing} angle marked`,
    shows: pairing === 'co-interior' ? 'Together they make 180°.' : 'The two are the same size.',
  };
}

function polygon(
  sheet: Sheet,
  sides: number,
  isExterior: boolean,
  explains: boolean,
): Drawn | null {
  if (sides < 3 || sides > MOST_SIDES) return null;
  const turn = 360 / sides;
  // The first side is level, along the bottom.
  const cornerAt = (index: number) => towards([WIDTH / 2 - 10, 0], 270 + turn * (index - 0.5), 72);
  const corners = upTo(sides).map(cornerAt);
  sheet.region(corners, 'given');
  const is = `A regular polygon with ${sides} sides`;
  if (isExterior) {
    const corner = cornerAt(1);
    sheet.line([corner, towards(corner, 0, 70)]);
    wedge(sheet, corner, 0, turn, 'plain', plain(turn));
    sheet.label([corner[0] + 40, corner[1] + 12], '?');
    return {
      is: `${is}, and one exterior angle marked`,
      shows: `Going all the way round, ${sides} of these turns make 360°.`,
    };
  }
  if (explains) for (const corner of corners.slice(2, -1)) sheet.line([cornerAt(0), corner]);
  return { is, shows: `It splits into ${sides - 2} triangles, each with 180°.` };
}
