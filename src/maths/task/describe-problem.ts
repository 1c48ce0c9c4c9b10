import { clockTime } from '../moves/clock-times';
import type { Segment } from '../moves/coordinates';
import type { Tally } from '../moves/frequency-tables';
import { describeActions } from '../moves/machines';
import { describeProperty } from '../moves/number-properties';
import type { Portion } from '../moves/ratios';
import { plus, type Linear } from '../moves/sequences';
import { TRIG_RATIOS } from '../moves/trigonometry';
import type { Amount } from '../moves/units';
import { raisedBy } from '../moves/variation';
import { letter } from '../notation/build';
import type { Expr, Line } from '../notation/tree';
import { Rational } from '../number/rational';
import { print } from '../print/print';
import { ordinal, written } from '../print/written';
import { showPoint } from '../value/point';
import type { Quantity } from '../value/quantity';
import type { Inputs, MethodName, Problem } from './problem';

type Descriptions = { [Name in MethodName]: (input: Inputs[Name]) => string };

/** Text with maths in it: say`the area is ${area}`. */
function say(
  strings: TemplateStringsArray,
  ...parts: (Line | Rational | Quantity | string)[]
): string {
  const shown = parts.map((part) => {
    if (typeof part === 'string') return part;
    if (part instanceof Rational) return written(part);
    return print('expr' in part ? part.expr : part);
  });
  return strings.reduce((text, after, index) => text + shown[index - 1] + after);
}

const listed = (exprs: readonly Expr[]) => exprs.map(print).join(', ');
const between = ({ from, to }: Segment) => `${showPoint(from)} and ${showPoint(to)}`;
const amountText = ({ number, unit }: Amount) => `${print(number.expr)} ${unit.symbol}`;

function changes(rates: Rational[]): string {
  const change = (rate: Rational) =>
    say`${rate.isNegative ? 'a fall' : 'a rise'} of ${rate.abs().times(Rational.HUNDRED)}%`;
  return rates.map(change).join(', then ');
}

function sequence({ known, position, step }: Linear): string {
  if (!position.is(1n)) {
    return say`a sequence that has ${known} as term ${position} and steps of ${step}`;
  }
  return say`${known}, ${known.plus(step)}, ${known.plus(step).plus(step)}, …`;
}

function table({ values, counts }: Tally): string {
  const [shown, often] = [values, counts].map((row) => listed(row.map(({ expr }) => expr)));
  return shown ? `the values ${shown} with frequencies ${often}` : `the frequencies ${often}`;
}

function portion(which: Portion): string {
  return typeof which === 'string'
    ? `the ${which}`
    : `the ${which === 0 ? 'first' : 'second'} share`;
}

function curve({ p, q }: { p: Rational; q: Rational }): string {
  return say`a curve whose completed square has ${plus(letter('x'), p)} in the bracket and ${q} after it`;
}

const SPEED_PARTS = {
  speed: ['distance', 'time'],
  distance: ['speed', 'time'],
  time: ['distance', 'speed'],
} as const;

