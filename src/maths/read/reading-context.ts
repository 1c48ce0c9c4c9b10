import type { ReadingSettings } from '../../domain/attempt';

/** What is known around a piece of maths. It comes from the question, never from what would score. */
export interface ReadingContext extends ReadingSettings {
  /** The letters that the question uses. With these known, `5X` is `5x` and `idk` is not maths. */
  letters?: ReadonlySet<string>;
  /** `always` for a list of data; `maybe` where several answers are usual, as for a quadratic. */
  commasSeparate?: 'always' | 'maybe';
  /** `20 : 4` is a division, not a ratio. */
  colonDivides?: boolean;
  /** The question groups thousands with commas, so the answer does too. */
  groupsThousands?: boolean;
}

/** Stops the reader. The message says what is wrong in words that a student can act on. */
export class Unreadable {
  constructor(readonly message: string) {}
}
