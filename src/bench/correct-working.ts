// Correct solutions, written as students write them. They are worked out here with plain
// fractions, and share no algebra with the checker that they test.
import type { Random } from '../domain/random';
import { decimal } from '../maths/notation/build';
import { placesNeeded } from '../maths/number/decimal';
import { lcm } from '../maths/number/integers';
import { Rational } from '../maths/number/rational';
import { print } from '../maths/print/print';

/** `slope x + constant` */
type Side = [slope: Rational, constant: Rational];

interface Linear {
  left: Side;
  sign: string;
  right: Side;
}

type Move = { operator: '+' | '×'; by: Side } | { operator: 'swap' };

const TURNED: Record<string, string> = { '=': '=', '<': '>', '>': '<', '≤': '≥', '≥': '≤' };
const { ZERO, ONE } = Rational;
const whole = (value: number) => Rational.of(BigInt(value));

/** The lines of one correct solution, with some steps run together. */
export function correctWorking(random: Random): string[] {
  const kind = random.pick([linear, linear, linear, linear, quadratic, expression, reciprocal]);
  const lines = kind(random);
  const skipped = random.pick([0, 0, 0.3, 0.6]);
  const kept = lines.filter((_, index) => {
    return index === 0 || index === lines.length - 1 || random.next() >= skipped;
  });
  const name = random.pick([...'xxxynt']);
  return kept.map((line) => line.replaceAll('x', name));
}

function nonZero(random: Random, most = 9): number {
  return random.int(1, most) * random.pick([1, 1, -1]);
}

function numberText(value: Rational, asDecimal: boolean): string {
  const isShort = value.isWhole || (asDecimal && (placesNeeded(value) ?? 9) <= 4);
  return isShort ? print(decimal(value)) : `${value.top}/${value.bottom}`;
}

function sideText([slope, constant]: Side, asDecimal = false): string {
  const [top = '', bottom] = numberText(slope, asDecimal).split('/');
  const term = `${top.replace(/^(-?)1$/, '$1')}x${bottom ? `/${bottom}` : ''}`;
  const terms = [slope.isZero ? '' : term, constant.isZero ? '' : numberText(constant, asDecimal)];
  return terms.filter(Boolean).join(' + ').replace('+ -', '- ') || '0';
}

const plus = (value: number) => (value < 0 ? `- ${-value}` : `+ ${value}`);

/** One side of a question, as it is written and as it simplifies. */
function writtenSide(random: Random): [text: string, side: Side] {
  const [a, b, c, k] = [nonZero(random), nonZero(random, 20), nonZero(random), random.int(2, 6)];
  const plain: Side = [whole(a), whole(b)];
  const [inner, size] = [sideText(plain), whole(k)];
  const tenths: Side = [Rational.of(BigInt(a * 3), 10n), Rational.of(BigInt(b), 10n)];
  return random.pick<[string, Side]>([
    [inner, plain],
    [inner, plain],
    [`${b} + ${sideText([whole(a), ZERO])}`.replace('+ -', '- '), plain],
    [`${k}(${inner})`, [whole(k * a), whole(k * b)]],
    [`${c} - ${k}(${inner})`, [whole(-k * a), whole(c - k * b)]],
    [`(${inner})/${k}`, [whole(a).over(size), whole(b).over(size)]],
    [`x/${k} ${plus(b)}`, [ONE.over(size), whole(b)]],
    [`${inner} + ${k + 9}x`, [whole(a + k + 9), whole(b)]],
    [sideText(tenths, true), tenths],
  ]);
}

function linear(random: Random): string[] {
  const [leftText, left] = writtenSide(random);
  const number = nonZero(random, 30);
  const plain: [string, Side] = [String(number), [ZERO, whole(number)]];
  const [rightText, right] = random.next() < 0.4 ? writtenSide(random) : plain;
  if (left[0].equals(right[0])) return linear(random);

  let state: Linear = { left, sign: random.pick([...'======<>≤≥']), right };
  const asDecimal = /\./.test(leftText + rightText) || random.next() < 0.2;
  const side = (one: Side) => sideText(one, asDecimal);
  const text = (it: Linear) => `${side(it.left)} ${it.sign} ${side(it.right)}`;
  const lines = [`${leftText} ${state.sign} ${rightText}`, text(state)];
  const [showsMoves, addsNotes] = [random.next() < 0.3, random.next() < 0.2];

  for (let move; (move = nextMove(state, random));) {
    const next = moved(state, move);
    const shown = move.operator === 'swap' ? '' : `${move.operator} (${side(move.by)})`;
    if (shown && showsMoves) {
      lines.push(`(${side(state.left)}) ${shown} ${next.sign} (${side(state.right)}) ${shown}`);
    }
    const note = addsNotes && move.operator === '+' ? `  (add ${side(move.by)} to both sides)` : '';
    lines.push(text(next) + note);
    state = next;
  }
  const answer = state.left[0].isZero ? state.left[1] : state.right[1];
  const rounded = answer.toNumber().toFixed(random.int(2, 3));
  if (placesNeeded(answer) === null && state.sign === '=' && /[1-9]/.test(rounded)) {
    lines.push(`x = ${rounded}`);
  }
  return lines.filter((line, index) => line !== lines[index - 1]);
}

