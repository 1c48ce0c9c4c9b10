import { lineThrough } from '../../maths/moves/coordinates';
import { pattern } from '../../maths/read/pattern';
import { pointsIn } from '../../maths/read/points';
import { problem, type Task } from '../../maths/task/task';
import type { Point } from '../../maths/value/point';
import { askingPart } from '../phrases';
import type { Topic } from '../proposal';
import { vocabulary } from '../vocabulary';

const wants = (what: string) =>
  pattern(`(?:what (?:is|are)|find|work out|calculate) the (?:co-?ordinates of the )?(?:${what})`);
const WANTS_MIDPOINT = wants('mid-?point');
const WANTS_DISTANCE = wants('distance|length of the line');
const WANTS_GRADIENT = wants('gradient|slope');
const WANTS_PART = pattern('what is the ([xy])[- ](?:value|co-?ordinate) of the mid-?point');

/** What any question about points on a grid may say. */
export const GRID_WORDS =
  'point coordinate co ordinate line straight segment join pass go goes through between grid axes plot lie';

export const COORDINATES: Topic = {
  mentions: /mid-?point|gradient|slope|distance|length of the line/i,
  knows: vocabulary(GRID_WORDS),

  read({ text, all }) {
    const asked = askingPart(text);
    const points = pointsIn(all);
    const ends = lineThrough(points.map(({ x, y }) => ({ x, y })));
    if (!ends) return null;
    // A line may be named by its ends, as AB is.
    const used = [
      ...points.map((point) => point.text),
      ...(text.match(/\b[A-Z]{2}\b|\b2 points/g) ?? []),
    ];
    const asking = (task: Task, words: string) => ({ task, used: [...used, words] });

    if (WANTS_GRADIENT.test(asked)) {
      return { task: problem('find-gradient', ends), used, knows: 'gradient slope formula' };
    }
    if (points.length !== 2) return null;
    if (WANTS_DISTANCE.test(asked))
      return asking(problem('find-distance', ends), 'distance length');
    if (WANTS_MIDPOINT.test(asked)) return asking(problem('find-midpoint', ends), 'midpoint mid');
    const axis = WANTS_PART.exec(asked)?.[1]?.toLowerCase() as keyof Point | undefined;
    return axis ? asking(problem('midpoint-part', { ...ends, axis }), 'midpoint mid') : null;
  },
};
