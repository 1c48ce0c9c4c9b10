import { only } from '../../domain/only';
import { isExpr } from '../../maths/notation/tree';
import { hasLetters } from '../../maths/notation/walk';
import { numberOf, pattern } from '../../maths/read/pattern';
import { calculating } from '../../maths/task/goal';
import { problem } from '../../maths/task/task';
import { asQuantity } from '../../maths/value/quantity';
import { mathsIn } from '../phrases';
import type { Topic } from '../proposal';
import { vocabulary } from '../vocabulary';

const HOW_TO_ROUND = /(?:1|one) (?:significant figure|s\.?f\b\.?)/i;
const ONE_FIGURE = { kind: 'figures', count: 1 } as const;
const STAND_IN = pattern('(?:replace|instead of|in place of) #');

/**
 * An estimate has no one right answer unless the question says how to round. Where it does not, the
 * word itself is left unaccounted for, so the usual way stands only if the key bears it out.
 */
export const ESTIMATING: Topic = {
  mentions: /estimat/i,
  knows: vocabulary('round each all calculation'),

  read({ text }) {
    const [how = ''] = HOW_TO_ROUND.exec(text) ?? [];
    const knows = how ? 'estimate' : '';
    const [, replaced] = STAND_IN.exec(text) ?? [];
    const expr = replaced ? numberOf(replaced).expr : only(mathsIn(text.replace(how, '')));
    if (!expr || !isExpr(expr) || hasLetters(expr)) return null;
    const task = asQuantity(expr)
      ? { ...calculating(expr), accuracy: ONE_FIGURE }
      : problem('estimate', expr);
    return { task, used: [how, expr], knows };
  },
};
