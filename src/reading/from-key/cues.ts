// What a story's wording says about its operations.
import type { Remainder } from '../../maths/task/goal';

export type Sign = '+' | '-' | '×' | '÷';

const GROUPS =
  /\b(?:each|every|per|apiece|times|twice|double|triple|half|dozens?|equal(?:ly)?|evenly|same (?:number|amount)|rows?|groups?|teams?|pack(?:et|age)?s?|box(?:es)?|bags?|stacks?|piles?|sets?|pairs?|shar\w+|split|divid\w+|distribut\w+|multipl\w+|product|cut|holds?|rate|speed|mph|average|mean|area|volume|perimeter|wide|recipe|ratio|scale|percent\w*|fraction|costs?|price|one|an? (?:day|week|month|year|hour|minute|second|mile|pound|kilo\w*|time|piece))\b|%|\d\/\d|km\/h/i;

/** The cost of each operation: adding needs no cue, but multiplying nearly always has one. */
export function costsOfSigns(story: string): Record<Sign, number> {
  const uncued = GROUPS.test(story) ? 0 : 2;
  return { '+': 0.8, '-': 0.8, '×': 1 + uncued, '÷': 1.2 + uncued };
}

const REMAINDER_CUES: Record<Remainder, RegExp> = {
  'round up': /\b(?:need\w*|required?|must|enough|at least|fewest|least|minimum|all)\b/i,
  'round down':
    /\b(?:can|could|full|complete\w*|whole|most|maximum|greatest|fill\w*|afford|each)\b/i,
  'left over': /\b(?:left|remain\w*|extra|spare|leftover|last|not|n't)\b/i,
};

/** The cost of each thing to do with a remainder, given the sentence that asks. */
export function costsOfRemainders(asked: string): [Remainder, number][] {
  return Object.entries(REMAINDER_CUES).map(([way, cue]) => [
    way as Remainder,
    cue.test(asked) ? 1.2 : 3.5,
  ]);
}

const ASKS_FOR_AMOUNT =
  /\bhow (?:many|much|long|far|old|tall|high|wide|deep|heavy|fast|big)\b|\b(?:what|find|calculate|work out|determine)\b[^.?]{0,50}\b(?:total|cost|price|change|amount|number of|length|width|height|area|perimeter|volume|weight|mass|distance|speed|age|difference|sum|average|mean|profit|interest|percent\w*|score|size|angle|time|share|balance|bill|temperature)\b/i;
// Algebra, a claim, or a picture whose description may hold any numbers at all.
const NOT_A_STORY = /[=<>≤≥^√]|\d[xyn]\b|\bsays\b|!\[|\{tabular/;

/** The chance that the key is not a short calculation on the question's numbers at all. */
export function chanceOfNoCalculation(story: string): number {
  const asks = ASKS_FOR_AMOUNT.test(story);
  if (NOT_A_STORY.test(story)) return asks ? 0.75 : 0.97;
  return asks ? 0.06 : 0.6;
}
