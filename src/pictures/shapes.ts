// Labelled shapes. With no answers, each is the figure for its question.
import type { Picture, Spot } from '../domain/picture';
import type { Outline } from '../maths/moves/shapes';
import { TRIG_RATIOS, type Side } from '../maths/moves/trigonometry';
import type { Expr } from '../maths/notation/tree';
import type { Task } from '../maths/task/task';
import { DEGREE } from '../maths/value/approximate';
import { counted, given, labelOf, upTo, type Given, type Scene } from './scene';
import { arc, Sheet, towards, WIDTH, widthOf } from './sheet';

const [WIDEST, TALLEST] = [170, 130];

interface Drawn {
  /** What the question gives. */
  is: string;
  /** What to notice, once the answer may be told. */
  shows: string;
}

/** Draws in a figure's own units, with y upwards, centred on the sheet. */
class Plan {
  readonly scale: number;
  private readonly left: number;

  constructor(
    readonly sheet: Sheet,
    private readonly unit: string,
    width: number,
    height: number,
  ) {
    this.scale = Math.min(WIDEST / width, TALLEST / height);
    this.left = (WIDTH - width * this.scale) / 2;
  }

  at([x, y]: Spot): Spot {
    return [this.left + x * this.scale, -y * this.scale];
  }

  outline(corners: Spot[]): void {
    this.sheet.region(
      corners.map((corner) => this.at(corner)),
      'given',
    );
  }

  named(length: Given): string {
    return length.text === '?' ? '?' : `${length.text} ${this.unit}`.trim();
  }

  /** Labels a line on its right, as seen going from `from` to `to`. */
  side(from: Spot, to: Spot, length: Given, isToScale = true): void {
    const [start, end] = [this.at(from), this.at(to)];
    const measure =
      isToScale && length.text !== '?' ? ({ of: length.text, by: 'length' } as const) : undefined;
    this.sheet.line([start, end], 'plain', measure);
    const outwards = Math.atan2(start[1] - end[1], end[0] - start[0]) - Math.PI / 2;
    const text = this.named(length);
    const x = (start[0] + end[0]) / 2 + Math.cos(outwards) * (widthOf(text) / 2 + 6);
    this.sheet.label([x, (start[1] + end[1]) / 2 - Math.sin(outwards) * 12], text);
  }

  /** The little square of a right angle, up and to the right of `corner`, or to the left. */
  rightAngle(corner: Spot, towardsX: 1 | -1): void {
    const [x, y] = this.at(corner);
    this.sheet.line([
      [x + 8 * towardsX, y],
      [x + 8 * towardsX, y - 8],
      [x, y - 8],
    ]);
  }
}

export function shape(task: Task, scene?: Scene): Picture | null {
  const sheet = new Sheet();
  const drawn = drawShape(sheet, task, scene !== undefined);
  if (!drawn) return null;
  if (!scene) return sheet.finish('shape', `${drawn.is}.`);
  const { right, wrong } = scene;
  const largest = Math.max(right.value, wrong.value);
  for (const answer of [right, wrong]) {
    const top = sheet.bottom + 14;
    sheet.text([40, top], labelOf(answer), answer.tone, 'start');
    if (!(right.value > 0 && wrong.value > 0)) continue;
    const measure = { of: answer.text, by: 'width' } as const;
    sheet.box([40, top + 10], ((WIDTH - 80) * answer.value) / largest, 8, answer.tone, measure);
  }
  return sheet.finish(
    'shape',
    `${drawn.is}. ${drawn.shows} The answer is ${right.text}, not ${wrong.text}.`,
  );
}

const unknown = (value: number): Given => ({ text: '?', value });

