import type { Picture, Tone } from '../domain/picture';
import { isExpr, isSum, type Expr } from '../maths/notation/tree';
import { print } from '../maths/print/print';
import { calculationIn, given, plain, upTo, type Answer, type Scene } from './scene';
import { MARGIN, Sheet, WIDTH } from './sheet';

const HEADINGS = ['M', 'HTh', 'TTh', 'Th', 'H', 'T', 'O', 't', 'h', 'th', 'tth', 'hth', 'm'];
const ONES = HEADINGS.indexOf('O');
const NAMES = [
  'millions',
  'hundred thousands',
  'ten thousands',
  'thousands',
  'hundreds',
  'tens',
  'ones',
  'tenths',
  'hundredths',
  'thousandths',
  'ten-thousandths',
  'hundred-thousandths',
  'millionths',
];
const [SIDE, ROW, WIDEST, NARROWEST] = [26, 26, 44, 24];

interface Row {
  sign: string;
  digits: string;
  tone: Tone;
}

export function placeValue(scene: Scene): Picture | null {
  const { task, right, wrong } = scene;
  const { goal } = task;
  const row = (expr: Expr, sign = ''): Row => ({ sign, digits: given(expr).text, tone: 'given' });
  if (goal.kind === 'problem' && goal.method === 'compare') {
    const [a, b] = [row(goal.input.left), row(goal.input.right)];
    const footer = [right, wrong].map(({ tone, text }) => ({
      tone,
      text: `${a.digits} ${text} ${b.digits}`,
    }));
    return chart(
      [a, b],
      `Compare the columns from the left. The first that differs decides: ${a.digits} ${right.text} ${b.digits}.`,
      footer,
    );
  }

  if (task.notation === 'percentage') return null;
  const answers = [answerRow(right), answerRow(wrong)];
  const outcome = `${right.text}, not ${wrong.text}.`;
  const expr = calculationIn(task);
  if (goal.kind === 'digit-value') {
    const column = NAMES[ONES - Math.floor(Math.log10(right.value) + 1e-9)];
    return chart(
      [row(goal.number), ...answers],
      `The ${goal.digit} is in the ${column} column, so it is worth ${outcome}`,
    );
  }
  if (expr && isSum(expr)) {
    const rows = [row(expr.left), row(expr.right, expr.operator), ...answers];
    const verb = expr.operator === '+' ? 'Add' : 'Subtract';
    return chart(
      rows,
      `${verb} digits that are in the same column. Ten in any column make one in the column to its left. ${print(expr)} is ${outcome}`,
    );
  }
  if (expr?.kind === 'operation' && /^10+$/.test(print(expr.right))) {
    const places = print(expr.right).length - 1;
    const move = `${places} ${places === 1 ? 'column' : 'columns'} to the ${expr.operator === '÷' ? 'right' : 'left'}`;
    return chart(
      [row(expr.left), ...answers],
      `Every digit moves ${move}. ${print(expr)} is ${outcome}`,
    );
  }
  if (expr?.kind === 'number')
    return chart([row(expr), ...answers], `Written out in columns, ${print(expr)} is ${outcome}`);
  if (goal.kind !== 'problem' || goal.method !== 'write-in-digits') return null;
  return chart(answers, `Each digit is worth what its column says. The answer is ${outcome}`);
}

function answerRow({ line, value, tone }: Answer): Row {
  const digits = isExpr(line) && line.kind === 'number' ? line.text : plain(value);
  return { sign: tone === 'right' ? '✓' : '✗', digits, tone };
}

function chart(
  rows: Row[],
  says: string,
  footer: Pick<Answer, 'tone' | 'text'>[] = [],
): Picture | null {
  if (!rows.every(({ digits }) => /^\d+(?:\.\d+)?$/.test(digits))) return null;
  const split = rows.map(({ digits }) => digits.split('.'));
  const wholes = Math.max(...split.map(([before = '']) => before.length));
  const count = wholes + Math.max(...split.map(([, after = '']) => after.length));
  const width = Math.min((WIDTH - SIDE - 2 * MARGIN) / count, WIDEST);
  if (width < NARROWEST) return null;
  const left = (WIDTH + SIDE - width * count) / 2;
  const middleOf = (column: number) => left + (column + 0.5) * width;

  const sheet = new Sheet();
  for (const column of upTo(count)) {
    const heading = HEADINGS[ONES + 1 - wholes + column];
    if (heading === undefined) return null;
    const worth = plain(10 ** (wholes - 1 - column));
    sheet.text([middleOf(column), -12], heading, 'faint', 'middle', { of: worth, by: 'column' });
  }
  rows.forEach(({ sign, digits, tone }, index) => {
    const [top, middle] = [index * (ROW + 3), index * (ROW + 3) + ROW / 2];
    const [before = '', after = ''] = split[index] ?? [];
    sheet.box([left, top], width * count, ROW, tone);
    sheet.rule([left, top], width * count, ROW, width);
    if (sign) sheet.text([left - SIDE / 2, middle], sign, tone);
    if (after) sheet.dot([left + wholes * width, middle + 4], 'plain');
    [...(before + after)].forEach((digit, at) => {
      const x = middleOf(wholes - before.length + at);
      sheet.text([x, middle], digit, 'plain', 'middle', { of: digits, by: 'column' });
    });
  });
  sheet.footer(...footer);
  return sheet.finish('place-value', says);
}
