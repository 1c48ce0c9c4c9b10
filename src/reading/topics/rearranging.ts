import { only } from '../../domain/only';
import { asMachine } from '../../maths/moves/machines';
import { lettersIn } from '../../maths/notation/walk';
import { problem } from '../../maths/task/task';
import { askingPart, relationsIn } from '../phrases';
import type { Topic } from '../proposal';
import { vocabulary } from '../vocabulary';

const SUBJECT =
  /[Mm]ak(?:e|ing) (?:the \w+\s?, )?\s?([A-Za-zα-ω])\s?,?\s+the subject|[Rr]earrange .{0,60}?to (?:find|give) ([A-Za-z])\b|[Ss]olve\b[^]{0,80}?\bfor\s+([A-Za-z])\b(?! ?=)/;

export function subjectAsked(text: string): string | undefined {
  return SUBJECT.exec(text)?.slice(1).find(Boolean);
}

export const REARRANGING: Topic = {
  mentions: /subject|rearrange|solve[^]*\bfor\b/i,
  knows: vocabulary(
    'make subject rearrange rearrangement formula equation give solve get expression terms',
  ),

  read({ text }) {
    const subject = subjectAsked(text);
    const formula = only(relationsIn(text));
    const machine = subject && formula && asMachine(formula, subject);
    if (!machine || machine.actions.length === 0 || lettersIn(formula).size < 2) return null;
    // Solving for a squared letter may want both signs.
    const isSolving =
      /^solve/i.test(askingPart(text)) && machine.actions.every(({ kind }) => kind !== 'square');
    if (!isSolving && !/subject|rearrange/i.test(askingPart(text))) return null;
    return { task: problem('rearrange', { formula, subject }), used: [formula] };
  },
};
