// Points and lines on axes. With no answers, each is the figure for its question.
import type { Picture, Spot, Tone } from '../domain/picture';
import type { Mirror } from '../maths/moves/transformations';
import type { Line } from '../maths/notation/tree';
import { readMaths } from '../maths/read/read-maths';
import type { Problem } from '../maths/task/problem';
import type { Task } from '../maths/task/task';
import { asStraightLine, type LinearEquation } from '../maths/value/linear-equation';
import { showPoint, type Point } from '../maths/value/point';
import { labelOf, plain, roundNumbers, upTo, type Answer, type Scene } from './scene';
import { Sheet, WIDTH } from './sheet';

const SIDE = 232;
const LEFT = (WIDTH - SIDE) / 2 + 8;

interface Plot {
  is: string;
  points: { point: Point; name?: string; tone?: Tone }[];
  /** Each is ax + by = c. */
  lines: { a: number; b: number; c: number; tone: Tone }[];
  curve?: (x: number) => number;
  /** Where the line of an answer passes, if the answer is a gradient. */
  gradientsAt?: Spot;
}

const spotOf = ({ x, y }: Point): Spot => [x.toNumber(), y.toNumber()];

function lineOf({ a, b, c }: LinearEquation, tone: Tone): Plot['lines'][number] {
  return { a: a.toNumber(), b: b.toNumber(), c: c.toNumber(), tone };
}

function through([x, y]: Spot, gradient: number, tone: Tone): Plot['lines'][number] {
  return { a: -gradient, b: 1, c: y - gradient * x, tone };
}

function mirrorLine(mirror: Mirror): Plot['lines'][number] {
  if (!('at' in mirror)) return through([0, 0], mirror.fixed === 'y = x' ? 1 : -1, 'given');
  const isUpright = mirror.fixed === 'x';
  return { a: isUpright ? 1 : 0, b: isUpright ? 0 : 1, c: mirror.at.toNumber(), tone: 'given' };
}

/** Null for a question whose answer could be read straight off its figure. */
function plotFor(goal: Problem, explains: boolean): Plot | null {
  const of = (is: string, ...points: Point[]): Plot => ({
    is,
    points: points.map((point) => ({ point })),
    lines: [],
  });
  switch (goal.method) {
    case 'find-midpoint':
    case 'find-distance':
    case 'find-gradient': {
      const { from, to } = goal.input;
      const plot = of(`The points ${showPoint(from)} and ${showPoint(to)}`, from, to);
      return goal.method === 'find-gradient' ? { ...plot, gradientsAt: spotOf(from) } : plot;
    }
    case 'find-vector':
      return explains
        ? null
        : of(
            `The points ${showPoint(goal.input.from)} and ${showPoint(goal.input.to)}`,
            goal.input.from,
            goal.input.to,
          );
    case 'translate':
    case 'line-through-point':
      return of(`The point ${showPoint(goal.input.point)}`, goal.input.point);
    case 'reflect': {
      const { point, mirror } = goal.input;
      const name =
        'at' in mirror ? `${mirror.fixed} = ${plain(mirror.at.toNumber())}` : mirror.fixed;
      return {
        ...of(`The point ${showPoint(point)} and the mirror line ${name}`, point),
        lines: [mirrorLine(mirror)],
      };
    }
    case 'rotate':
    case 'enlarge': {
      const { point, centre } = goal.input;
      const plot = of(`The point ${showPoint(point)} and the centre ${showPoint(centre)}`, point);
      return {
        ...plot,
        points: [...plot.points, { point: centre, name: 'centre', tone: 'plain' }],
      };
    }
    default:
      return explains ? explainingPlot(goal) : null;
  }
}

function explainingPlot(goal: Problem): Plot | null {
  switch (goal.method) {
    case 'line-along-axis':
      return { is: 'Two lines', points: [], lines: [] };
    case 'read-gradient': {
      const { b, c } = lineOf(goal.input, 'given');
      return {
        is: 'Two lines with the same intercept',
        points: [],
        lines: [],
        gradientsAt: [0, c / b],
      };
    }
    case 'parallel-gradient':
    case 'perpendicular-gradient': {
      const gradient = goal.input.toNumber();
      const is = `A line with gradient ${plain(gradient)}, and a line for each answer`;
      return { is, points: [], lines: [through([0, 0], gradient, 'given')], gradientsAt: [2, 0] };
    }
    case 'find-turning-point': {
      const [p, q] = [goal.input.p.toNumber(), goal.input.q.toNumber()];
      return { is: 'The curve', points: [], lines: [], curve: (x) => (x + p) ** 2 + q };
    }
    default:
      return null;
  }
}

