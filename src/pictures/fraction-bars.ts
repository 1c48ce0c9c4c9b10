import type { Picture } from '../domain/picture';
import {
  isExpr,
  isProduct,
  isSum,
  type Expr,
  type Line,
  type Operation,
} from '../maths/notation/tree';
import { withoutBrackets } from '../maths/notation/walk';
import { asQuantity } from '../maths/value/quantity';
import { barOf, drawBars, type Bar } from './bar-drawing';
import { calculationIn, given, labelOf, type Answer, type Scene } from './scene';

const KIND = 'fraction-bars';

export function fractionBars(scene: Scene): Picture | null {
  const { task, right, wrong } = scene;
  const { goal } = task;
  if (goal.kind === 'problem' && goal.method === 'compare') {
    const [a, b] = [pieces(goal.input.left), pieces(goal.input.right)];
    const footer = [right, wrong].map(({ tone, text }) => ({
      tone,
      text: `${a.text} ${text} ${b.text}`,
    }));
    const says = `The wholes are the same size, so the longer bar is the larger number: ${a.text} ${right.text} ${b.text}.`;
    return drawBars(KIND, framed([a, b]), says, footer);
  }
  const expr = calculationIn(task);
  if (!expr) return null;
  if (expr.kind === 'operation' && expr.operator === '÷') return division(expr, scene);

  const parts = isSum(expr) || isProduct(expr) ? [expr.left, expr.right] : [expr];
  const bars = [...parts.map(pieces), answerBar(right), answerBar(wrong)];
  return drawBars(KIND, framed(bars), `${remark(expr, scene)} The answer is ${right.text}.`);
}

/** What the bars show to be impossible. */
function remark(expr: Expr, { right, wrong }: Scene): string {
  if (isSum(expr) && expr.operator === '+') {
    const outgrown = [expr.left, expr.right].map(given).find(({ value }) => value > wrong.value);
    if (outgrown)
      return `${wrong.text} is less than ${outgrown.text} alone, so it cannot be the total.`;
  }
  const { text } = given(expr);
  if (Math.abs(wrong.value - right.value) < 1e-12)
    return `${wrong.text} is the same amount as ${text}, but it is not in the form that was asked for.`;
  return `The bar for ${wrong.text} is too ${wrong.value < right.value ? 'short' : 'long'} to be ${text}.`;
}

/** Dividing asks how many of one amount make the other, so each answer is laid out as that many. */
function division({ left, right: by }: Operation, { task, right, wrong }: Scene): Picture | null {
  const [amount, each] = [pieces(left), pieces(by)];
  const lots = (answer: Answer, text = answer.text): Bar => ({
    text: `(${text}) × (${each.text})`,
    value: answer.value * each.value,
    label: labelOf({
      ...answer,
      text: `${answer.text} ${answer.value === 1 ? 'lot' : 'lots'} of ${each.text}`,
    }),
    tone: answer.tone,
    piece: each.value,
  });
  const remainder = task.story?.remainder;
  if (remainder) {
    const groups = Math.floor(amount.value / each.value);
    const says = `${amount.text} makes ${groups} full groups of ${each.text}, with ${amount.value - groups * each.value} left over. The question decides what to do with those, and here the answer is ${right.text}.`;
    const bar = {
      ...amount,
      label: `${amount.text} in groups of ${each.text}`,
      piece: each.value,
      frame: (groups + 1) * each.value,
    };
    return drawBars(KIND, [bar], says, [right, wrong]);
  }
  if (task.unit || task.accuracy) return null;
  const size = wrong.value < right.value ? 'too little' : 'too much';
  const says = `${amount.text} ÷ ${each.text} asks how many lots of ${each.text} make ${amount.text}. ${right.text} is just right, and ${wrong.text} is ${size}.`;
  return drawBars(KIND, [each, amount, lots(right), lots(wrong)], says);
}

function pieceOf(line: Line): number | undefined {
  const quantity = isExpr(line) ? asQuantity(withoutBrackets(line)) : null;
  return quantity ? 1 / Number(quantity.bottom) : undefined;
}

function pieces(expr: Expr): Bar {
  return { ...given(expr), tone: 'given', piece: pieceOf(expr) };
}

function answerBar(answer: Answer): Bar {
  return barOf(answer, { piece: pieceOf(answer.line) });
}

/** A fraction is seen against the wholes that it is part of. */
function framed(bars: Bar[]): Bar[] {
  return bars.map((bar) => ({ ...bar, frame: Math.max(Math.ceil(bar.value), 1) }));
}
