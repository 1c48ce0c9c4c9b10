import { defineMove, stage } from '../moves/move';
import { operation, productOf } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import { inDimensions } from '../read/units';
import { present } from '../work/calculate';
import { settle } from '../work/reduce';
import { wholeLine } from '../work/work';
import { isOneShape, lengthsIn, sizesOf } from './lengths';
import { circleArea, radiusOf } from './measuring-shapes';
import { askingPart, notUnderstood, only, pattern } from './phrases';
import { byCalculation, problem, type Topic } from './problem';

export type Edges = [Expr, Expr, Expr];

export function facesOf([a, b, c]: Edges): Expr {
  return maths`${a} × ${b} + ${a} × ${c} + ${b} × ${c}`;
}

export const findVolume = defineMove<Edges>((edges) => [
  stage(productOf(edges, '×'), 'Multiply the length, the width and the height.'),
]);

export const findSurfaceArea = defineMove<Edges>((edges) => [
  stage(maths`2 × (${facesOf(edges)})`, 'Add the areas of the faces, which come in three pairs.'),
]);

const WANTED = pattern(
  '(?:what is|find|work out|calculate|gives?(?: you)?) (?:the|its) (?:total )?(volume|surface area)\\b',
);

export const MEASURING_SOLIDS: Topic = {
  mentions: /volume|surface area/i,

  read({ text, all }) {
    const solid = only([
      ...new Set(
        all.toLowerCase().match(/\b(?:cube|cuboid|cylinder|prism|cone|sphere|pyramid)\b/g),
      ),
    ]);
    const wanted = WANTED.exec(askingPart(text))?.[1]?.toLowerCase();
    if (!solid || !wanted || !isOneShape(all) || /\bopen\b|\bface\b|litre/i.test(all)) return null;

    const { lengths, unit } = lengthsIn(all);
    const asked = /\bin (mm|cm|km|m)\b/i.exec(text)?.[1];
    if (!unit || (asked && asked !== unit.symbol) || /\d ?(?:mm|cm|m) ?\^/.test(all)) return null;
    const summary = `Find the ${wanted} of the ${solid}`;
    const extras = { unit: inDimensions(unit, wanted === 'volume' ? 3 : 2) };

    if (solid === 'cylinder' && wanted === 'volume' && lengths.length === 2) {
      const height = only(sizesOf(lengths, 'height', 'base')) ?? notUnderstood();
      const end = circleArea({ radius: radiusOf(lengths) });
      return problem(
        summary,
        (work, task) => {
          const withHeight = (area: Expr) => operation(area, '×', height);
          return present(
            settle(withHeight(work.do(end, withHeight)), work, wholeLine),
            task,
            work,
            wholeLine,
          );
        },
        extras,
      );
    }

    const sizes = lengths.map(({ size }) => size);
    const edges = solid === 'cube' && sizes.length === 1 ? [...sizes, ...sizes, ...sizes] : sizes;
    if (!solid.startsWith('cub') || edges.length !== 3) return null;
    return byCalculation(
      summary,
      (wanted === 'volume' ? findVolume : findSurfaceArea)(edges as Edges),
      extras,
    );
  },
};
