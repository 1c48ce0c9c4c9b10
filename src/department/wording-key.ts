import { plainSymbols } from '../maths/read/plain-symbols';
import { withoutTrimmings } from '../reading/trimmings';

const PLAIN_INSTRUCTION = /^(?:work out|calculate|evaluate|what is)\b:?/;

/** The same for one question, however a worksheet numbers it, spaces it or gives its marks. */
export function wordingKey(question: string): string {
  const [bare = question] = withoutTrimmings(question);
  return (
    plainSymbols(bare)
      .toLowerCase()
      .replace(PLAIN_INSTRUCTION, '')
      .replace(/[‘’]/g, "'")
      .replace(/\s+/g, ' ')
      // The space in 1 1/2 matters.
      .replace(/(?<!\d) | (?!\d)/g, '')
      .replace(/[.?=]+$/, '')
  );
}
