import type { Picture } from '../domain/picture';
import { isProduct, isSum, type Expr, type Line } from '../maths/notation/tree';
import { hasLetters, summandsOf } from '../maths/notation/walk';
import { print } from '../maths/print/print';
import type { Accuracy } from '../maths/task/goal';
import { approximate } from '../maths/value/approximate';
import { drawLine, placeOf, type Jump, type Place } from './line-drawing';
import {
  calculationIn,
  counted,
  given,
  labelOf,
  plain,
  upTo,
  type Answer,
  type Scene,
} from './scene';

const MOST_JUMPS = 5;

export function numberLine(scene: Scene): Picture | null {
  const { goal, accuracy } = scene.task;
  if (goal.kind === 'solve' && goal.relation.signs.join() !== '=') return ranges(scene);
  if (goal.kind === 'statistic') return dotPlot(goal.data, scene);
  if (goal.kind === 'problem' && goal.method === 'quadratic-inequality') return ranges(scene);
  if (goal.kind === 'problem' && goal.method === 'compare') {
    return comparison(goal.input.left, goal.input.right, scene);
  }
  if (goal.kind === 'problem' && goal.method === 'find-bound') {
    return bounds(goal.input.value.toNumber(), goal.input.unit.toNumber(), scene);
  }
  const expr = calculationIn(scene.task);
  if (scene.task.story?.remainder) return bothAnswers(scene);
  if (expr && accuracy) return rounding(expr, accuracy, scene);
  return (expr && (sumAsJumps(expr, scene) ?? productAsJumps(expr, scene))) ?? bothAnswers(scene);
}

/** For any two numbers: how far apart they are. */
function bothAnswers({ right, wrong }: Scene): Picture | null {
  if (right.value === wrong.value) return null;
  const size = wrong.value < right.value ? 'less' : 'more';
  return drawLine({
    places: [placeOf(right), placeOf(wrong)],
    reaches: [0],
    says: `${wrong.text} is ${size} than the right answer, ${right.text}.`,
  });
}

function sumAsJumps(expr: Expr, { right, wrong }: Scene): Picture | null {
  const [first, ...rest] = summandsOf(expr);
  if (!first || !isSum(expr) || rest.length > MOST_JUMPS) return null;
  const start = given(first.expr);
  let at = start.value;
  const jumps = rest.map(({ sign, expr: part }): Jump => {
    const from = at;
    at += (sign === '+' ? 1 : -1) * approximate(part);
    return { from, to: at, label: `${sign} ${print(part)}`, tone: 'given' };
  });
  const moves = jumps.map(({ from, to }) => {
    return `${plain(Math.abs(to - from))} to the ${to < from ? 'left' : 'right'}`;
  });
  return drawLine({
    places: [{ ...start, tone: 'given' }, ...numbersAmong(right, wrong)],
    jumps,
    says: `Start at ${start.text}. Move ${moves.join(', then ')}. You land on ${right.text}, not ${wrong.text}.`,
  });
}

function productAsJumps(expr: Expr, { right, wrong }: Scene): Picture | null {
  if (!isProduct(expr)) return null;
  const factors = [given(expr.left), given(expr.right)];
  const [count, step] = factors.toSorted((a, b) => Math.abs(a.value) - Math.abs(b.value));
  if (!count || !step || !Number.isInteger(count.value) || count.value === 0) return null;
  const times = Math.abs(count.value);
  const stride = Math.sign(count.value) * step.value;
  const verb = count.value < 0 ? 'take away' : 'add';
  const lots = `${times} ${times === 1 ? 'lot' : 'lots'} of ${step.text}`;
  const each = (at: number): Jump => {
    return {
      from: at * stride,
      to: (at + 1) * stride,
      label: `${verb} ${step.text}`,
      tone: 'given',
    };
  };
  const all: Jump = { from: 0, to: times * stride, label: `${verb} ${lots}`, tone: 'given' };
  return drawLine({
    places: numbersAmong(right, wrong),
    jumps: times <= 3 ? upTo(times).map(each) : [all],
    says: `Start at 0 and ${verb} ${lots}. Each one moves you to the ${stride < 0 ? 'left' : 'right'}, so you land on ${right.text}, not ${wrong.text}.`,
  });
}

function numbersAmong(...answers: Answer[]): Place[] {
  return answers.filter(({ value }) => Number.isFinite(value)).map(placeOf);
}

function comparison(left: Expr, other: Expr, { right, wrong }: Scene): Picture | null {
  const [a, b] = [given(left), given(other)];
  const footer = [right, wrong].map(({ tone, text }) => ({
    tone,
    text: `${a.text} ${text} ${b.text}`,
  }));
  const larger = a.value > b.value ? a : b;
  return drawLine({
    places: [a, b].map((one) => ({ ...one, tone: 'given' })),
    reaches: [0],
    footer,
    says:
      a.value === b.value
        ? `${a.text} and ${b.text} are in the same place, so they are equal.`
        : `Numbers get larger to the right. Of ${a.text} and ${b.text}, ${larger.text} is further right, so it is larger.`,
  });
}

