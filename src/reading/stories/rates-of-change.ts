import type { Demands } from '../../maths/task/goal';
import { problem } from '../../maths/task/task';
import { isPrice, isRate } from './mentions';
import { storyTopic, wordsIn } from './story';
import { AMOUNT_WORDS, directionIn, PER_PERIOD } from './ups-and-downs';

const WANTS_RATE =
  /\b(?:(?:percent(?:age)?|%) (?:of )?(?:the )?(?:increase|decrease|change|rise|fall|profit|loss|gain|discount|reduction|mark-?up|markdown|growth|saving|off)|(?:discount|mark-?up) (?:rate|percent(?:age)?)|^by what percent(?:age)?|^what percent(?:age)? (?:was|is|did|has) (?:it|the \w+) (?=mark|reduc|discount|increas|decreas|go |rise|fall)|(?:increase|decrease|profit|loss|discount) as a percent(?:age)?)\b/i;
const EARLIER =
  /\b(?:from|original(?:ly)?|normal(?:ly)?|usual(?:ly)?|regular(?:ly)?|used to|last (?:year|month|week)|buys?|bought|pays|paid|was|were|ago)\b/gi;
const LATER = /\b(?:now|this (?:year|month|week)|today|sells?|sold|selling|sale|new|to(?= $))\b/gi;
// The question supplies the % sign, so the answer may have it or not.
export const AS_PERCENTAGE: Demands = { notation: 'percentage', percentSignGiven: true };

/** "It was £40 and is now £50. Find the percentage increase." */
export const RATES_OF_CHANGE = storyTopic(
  /percent|%|rate\b/i,
  `${AMOUNT_WORDS} change later then height weight mass length`,
  ({ text, asked, numbers }) => {
    const wanted = wordsIn(asked, WANTS_RATE);
    const [first, second, third] = numbers;
    if (!wanted || !first || !second || third || first.unit !== second.unit || numbers.some(isRate))
      return null;
    if (numbers.some(({ lead }) => /\b(?:by|profit of|loss of|saves?) $/.test(lead))) return null;
    const [firstIsLater, secondIsLater] = [first, second].map(({ lead, tail }, at) => {
      const own = lead + (at === 0 && first.sentence === second.sentence ? '' : tail);
      if (/\bfrom $/.test(lead)) return false;
      if (own.match(LATER)) return true;
      return own.match(EARLIER) ? false : undefined;
    });
    if (firstIsLater === secondIsLater) return null;
    const [before, after] = (firstIsLater ?? !secondIsLater) ? [second, first] : [first, second];
    const way = directionIn(text);
    if (way && way.sign.isNegative !== after.value.compare(before.value) < 0) return null;
    const periods = isPrice(first) ? (text.match(PER_PERIOD) ?? []) : [];
    if (new Set(periods).size > 1) return null;
    return {
      task: problem('percentage-change', { before, after }, AS_PERCENTAGE),
      used: [
        first.text,
        second.text,
        wanted,
        ...(way?.words ?? []),
        ...periods,
        ...(text.match(EARLIER) ?? []),
        ...(text.match(LATER) ?? []),
      ],
    };
  },
);
