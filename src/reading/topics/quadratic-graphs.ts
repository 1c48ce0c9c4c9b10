import { only } from '../../domain/only';
import { asQuadratic } from '../../maths/moves/completing-the-square';
import { pattern } from '../../maths/read/pattern';
import { problem } from '../../maths/task/task';
import { relationsIn } from '../phrases';
import type { Topic } from '../proposal';
import { vocabulary } from '../vocabulary';

const WANTS_SYMMETRY =
  /(?:what is|find) (?:the equation of )?(?:the|its) (?:line|axis) of symmetry/i;
const WANTS_TURNING_POINT =
  /(?:what (?:is|are)|find) the (?:co-?ordinates of the )?(?:turning point|minimum point|vertex)/i;
const CROSSING = pattern(
  'where does .{0,60}?((?:cross|intercept|intersect|cut|meet) the ([xy]) ?-? ?axis)',
);

export const QUADRATIC_GRAPHS: Topic = {
  mentions: /turning point|minimum point|vertex|of symmetry|where does/i,
  knows: vocabulary('graph curve parabola quadratic equation function sketch'),

  read({ text }) {
    const graph = only(relationsIn(text));
    const [left, curve] = graph?.sides ?? [];
    const square = left?.kind === 'letter' && curve && asQuadratic(curve);
    if (!square) return null;
    const { a, c, p } = square;
    const vertex = { p, q: c.minus(a.times(p).times(p)) };

    const [symmetry] = WANTS_SYMMETRY.exec(text) ?? [];
    if (symmetry)
      return { task: problem('find-line-of-symmetry', vertex), used: [graph, symmetry] };
    const [turning] = WANTS_TURNING_POINT.exec(text) ?? [];
    if (turning) return { task: problem('find-turning-point', vertex), used: [graph, turning] };

    const [, crossing, axis] = CROSSING.exec(text) ?? [];
    if (!axis) return null;
    const task = problem('cross-axis', { curve, axis: axis.toLowerCase() as 'x' | 'y' });
    return { task, used: [graph, crossing] };
  },
};
