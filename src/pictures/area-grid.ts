import type { Picture, Spot } from '../domain/picture';
import { negative, power, whole } from '../maths/notation/build';
import { isExpr, isProduct, type Expr, type Line } from '../maths/notation/tree';
import { hasLetters, withoutBrackets } from '../maths/notation/walk';
import { print } from '../maths/print/print';
import { collected, crossProducts, highestFirst } from '../maths/value/polynomial';
import { termProduct, type Term } from '../maths/value/term';
import { asTerms, termExpr, termsExpr } from '../maths/value/written-term';
import { asQuantity } from '../maths/value/quantity';
import {
  calculationIn,
  given,
  labelOf,
  plain,
  roughly,
  type Answer,
  type Given,
  type Scene,
} from './scene';
import { LINE, MARGIN, Sheet, WIDTH, widthOf } from './sheet';

const KIND = 'area-grid';
const TALLEST = 110;
const MOST_TERMS = 3;

export function areaGrid(scene: Scene): Picture | null {
  const { task, right, wrong } = scene;
  const { goal } = task;
  if (goal.kind === 'expand') return expansion(goal.expr, scene);
  if (goal.kind === 'factorise') return factorisation(goal.expr, scene);
  if (goal.kind === 'problem' && goal.method === 'scale-inversely') {
    const [from, amount, to] = [
      given(goal.input.from),
      given(goal.input.amount),
      given(goal.input.to),
    ];
    const says = `The job stays the same size: ${from.text} × ${amount.text} = ${roughly(from.value * amount.value)}. With ${to.text}, that takes ${right.text}, not ${wrong.text}.`;
    const sides = (answer: Answer) =>
      rectangleOf({ ...answer, text: plain(answer.value) }, to, answer.tone);
    return rectangles([rectangleOf(amount, from, 'given'), sides(right), sides(wrong)], says);
  }
  const expr = calculationIn(task);
  if (expr?.kind === 'root' && expr.index === 2) {
    const says = `A square with an area of ${given(expr.inside).text} has sides of ${right.text}. Sides of ${wrong.text} would make an area of ${roughly(wrong.value ** 2)}.`;
    return rectangles(
      [right, wrong].map((side) => rectangleOf(side, side, side.tone)),
      says,
    );
  }
  const factors = expr && factorsOf(expr);
  if (!factors) return null;
  return partsOfAWhole(factors, scene) ?? product(given(factors[0]), given(factors[1]), scene);
}

function factorsOf(line: Line): [Expr, Expr] | null {
  if (!isExpr(line)) return null;
  if (line.kind === 'power' && print(line.exponent) === '2') return [line.base, line.base];
  if (line.kind === 'power' && /^[3-9]$/.test(print(line.exponent)) && !hasLetters(line)) {
    return [power(line.base, whole(BigInt(print(line.exponent)) - 1n)), line.base];
  }
  if (line.kind === 'negative' && isProduct(line.inside)) {
    return [negative(line.inside.left), line.inside.right];
  }
  return isProduct(line) ? [line.left, line.right] : null;
}

interface Rectangle {
  across: number;
  down: number;
  /** Its area, as it is written. */
  area: string;
  label: string;
  tone: 'given' | Answer['tone'];
}

function rectangleOf(across: Given, down: Given, tone: Rectangle['tone']): Rectangle {
  const area = plain(across.value * down.value);
  const text = `${down.text} × ${across.text} = ${roughly(Number(area))}`;
  const label = tone === 'given' ? text : labelOf({ tone, text });
  return { across: across.value, down: down.value, area, label, tone };
}

/** The wrong answer is drawn just as tall, so that only its width differs. */
function product(a: Given, b: Given, scene: Scene): Picture | null {
  // Squares are counted, so pounds or centimetres would not belong here.
  const bare = (answer: Answer): Answer => ({ ...answer, text: print(answer.line) });
  const [right, wrong] = [bare(scene.right), bare(scene.wrong)];
  const [down, across] = a.value < b.value ? [a, b] : [b, a];
  const shapes = [right, wrong].map((answer): Rectangle => {
    const text = answer === right ? `${a.text} by ${b.text} is ${answer.text}` : answer.text;
    const { tone, value } = answer;
    return {
      across: value / down.value,
      down: down.value,
      area: answer.text,
      label: labelOf({ tone, text }),
      tone,
    };
  });
  const size = wrong.value < right.value ? 'smaller' : 'larger';
  return rectangles(
    shapes,
    `A rectangle that is ${down.text} by ${across.text} covers ${right.text} whole squares. An area of ${wrong.text} is ${size}.`,
  );
}