/** Any move that a teacher would accept here, or null once the unknown is alone. */
function nextMove({ left, right }: Linear, random: Random): Move | null {
  const scale = (factor: Rational): Move => ({ operator: '×', by: [ZERO, factor] });
  const bottom = [...left, ...right].reduce((common, it) => lcm(common, it.bottom), 1n);
  const clearing = bottom > 1n ? [scale(Rational.of(bottom))] : [];
  const takeSlope = ([slope]: Side): Move => ({ operator: '+', by: [slope.negated(), ZERO] });
  const takeConstant = ([, constant]: Side): Move[] =>
    constant.isZero ? [] : [{ operator: '+', by: [ZERO, constant.negated()] }];

  if (!left[0].isZero && !right[0].isZero) {
    const constants = right[1].isZero ? [] : takeConstant(left);
    return random.pick([takeSlope(left), takeSlope(right), ...constants, ...clearing]);
  }
  const main = left[0].isZero ? right : left;
  const [slope, constant] = main;
  if (slope.is(1n) && constant.isZero) return null;
  return random.pick<Move>([
    ...takeConstant(main),
    ...takeConstant(main),
    ...(slope.is(1n) ? [] : [scale(ONE.over(slope))]),
    ...(slope.isWhole ? [] : clearing),
    ...(slope.isNegative ? [scale(ONE.negated()), takeSlope(main)] : []),
    ...(main === right ? [{ operator: 'swap' as const }] : []),
  ]);
}

function moved({ left, sign, right }: Linear, move: Move): Linear {
  if (move.operator === 'swap') return { left: right, sign: TURNED[sign] ?? sign, right: left };
  const [slope, constant] = move.by;
  const isAdding = move.operator === '+';
  const apply = ([a, b]: Side): Side =>
    isAdding ? [a.plus(slope), b.plus(constant)] : [a.times(constant), b.times(constant)];
  const turns = !isAdding && constant.isNegative;
  return { left: apply(left), sign: turns ? (TURNED[sign] ?? sign) : sign, right: apply(right) };
}

function quadratic(random: Random): string[] {
  const p = nonZero(random);
  const q = p + 2 * nonZero(random, 4);
  const [b, c, half] = [-(p + q), p * q, Math.abs(p - q) / 2];
  const question = `x^2 ${plus(b)}x = ${-c}`;
  const standard = `x^2 ${plus(b)}x ${plus(c)} = 0`;
  const factorised = `(x ${plus(-p)})(x ${plus(-q)}) = 0`;
  const roots = random.pick([`x = ${p} or x = ${q}`, `x = ${q}, x = ${p}`, `x = ${p} or ${q}`]);
  const routes = [
    [standard, factorised, `x ${plus(-p)} = 0 or x ${plus(-q)} = 0`],
    [
      `x^2 ${plus(b)}x + ${(b * b) / 4} = ${-c} + ${(b * b) / 4}`,
      `(x ${plus(b / 2)})^2 = ${half * half}`,
      `x ${plus(b / 2)} = ±${half}`,
    ],
    [standard, `x = (${-b} ± √(${b * b} ${plus(-4 * c)}))/2`, `x = (${-b} ± ${2 * half})/2`],
  ];
  return [question, ...random.pick(routes), roots];
}

function expression(random: Random): string[] {
  const [a, b, c, d] = [random.int(2, 9), nonZero(random), random.int(2, 9), nonZero(random)];
  const lines = random.pick([
    [
      `${a}(x ${plus(b)}) - ${c}(x ${plus(d)})`,
      `${a}x ${plus(a * b)} - ${c}x ${plus(-c * d)}`,
      sideText([whole(a - c), whole(a * b - c * d)]),
    ],
    [
      `(x ${plus(b)})(x ${plus(d)})`,
      `x(x ${plus(d)}) ${plus(b)}(x ${plus(d)})`,
      `x^2 ${plus(d)}x ${plus(b)}x ${plus(b * d)}`,
      `x^2 ${plus(b + d)}x ${plus(b * d)}`,
    ],
    [
      `${b}/${a} + 1/${c}`,
      `${b * c}/${a * c} + ${a}/${a * c}`,
      `${b * c + a}/${a * c}`,
      numberText(Rational.of(BigInt(b * c + a), BigInt(a * c)), false),
    ],
  ]);
  const lead = random.pick(['= ', '']);
  return lines.map((line, index) => (index === 0 ? line : lead + line));
}

function reciprocal(random: Random): string[] {
  const [a, b, c] = [nonZero(random, 20), nonZero(random), random.int(2, 9)];
  const answer = Rational.of(BigInt(a - b * c), BigInt(c));
  return [
    `${a}/(x ${plus(b)}) = ${c}`,
    `${a} = ${c}(x ${plus(b)})`,
    random.pick([`${a} = ${c}x ${plus(b * c)}`, `${a}/${c} = x ${plus(b)}`]),
    `x = ${numberText(answer, true)}`,
  ];
}