function drawShape(sheet: Sheet, { goal, unit: wanted }: Task, explains: boolean): Drawn | null {
  if (goal.kind !== 'problem') return null;
  const unit = wanted?.side?.symbol ?? (wanted?.measure === 'length' ? wanted.symbol : '');
  const plan = (width: number, height: number) => new Plan(sheet, unit, width, height);
  switch (goal.method) {
    case 'find-area':
      return flat(plan, goal.input, explains);
    case 'find-perimeter': {
      const drawn = flat(plan, { shape: 'rectangle', ...goal.input }, false, explains);
      return drawn && { ...drawn, shows: 'The perimeter is the way round all four sides.' };
    }
    case 'side-of-square': {
      const area = given(goal.input);
      const side = Math.sqrt(area.value);
      const square = plan(side, side);
      square.outline([
        [0, 0],
        [side, 0],
        [side, side],
        [0, side],
      ]);
      square.side([0, 0], [side, 0], unknown(side));
      sheet.text(square.at([side / 2, side / 2]), `Area ${area.text}`);
      return {
        is: `A square with an area of ${area.text}`,
        shows: 'Its side times itself makes that area.',
      };
    }
    case 'length-from-area': {
      if (goal.input.shape !== 'triangle') return null;
      const [area, base] = [given(goal.input.area), given(goal.input.known)];
      const sides = { adjacent: base, opposite: unknown((2 * area.value) / base.value) };
      rightTriangle(plan, base.value, sides.opposite.value, sides);
      sheet.text([WIDTH / 2, sheet.bottom + 12], `Area ${area.text}`);
      return {
        is: `A triangle with an area of ${area.text} and a base of ${base.text}`,
        shows: 'It is half of a rectangle with the same base and height.',
      };
    }
    case 'circle-area':
    case 'circumference':
      return circle(plan, given(goal.input.radius), goal.method === 'circle-area', explains);
    case 'find-volume':
    case 'find-surface-area':
      return cuboid(plan, goal.input, goal.method === 'find-volume', explains);
    case 'use-pythagoras': {
      const [a, b] = [given(goal.input.a), given(goal.input.b)];
      const shows = 'The squares of the two short sides add up to the square of the longest.';
      const third = unknown(
        Math.sqrt(a.value ** 2 + (goal.input.wantsHypotenuse ? 1 : -1) * b.value ** 2),
      );
      const sides = goal.input.wantsHypotenuse
        ? { adjacent: a, opposite: b, hypotenuse: third }
        : { adjacent: b, opposite: third, hypotenuse: a };
      return { is: rightTriangle(plan, sides.adjacent.value, sides.opposite.value, sides), shows };
    }
    case 'find-side': {
      const { known, wanted: other } = goal.input;
      const [angle, length] = [given(goal.input.angle), given(goal.input.length)];
      const shares = sharesAt(angle.value);
      const hypotenuse = length.value / shares[known];
      const sides = { [known]: length, [other]: unknown(hypotenuse * shares[other]) };
      const is = rightTriangle(
        plan,
        hypotenuse * shares.adjacent,
        hypotenuse * shares.opposite,
        sides,
        angle,
      );
      return { is, shows: `From that angle, you know the ${known} and want the ${other}.` };
    }
    case 'find-angle': {
      const [top, bottom] = [given(goal.input.top), given(goal.input.bottom)];
      const [over, under] = TRIG_RATIOS[goal.input.ratio];
      const angle = unknown(Math[`a${goal.input.ratio}`](top.value / bottom.value) / DEGREE);
      const shares = sharesAt(angle.value);
      const hypotenuse = top.value / shares[over];
      const is = rightTriangle(
        plan,
        hypotenuse * shares.adjacent,
        hypotenuse * shares.opposite,
        { [over]: top, [under]: bottom },
        angle,
      );
      return {
        is,
        shows: `The ${over} over the ${under} is the angle’s ${goal.input.ratio}, and not the angle itself.`,
      };
    }
    default:
      return null;
  }
}

type Planner = (width: number, height: number) => Plan;

function sharesAt(degrees: number): Record<Side, number> {
  return {
    adjacent: Math.cos(degrees * DEGREE),
    opposite: Math.sin(degrees * DEGREE),
    hypotenuse: 1,
  };
}

function flat(
  planner: Planner,
  outline: Outline,
  showsSquares: boolean,
  labelsAll = false,
): Drawn | null {
  const [base, height] = [given(outline.base), given(outline.height)];
  const [top, slant] = [outline.top && given(outline.top), outline.slant && given(outline.slant)];
  const [b, h] = [base.value, height.value];
  const isUpright = outline.shape === 'square' || outline.shape === 'rectangle';
  const across = outline.shape === 'triangle' ? 0 : (top?.value ?? b);
  let lean = isUpright ? 0 : Math.abs(b - across) / 2 || b / 4;
  if (slant) lean = Math.sqrt(slant.value ** 2 - h ** 2);
  const width = Math.max(b, lean + across);
  if (!(b > 0 && h > 0 && Number.isFinite(width))) return null;

  const plan = planner(width, h);
  plan.outline([
    [0, 0],
    [b, 0],
    [lean + across, h],
    [lean, h],
  ]);
  if (showsSquares) {
    const corner = plan.at([0, h]);
    plan.sheet.box(corner, width * plan.scale, h * plan.scale, 'faint');
    plan.sheet.rule(corner, width * plan.scale, h * plan.scale, plan.scale, plan.scale);
  }
  plan.side([0, 0], [b, 0], base);
  plan.side([isUpright ? b : lean, 0], [isUpright ? b : lean, h], height);
  plan.rightAngle([lean, 0], 1);
  if (lean > b) plan.sheet.line([plan.at([b, 0]), plan.at([lean, 0])], 'faint');
  if (slant || labelsAll) plan.side([lean, h], [0, 0], slant ?? height);
  if (top || labelsAll) plan.side([lean + across, h], [lean, h], top ?? base);

  const others = [
    top && `a top of ${plan.named(top)}`,
    slant && `a slant side of ${plan.named(slant)}`,
  ];
  const lengths = [`a base of ${plan.named(base)}`, ...others.filter(Boolean)].join(', ');
  const shows = {
    square: 'Its area is the number of squares inside it.',
    rectangle: 'Its area is the number of squares inside it.',
    triangle: 'It covers half as many squares as a rectangle with that base and height.',
    parallelogram:
      'Move the triangle at one end to the other, and it is a rectangle with that base and height.',
    trapezium:
      'It covers as many squares as a rectangle whose width is halfway between its top and its base.',
  }[outline.shape];
  return { is: `A ${outline.shape} with ${lengths} and a height of ${plan.named(height)}`, shows };
}

