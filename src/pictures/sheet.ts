import type { Mark, Measure, Picture, PictureKind, Spot, Tone } from '../domain/picture';
import { labelOf, upTo, type Answer } from './scene';

/** About a phone's width inside a card, so that the text is never much smaller than it is set. */
export const WIDTH = 300;
export const MARGIN = 8;
export const LINE = 18;
const LETTER_WIDTH = 7.2;
const RAISED: Partial<Record<string, string>> = Object.fromEntries(
  [...'0123456789-'].map((digit, index) => [digit, '⁰¹²³⁴⁵⁶⁷⁸⁹⁻'[index]]),
);

type Text = Extract<Mark, { kind: 'text' }>;

/** `x^2 - 1` becomes `x² − 1`. */
export function typeset(text: string): string {
  return text
    .replace(/\^(-?\d+)(?![.\d])/g, (_, power: string) =>
      power.replace(/./g, (one) => RAISED[one] ?? ''),
    )
    .replace(/(?<![a-z]{2})-|-(?![a-z]{2})/gi, '−');
}

/** An estimate, as the core cannot measure a font. */
export function widthOf(text: string): number {
  return typeset(text).length * LETTER_WIDTH;
}

function edgesOf({ at: [x], text, anchor }: Text): [left: number, right: number] {
  const width = widthOf(text);
  const left = x - width * { start: 0, middle: 0.5, end: 1 }[anchor];
  return [left, left + width];
}

export function overlap(a: Text, b: Text): boolean {
  const [[left, right], [otherLeft, otherRight]] = [edgesOf(a), edgesOf(b)];
  return left < otherRight && otherLeft < right && Math.abs(a.at[1] - b.at[1]) < 13;
}

/** Degrees go anticlockwise from the right, as in school. */
export function towards([x, y]: Spot, degrees: number, distance: number): Spot {
  const angle = (degrees * Math.PI) / 180;
  return [x + distance * Math.cos(angle), y - distance * Math.sin(angle)];
}

export function arc(centre: Spot, radius: number, from: number, through: number): Spot[] {
  const pieces = Math.ceil(Math.abs(through) / 6);
  return upTo(pieces + 1).map((at) => towards(centre, from + (through * at) / pieces, radius));
}

/** Collects the marks of one picture. It grows upwards and downwards to hold them. */
export class Sheet {
  readonly #marks: Mark[] = [];

  line(spots: Spot[], tone: Tone = 'plain', measure?: Measure): void {
    this.#marks.push({ kind: 'line', spots, tone, measure });
  }

  region(spots: Spot[], tone: Tone, measure?: Measure): void {
    this.#marks.push({ kind: 'region', spots, tone, measure });
  }

  box([x, y]: Spot, width: number, height: number, tone: Tone, measure?: Measure): void {
    const [right, bottom] = [x + width, y + height];
    this.region(
      [
        [x, y],
        [right, y],
        [right, bottom],
        [x, bottom],
      ],
      tone,
      measure,
    );
  }

  /** Rules a box into cells of this size, in each direction where they would be large enough to see. */
  rule([x, y]: Spot, width: number, height: number, across: number, down = Infinity): void {
    const cuts = (length: number, cell: number) =>
      cell < 3 ? [] : upTo(Math.ceil(length / cell - 1e-6) - 1).map((at) => (at + 1) * cell);
    for (const at of cuts(width, across))
      this.line(
        [
          [x + at, y],
          [x + at, y + height],
        ],
        'faint',
      );
    for (const at of cuts(height, down))
      this.line(
        [
          [x, y + at],
          [x + width, y + at],
        ],
        'faint',
      );
  }

  arrow(from: Spot, to: Spot, tone: Tone, measure?: Measure): void {
    this.line([from, to], tone, measure);
    const back = (Math.atan2(to[1] - from[1], from[0] - to[0]) * 180) / Math.PI;
    this.line([towards(to, back - 30, 7), to, towards(to, back + 30, 7)], tone);
  }

  dot(at: Spot, tone: Tone, measure?: Measure, isHollow = false): void {
    this.#marks.push({ kind: 'dot', at, tone, measure, isHollow });
  }

  /** `at` is level with the middle of the text. */
  text(
    at: Spot,
    text: string,
    tone: Tone = 'plain',
    anchor: Text['anchor'] = 'middle',
    measure?: Measure,
  ): void {
    this.#marks.push({ kind: 'text', at, text, tone, anchor, measure });
  }

  /** As `text`, moved in from the edges, and by `nudge` until it is clear of other text. */
  label([x, y]: Spot, text: string, tone: Tone = 'plain', nudge = -LINE): Spot {
    const half = widthOf(text) / 2;
    const at: Spot = [Math.min(Math.max(x, half + 1), WIDTH - half - 1), y];
    const mark: Text = { kind: 'text', at, text, tone, anchor: 'middle' };
    while (this.#marks.some((other) => other.kind === 'text' && overlap(mark, other)))
      at[1] += nudge;
    this.#marks.push(mark);
    return at;
  }

  /** Lists answers under all that has been drawn. */
  footer(...answers: Pick<Answer, 'tone' | 'text'>[]): void {
    const top = this.bottom + LINE;
    answers.forEach((answer, row) => {
      this.text([WIDTH / 2, top + row * LINE], labelOf(answer), answer.tone);
    });
  }

  get bottom(): number {
    return Math.max(0, ...this.#extent().map(([, y]) => y));
  }

  /** Null where the numbers do not fit: no picture is better than a misleading one. */
  finish(kind: PictureKind, says: string): Picture | null {
    const extent = this.#extent();
    if (!extent.every(([x, y]) => x >= 0 && x <= WIDTH && Math.abs(y) < 2 * WIDTH)) return null;
    const shift = MARGIN - Math.min(...extent.map(([, y]) => y));
    const moved = ([x, y]: Spot): Spot => [x, y + shift];
    const marks = this.#marks.map((mark): Mark => {
      if ('spots' in mark) return { ...mark, spots: mark.spots.map(moved) };
      return {
        ...mark,
        at: moved(mark.at),
        ...(mark.kind === 'text' && { text: typeset(mark.text) }),
      };
    });
    const height = Math.ceil(Math.max(...extent.map(([, y]) => y)) + shift + MARGIN);
    return { kind, width: WIDTH, height, marks, says: typeset(says) };
  }

  #extent(): Spot[] {
    return this.#marks.flatMap((mark): Spot[] => {
      if ('spots' in mark) return mark.spots;
      if (mark.kind === 'dot') return [mark.at];
      const [left, right] = edgesOf(mark);
      return [
        [left, mark.at[1] - 7],
        [right, mark.at[1] + 7],
      ];
    });
  }
}
