export const PICTURE_NAMES = {
  'number-line': 'Number line',
  'fraction-bars': 'Fraction bars',
  'place-value': 'Place-value chart',
  'area-grid': 'Area grid',
  'ratio-bars': 'Ratio bars',
  'hundred-square': 'Hundred square',
  balance: 'Balance',
  shape: 'Labelled shape',
  angles: 'Angles',
  axes: 'Axes',
} as const;

export type PictureKind = keyof typeof PICTURE_NAMES;

/** Across and then down, from the top left corner. */
export type Spot = [x: number, y: number];

/** `given` is for the question's own numbers. Colours are the page's business. */
export type Tone = 'plain' | 'faint' | 'given' | 'right' | 'wrong';

/** The number that a mark is drawn to scale with, as it is written, and what about it is to scale. */
export interface Measure {
  of: string;
  by: 'position' | 'width' | 'length' | 'area' | 'angle' | 'point' | 'column' | 'weight';
}

export type Mark = { tone: Tone; measure?: Measure } & (
  | { kind: 'line' | 'region'; spots: Spot[] }
  | { kind: 'dot'; at: Spot; isHollow?: boolean }
  | { kind: 'text'; at: Spot; text: string; anchor: 'start' | 'middle' | 'end' }
);

/** A drawing as plain data. */
export interface Picture {
  kind: PictureKind;
  width: number;
  height: number;
  marks: Mark[];
  /** What it shows, with its numbers. It is both the caption and the text alternative. */
  says: string;
}
