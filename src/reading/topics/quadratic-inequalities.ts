import { only } from '../../domain/only';
import { problem } from '../../maths/task/task';
import { askingPart, relationsIn } from '../phrases';
import type { Topic } from '../proposal';
import { vocabulary } from '../vocabulary';

export const QUADRATIC_INEQUALITIES: Topic = {
  mentions: /sol(?:ve|ution)[^]*[<>≤≥]/i,
  knows: vocabulary('solve solution inequality quadratic'),

  read({ text }) {
    const written = only(relationsIn(text).filter(({ signs }) => signs.at(-1) !== '='));
    if (!written || !/^solve|solution/i.test(askingPart(text))) return null;
    // In "y = x^2 - 1 ≥ 0" the first part only names the curve.
    if (written.signs.slice(0, -1).some((sign) => sign !== '=')) return null;
    const inequality = {
      ...written,
      sides: written.sides.slice(-2),
      signs: written.signs.slice(-1),
    };
    return { task: problem('quadratic-inequality', inequality), used: [written] };
  },
};