function rightTriangle(
  planner: Planner,
  base: number,
  height: number,
  sides: Partial<Record<Side, Given>>,
  angle?: Given,
): string {
  const plan = planner(base, height);
  const [a, b, c]: [Spot, Spot, Spot] = [
    [0, 0],
    [base, 0],
    [base, height],
  ];
  plan.outline([a, b, c]);
  plan.rightAngle(b, -1);
  if (sides.adjacent) plan.side(a, b, sides.adjacent);
  if (sides.opposite) plan.side(b, c, sides.opposite);
  if (sides.hypotenuse) plan.side(c, a, sides.hypotenuse);
  const facts = Object.entries(sides)
    .filter(([, { text }]) => text !== '?')
    .map(
      ([name, length]) =>
        `${{ adjacent: 'a base', opposite: 'a height' }[name] ?? 'a hypotenuse'} of ${plan.named(length)}`,
    );
  if (angle) {
    const corner = plan.at(a);
    const text = angle.text === '?' ? '?' : `${angle.text}°`;
    const measure = text === '?' ? undefined : ({ of: angle.text, by: 'angle' } as const);
    plan.sheet.region([corner, ...arc(corner, 18, 0, angle.value)], 'plain', measure);
    plan.sheet.label([corner[0] - 18, corner[1] - 6], text);
    if (measure) facts.push(`an angle of ${text} at its base`);
  }
  return `A right-angled triangle with ${facts.join(' and ')}`;
}

/** The task holds only the radius, and finding it may be part of the question, so a figure has no length. */
function circle(planner: Planner, radius: Given, isArea: boolean, explains: boolean): Drawn {
  const r = radius.value;
  const plan = planner(2 * r, 2 * r);
  const { sheet } = plan;
  const centre = plan.at([r, r]);
  sheet.region(arc(centre, r * plan.scale, 0, 360), 'given');
  sheet.dot(centre, 'plain');
  if (!explains) {
    sheet.line([plan.at([0, r]), plan.at([2 * r, r])]);
    sheet.line([centre, towards(centre, 90, r * plan.scale)]);
    sheet.text([centre[0], centre[1] + 13], 'diameter');
    sheet.text([centre[0] + 4, centre[1] - 26], 'radius', 'plain', 'start');
    return {
      is: 'A circle, with a diameter right across it and a radius from its centre',
      shows: '',
    };
  }
  if (isArea) sheet.box(plan.at([r, 2 * r]), r * plan.scale, r * plan.scale, 'plain');
  plan.side([r, r], [2 * r, r], counted(r));
  const shows = isArea
    ? 'It covers a little more than three of the squares on its radius.'
    : 'The way round is a little more than three diameters, or six radii.';
  return { is: `A circle with a radius of ${plan.named(counted(r))}`, shows };
}

function cuboid(
  planner: Planner,
  edges: [Expr, Expr, Expr],
  isVolume: boolean,
  explains: boolean,
): Drawn {
  const [length, depth, height] = [given(edges[0]), given(edges[1]), given(edges[2])];
  // Depth is drawn at half size and at a slant, as on squared paper.
  const [w, h, back] = [length.value, height.value, depth.value * 0.35];
  const plan = planner(w + back, h + back);
  plan.outline([
    [0, 0],
    [w, 0],
    [w, h],
    [0, h],
  ]);
  plan.outline([
    [0, h],
    [w, h],
    [w + back, h + back],
    [back, h + back],
  ]);
  plan.outline([
    [w, 0],
    [w + back, back],
    [w + back, h + back],
    [w, h],
  ]);
  const faint = (...spots: Spot[]) =>
    plan.sheet.line(
      spots.map((spot) => plan.at(spot)),
      'faint',
    );
  if (explains && isVolume && plan.scale > 6) {
    for (const x of upTo(w)) faint([x, 0], [x, h], [x + back, h + back]);
    for (const y of upTo(h)) faint([0, y], [w, y], [w + back, y + back]);
    for (const z of upTo(depth.value).map((at) => at * 0.35))
      faint([z, h + z], [w + z, h + z], [w + z, z]);
  } else {
    faint([0, 0], [back, back], [back, h + back]);
    faint([back, back], [w + back, back]);
  }
  plan.side([0, 0], [w, 0], length);
  plan.side([0, h], [0, 0], height);
  plan.side([w, 0], [w + back, back], depth, false);
  const shows = isVolume
    ? 'Its volume is the number of cubes that fill it.'
    : 'It has six faces: the three that you can see, and a hidden one to match each.';
  return {
    is: `A cuboid that is ${[length, depth, height].map((edge) => plan.named(edge)).join(' by ')}`,
    shows,
  };
}