function rectangles(shapes: Rectangle[], says: string): Picture | null {
  if (!shapes.every(({ across, down }) => across > 0 && down > 0)) return null;
  const widest = Math.max(...shapes.map(({ across }) => across));
  const scale = Math.min(
    (WIDTH - 2 * MARGIN) / widest,
    TALLEST / Math.max(...shapes.map(({ down }) => down)),
  );
  const sheet = new Sheet();
  let top = 0;
  for (const { across, down, area, label, tone } of shapes) {
    sheet.text([MARGIN, top - 10], label, tone, 'start');
    sheet.box([MARGIN, top], across * scale, down * scale, tone, { of: area, by: 'area' });
    sheet.rule([MARGIN, top], across * scale, down * scale, scale, scale);
    top += down * scale + 28;
  }
  return sheet.finish(KIND, says);
}

/** Two proper fractions or decimals, as the sides of a part of one whole square. */
function partsOfAWhole(factors: [Expr, Expr], { right, wrong }: Scene): Picture | null {
  const [a, b] = factors.map((factor) => asQuantity(withoutBrackets(factor)));
  if (!a || !b || ![a, b].every(({ top, bottom }) => top > 0n && top < bottom && bottom <= 20n))
    return null;
  const side = 110;
  const [across, down] = [given(a.expr), given(b.expr)];
  const corner: Spot = [Math.max(widthOf(down.text) + 12, 44), 0];
  const sheet = new Sheet();
  sheet.box(corner, side, side, 'faint', { of: '1', by: 'area' });
  sheet.box(corner, side * across.value, side * down.value, 'right', {
    of: right.text,
    by: 'area',
  });
  sheet.rule(corner, side, side, side / Number(a.bottom), side / Number(b.bottom));
  sheet.text([corner[0] + (side * across.value) / 2, -11], across.text, 'given');
  sheet.text([corner[0] - 5, (side * down.value) / 2], down.text, 'given', 'end');
  sheet.label([corner[0] + side / 2, side + 13], labelOf(right), 'right');

  const other: Spot = [WIDTH - MARGIN - side, 0];
  const fits = wrong.value >= 0 && wrong.value <= 1;
  sheet.box(other, side, side, fits ? 'faint' : 'wrong');
  if (fits) sheet.box(other, side * wrong.value, side, 'wrong', { of: wrong.text, by: 'area' });
  else sheet.text([other[0] + side / 2, side / 2], 'and more', 'wrong');
  sheet.label([other[0] + side / 2, side + 13], labelOf(wrong), 'wrong', LINE);
  const says = `${across.text} of ${down.text} covers ${a.top * b.top} of the ${a.bottom * b.bottom} pieces in one whole. That is ${right.text}, and ${wrong.text} is ${fits ? 'a different amount' : 'more than the whole square'}.`;
  return sheet.finish(KIND, says);
}

/** Writes every product of two brackets in a grid, and gives their total. */
function termGrid(sheet: Sheet, line: Line, tone: Answer['tone'], top: number): string | null {
  const [down, across] = (factorsOf(line) ?? []).map((factor) => asTerms(withoutBrackets(factor)));
  if (!down || !across || Math.max(down.length, across.length) > MOST_TERMS) return null;
  const [width, height] = [70, 34];
  const left = (WIDTH + 40 - width * across.length) / 2;
  const written = (term: Term) => print(termExpr(term));
  across.forEach((term, column) =>
    sheet.text([left + (column + 0.5) * width, top - 11], written(term), 'given'),
  );
  down.forEach((term, row) => {
    const y = top + row * height;
    sheet.text([left - 8, y + height / 2], written(term), 'given', 'end');
    across.forEach((other, column) => {
      sheet.box([left + column * width, y], width, height, tone);
      sheet.text(
        [left + (column + 0.5) * width, y + height / 2],
        written(termProduct(term, other)),
      );
    });
  });
  return print(termsExpr(highestFirst(collected(crossProducts(down, across)))));
}

function expansion(expr: Expr, { right, wrong }: Scene): Picture | null {
  const sheet = new Sheet();
  if (!hasLetters(expr) || !termGrid(sheet, expr, 'right', 0)) return null;
  sheet.footer(right, wrong);
  return sheet.finish(
    KIND,
    `Each term at the side multiplies each term along the top, and every box counts. The boxes add up to ${right.text}, not ${wrong.text}.`,
  );
}

function factorisation(expr: Expr, { right, wrong }: Scene): Picture | null {
  const sheet = new Sheet();
  if (!termGrid(sheet, right.line, 'right', 0)) return null;
  sheet.footer(right);
  const total = termGrid(sheet, wrong.line, 'wrong', sheet.bottom + 36);
  sheet.footer(wrong);
  const isOther = total !== null && total !== print(expr);
  const check = isOther ? ` But ${wrong.text} gives ${total}.` : '';
  return sheet.finish(
    KIND,
    `Multiply out to check. ${right.text} gives back ${print(expr)}.${check}`,
  );
}
