// Sentences that set a scene, and cannot change the answer.
import { SMALL_NUMBERS } from '../maths/read/number-words';
import { unitNamed } from '../maths/read/units';
import { COLOURS, isMathsWord, isPlainWord, isWeighty, vocabulary } from './vocabulary';

const SENTENCE = /(?<=[a-z]{2}[.!?]|\d[.?])\s+|\n+/;
const JUST_WORDS = /^[A-Z][A-Za-z',’ -]{6,120}[.!]?$/;
/** It starts with a subject and its verb, so it is no instruction. */
const STATEMENT =
  /^(?:(?:The|An?|This|My|Our|Their|His|Her|Today|Yesterday|Mrs?|Ms|Miss)(?: [\w'’]+){0,3}|\w+(?:['’]s \w+| and \w+)?) (?:is|are|was|were|has|have|had|\w+[^s]s|\w+ed|like|love|enjoy|live)\b/;
/** What may be said of anyone or anything in the question. */
const HARMLESS = new RegExp(
  ` (?:(?:really )?(?:likes?|loves?|enjoys?|lives?|wears?) |(?:is|are|was|were) (?:wearing|called|named|friends|doing|revising|studying|practi[cs]ing|learning|in (?:class|a lesson)|at school|an? (?:very )?(?:sunny|rainy|cold|warm|hot|lovely|nice|beautiful|cloudy|windy)|(?:very )?(?:sunny|raining|snowing|cold|warm|hot|happy|tired|\\w+day|${COLOURS})\\W*$))`,
);
const REFERS_BACK =
  /\b(?:it|its|they|them|their|these|those|he|she|his|her|him|answer|numbers?)\b/i;

/** The question without any sentence that has no part in it. */
export function withoutScenery(question: string): string {
  const sentences = question.split(SENTENCE);
  if (sentences.length < 2) return question;
  const scenery = sentences.filter((sentence) => {
    if (!JUST_WORDS.test(sentence) || !STATEMENT.test(sentence)) return false;
    return isScenery(sentence, question.replace(sentence, ''));
  });
  if (scenery.length === sentences.length) return question;
  return scenery.reduce((rest, sentence) => rest.replace(sentence, ''), question).trim();
}

function isScenery(sentence: string, rest: string): boolean {
  const words = sentence.toLowerCase().match(/[a-z']+/g) ?? [];
  const isHarmless = HARMLESS.test(sentence);
  const matters = (word: string) =>
    SMALL_NUMBERS.includes(word) || (isWeighty(word) && !(isHarmless && isMathsWord(word)));
  if (words.some(matters)) return false;
  if (isHarmless) return true;

  const elsewhere = vocabulary(rest);
  const isTiedIn = (word: string) => !isPlainWord(word) && elsewhere.has(word);
  return !REFERS_BACK.test(sentence) && !words.some((word) => isTiedIn(word) || unitNamed(word));
}
