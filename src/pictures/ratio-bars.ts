import type { Picture } from '../domain/picture';
import { partsIn, type RatioProblem } from '../maths/moves/ratios';
import type { Conversion } from '../maths/moves/units';
import type { Expr } from '../maths/notation/tree';
import { withoutBrackets } from '../maths/notation/walk';
import type { Unit } from '../maths/read/units';
import type { Problem } from '../maths/task/problem';
import { asQuantity } from '../maths/value/quantity';
import { barOf, drawBars, type Bar } from './bar-drawing';
import {
  calculationIn,
  counted,
  given,
  labelOf,
  plain,
  roughly,
  type Given,
  type Scene,
} from './scene';

const KIND = 'ratio-bars';

export function ratioBars(scene: Scene): Picture | null {
  const { goal } = scene.task;
  if (goal.kind === 'share') return shares(given(goal.amount), goal.parts, scene);
  if (goal.kind === 'problem') return forProblem(goal, scene);
  if (goal.kind === 'change') {
    const [amount, rate] = [given(goal.amount), given(goal.rate)];
    const says = `${amount.text} is 100%, so ${rate.text} of it is ${roughly(amount.value * rate.value)}. After the ${goal.direction} it is`;
    return against([hundredPerCent(amount)], amount.value / 10, says, scene);
  }
  const expr = calculationIn(scene.task);
  if (expr?.kind === 'operation' && expr.operator === 'of')
    return partOf(expr.left, given(expr.right), scene);
  const divisor =
    expr?.kind === 'operation' && expr.operator === '÷' && withoutBrackets(expr.right);
  if (!divisor || divisor.kind !== 'percent') return null;
  const [part, rate] = [given(expr.left), given(divisor)];
  const known: Bar = {
    ...part,
    tone: 'given',
    label: `${part.text} is ${rate.text}`,
    frame: scene.right.value,
  };
  return against(
    [known],
    scene.right.value / 10,
    `${part.text} is ${rate.text} of the whole. All 100% is`,
    scene,
  );
}

function forProblem(goal: Problem, scene: Scene): Picture | null {
  switch (goal.method) {
    case 'use-ratio':
      return ratio(goal.input, scene);
    case 'ratio-as-fraction': {
      const [own, other] = [goal.input.own.toNumber(), goal.input.other.toNumber()];
      return outOf(own, own + other, scene);
    }
    case 'pick-one': {
      const { wanted, total, taken } = goal.input;
      return outOf(
        Number(wanted) - (taken === 'wanted' ? 1 : 0),
        Number(total) - (taken ? 1 : 0),
        scene,
      );
    }
    case 'scale-directly': {
      const [from, amount, to] = [
        given(goal.input.from),
        given(goal.input.amount),
        given(goal.input.to),
      ];
      const each = amount.value / from.value;
      const known: Bar = {
        ...amount,
        tone: 'given',
        label: `${from.text} of them: ${amount.text}`,
      };
      return against(
        [known],
        each,
        `Each piece is ${roughly(each)}. For ${to.text} pieces it is`,
        scene,
      );
    }
    case 'use-speed':
      return journey(goal.input.wanted, given(goal.input.a), given(goal.input.b), scene);
    case 'convert-units':
      return conversion(goal.input, scene);
    case 'percentage-change':
      return change(given(goal.input.before.expr), given(goal.input.after.expr), scene);
    case 'find-original': {
      const after = given(goal.input.after.expr);
      const share = `${plain(100 + 100 * goal.input.rate.toNumber())}%`;
      const known: Bar = {
        ...after,
        tone: 'given',
        label: `${after.text} is ${share} of the original`,
      };
      return against(
        [known],
        scene.right.value / 10,
        `Each piece is 10% of the original. If ${share} is ${after.text}, then 100% is`,
        scene,
      );
    }
    case 'change-repeatedly': {
      const start = given(goal.input.start);
      const first = roughly(start.value * (1 + (goal.input.rates[0]?.toNumber() ?? NaN)));
      const next: Bar = {
        text: first,
        value: Number(first),
        tone: 'given',
        label: `After one change: ${first}`,
      };
      return against(
        [hundredPerCent(start), next],
        Infinity,
        `The next change is a share of ${first}, not of ${start.text}. It ends at`,
        scene,
      );
    }
    default:
      return null;
  }
}

/** The question's amounts, and then both answers, all cut into the same pieces. */
function against(
  known: Bar[],
  piece: number,
  leadIn: string,
  { right, wrong }: Scene,
): Picture | null {
  const bars = [...known, barOf(right), barOf(wrong)].map((bar) => ({ ...bar, piece }));
  return drawBars(KIND, bars, `${leadIn} ${right.text}, not ${wrong.text}.`);
}

function hundredPerCent(amount: Given): Bar {
  return { ...amount, tone: 'given', label: `${amount.text} is 100%` };
}

