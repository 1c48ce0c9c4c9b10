import { lettersIn } from '../../maths/notation/walk';
import { problem } from '../../maths/task/task';
import { askingPart, relationsIn } from '../phrases';
import type { Topic } from '../proposal';
import { vocabulary } from '../vocabulary';

const LABELS = /\([12]\)/g;

export const SIMULTANEOUS: Topic = {
  mentions: /simultaneous|solve/i,
  knows: vocabulary('solve solution simultaneous simultaneously equation system pair'),

  read({ text }) {
    const [first, second, third] = relationsIn(text.replace(LABELS, '\n'));
    if (!first || !second || third) return null;
    const names = lettersIn(second, lettersIn(first));
    const asked = askingPart(text);
    const wanted = /value of ([a-z])\b(?! and)/i.exec(asked)?.[1];
    if (wanted ? !names.has(wanted) : !/^solve|solution/i.test(asked)) return null;
    const task = problem('simultaneous', { equations: [first, second], wanted });
    return { task, used: [first, second, ...(text.match(LABELS) ?? [])] };
  },
};
