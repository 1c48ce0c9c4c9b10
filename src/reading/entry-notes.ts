// Online exercises say how to type the answer. That is no part of the maths, if it is all that they say.
import { wordSet } from './plain-words';

const ENTRY_VERB = /\b(?:enter|input|type|separate)\b/i;
const MAY_HAVE_NOTE = /\b(?:enter|input|type|separate|first)\b/i;
/** Brackets multiply alike in either order, so only a program could mind. */
const ORDER_OF_BRACKETS =
  /(?<=\bfactor[a-z ]{0,30})\((?:give|write) your answer with the (?:larger|smaller) [a-z]+ first\b(?:[^()]|\([^()]{1,20}\)){0,90}\)/gi;
const SENTENCE_OR_ASIDE =
  /\([A-Za-z][^()]{9,200}\)\.?|\b[A-Z][a-z]+\b[^.?!$()\n]{1,200}(?:[.!]|$)/gm;
/** What to type for no answer. A number in its place would become the answer. */
const STAND_IN = /(?<=\b(?:enter|input|type) )["“']?(?:none|no|dne|na|und|undefined)\b["”']?/i;
const NAMED_VALUE = /\${0,2}\bvariable ?= ?answer\b\${0,2}/gi;
const ENTRY_WORDS = wordSet(
  `please note enter input type separate you your the a an all each answer answers solution solutions
   as number equation this for if there is are no real multiple more than one them with by
   and comma commas space spaces defined undefined without quotes in box below`,
);

/** Takes out "Enter your answer as a number" and "If there is no solution, type None". */
export function withoutEntryNotes(question: string): string {
  if (!MAY_HAVE_NOTE.test(question)) return question;
  return question
    .replace(ORDER_OF_BRACKETS, ' ')
    .replace(NAMED_VALUE, 'an equation')
    .replace(SENTENCE_OR_ASIDE, (part) => (isEntryNote(part) ? '\n' : part))
    .trim();
}

function isEntryNote(sentence: string): boolean {
  const rest = sentence
    .replace(STAND_IN, '')
    .replace(/with decimals if (?:necessary|needed)/gi, '');
  const words = rest.toLowerCase().match(/[^\s,.:!()]+/g) ?? [];
  return ENTRY_VERB.test(rest) && words.every((word) => ENTRY_WORDS.has(word));
}
