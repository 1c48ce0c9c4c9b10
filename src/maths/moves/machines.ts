import { fraction, operation, power, root, whole } from '../notation/build';
import type { Expr, Relation } from '../notation/tree';
import { lettersIn, withoutBrackets } from '../notation/walk';
import { print } from '../print/print';
import { asQuantity } from '../value/quantity';
import { defineMove, stage } from './move';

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

export const runMachine = defineMove<Machine>('run-machine', ({ value, actions }) => [
  stage(applied(value, actions), 'Do each operation in turn.'),
]);

export const undoMachine = defineMove<Machine>('undo-machine', ({ value, actions }) => [
  stage(
    applied(value, actions.map(inverseOf).toReversed()),
    'Undo each operation, starting with the last.',
  ),
]);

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

/** The formula as operations on the letter, and what they come to. */
export function asMachine(formula: Relation, name: string): Machine | null {
  if (formula.signs.join('') !== '=') return null;
  const [left, right] = formula.sides as [Expr, Expr];
  const [side, value] = lettersIn(left).has(name) ? [left, right] : [right, left];
  const actions = lettersIn(value).has(name) ? null : actionsOn(name, side);
  return actions && { value, actions };
}
