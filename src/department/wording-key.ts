import { plainSymbols } from '../maths/read/plain-symbols';
import { withoutTrimmings } from '../reading/trimmings';

const PLAIN_INSTRUCTION = /^(?:work out|calculate|evaluate|what is)\b:?/;

/** In "call-out" and "2-hour", and not in maths. */
const HYPHEN = /(?<=[a-z]{2}|\d)-(?!sin|cos|tan|log|sqrt)(?=[a-z]{3})/g;

/** The same for one question, however a worksheet numbers it, spaces it or gives its marks. */
export function wordingKey(question: string): string {
  const [bare = question] = withoutTrimmings(question);
  return (
    plainSymbols(bare)
      .toLowerCase()
      .replace(PLAIN_INSTRUCTION, '')
      .replace(/[‘’]/g, "'")
      .replace(HYPHEN, ' ')
      .replace(/\s+/g, ' ')
      // The space in 1 1/2 matters.
      .replace(/(?<!\d) | (?!\d)/g, '')
      .replace(/[.?=]+$/, '')
  );
}