function partOf(share: Expr, amount: Given, scene: Scene): Picture | null {
  const quantity = asQuantity(withoutBrackets(share));
  if (!quantity) return null;
  const count = quantity.form === 'percent' ? 10 : Number(quantity.bottom);
  const piece = amount.value / count;
  const says = `${amount.text} is cut into ${count} pieces of ${roughly(piece)}, so ${given(share).text} of it is`;
  return against(
    [{ ...amount, tone: 'given', label: `All of ${amount.text}` }],
    piece,
    says,
    scene,
  );
}

function shares(amount: Given, parts: Expr[], { right, wrong }: Scene): Picture | null {
  const count = parts.reduce((total, part) => total + given(part).value, 0);
  const piece = amount.value / count;
  const bars = [right, wrong].flatMap(({ line, tone }) =>
    (line.kind === 'ratio' ? line.parts : []).map(given).map((share, at): Bar => {
      const label = labelOf({ tone, text: `Share ${at + 1}: ${share.text}` });
      return { ...share, tone, label, piece };
    }),
  );
  const all: Bar = { ...amount, tone: 'given', label: `${amount.text} in ${count} parts`, piece };
  const wanted = parts.map((part) => given(part).text).join(' and ');
  const says = `Each of the ${count} parts is ${roughly(piece)}. The shares need ${wanted} parts, which gives ${right.text}, not ${wrong.text}.`;
  return drawBars(KIND, [all, ...bars], says);
}

function ratio({ parts, amount, known, wanted }: RatioProblem, scene: Scene): Picture | null {
  const [have, need] = [partsIn(known, parts).toNumber(), partsIn(wanted, parts).toNumber()];
  const total = given(amount);
  const piece = total.value / have;
  const partsText = (count: number) => `${plain(count)} ${count === 1 ? 'part' : 'parts'}`;
  const bar: Bar = { ...total, tone: 'given', label: `${total.text} is ${partsText(have)}` };
  return against(
    [bar],
    piece,
    `One part is ${roughly(piece)}. You need ${partsText(need)}, which is`,
    scene,
  );
}

function outOf(count: number, total: number, scene: Scene): Picture | null {
  const bar: Bar = {
    text: `${count}/${total}`,
    value: count / total,
    tone: 'given',
    label: `${count} of all ${total}`,
    frame: 1,
  };
  return against(
    [bar],
    1 / total,
    `The whole has ${total} equal parts, and you want ${count} of them. That is`,
    scene,
  );
}

function journey(wanted: string, a: Given, b: Given, scene: Scene): Picture | null {
  if (wanted === 'distance') {
    const hour: Bar = { ...a, tone: 'given', label: `One lot of ${a.text}` };
    return against([hour], a.value, `The distance is ${b.text} lots of ${a.text}, which is`, scene);
  }
  const all: Bar = {
    ...a,
    tone: 'given',
    label: `The whole way: ${a.text}`,
    piece: wanted === 'speed' ? scene.right.value : b.value,
  };
  if (wanted === 'speed')
    return against(
      [all],
      scene.right.value,
      `${a.text} is shared over ${b.text} equal times. The speed is one piece:`,
      scene,
    );
  const says = `The time is how many pieces of ${b.text} there are in ${a.text}. That is ${scene.right.text}, not ${scene.wrong.text}.`;
  return drawBars(KIND, [all], says, [scene.right, scene.wrong]);
}

function conversion({ amounts: [first], to }: Conversion, scene: Scene): Picture | null {
  if (!first) return null;
  const { unit } = first;
  const size = unit.size.over(to.size).toNumber();
  const one = ({ name, symbol, side }: Unit) => `1 ${side ? symbol : name}`;
  const fact =
    size >= 1
      ? `${one(unit)} is ${plain(size)} ${to.symbol}`
      : `${plain(1 / size)} ${unit.symbol} is ${one(to)}`;
  const bar: Bar = { ...counted(Math.max(size, 1)), tone: 'given', label: fact };
  return against([bar], bar.value, `${fact}, so the answer is`, scene);
}

function change(before: Given, after: Given, { right, wrong }: Scene): Picture | null {
  const gap = Math.abs(after.value - before.value);
  const shareOf = (answer: typeof right): Bar => {
    const value = Math.abs(answer.value) * before.value;
    const text = `${answer.text} of ${before.text} is ${roughly(value)}`;
    return { text: plain(value), value, tone: answer.tone, label: labelOf({ ...answer, text }) };
  };
  const bars: Bar[] = [
    hundredPerCent(before),
    { ...counted(gap), tone: 'given', label: `The change is ${plain(gap)}` },
    shareOf(right),
    shareOf(wrong),
  ];
  const says = `A change is measured against where it started. ${plain(gap)} is ${right.text} of ${before.text}, not ${wrong.text}.`;
  return drawBars(
    KIND,
    bars.map((bar) => ({ ...bar, piece: before.value / 10 })),
    says,
  );
}
