import { letter, relation } from '../notation/build';
import type { Expr, Line, Relation } from '../notation/tree';
import { lettersIn } from '../notation/walk';
import { print } from '../print/print';
import { actionsOn, undoMachine, type Machine } from './operations';
import { askingPart, lineOf, only, relationsIn } from './phrases';
import { problem, type Topic } from './problem';

const SUBJECT =
  /[Mm]ak(?:e|ing) (?:the \w+\s?, )?\s?([A-Za-zα-ω])\s?,?\s+the subject|[Rr]earrange .{0,60}?to (?:find|give) ([A-Za-z])\b/;

/** The formula as operations on the letter, and what they come to. */
export function asMachine(formula: Relation, name: string): Machine | null {
  if (formula.signs.join('') !== '=') return null;
  const [left, right] = formula.sides as [Expr, Expr];
  const [side, value] = lettersIn(left).has(name) ? [left, right] : [right, left];
  const actions = lettersIn(value).has(name) ? null : actionsOn(name, side);
  return actions && { value, actions };
}

export function subjectAsked(text: string): string | undefined {
  return SUBJECT.exec(text)?.slice(1).find(Boolean);
}

export const REARRANGING: Topic = {
  mentions: /subject|rearrange/i,

  read({ text }) {
    const name = subjectAsked(text);
    const formula = only(relationsIn(text));
    const machine = name && formula && asMachine(formula, name);
    const asksForResult =
      /subject|rearrange/i.test(askingPart(text)) && !/\b(?:first|next|how|do)\b/i.test(text);
    if (!machine || machine.actions.length === 0 || !asksForResult) return null;
    return problem(
      `Make ${name} the subject of ${print(formula)}`,
      (work) => {
        const place = (part: Expr) => relation(letter(name), '=', part);
        return place(work.do(undoMachine(machine), place));
      },
      { formFault: () => null, readAnswer: withPositiveRoot },
    );
  },
};

/** Undoing a square gives ±, and school formulae keep the positive root. Either is right. */
function withPositiveRoot(plain: string): Line | null {
  return plain.includes('±') ? lineOf(plain.replace('±', '')) : null;
}
