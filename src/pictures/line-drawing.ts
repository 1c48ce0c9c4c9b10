import type { Picture, Tone } from '../domain/picture';
import { labelOf, plain, roundNumbers, type Answer, type Given } from './scene';
import { LINE, Sheet, WIDTH, widthOf } from './sheet';

const [LEFT, RIGHT] = [22, WIDTH - 22];

export interface Place extends Given {
  tone: Tone;
  /** In place of `text`. An empty one leaves the place unlabelled. */
  label?: string;
}

/** An arrow under the line. With an infinite `to`, it stands for every number on that side. */
export interface Jump {
  from: number;
  to: number;
  label: string;
  tone: Tone;
  /** For a range: whether each end is left out. */
  isOpen?: [from: boolean, to: boolean];
}

export interface NumberLine {
  places: Place[];
  jumps?: Jump[];
  /** Numbers that the line must reach. */
  reaches?: number[];
  footer?: Pick<Answer, 'tone' | 'text'>[];
  says: string;
}

export function placeOf(answer: Answer): Place {
  return { ...answer, label: labelOf(answer) };
}

export function drawLine({
  places,
  jumps = [],
  reaches = [],
  footer = [],
  says,
}: NumberLine): Picture | null {
  if (!places.every(({ value }) => Number.isFinite(value))) return null;
  const ends = jumps.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite);
  const values = [...places.map(({ value }) => value), ...ends, ...reaches];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const spare = (most - least || 1) * 0.08;
  const [low, high] = [least - spare, most + spare];
  const xOf = (value: number) => {
    const share = Math.min(Math.max((value - low) / (high - low), 0), 1);
    return LEFT + share * (RIGHT - LEFT);
  };

  const sheet = new Sheet();
  sheet.line([
    [LEFT, 0],
    [RIGHT, 0],
  ]);
  for (const tick of ticksFor(low, high, values.every(Number.isInteger))) {
    sheet.line(
      [
        [xOf(tick), -4],
        [xOf(tick), 4],
      ],
      'plain',
      { of: plain(tick), by: 'position' },
    );
    sheet.label([xOf(tick), 15], plain(tick), 'faint', LINE);
  }
  places.forEach(({ value, text, tone, label = text }, index) => {
    const x = xOf(value);
    // Equal values in a list pile up, as in a dot plot.
    const pile = places.slice(0, index).filter((one) => one.value === value && one.label === '');
    const y = label === '' ? -10 - 10 * pile.length : 0;
    sheet.dot([x, y], tone, { of: text, by: 'position' });
    if (label === '') return;
    const isPlot = places.some((one) => one.label === '');
    const [, top] = sheet.label([x, isPlot ? -56 : -26], label, tone);
    sheet.line(
      [
        [x, -5],
        [x, top + 8],
      ],
      'faint',
    );
  });
  jumps.forEach((jump, row) => drawJump(sheet, jump, 54 + row * 30, xOf));
  sheet.footer(...footer);
  return sheet.finish('number-line', says);
}

/** As many round numbers as there is room to label. */
function ticksFor(low: number, high: number, areWhole: boolean): number[] {
  const tries = [10, 6, 4, 2].map((most) => roundNumbers(low, high, most, areWhole ? 1 : 0));
  const fits = (ticks: number[]) =>
    ticks.every((tick) => (widthOf(plain(tick)) + 12) * ticks.length <= RIGHT - LEFT);
  return tries.find(fits) ?? [];
}

function drawJump(sheet: Sheet, jump: Jump, y: number, xOf: (value: number) => number): void {
  const { from, to, label, tone, isOpen } = jump;
  const [start, end] = [xOf(from), xOf(to)];
  if (isOpen && Number.isFinite(to))
    sheet.line(
      [
        [start, y],
        [end, y],
      ],
      tone,
    );
  else sheet.arrow([start, y], [end, y], tone);
  [from, to].forEach((value, side) => {
    if (!Number.isFinite(value)) return;
    const measure = { of: plain(value), by: 'position' } as const;
    sheet.line(
      [
        [xOf(value), y - 5],
        [xOf(value), y + 5],
      ],
      'faint',
      measure,
    );
    if (isOpen) sheet.dot([xOf(value), y], tone, measure, isOpen[side]);
  });
  sheet.label([(start + end) / 2, y - 13], label, tone, LINE);
}