export function axes({ goal }: Task, scene?: Scene): Picture | null {
  const plot = goal.kind === 'problem' ? plotFor(goal, scene !== undefined) : null;
  if (!plot) return null;
  const answers = scene ? [scene.right, scene.wrong] : [];
  if (!answers.every((answer) => addAnswer(plot, answer))) return null;

  const sheet = new Sheet();
  draw(sheet, plot);
  if (!scene) return sheet.finish('axes', `${plot.is}, on axes.`);
  const areLines = plot.lines.some(({ tone }) => tone === 'wrong');
  if (areLines) sheet.footer(...answers);
  const [right, wrong] = [scene.right.text, scene.wrong.text];
  const outcome = areLines
    ? `The solid line shows ${right}, which is right. The dashed one shows ${wrong}.`
    : `The answer is at ${right}, not ${wrong}.`;
  return sheet.finish('axes', `${plot.is}, on axes. ${outcome}`);
}

/** False for an answer that is not a point, a line or a gradient. */
function addAnswer(plot: Plot, answer: Answer): boolean {
  const { line, value, tone } = answer;
  const straight = asStraightLine(line.kind === 'phrase' ? equationIn(line.meaning) : line);
  if (line.kind === 'phrase' && line.point)
    plot.points.push({ point: line.point, name: labelOf(answer), tone });
  else if (straight) plot.lines.push(lineOf(straight, tone));
  else if (plot.gradientsAt && Number.isFinite(value))
    plot.lines.push(through(plot.gradientsAt, value, tone));
  else return false;
  return true;
}

function equationIn(text: string): Line | undefined {
  const read = readMaths(text);
  return 'readings' in read ? read.readings[0] : undefined;
}

/** Both axes have one scale, so that right angles and distances look as they are. */
function draw(sheet: Sheet, { points, lines, curve, gradientsAt }: Plot): void {
  const nearest = lines.map(({ a, b, c }): Spot => [
    (a * c) / (a * a + b * b),
    (b * c) / (a * a + b * b),
  ]);
  const spots: Spot[] = [
    [-1, -1],
    [3, 3],
    gradientsAt ?? [0, 0],
    ...nearest,
    ...points.map(({ point }) => spotOf(point)),
  ];
  const [xs, ys] = [spots.map(([x]) => x), spots.map(([, y]) => y)];
  const spread = (values: number[]) => Math.max(...values) - Math.min(...values);
  const span = Math.max(spread(xs), spread(ys)) * 1.15 + 2;
  const lowOf = (values: number[]) => Math.min(...values) - (span - spread(values)) / 2;
  const [left, bottom] = [lowOf(xs), lowOf(ys)];
  const at = ([x, y]: Spot): Spot => [
    LEFT + ((x - left) * SIDE) / span,
    ((bottom - y) * SIDE) / span,
  ];
  const isInside = ([x, y]: Spot) =>
    [x - left, y - bottom].every((way) => way > -1e-9 && way < span + 1e-9);

  for (const x of roundNumbers(left, left + span, 22, 1))
    sheet.line([at([x, bottom]), at([x, bottom + span])], x === 0 ? 'plain' : 'faint');
  for (const y of roundNumbers(bottom, bottom + span, 22, 1))
    sheet.line([at([left, y]), at([left + span, y])], y === 0 ? 'plain' : 'faint');
  for (const x of roundNumbers(left, left + span, 8, 1))
    sheet.text([at([x, 0])[0], 11], plain(x), 'faint');
  for (const y of roundNumbers(bottom, bottom + span, 8, 1))
    sheet.text([LEFT - 5, Math.min(at([0, y])[1], -3)], plain(y), 'faint', 'end');
  sheet.label([LEFT + SIDE + 9, at([0, 0])[1]], 'x');
  sheet.label([at([0, 0])[0], -SIDE - 10], 'y');

  for (const { a, b, c, tone } of lines) {
    const atSides = [left, left + span].map((x): Spot => [x, (c - a * x) / b]);
    const atEnds = [bottom, bottom + span].map((y): Spot => [(c - b * y) / a, y]);
    sheet.line([...atSides, ...atEnds].filter(isInside).map(at), tone);
  }
  if (curve) {
    const along = upTo(121).map((step) => left + (span * step) / 120);
    sheet.line(
      along
        .map((x): Spot => [x, curve(x)])
        .filter(isInside)
        .map(at),
      'given',
    );
  }
  for (const { point, name = showPoint(point), tone = 'given' } of points) {
    const [x, y] = at(spotOf(point));
    sheet.dot([x, y], tone, { of: showPoint(point), by: 'point' }, tone === 'wrong');
    sheet.label([x, y + (tone === 'wrong' ? 15 : -14)], name, tone, tone === 'wrong' ? 14 : -14);
  }
}
