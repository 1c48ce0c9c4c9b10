import type { ReadingSettings } from '../domain/attempt';
import { checkQuestionLength } from '../maths/limits';
import { groupsThousandsInLatex } from '../maths/read/latex';
import { plainSymbols } from '../maths/read/plain-symbols';
import type { ReadingContext } from '../maths/read/reading-context';
import { withoutTrimmings } from './trimmings';

/** One way of taking a question's text, ready for the readers. */
export interface Source {
  /** As it was written, less its trimmings. */
  text: string;
  /** The same, with one spelling for each symbol. */
  plain: string;
  context: ReadingContext;
}

// A point between digits, a price in pounds or dollars, or a number with two commas.
const SHOWS_COMMA_GROUPS = /\d\.\d|[£$]\s?\d|\d,\d{3},\d{3}/;

/** There are several where a trimming may also be maths. */
export function sourcesOf(question: string, settings: ReadingSettings): [Source, ...Source[]] {
  checkQuestionLength(question);
  return withoutTrimmings(question).map((text) => sourceOf(text, settings)) as [Source];
}

/** English groups thousands with commas, unless the question itself has a decimal comma. */
function isEnglish(plain: string): boolean {
  return /[a-z]{3}/i.test(plain) && !/\b0,\d|\d,(?:\d\d?|\d{4,})(?!\d)/.test(plain);
}

export function sourceOf(text: string, { decimal }: ReadingSettings): Source {
  const plain = plainSymbols(text).replace(/ {2,}/g, ' ');
  const groupsThousands =
    /\d,\d{3}(?!\d)/.test(plain) &&
    (SHOWS_COMMA_GROUPS.test(plain) || groupsThousandsInLatex(text) || isEnglish(plain));
  return { text, plain, context: { decimal, groupsThousands } };
}
