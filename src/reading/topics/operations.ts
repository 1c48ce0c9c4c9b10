// A chain of operations, as in a function machine, a number puzzle or a formula.
import type { Action } from '../../maths/moves/machines';
import { whole } from '../../maths/notation/build';
import type { Expr } from '../../maths/notation/tree';
import { exprOf, pattern } from '../../maths/read/pattern';

const OPERAND = String.raw`(\d+ lots of [a-z]\b|\d+(?:\.\d+|/\d+)?[a-z]?(?!\w)|[b-z]\b|a(?=\s*(?:$|[,.])))`;
const IT = '(?: (?:it|this|that|(?:the|his|her|my|their) (?:result|answer|number|total)))?';
const TWO = whole(2n);

const WORDED: [RegExp, Action['kind'], Expr?][] = [
  [pattern(`(?:subtract(?:ed|s)?|taken?s?(?: away)?)${IT} from ${OPERAND}`, 'y'), 'from'],
  [pattern(`(?:\\+ ?|(?:add(?:ed|s)?|plus)(?: on)? )${OPERAND}(?: to${IT}\\b)?`, 'y'), '+'],
  [
    pattern(
      `(?:- ?|(?:subtract(?:ed|s)?|minus|takes? away|took away) )${OPERAND}(?: from${IT}(?! \\d))?`,
      'y',
    ),
    '-',
  ],
  [pattern(`(?:× ?|x ?(?=\\d)|(?:multipl(?:y|ied|ies)|times)${IT}(?: by)? )${OPERAND}`, 'y'), '×'],
  [pattern(`(?:÷ ?|divide[ds]?${IT} by )${OPERAND}`, 'y'), '÷'],
  [pattern(`double[ds]?${IT}`, 'y'), '×', TWO],
  [pattern(`tr[ie][pb]le[ds]?${IT}`, 'y'), '×', whole(3n)],
  [pattern(`halve[ds]?${IT}`, 'y'), '÷', TWO],
  [pattern(`square root(?:ed|s)?${IT}`, 'y'), 'root'],
  [pattern(`square[ds]?${IT}`, 'y'), 'square'],
];
const LINK = /(?:[\s,.→"']|(?:and|then|next|finally|i|he|she|they|you)\b)*/iy;

/** "double it, then + 5". Null unless the whole text is operations. */
export function readActions(text: string): Action[] | null {
  const actions: Action[] = [];
  for (let at = skipLink(text, 0); at < text.length; at = skipLink(text, at)) {
    const found = actionAt(text, at);
    if (!found) return null;
    actions.push(found.action);
    at = found.end;
  }
  return actions.length > 0 ? actions : null;
}

function skipLink(text: string, at: number): number {
  LINK.lastIndex = at;
  return at + (LINK.exec(text)?.[0].length ?? 0);
}

function actionAt(text: string, at: number): { action: Action; end: number } | null {
  for (const [spelling, kind, fixed] of WORDED) {
    spelling.lastIndex = at;
    const [found, operand] = spelling.exec(text) ?? [];
    if (!found) continue;
    const by = fixed ?? exprOf(operand?.replace(/ lots of /i, ''));
    // Such as 1/2x, which has two readings.
    if (operand && !by) return null;
    return { action: (by ? { kind, by } : { kind }) as Action, end: at + found.length };
  }
  return null;
}
