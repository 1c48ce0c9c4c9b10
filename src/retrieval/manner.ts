// A student who lacks a fact gives up, or rejects a truth. One with a false belief acts on it.
import type { Clues } from './query';

const LACKS_A_FACT = /\b(?:not|cannot|unable|unaware|fails?)\b|n['’]t\b/i;
const GIVES_UP =
  /not enough|more information|impossible|not possible|cannot be|can't be|does not (?:simplif|factori)|doesn't matter|none of/i;

export function isLackOfAFact(belief: string): boolean {
  return LACKS_A_FACT.test(belief);
}

export function givesUp({ answer, accepted, rejected }: Clues): boolean {
  return !accepted && (rejected !== '' || GIVES_UP.test(answer));
}
