// A chain of operations, as in a function machine, a number puzzle or a formula.
import { defineMove, stage } from '../moves/move';
import { fraction, operation, power, root, whole } from '../notation/build';
import type { Expr } from '../notation/tree';
import { lettersIn, withoutBrackets } from '../notation/walk';
import { print } from '../print/print';
import { asQuantity } from '../value/quantity';
import { exprOf, pattern } from './phrases';

export type Action =
  { kind: '+' | '-' | '×' | '÷' | 'from' | 'into'; by: Expr } | { kind: 'square' | 'root' };

const OPPOSITES = {
  '+': '-',
  '-': '+',
  '×': '÷',
  '÷': '×',
  from: 'from',
  into: 'into',
  square: 'root',
  root: 'square',
} as const;

export function inverseOf(action: Action): Action {
  return { ...action, kind: OPPOSITES[action.kind] } as Action;
}

export function applied(start: Expr, actions: readonly Action[]): Expr {
  return actions.reduce((value, action) => {
    switch (action.kind) {
      case 'square':
        return power(value, whole(2n));
      case 'root':
        return root(value);
      case 'from':
        return operation(action.by, '-', value);
      case 'into':
        return fraction(action.by, value);
      default:
        return operation(value, action.kind, action.by);
    }
  }, start);
}

export function describeActions(actions: readonly Action[]): string {
  const names = { from: 'take from', into: 'divide into', square: 'square', root: 'square root' };
  const describe = (action: Action) => {
    const name = action.kind in names ? names[action.kind as keyof typeof names] : action.kind;
    return 'by' in action ? `${name} ${print(action.by)}` : name;
  };
  return actions.map(describe).join(', then ');
}

export interface Machine {
  /** The input when it is run forwards, and the output when it is undone. */
  value: Expr;
  actions: Action[];
}

export const runMachine = defineMove<Machine>(({ value, actions }) => [
  stage(applied(value, actions), 'Do each operation in turn.'),
]);

export const undoMachine = defineMove<Machine>(({ value, actions }) => [
  stage(
    applied(value, actions.map(inverseOf).toReversed()),
    'Undo each operation, starting with the last.',
  ),
]);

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

/** What has been done to the letter, innermost first. Null unless it appears just once. */
export function actionsOn(name: string, expr: Expr): Action[] | null {
  const has = (part: Expr) => lettersIn(part).has(name);
  const after = (inner: Expr, action: Action) => {
    const earlier = actionsOn(name, inner);
    return earlier && [...earlier, action];
  };
  const between = (left: Expr, sign: '+' | '-' | '×' | '÷', right: Expr) => {
    if (has(left) === has(right)) return null;
    if (has(left)) return after(left, { kind: sign, by: withoutBrackets(right) });
    const kind = ({ '+': '+', '×': '×', '-': 'from', '÷': 'into' } as const)[sign];
    return after(right, { kind, by: withoutBrackets(left) });
  };

  switch (expr.kind) {
    case 'letter':
      return expr.name === name ? [] : null;
    case 'brackets':
      return actionsOn(name, expr.inside);
    case 'negative':
      return after(expr.inside, { kind: '×', by: whole(-1n) });
    case 'root':
      return expr.index === 2 ? after(expr.inside, { kind: 'root' }) : null;
    case 'power':
      return asQuantity(expr.exponent)?.value.is(2n) ? after(expr.base, { kind: 'square' }) : null;
    case 'fraction':
      return between(expr.top, '÷', expr.bottom);
    case 'operation':
      return between(
        expr.left,
        expr.operator === 'next-to' || expr.operator === 'of' ? '×' : expr.operator,
        expr.right,
      );
    default:
      return null;
  }
}
