import { only } from '../../domain/only';
import { asMachine } from '../../maths/moves/machines';
import { problem } from '../../maths/task/task';
import { askingPart, relationsIn } from '../phrases';
import type { Topic } from '../proposal';
import { vocabulary } from '../vocabulary';

const SUBJECT =
  /[Mm]ak(?:e|ing) (?:the \w+\s?, )?\s?([A-Za-zα-ω])\s?,?\s+the subject|[Rr]earrange .{0,60}?to (?:find|give) ([A-Za-z])\b/;

export function subjectAsked(text: string): string | undefined {
  return SUBJECT.exec(text)?.slice(1).find(Boolean);
}

export const REARRANGING: Topic = {
  mentions: /subject|rearrange/i,
  knows: vocabulary('make subject rearrange rearrangement formula equation give'),

  read({ text }) {
    const subject = subjectAsked(text);
    const formula = only(relationsIn(text));
    const machine = subject && formula && asMachine(formula, subject);
    if (!machine || machine.actions.length === 0 || !/subject|rearrange/i.test(askingPart(text)))
      return null;
    return { task: problem('rearrange', { formula, subject }), used: [formula] };
  },
};
