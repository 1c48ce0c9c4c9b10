import { only } from '../../domain/only';
import { isExpr } from '../../maths/notation/tree';
import { hasLetters } from '../../maths/notation/walk';
import { problem } from '../../maths/task/task';
import { asQuantity } from '../../maths/value/quantity';
import { mathsIn } from '../phrases';
import type { Topic } from '../proposal';
import { vocabulary } from '../vocabulary';

const HOW_TO_ROUND = /(?:1|one) (?:significant figure|s\.?f\b\.?)/i;

/** An estimate has no one right answer unless the question says how to round. */
export const ESTIMATING: Topic = {
  mentions: /estimat/i,
  knows: vocabulary('estimate round each all calculation'),

  read({ text }) {
    const [how] = HOW_TO_ROUND.exec(text) ?? [];
    const expr = how && only(mathsIn(text.replace(how, '')));
    if (!expr || !isExpr(expr) || hasLetters(expr) || asQuantity(expr)) return null;
    return { task: problem('estimate', expr), used: [how, expr] };
  },
};
