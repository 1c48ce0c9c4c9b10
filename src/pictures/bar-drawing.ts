import type { Picture, PictureKind, Tone } from '../domain/picture';
import { labelOf, type Answer, type Given } from './scene';
import { MARGIN, Sheet, WIDTH } from './sheet';

const HEIGHT = 20;
const PITCH = 46;

export interface Bar extends Given {
  tone: Tone;
  /** In place of `text`. */
  label?: string;
  /** The size of each piece that it is cut into. */
  piece?: number;
  /** The size of the empty frame that it lies in. */
  frame?: number;
}

export function barOf(answer: Answer, more: Partial<Bar> = {}): Bar {
  return { ...answer, label: labelOf(answer), ...more };
}

/** One bar under another, all to one scale. */
export function drawBars(
  kind: PictureKind,
  bars: Bar[],
  says: string,
  footer: Pick<Answer, 'tone' | 'text'>[] = [],
): Picture | null {
  if (!bars.every(({ value }) => value >= 0 && Number.isFinite(value))) return null;
  const longest = Math.max(...bars.flatMap(({ value, frame = 0 }) => [value, frame]));
  const scale = (WIDTH - 2 * MARGIN) / longest;
  const sheet = new Sheet();
  bars.forEach(({ value, text, tone, label = text, piece = Infinity, frame = 0 }, row) => {
    const top = row * PITCH;
    sheet.text([MARGIN, top - 10], label, tone, 'start');
    if (frame > 0) sheet.box([MARGIN, top], frame * scale, HEIGHT, 'faint');
    sheet.box([MARGIN, top], value * scale, HEIGHT, tone, { of: text, by: 'width' });
    sheet.rule([MARGIN, top], Math.max(value, frame) * scale, HEIGHT, piece * scale);
  });
  sheet.footer(...footer);
  return sheet.finish(kind, says);
}
