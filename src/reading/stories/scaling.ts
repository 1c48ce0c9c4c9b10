// "200 g of flour make 4 buns. How much makes 6 buns?", and rates of exchange.
import { only } from '../../domain/only';
import { problem } from '../../maths/task/task';
import { AT_THE_SAME_TIME } from './equal-groups';
import { DOING_WORDS, isPerson } from './everyday-words';
import { isPrice, unitIn, type Mention } from './mentions';
import { convertsExactly, perOf } from './rates';
import { answers, areSameKind, inUnit, requestIn, type Request } from './request';
import { actionsOn, storyTopic, wordsIn, type Tale } from './story';

/** What may stand between two amounts that grow together. */
const GOES_WITH =
  /=|:|^ is (?:about )?$|\b(?:for|in|per|every|on|to|costs?|weighs?|needs?|requires?|makes?|uses?|serves?|feeds?|holds?|contains?|has|have|takes?|covers?|fills?|gives?|buys?|gets?|represents?|equals?|worth|yields?|produces?)\b/i;
const SAME_RATE =
  /\b(?:at|using|with) (?:this|that|the same|a constant|a steady) (?:rate|speed|pace|price|recipe|scale)\b/gi;
const RECIPE = /\b(?:recipe|ingredients)\b/i;
const EXCHANGES = /^(?:change|convert|exchange) .* (?:in)?to ([a-z]+)\W*$/i;
const MOST_INGREDIENTS = 8;

export const SCALING = storyTopic(
  /how (?:much|many|far|long)|cost|price|distance|weight|change|convert/i,
  `${DOING_WORDS} recipe ingredient enough cost price buy bought pay paid charge spend spent take took weigh people person
   exchange change convert rate worth equal map scale represent real actual life apart distance long mix yield`,
  (tale) => {
    const { text } = tale;
    // On a map, "two towns" are the ends of one distance.
    const ends = tale.numbers.filter(
      ({ text, unit }) => text === '2' && !unit && /\bmap\b/i.test(tale.text),
    );
    const numbers = tale.numbers.filter((one) => !ends.includes(one));
    if (numbers.length < 3 || numbers.length > (RECIPE.test(text) ? MOST_INGREDIENTS : 3))
      return null;
    if (numbers.some(({ form, value }) => form === 'percent' || !value.isPositive)) return null;
    const request = requestIn(tale) ?? exchangeIn(tale);
    const found =
      request && only(numbers.flatMap((to) => scaledTo(to, request, { ...tale, numbers }) ?? []));
    if (!found) return null;

    const { from, amount, to } = found;
    const unit = request.unit ?? amount.unit;
    const input = { from: from.expr, amount: inUnit(amount, unit), to: inUnit(to, from.unit) };
    const link = wordsIn(
      text,
      /\b(?:every|per|each)(?= [£$€]?\d)|(?<=\d [a-z ]{1,20})\bof(?= \d)/i,
    );
    return {
      task: problem('scale-directly', input, { unit }),
      used: [
        ...tale.numbers.map((one) => one.text),
        request.words,
        link,
        ...(text.match(SAME_RATE) ?? []),
      ],
      knows: actionsOn(tale, from, amount),
    };
  },
);

function exchangeIn({ asked, text }: Tale): Request | null {
  const unit = unitIn(EXCHANGES.exec(asked)?.[1] ?? '', text);
  return unit ? { words: '', of: '', isCount: false, unit } : null;
}

/** The pair that is known, if this number is the one to scale it to. */
function scaledTo(to: Mention, request: Request, tale: Tale) {
  const { numbers, text } = tale;
  // The known pair is told together, so the odd one comes before it or after it.
  const others = numbers.filter((one) => one !== to);
  if (to !== numbers[0] && to !== numbers.at(-1)) return null;
  const alike = others.filter((one) => areSameKind(one, to));
  const from = only(alike) ?? only(alike.filter(({ unit }) => unit === to.unit));
  const amount = only(others.filter((one) => one !== from && answers(request, one)));
  if (!from || !amount || (from.unit && to.unit && !convertsExactly(from.unit, to.unit)))
    return null;

  const [first, second] = from.at < amount.at ? [from, amount] : [amount, from];
  const isTogether = first.sentence === second.sentence && GOES_WITH.test(second.lead);
  const isApart =
    to.sentence !== amount.sentence || to.at > second.at || /\b(?:if|when)\b/i.test(first.lead);
  const isRecipe = RECIPE.test(text) && to.at > second.at && amount.of !== 'time';
  if (!(isTogether && isApart) && !isRecipe) return null;
  if (to.sentence === amount.sentence && to.at > second.at && !tale.asked.includes(to.text))
    return null;
  return isDirect(from, amount, to, tale) ? { from, amount, to } : null;
}

function isDirect(from: Mention, amount: Mention, to: Mention, tale: Tale): boolean {
  const all = [from, amount, to];
  // A faster journey is shorter, and a pizza twice as wide is four times as large.
  if (
    all.some(
      (one) => one.of.includes('/') || (perOf(one, tale)?.isStated && !/s of $/.test(one.lead)),
    )
  )
    return false;
  if (/^(?:length|miles)$/.test(from.of) && from.name && /\ban? $/i.test(from.lead)) return false;
  if (/\b(?:shar|split|divid)/i.test(tale.text)) return false;
  // Two prices in one currency are two things that were bought, and not a rate.
  if (isPrice(from) && from.of === amount.of) return false;

  const other = only([from, amount].filter(({ of }) => of !== 'time'));
  if (!other || isPrice(other)) return true;
  // More hands take less time, and food lasts more mouths for fewer days.
  const isDoer =
    !other.unit &&
    (isPerson(other.of) ||
      /^(?:if |it (?:takes|took) |)$|\b(?:by|with|using|takes?|took|for) $/i.test(other.before));
  return (
    !isDoer &&
    !/\b(?:lasts?|feeds?|enough)\b/i.test(tale.text) &&
    !(amount.of === 'time' && AT_THE_SAME_TIME.test(tale.text) && !/ in $/.test(amount.lead))
  );
}
