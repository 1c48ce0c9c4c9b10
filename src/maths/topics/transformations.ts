import { defineMove, stage, type Chance } from '../moves/move';
import type { Line, Phrase } from '../notation/tree';
import { Rational } from '../number/rational';
import type { Task } from '../question/task';
import { unlessStuck } from '../unworkable';
import { eachWay, type Segment } from './coordinates';
import { askingPart, countNumbers, notUnderstood, only, pattern, valueOf } from './phrases';
import {
  ANSWER_IS_POINT,
  pointAt,
  pointOf,
  pointPattern,
  pointsIn,
  readPoints,
  showPoint,
  withoutPoints,
  type Point,
} from './points';
import { byMove, type Topic } from './problem';
import { tidied, type Wording } from './wording';

/** `x = at`, `y = at`, or one of the two diagonals. */
export type Mirror = { fixed: keyof Point; at: Rational } | { fixed: 'y = x' | 'y = -x' };

export function reflected({ x, y }: Point, mirror: Mirror): Phrase {
  switch (mirror.fixed) {
    case 'y = x':
      return pointAt(y, x);
    case 'y = -x':
      return pointAt(y.negated(), x.negated());
    case 'x':
      return pointAt(mirror.at.plus(mirror.at).minus(x), y);
    case 'y':
      return pointAt(x, mirror.at.plus(mirror.at).minus(y));
  }
}

export const reflect = defineMove<{ point: Point; mirror: Mirror }, Line>(({ point, mirror }) => [
  stage(
    reflected(point, mirror),
    'Go straight to the mirror line, and the same distance beyond it.',
  ),
]);

export const translate = defineMove<{ point: Point; by: Point }, Line>(({ point, by }) => [
  stage(
    pointAt(point.x.plus(by.x), point.y.plus(by.y)),
    'The first number moves it across, and the second moves it up.',
  ),
]);

export const findVector = defineMove<Segment, Line>((ends) => [
  stage(
    eachWay(ends, (from, to) => to.minus(from)),
    'Take the start from the end: across first, then up.',
  ),
]);

export interface Turn {
  point: Point;
  centre: Point;
  /** Anticlockwise. */
  quarters: number;
}

export function rotated({ point, centre, quarters }: Turn): Phrase {
  let [x, y] = [point.x.minus(centre.x), point.y.minus(centre.y)];
  for (let turn = 0; turn < ((quarters % 4) + 4) % 4; turn++) [x, y] = [y.negated(), x];
  return pointAt(centre.x.plus(x), centre.y.plus(y));
}

export const rotate = defineMove<Turn, Line>((turn) => [
  stage(rotated(turn), 'Turn the journey from the centre to the point.'),
]);

export const enlarge = defineMove<{ point: Point; centre: Point; scale: Rational }, Line>(
  ({ point, centre, scale }) => [
    stage(
      eachWay({ from: centre, to: point }, (from, to) => from.plus(to.minus(from).times(scale))),
      'Multiply the journey from the centre by the scale factor.',
    ),
  ],
);

export const ORIGIN: Point = { x: Rational.ZERO, y: Rational.ZERO };

const WANTS_IMAGE = /co-?ordinates?|where does|image of|^(?:reflect|translate|rotate|enlarge)\b/i;
const MIRROR = pattern('\\b([xy]) ?= ?(?:#|(-? ?[xy])\\b)(?![\\w^]| ?[-+])');
const MIRROR_AXIS = pattern('(?:in|across|over) the ([xy]) ?-? ?axis');
const CENTRE = pointPattern('(?:centre(?: of \\w+)?|about|around)(?: at| the point| is)? ?POINT');
const VECTOR = pattern('by (?:the )?(?:vector )?[([] ?#(?: ?, ?| )# ?[)\\]]');
const MOVES = pattern(
  '# (?:squares? |units? )?(?:to the )?(left|right|up|down)(?! \\d)|(left|right|up|down) #',
  'g',
);
const ANGLE = pattern('(90|180|270) ?(?:°|degrees) ?(anti-? ?clockwise|clockwise)?');
const SCALE = pattern('scale factor (?:of )?#');
const MAPS = /maps \w+ ([A-Z]) (?:on)?to \w+ ([A-Z])/;

