import { only } from '../../domain/only';
import type { Mirror } from '../../maths/moves/transformations';
import { Rational } from '../../maths/number/rational';
import { pattern, valueOf } from '../../maths/read/pattern';
import { journeyIn, pointOf, pointsIn } from '../../maths/read/points';
import { problem, type Task } from '../../maths/task/task';
import { giveUp } from '../../maths/unworkable';
import { ORIGIN, type Point } from '../../maths/value/point';
import { askingPart, pointPattern } from '../phrases';
import type { Proposal, Topic } from '../proposal';
import { vocabulary } from '../vocabulary';
import type { Wording } from '../wording';

const WANTS_IMAGE = /co-?ordinates?|where does|image of|^(?:reflect|translate|rotate|enlarge)\b/i;
const MIRROR = pattern('\\b([xy]) ?= ?(?:#|(-? ?[xy])\\b)(?![\\w^]| ?[-+])');
const MIRROR_AXIS = pattern('(?:in|across|over) the ([xy]) ?-? ?axis');
const CENTRE = pointPattern('(?:centre(?: of \\w+)?|about|around)(?: at| the point| is)? ?POINT');
const VECTOR = pattern('by (?:the )?(?:vector )?[([] ?#(?: ?, ?| )# ?[)\\]]');

const ANGLE = pattern('(90|180|270) ?(?:°|degrees) ?(anti-? ?clockwise|clockwise)?');
const SCALE = pattern('scale factor (?:of )?#');
const VERB = /(reflect|translat|rotat|enlarg)\w*/i;
const WANTS_VECTOR = /which vector|what (?:is the )?vector|find the vector|describe the movement/i;

export const TRANSFORMATIONS: Topic = {
  mentions: /reflect|translat|rotat|enlarg|vector|movement/i,
  knows: vocabulary('point coordinate co ordinate image new grid'),

  read(wording) {
    const { text, all } = wording;
    if (WANTS_VECTOR.test(text)) return vectorAsked(wording);
    const [verb, kind] = VERB.exec(text) ?? [];
    if (!kind || !WANTS_IMAGE.test(askingPart(text))) return null;

    const [centreText = '', x, y] = CENTRE.exec(text) ?? [];
    const [vectorText = '', across, up] = VECTOR.exec(text) ?? [];
    const { text: written, ...point } = pointAsked(
      text.replace(centreText, ' ').replace(vectorText, ' '),
      wording.picture,
    );
    const asking = (task: Task, ...used: (string | undefined)[]) => ({
      task,
      used: [verb, written, ...used],
    });

    if (/^ref/i.test(kind)) {
      const { mirror, words } = mirrorIn(text) ?? mirrorIn(all) ?? giveUp();
      return asking(problem('reflect', { point, mirror }), words, 'mirror line');
    }
    if (/^tra/i.test(kind)) {
      const journey = across
        ? { by: pointOf(across, up), text: vectorText }
        : (journeyIn(text) ?? giveUp());
      return asking(problem('translate', { point, by: journey.by }), journey.text);
    }

    const [origin] = /(?:about|around|from|centre(?: at)?) the origin/i.exec(text) ?? [];
    if (!x && !origin) return null;
    const centre = x ? pointOf(x, y) : ORIGIN;
    if (/^enl/i.test(kind)) {
      const [factor, scale] = SCALE.exec(text) ?? [];
      return asking(
        problem('enlarge', { point, centre, scale: valueOf(scale) }),
        centreText,
        origin,
        factor,
      );
    }
    const [turn, degrees, direction] = ANGLE.exec(text) ?? [];
    if (!degrees || (!direction && degrees !== '180')) return null;
    const quarters = (Number(degrees) / 90) * (/^cl/i.test(direction ?? '') ? -1 : 1);
    return asking(
      problem('rotate', { point, centre, quarters }),
      centreText,
      origin,
      turn,
      'through',
    );
  },
};

/** The only point in the question, or the one in the picture that has the name asked for. */
function pointAsked(text: string, picture: string): Point & { text: string } {
  const name = /point,? (?:marked |labelled )?([A-Z])\b/.exec(text)?.[1];
  return only(pointsIn(text)) ?? pointNamed(name ?? giveUp(), picture);
}

function pointNamed(name: string, text: string): Point & { text: string } {
  const after = `\\b${name}"?(?: is(?: at)?(?: the)?(?: point| co-?ordinate)?|(?: marked)? at)? ?POINT`;
  const before = `POINT,? (?:which )?is (?:labelled|marked|called)[a-z ]{0,20} "?${name}\\b`;
  const [written = ''] = pointPattern(after).exec(text) ?? pointPattern(before).exec(text) ?? [];
  return pointsIn(written)[0] ?? giveUp();
}

function mirrorIn(text: string): { mirror: Mirror; words?: string } | null {
  const [named, axis] = MIRROR_AXIS.exec(text) ?? [];
  if (axis)
    return { mirror: { fixed: /x/i.test(axis) ? 'y' : 'x', at: Rational.ZERO }, words: named };
  const [words, name, at, other] = MIRROR.exec(text) ?? [];
  if (other) return { mirror: { fixed: other.includes('-') ? 'y = -x' : 'y = x' }, words };
  return name
    ? { mirror: { fixed: name.toLowerCase() as keyof Point, at: valueOf(at) }, words }
    : null;
}

function vectorAsked({ text, all }: Wording): Proposal | null {
  const [, first, second] = /from (?:point )?([A-Z]) to (?:point )?([A-Z])\b/.exec(text) ?? [];
  const [start, end] =
    first && second
      ? [first, second].map((name) => pointNamed(name, all))
      : pointsIn(/from[^]*/i.exec(text)?.[0] ?? '');
  if (!start || !end) return null;
  const ends = { from: { x: start.x, y: start.y }, to: { x: end.x, y: end.y } };
  const knows = 'vector column describe movement translation';
  return { task: problem('find-vector', ends), used: [start.text, end.text], knows };
}
