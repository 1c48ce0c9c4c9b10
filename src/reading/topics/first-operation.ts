import { only } from '../../domain/only';
import { isExpr } from '../../maths/notation/tree';
import { hasLetters } from '../../maths/notation/walk';
import { problem } from '../../maths/task/task';
import { mathsIn } from '../phrases';
import type { Topic } from '../proposal';
import { vocabulary } from '../vocabulary';

/** "Which calculation should you do first?" */
export const FIRST_OPERATION: Topic = {
  mentions: /do first|done first|out first/i,
  knows: vocabulary('first done calculation operation part order answer'),

  read({ text }) {
    const expr = only(mathsIn(text.replace(/=(?=\s|$)/, '')));
    if (!expr || !isExpr(expr) || hasLetters(expr)) return null;
    return { task: problem('first-operation', expr), used: [expr] };
  },
};