function rounding(expr: Expr, accuracy: Accuracy, { right, wrong }: Scene): Picture | null {
  const number = given(expr);
  const unit = unitOf(accuracy, number.value);
  const below = Math.floor(number.value / unit + 1e-9) * unit;
  const [low, halfway, high] = [below, below + unit / 2, below + unit];
  // An answer that is far off would squeeze the part that matters into a point.
  const isNear = Math.abs(wrong.value - number.value) < 3 * unit;
  const isHalfway = plain(halfway) === plain(number.value);
  return drawLine({
    places: [
      { ...number, tone: 'given' },
      placeOf(right),
      ...(isNear ? [placeOf(wrong)] : []),
      { ...counted(halfway), tone: 'faint', label: 'halfway' },
    ],
    reaches: [low, high],
    footer: isNear ? [] : [{ tone: 'wrong', text: `${wrong.text} is far off this line` }],
    says: `${number.text} is ${isHalfway ? 'exactly halfway ' : ''}between ${plain(low)} and ${plain(high)}. It rounds to ${right.text}, not ${wrong.text}.`,
  });
}

function unitOf(accuracy: Accuracy, value: number): number {
  if (accuracy.kind === 'nearest') return accuracy.unit.toNumber();
  if (accuracy.kind === 'places') return 10 ** -accuracy.count;
  return 10 ** (Math.floor(Math.log10(Math.abs(value))) + 1 - accuracy.count);
}

function bounds(value: number, unit: number, { right, wrong }: Scene): Picture | null {
  const [from, to] = [value - unit / 2, value + unit / 2];
  return drawLine({
    places: [{ ...counted(value), tone: 'given' }, placeOf(right), placeOf(wrong)],
    jumps: [{ from, to, label: `rounds to ${plain(value)}`, tone: 'given', isOpen: [false, true] }],
    reaches: [value - unit, value + unit],
    says: `Every number from ${plain(from)} up to ${plain(to)} rounds to ${plain(value)}. The bound is ${right.text}, not ${wrong.text}.`,
  });
}

function dotPlot(data: Expr[], { task: { goal }, right, wrong }: Scene): Picture | null {
  if (goal.kind !== 'statistic' || ['hcf', 'lcm'].includes(goal.statistic)) return null;
  const sorted = data.map(given).sort((a, b) => a.value - b.value);
  const dots = sorted.map((one): Place => ({ ...one, tone: 'given', label: '' }));
  const says = `In order, the values are ${sorted.map(({ text }) => text).join(', ')}. The ${goal.statistic} is ${right.text}, not ${wrong.text}.`;
  if (goal.statistic !== 'range') {
    const answers = [right, wrong];
    if (!answers.every(({ value }) => Number.isFinite(value)))
      return drawLine({ places: dots, footer: answers, says });
    return drawLine({ places: [...dots, ...answers.map(placeOf)], says });
  }
  const from = sorted[0]?.value ?? NaN;
  const jumps = [right, wrong].map((answer): Jump => {
    return { from, to: from + answer.value, label: labelOf(answer), tone: answer.tone };
  });
  return drawLine({ places: dots, jumps, says });
}

function ranges({ right, wrong }: Scene): Picture | null {
  const [rights = [], wrongs = []] = [right, wrong].map((answer) => rangesOf(answer.line, answer));
  if (rights.length === 0 || wrongs.length === 0) return null;
  const jumps = [...rights, ...wrongs];
  return drawLine({
    places: [],
    jumps,
    reaches: jumps.flatMap(({ from }) => [from - 3, from + 3]),
    says: `The numbers that work are ${right.text}. The answer ${wrong.text} covers a different part of the line.`,
  });
}

function rangesOf(line: Line, answer: Answer): Jump[] {
  if (line.kind === 'list') return line.items.flatMap((item) => rangesOf(item, answer));
  if (line.kind !== 'relation') return [];
  const { tone } = answer;
  const label = labelOf({ tone, text: print(line) });
  const [from, to] = line.sides
    .filter((side) => !hasLetters(side))
    .map((side) => approximate(side));
  const [sign = '=', second = sign] = line.signs;
  const isOpen: Jump['isOpen'] = ['<>'.includes(sign), '<>'.includes(second)];
  if (from === undefined) return [];
  if (to !== undefined || sign === '=') return [{ from, to: to ?? from, label, tone, isOpen }];
  const goesUp = '>≥'.includes(sign) === line.sides.slice(0, 1).some(hasLetters);
  return [{ from, to: goesUp ? Infinity : -Infinity, label, tone, isOpen }];
}
