import { isExpr, type Expr, type Line } from '../maths/notation/tree';
import { hasLetters, withoutBrackets } from '../maths/notation/walk';
import { print } from '../maths/print/print';
import { printAnswer } from '../maths/print/print-answer';
import type { Task } from '../maths/task/task';
import { approximate } from '../maths/value/approximate';

export interface Answer {
  line: Line;
  /** With its unit. */
  text: string;
  /** NaN unless it is one number, or gives one to a letter. */
  value: number;
  tone: 'right' | 'wrong';
}

/** What a picture is drawn from. */
export interface Scene {
  task: Task;
  right: Answer;
  wrong: Answer;
}

export function answerFrom(line: Line, { unit }: Task, tone: Answer['tone']): Answer {
  const isAssigned = line.kind === 'relation' && line.signs.join() === '=';
  const number = isAssigned ? line.sides[1] : line;
  const value = number && isExpr(number) ? approximate(number) : NaN;
  return { line, text: printAnswer({ line, unit }), value, tone };
}

/** The sign tells the two answers apart where there is no colour. */
export function labelOf({ tone, text }: Pick<Answer, 'tone' | 'text'>): string {
  return `${tone === 'right' ? '✓' : '✗'} ${text}`;
}

/** A number in a question, as it is written there. */
export interface Given {
  text: string;
  value: number;
}

export function given(expr: Expr): Given {
  return { text: print(withoutBrackets(expr)), value: approximate(expr) };
}

/** The question, where it is a calculation on numbers alone. */
export function calculationIn({ goal }: Task): Expr | null {
  return goal.kind === 'calculate' && !hasLetters(goal.expr) ? withoutBrackets(goal.expr) : null;
}

/** Without the noise of floating point. */
export function plain(value: number): string {
  return String(Number(value.toPrecision(10)));
}

/** For a value that is only to be compared by eye. */
export function roughly(value: number): string {
  if (Math.abs(value) >= 1e10) return value.toExponential(2).replace('e+', ' × 10^');
  return Number.isInteger(value) ? plain(value) : plain(Number(value.toPrecision(5)));
}

export function counted(value: number): Given {
  return { text: plain(value), value };
}

/** 0, 1, 2 and so on, up to but not including `count`. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** Round numbers from `low` to `high`, no more than about `most` of them. */
export function roundNumbers(low: number, high: number, most: number, least = 0): number[] {
  const wanted = Math.max((high - low) / most, least);
  const tens = 10 ** Math.floor(Math.log10(wanted));
  const step = tens * ([1, 2, 5].find((times) => times * tens >= wanted) ?? 10);
  const first = Math.ceil(low / step - 1e-9);
  const count = Math.floor(high / step + 1e-9) - first + 1;
  return Number.isFinite(count) ? upTo(count).map((index) => (first + index) * step) : [];
}