export const TRANSFORMATIONS: Topic = {
  mentions: /reflect|translat|rotat|enlarg|vector|movement/i,

  read(wording) {
    const { text, all } = wording;
    if (/which vector|what (?:is the )?vector|find the vector|describe the movement/i.test(text))
      return vectorAsked(wording);
    const kind = only([...new Set(text.toLowerCase().match(/reflect|translat|rotat|enlarg/g))]);
    if (
      !kind ||
      !WANTS_IMAGE.test(askingPart(text)) ||
      /original|before|centre of \w+\?/i.test(askingPart(text))
    )
      return null;

    const [centreText = '', x, y] = CENTRE.exec(text) ?? [];
    const centre = x ? pointOf(x, y) : /origin/i.test(text) && ORIGIN;
    const [vectorText = '', across, up] = VECTOR.exec(text) ?? [];
    const point = pointAsked(
      text.replace(centreText, ' ').replace(vectorText, ' '),
      wording.picture,
    );
    const ask = (verb: string, chance: Chance) =>
      byMove(`${verb} the point ${showPoint(point)}`, chance, ANSWER_IS_POINT);

    if (kind === 'reflect')
      return ask(
        'Reflect',
        reflect({ point, mirror: mirrorIn(text) ?? mirrorIn(all) ?? notUnderstood() }),
      );
    if (kind === 'translat')
      return ask(
        'Translate',
        translate({ point, by: across ? pointOf(across, up) : movesIn(text) }),
      );
    if (!centre) return null;
    if (kind === 'enlarg')
      return ask('Enlarge', enlarge({ point, centre, scale: valueOf(SCALE.exec(text)?.[1]) }));

    const [, degrees, direction] = ANGLE.exec(text) ?? [];
    if (!degrees || (!direction && degrees !== '180')) return null;
    const quarters = (Number(degrees) / 90) * (/^c/i.test(direction ?? '') ? -1 : 1);
    return ask('Rotate', rotate({ point, centre, quarters }));
  },
};

/** The only point in the question, or the one in the picture that has the name asked for. */
function pointAsked(text: string, picture: string): Point {
  const stated = only(pointsIn(text));
  const name = /point,? (?:marked |labelled )?([A-Z])\b/.exec(text)?.[1];
  return stated ?? pointNamed(name ?? notUnderstood(), picture);
}

function pointNamed(name: string, picture: string): Point {
  const [, x, y] =
    pointPattern(
      `POINT,? (?:is|which is) (?:labelled|marked) (?:as |with )?(?:the letter )?"?${name}\\b`,
    ).exec(picture) ??
    pointPattern(
      `\\b${name}"?(?: is(?: at)?(?: the)?(?: point| co-?ordinate)?|(?: marked)? at)? ?POINT`,
    ).exec(picture) ??
    [];
  return pointOf(x, y);
}

function mirrorIn(text: string): Mirror | null {
  const axis = MIRROR_AXIS.exec(text)?.[1]?.toLowerCase();
  if (axis) return { fixed: axis === 'x' ? 'y' : 'x', at: Rational.ZERO };
  const [, name, at, other] = MIRROR.exec(text) ?? [];
  if (other) return { fixed: other.includes('-') ? 'y = -x' : 'y = x' };
  return name ? { fixed: name.toLowerCase() as keyof Point, at: valueOf(at) } : null;
}

function movesIn(text: string): Point {
  const by = { ...ORIGIN };
  const moves = [...withoutPoints(text).matchAll(MOVES)];
  if (moves.length === 0 || moves.length !== countNumbers(withoutPoints(text))) notUnderstood();
  for (const [, size, way, wayFirst, sizeAfter] of moves) {
    const direction = (way ?? wayFirst ?? '').toLowerCase();
    const axis = direction === 'left' || direction === 'right' ? 'x' : 'y';
    const distance = valueOf(size ?? sizeAfter);
    by[axis] = by[axis].plus(
      direction === 'left' || direction === 'down' ? distance.negated() : distance,
    );
  }
  return by;
}

function vectorAsked({ text, picture }: Wording): Task | null {
  const cornersOf = (name = '') =>
    pointsIn(new RegExp(`\\b${name} has [^.]*`).exec(picture)?.[0] ?? '');
  const [, start, end] = MAPS.exec(text) ?? [];
  const [, first, second] = /from (?:point )?([A-Z]) to (?:point )?([A-Z])\b/.exec(text) ?? [];
  const stated =
    first && second
      ? [first, second].map((name) => pointNamed(name, `${text} ${picture}`))
      : pointsIn(/from[^]*/i.exec(text)?.[0] ?? '');
  const [froms, tos] = start
    ? [cornersOf(start), cornersOf(end)]
    : [stated.slice(0, 1), stated.slice(1)];

  // Each corner must make the same journey.
  const journeys = froms.map((from, index) => ({ from, to: tos[index] ?? notUnderstood() }));
  const vectors = new Set(
    journeys.map((ends) => eachWay(ends, (from, to) => to.minus(from)).meaning),
  );
  const [ends] = journeys;
  if (!ends || vectors.size !== 1 || froms.length !== tos.length) return null;
  return byMove(
    `Find the vector from ${showPoint(ends.from)} to ${showPoint(ends.to)}`,
    findVector(ends),
    { readAnswer: readJourney },
  );
}

/** A vector, or the same in words: "5 left and 3 up". */
function readJourney(plain: string): Line | null {
  const by = /left|right|up|down/i.test(plain) && unlessStuck(() => movesIn(tidied(plain)));
  return by ? pointAt(by.x, by.y) : readPoints(plain);
}
