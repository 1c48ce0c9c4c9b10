// The words for an amount that goes up or down.
import { Rational } from '../../maths/number/rational';

const FALL =
  /\b(?:off|discount\w*|reduc\w+|decreas\w+|falls?|fell|fallen|drop(?:s|ped)?|depreciat\w+|mark(?:s|ed)? (?:\w+ ){0,2}?down|markdown|(?:go(?:es|ne)?|went) down|cuts?|lower(?:s|ed)|los(?:es?|t|s)|shr[ia]nks?|coupon|(?<=% )(?:less|cheaper))\b/gi;
const RISE =
  /\b(?:increas\w+|(?:pay )?(?:rise[ns]?|raise[sd]?)|rose|gr[oe]w[ns]?|appreciat\w+|(?:mark(?:s|ed)?|puts?) (?:\w+ ){0,2}?up|mark-?up|(?:go(?:es|ne)?|went) up|(?:sales )?tax(?:ed)?|vat|tips?|tipped|gratuity|service charge|surcharge|profit|(?<=% )(?:more|extra))\b/gi;
export const PER_PERIOD =
  /\b(?:(?:an?|per|each|every) (?:year|annum|month|week|hour)|per (?:gallon|lit(?:re|er)|kg|unit)|annual(?:ly)?|yearly|monthly|weekly|hourly)\b/gi;
export const AMOUNT_WORDS = `price priced cost amount worth value bill population salary wage earn rate sale sales buy bought
  purchase spend spent pay paid charge mark marked offer meal rent weigh sell sold`;

/** Which way some words say that it goes, as 1 or -1. Null if they say both or neither. */
export function directionIn(words: string): { sign: Rational; words: string[] } | null {
  const [falls, rises] = [words.match(FALL), words.match(RISE)];
  if (Boolean(falls) === Boolean(rises)) return null;
  // Two words may name one change, as in "a coupon for 20% off", but a tax and a tip are two.
  const said = falls ?? rises ?? [];
  const charges = new Set(
    said.flatMap((word) => /tax|vat|tip|service/i.exec(word)?.[0].toLowerCase() ?? []),
  );
  return charges.size > 1
    ? null
    : { sign: falls ? Rational.ONE.negated() : Rational.ONE, words: said };
}
