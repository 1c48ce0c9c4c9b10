import { phrase } from '../notation/build';
import type { Phrase } from '../notation/tree';

export const NONE_OF_THESE = 'None of these';

/** The answer of someone who agrees with just these of two people. */
export function agreeingWith(names: string[]): Phrase {
  if (names.length === 1) return phrase(`Only ${names[0]}`);
  return phrase(names.length === 0 ? 'Neither' : 'Both');
}