const DESCRIPTIONS: Descriptions = {
  'missing-angle': ({ figure, known }) => {
    const place = { 'straight line': 'on', point: 'around', triangle: 'in', quadrilateral: 'in' };
    const where = `${place[figure]} a ${figure}`;
    if (known.length === 0) return `Find the sum of the angles ${where}`;
    return `Find the missing angle ${where}, given ${known.map((one) => say`${one}°`).join(', ')}`;
  },
  'paired-angle': ({ pairing, angle }) => say`Find the angle that is ${pairing} to ${angle}°`,
  'interior-angles': ({ sides, each }) =>
    `Find ${each ? 'each interior angle' : 'the sum of the interior angles'} of a polygon with ${sides} sides`,
  'exterior-angle': ({ sides }) => `Find each exterior angle of a polygon with ${sides} sides`,
  'time-between': ({ start, end }) =>
    say`Find the minutes from ${clockTime(start)} to ${clockTime(end)}`,
  'count-on-time': ({ start, length }) =>
    `Find the time ${Math.abs(length)} minutes ${length > 0 ? 'after' : 'before'} ${clockTime(start).meaning}`,
  'convert-units': ({ amounts, to }) => `Write ${amounts.map(amountText).join(' ')} in ${to.name}s`,

  'find-area': ({ shape, base, height, top }) => {
    if (shape === 'square') return say`Find the area of a square with side ${base}`;
    const across = top ? say`parallel sides ${top} and ${base}` : say`base ${base}`;
    return say`Find the area of a ${shape} with ${across} and height ${height}`;
  },
  'find-perimeter': ({ base, height }) =>
    say`Find the perimeter of a rectangle that is ${base} by ${height}`,
  'length-from-area': ({ shape, area, known, top }) =>
    say`Find the missing length of a ${shape} with area ${area}, given ${listed(top ? [known, top] : [known])}`,
  'side-of-square': (area) => say`Find the side of a square with area ${area}`,
  'side-from-perimeter': ({ perimeter, known }) =>
    say`Find the other side of a rectangle with perimeter ${perimeter} and one side ${known}`,
  'share-sides': ({ perimeter, sides }) =>
    `Find one of ${sides} equal sides with perimeter ${print(perimeter)}`,
  'circle-area': ({ radius }) => say`Find the area of a circle with radius ${radius}`,
  circumference: ({ radius }) => say`Find the circumference of a circle with radius ${radius}`,
  'use-pythagoras': ({ a, b, wantsHypotenuse }) =>
    wantsHypotenuse
      ? say`Find the hypotenuse, when the short sides are ${a} and ${b}`
      : say`Find the third side, when the hypotenuse is ${a} and one side is ${b}`,
  'find-side': ({ angle, known, length, wanted }) =>
    say`Find the ${wanted} in a right-angled triangle with an angle of ${angle}° and ${known} ${length}`,
  'find-angle': ({ ratio, top, bottom }) =>
    say`Find the angle in a right-angled triangle with ${TRIG_RATIOS[ratio][0]} ${top} and ${TRIG_RATIOS[ratio][1]} ${bottom}`,
  'find-volume': (edges) => `Find the volume of a cuboid with edges ${listed(edges)}`,
  'find-surface-area': (edges) => `Find the surface area of a cuboid with edges ${listed(edges)}`,
  'cylinder-volume': ({ radius, height }) =>
    say`Find the volume of a cylinder with radius ${radius} and height ${height}`,

  'find-multiple': ({ of, position }) => say`Find the ${ordinal(position)} multiple of ${of}`,
  'write-in-digits': () => 'Write the number in digits',
  'read-roman': () => 'Write the Roman numeral in digits',
  'find-figure': ({ digits, position }) =>
    `Find the ${ordinal(position)} significant figure of ${digits}`,
  'find-bound': ({ value, unit, side }) =>
    say`Find the ${side.isNegative ? 'lower' : 'upper'} bound of ${value}, rounded to the nearest ${unit}`,
  'first-with': ({ properties, after }) =>
    `Find the first number after ${after} that is ${properties.map(describeProperty).join(' and ')}`,
  estimate: (expr) => say`Estimate ${expr}`,
  'first-operation': (expr) => say`Find the first operation in ${expr}`,
  compare: ({ left, right }) => say`Compare ${left} with ${right}`,
  order: ({ numbers, isAscending }) =>
    `Order ${listed(numbers)}, ${isAscending ? 'smallest' : 'largest'} first`,
  extreme: ({ numbers, wantsLargest }) =>
    `Find the ${wantsLargest ? 'largest' : 'smallest'} of ${listed(numbers)}`,

  'percentage-change': ({ before, after }) =>
    say`Find the percentage change from ${before} to ${after}`,
  'percentage-left': ({ rates }) => `Find the percentage that is left after ${changes(rates)}`,
  'find-original': ({ after, rate }) =>
    say`Find the amount that became ${after} after ${changes([rate])}`,
  'change-repeatedly': ({ start, rates }) =>
    say`Find what ${start} becomes after ${changes(rates)}`,
  'amount-gained': ({ start, rates }) => say`Find what ${start} gains from ${changes(rates)}`,
  'share-of-amount': ({ part, total }) => `Write ${amountText(part)} out of ${amountText(total)}`,
  'scale-directly': ({ from, amount, to }) =>
    say`The amount for ${from} is ${amount}. Find the amount for ${to}`,
  'scale-inversely': ({ from, amount, to }) =>
    say`${from} working together take ${amount}. Find how long ${to} take`,
  'use-variation': ({ x, y, power, from, amount, to }) =>
    say`Find ${to ? say`${y} when ${x} = ${to}` : `a formula for ${y}`}, if it is ${power < 0 ? 'inversely' : 'directly'} proportional to ${raisedBy(power, letter(x))} and is ${amount} when ${x} = ${from}`,
  'use-speed': ({ wanted, a, b }) =>
    say`Find the ${wanted}, for a ${SPEED_PARTS[wanted][0]} of ${a} and a ${SPEED_PARTS[wanted][1]} of ${b}`,
  'use-ratio': ({ parts: [a, b], amount, known, wanted }) =>
    say`In the ratio ${a} : ${b}, ${portion(known)} is ${amount}. Find ${portion(wanted)}`,
  'ratio-as-fraction': ({ own, other }) =>
    say`Write the first share of ${own} : ${other} as a fraction of the whole`,
  'fraction-as-ratio': (share) => say`Write the ratio of ${share} of a group to the rest`,
  'write-ratio': ([a, b]) => say`Write the ratio of ${a} to ${b}`,
  'unit-ratio': ({ parts: [a, b], one }) =>
    say`Write ${a} : ${b} with a 1 on the ${one === 0 ? 'left' : 'right'}`,

  'pick-one': ({ wanted, total, taken }) =>
    `Find the probability of picking one of ${wanted} from ${total}${taken ? ', after one is taken' : ''}`,
  'find-complement': (chance) =>
    say`Find the probability of the opposite of an event of probability ${chance}`,
  'both-happen': ([a, b]) => say`Find the probability that both happen, given ${a} and ${b}`,
  'mean-from-table': (tally) => `Find the mean of ${table(tally)}`,
  'mode-from-table': (tally) => `Find the mode of ${table(tally)}`,
  'total-frequency': (tally) => `Find the total frequency of ${table(tally)}`,

  'next-term': ({ terms }) => `Find the next term of ${terms.map(written).join(', ')}, …`,
  'find-term': (input) => say`Find term ${input.wanted} of ${sequence(input)}`,
  'find-position': (input) => say`Find the position of ${input.term} in ${sequence(input)}`,
  'find-rule': (input) => `Find the nth term of ${sequence(input)}`,
  'rule-coefficient': (input) => `Find one part of the nth term of ${sequence(input.sequence)}`,
  'use-rule': ({ rule, position }) => say`Find term ${position} of the sequence ${rule}`,
  'run-machine': ({ value, actions }) => say`Start with ${value}, then ${describeActions(actions)}`,
  'undo-machine': ({ value, actions }) =>
    say`Find the number that gives ${value} after ${describeActions(actions)}`,
  'use-functions': ({ definitions, expr }) =>
    say`Find ${expr} when ${definitions.map(({ name, letter: input, rule }) => say`${name}(${input}) = ${rule}`).join(' and ')}`,
  'complete-square': ({ expr, part }) =>
    part === 'square'
      ? say`Add a number to ${expr} to make a square, and write it as one`
      : say`Complete the square for ${expr}${part ? `, and give the number ${part} the bracket` : ''}`,
  coefficient: ({ expr, letter: name, power }) =>
    say`Simplify ${expr}, and give the ${power === 0 ? 'number term' : `number that goes with ${name}${power > 1 ? `^${power}` : ''}`}`,
  'count-surds': ({ expr, surd }) => say`Find how many lots of ${surd} make ${expr}`,
  rearrange: ({ formula, subject }) => say`Make ${subject} the subject of ${formula}`,
  simultaneous: ({ equations: [first, second], wanted }) =>
    say`Solve ${first} and ${second}${wanted ? ` for ${wanted}` : ''}`,
  'quadratic-inequality': (inequality) => say`Solve ${inequality}`,

  'find-gradient': (ends) => `Find the gradient between ${between(ends)}`,
  'find-distance': (ends) => `Find the distance between ${between(ends)}`,
  'find-midpoint': (ends) => `Find the midpoint of ${between(ends)}`,
  'midpoint-part': (ends) => `Find the ${ends.axis} value of the midpoint of ${between(ends)}`,
  'read-gradient': (line) => say`Find the gradient of ${line.equation}`,
  'read-intercept': (line) => say`Find the y-intercept of ${line.equation}`,
  'parallel-gradient': (gradient) =>
    say`Find the gradient of a line parallel to one with gradient ${gradient}`,
  'perpendicular-gradient': (gradient) =>
    say`Find the gradient of a line perpendicular to one with gradient ${gradient}`,
  'line-through-point': ({ gradient, point }) =>
    say`Find the equation of the line with gradient ${gradient} through ${showPoint(point)}`,
  'line-along-axis': ({ fixed, at }) =>
    say`Find the equation of the ${fixed === 'x' ? 'vertical' : 'horizontal'} line through ${at} on the axis`,
  'find-turning-point': (square) => `Find the turning point of ${curve(square)}`,
  'find-line-of-symmetry': (square) => `Find the line of symmetry of ${curve(square)}`,
  'cross-axis': ({ curve: expr, axis }) => say`Find where y = ${expr} meets the ${axis}-axis`,
  reflect: ({ point, mirror }) =>
    say`Reflect ${showPoint(point)} in the line ${'at' in mirror ? say`${mirror.fixed} = ${mirror.at}` : mirror.fixed}`,
  translate: ({ point, by }) => `Translate ${showPoint(point)} by the vector ${showPoint(by)}`,
  'find-vector': ({ from, to }) => `Find the vector from ${showPoint(from)} to ${showPoint(to)}`,
  rotate: ({ point, centre, quarters }) =>
    `Rotate ${showPoint(point)} by ${Math.abs(quarters) * 90}° ${quarters < 0 ? '' : 'anti'}clockwise about ${showPoint(centre)}`,
  enlarge: ({ point, centre, scale }) =>
    say`Enlarge ${showPoint(point)} by scale factor ${scale} from ${showPoint(centre)}`,

  'who-is-right': (claims) => `Test what ${claims.map(({ name }) => name).join(' and ')} say`,
  'which-holds': ({ choices }) => `Test each of ${choices.map(({ name }) => name).join(', ')}`,
};

/** The question as it was taken, with its numbers. It does not give the answer away. */
export function describeProblem<Name extends MethodName>({ method, input }: Problem<Name>): string {
  return DESCRIPTIONS[method](input);
}
