import { only } from '../../domain/only';
import type { Edges } from '../../maths/moves/solids';
import { pattern } from '../../maths/read/pattern';
import { inDimensions } from '../../maths/read/units';
import { problem } from '../../maths/task/task';
import type { Topic } from '../proposal';
import { vocabulary } from '../vocabulary';
import { askingForMeasure, LENGTH_WORDS, lengthsIn, radiusOf, sizesOf } from './lengths';

const WANTED = pattern(
  '(?:what is|find|work out|calculate|gives?(?: you)?) (?:the|its) (?:total )?(volume|surface area)\\b',
);

const CUBOID_THINGS = /\b(?:box|crate|brick|(?:fish )?tank)\b/g;

export const MEASURING_SOLIDS: Topic = {
  mentions: /volume|surface area/i,
  knows: vocabulary(`${LENGTH_WORDS} depth deep side edge`),

  read({ text, all }) {
    const named = all.toLowerCase().match(/\b(?:cube|cuboid|cylinder)\b/g);
    const solid = only([...new Set(named ?? all.toLowerCase().match(CUBOID_THINGS))]);
    const [asked, measure] = WANTED.exec(askingForMeasure(text)) ?? [];
    if (!solid || !measure) return null;
    const wantsVolume = measure.toLowerCase() === 'volume';
    // A box or a tank may have no lid.
    if (!named && !wantsVolume) return null;
    const { lengths, unit } = lengthsIn(all);
    if (!unit) return null;
    const demands = { unit: inDimensions(unit, wantsVolume ? 3 : 2) };

    if (solid === 'cylinder') {
      const height = only(sizesOf(lengths, 'height', 'base'));
      const { radius, given } = radiusOf(lengths);
      if (!wantsVolume || !height) return null;
      const task = problem('cylinder-volume', { radius, height }, demands);
      return { task, used: [asked, height, given.size], knows: `${solid} ${given.role}` };
    }

    const sizes = lengths.map(({ size }) => size);
    const edges = solid === 'cube' && sizes.length === 1 ? [...sizes, ...sizes, ...sizes] : sizes;
    if (edges.length !== 3) return null;
    const task = problem(
      wantsVolume ? 'find-volume' : 'find-surface-area',
      edges as Edges,
      demands,
    );
    return { task, used: [asked, ...sizes], knows: solid };
  },
};
