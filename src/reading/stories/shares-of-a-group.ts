// A part, its whole and the share that one is of the other: any two give the third.
import { only } from '../../domain/only';
import { fraction, operation } from '../../maths/notation/build';
import type { Expr } from '../../maths/notation/tree';
import { calculating, type Demands } from '../../maths/task/goal';
import type { Proposal } from '../proposal';
import { isChangeWord, isPlainWord, isWeighty } from '../vocabulary';
import { areAlike, baseOf, DOING_WORDS } from './everyday-words';
import { isPrice, isRate, kindOf, type Mention } from './mentions';
import { AS_PERCENTAGE } from './rates-of-change';
import { answers, commonUnit, inUnit, requestIn } from './request';
import { storyTask, storyTopic, wordsOf, type Tale } from './story';

const NOT = /\bnot\b|n't\b/i;
/** Pairs that leave no third case. */
const OPPOSITES = [
  'boy girl',
  'men women',
  'male female',
  'absent present',
  'pass fail',
  'right wrong',
  'full empty',
].map((pair) => pair.split(' ').map(baseOf));
const SYNONYMS: Record<string, string> = {
  correct: 'right',
  correctly: 'right',
  incorrect: 'wrong',
  incorrectly: 'wrong',
};
const USES_UP =
  /\b(?:spen[dt]s?|eats?|ate|eaten|use[sd]?|sells?|sold|gives?|gave|los[et]s?|reads?|drinks?|drank)\b/i;
const AGAINST_SCORE = /\b(?:wrong|incorrect|miss|los[et]|drop|fail|skip|not\b)|n't/i;
const LEFT = /\b(?:left(?: over)?|remain(?:s|ing)?)\b/i;
/** They say nothing about which part is meant. */
const ABOUT_ANY_PART = new Set(
  wordsOf(
    'not get got contain convert change express say said money score mark test percent percentage fraction class group school total people who',
  ).map(baseOf),
);
const WANTS_SHARE =
  /^what (percent(?:age)?|fraction)\b|\b(?:(?:as|to|into) an? |(?:the|his|her|their) )(percent(?:age)?|fraction)\b(?! (?:of )?(?:in|de)crease| change)/i;
const PERIOD = /\b(?:a|per|each|every) (?:week|month|year)\b/gi;
const IN_TOTAL = /\b(?:in total|altogether|in all|a total of|total|whole|entire)\b/gi;

export const SHARES_OF_A_GROUP = storyTopic(
  /%|per ?cent|fraction|\d\/\d|\b(?:half|thirds?|quarters?|fifths?|tenths?) of/i,
  `${DOING_WORDS} group test exam quiz score mark grade question convert change survey surveyed ask asked possible express`,
  (tale) => {
    const { numbers, text } = tale;
    const [first, second, third] = numbers;
    if (!first || !second || third) return null;
    const rate = only(numbers.filter(isRate));
    const amount = rate === first ? second : first;
    const found = rate
      ? (wholeFrom(amount, rate, tale) ?? partOf(amount, rate, tale))
      : shareOf(first, second, tale);
    return (
      found && {
        ...found,
        used: [...found.used, first.text, second.text, ...(text.match(IN_TOTAL) ?? [])],
      }
    );
  },
);

function gistOf(words: string): string[] {
  const said = wordsOf(words).map((word) => SYNONYMS[word] ?? word);
  const telling = said.filter(
    (word) => !isPlainWord(word) && word.length > 1 && !word.endsWith("n't"),
  );
  return telling.map(baseOf).filter((stem) => !ABOUT_ANY_PART.has(stem));
}

/** Whether the question is about the part that these words describe, or about the rest. */
function sideAsked(
  said: string,
  whole: Mention,
  { asked, told }: Tale,
): { isRest: boolean; knows: string } | null {
  const described = gistOf(said);
  const setting = new Set([...gistOf(told.replace(said, ' ')), ...gistOf(whole.name)]);
  const isOfWhole = (stem: string) =>
    areAlike(stem, whole.of) ||
    kindOf(stem) === whole.of ||
    (setting.has(stem) && !described.includes(stem));
  const wanted = gistOf(asked.replace(LEFT, '')).filter(
    (stem) => !isOfWhole(stem) && !asked.includes(` ${stem[0]?.toUpperCase()}${stem.slice(1)}`),
  );
  const others = wanted.filter((stem) => !described.includes(stem));
  const isOpposite = (stem: string) =>
    OPPOSITES.some((pair) => pair.includes(stem) && pair.some((one) => described.includes(one)));
  const isLeft = LEFT.test(asked) && !LEFT.test(said);
  if (
    !others.every(isOpposite) ||
    others.length > 1 ||
    (isLeft && (!USES_UP.test(said) || others.length > 0))
  )
    return null;
  // "How many pupils are there?" names no part.
  if (wanted.length === 0 && !isLeft && !/score|mark|percent|fraction|\bget\b/i.test(asked))
    return null;
  // A score counts what was right, whatever the story counts.
  if (wanted.length === 0 && AGAINST_SCORE.test(said)) return null;
  const flips = [NOT.test(said), NOT.test(asked), others.length > 0, isLeft].filter(Boolean).length;
  const isOwn = (word: string) =>
    !isWeighty(word) ||
    isChangeWord(word) ||
    /^(?:not|right|wrong|incorrect|left|remain|full|empty)|n't$/.test(word);
  const knows = wordsOf(`${said} ${asked}`).filter(isOwn).join(' ');
  return {
    isRest: flips % 2 === 1,
    knows: `${knows} ${asked.match(/\b[A-Z][a-z]+/g)?.join(' ') ?? ''}`,
  };
}

/** The words of a number's clause, without the other number's. */
function clauseOf(one: Mention, other: Mention): string {
  const follows = other.sentence === one.sentence && other.at < one.at;
  const precedes = other.sentence === one.sentence && other.at > one.at;
  const lead = follows ? one.lead.replace(/^.*?(?:,|\band\b)/, '') : one.lead;
  const isOfIt =
    precedes &&
    /^(?: [a-z]+){0,2}? (?:out )?of (?:(?:the|his|her|their|a possible) )?$/.test(one.tail);
  if (isOfIt) return `${lead}${one.text}${one.after}`;
  return `${lead}${one.text}${precedes ? one.tail.replace(/(?:,|\band\b).*/, '') : one.tail}`;
}

function partOf(whole: Mention, rate: Mention, tale: Tale): Proposal | null {
  const request = requestIn(tale);
  const said = clauseOf(rate, whole);
  if (
    !request ||
    /\b(?:off|by|than|more|extra|less|fewer|rest|remaining)\b/i.test(
      said.replace(/ by (?!\d)/, ' '),
    )
  )
    return null;
  const [, owner = ''] =
    /^ of (?:(?:the|his|her|their|its|all the|all|these|this) )?(\S+)/i.exec(rate.after) ?? [];
  const isOfWhole =
    /^(?:|them|it|these|this|those|money|class|group|amount|total)$/.test(
      owner.replace(/\W+$/, ''),
    ) ||
    whole.text.startsWith(owner) ||
    areAlike(kindOf(rate.name), whole.of) ||
    wordsOf(whole.lead + whole.name)
      .map(baseOf)
      .includes(baseOf(owner));
  // In "12 pupils walk, which is 40%", the number is the part.
  if (
    !isOfWhole ||
    IS_THAT_SHARE.test(rate.lead) ||
    (!owner && (isPrice(whole) || !/^ [a-z]/i.test(rate.tail)))
  )
    return null;
  if (
    !whole.unit &&
    /^ (?!(?:in|on|at|of|and|(?:were )?(?:asked|surveyed|tested)|took|sat|attend\w*)\b)[a-z]/.test(
      whole.tail.slice(whole.name.length + 1),
    ) &&
    !said.includes(whole.text) &&
    !/^ of the(?:m|se)\b/.test(rate.tail)
  )
    return null;
  if (whole.unit ? !answers({ ...request, of: '' }, whole) : !request.isCount) return null;
  if (request.unit && request.unit !== whole.unit) return null;

  // With 18 girls, "60% of the class are girls" is about the 18.
  const description = gistOf(rate.tail.replace(/^ of (?:\S+ ){0,2}?(?=are|is|were|was)/, ' '));
  if (!whole.unit && /^ (?:of .*)?(?:are|were) /.test(rate.tail) && description.includes(whole.of))
    return null;
  const side = sideAsked(said, whole, { ...tale, asked: tale.asked.replace(PERIOD, '') });
  if (!side) return null;
  const share = operation(rate.expr, 'of', whole.expr);
  const expr = side.isRest ? operation(whole.expr, '-', share) : share;
  const periods = tale.text.match(PERIOD) ?? [];
  const isOnePeriod = new Set(periods.map((one) => one.split(' ')[1])).size <= 1;
  if (!isOnePeriod || (periods.length > 0 && !tale.told.match(PERIOD))) return null;
  return {
    task: storyTask(expr, '', whole.unit),
    used: [request.words, ...periods],
    knows: side.knows,
  };
}

const IS_THAT_SHARE =
  /\b(?:this|that|which|these|they)(?: \w+)? (?:is|was|are|were|represents?|makes? up) $/i;

/** "12 pupils are away. This is 8% of the school." */
function wholeFrom(part: Mention, rate: Mention, tale: Tale): Proposal | null {
  const request =
    requestIn(tale) ??
    (isPrice(part) && /^what (?:is|was)/i.test(tale.asked) ? { words: '' } : null);
  if (
    !request ||
    !IS_THAT_SHARE.test(rate.lead) ||
    !rate.tail.startsWith(' of ') ||
    rate.at < part.at
  )
    return null;
  const stems = (words: string) =>
    wordsOf(words)
      .filter((word) => !isPlainWord(word))
      .map(baseOf);
  const [named, ofPart] = [stems(rate.tail), stems(part.lead + part.tail)];
  const wanted = stems(tale.asked.replace(IN_TOTAL, '')).filter((stem) => !areAlike(stem, part.of));
  const isWhole = wanted.some((stem) => named.includes(stem)) || tale.asked.match(IN_TOTAL);
  if (!isWhole || wanted.some((stem) => !named.includes(stem) && !ofPart.includes(stem)))
    return null;
  if (!isPrice(part) && wanted.some((stem) => !named.includes(stem))) return null;
  return {
    task: storyTask(operation(part.expr, '÷', rate.expr), '', part.unit),
    used: [request.words, rate.lead],
    knows: `${rate.tail} ${part.lead} ${part.tail}`.replace(
      /\b(?:not|rest|remaining|more|less|than|each|per|half|twice)\b/gi,
      '',
    ),
  };
}

/** "17 of the 20 questions", "12 out of 16", "12 boys and 18 girls" */
function shareOf(first: Mention, second: Mention, tale: Tale): Proposal | null {
  const [words, opening, later] = WANTS_SHARE.exec(tale.asked) ?? [];
  if (!words || first.unit?.measure !== second.unit?.measure || isRate(first)) return null;
  const demands: Demands = /fraction/i.test(opening ?? later ?? '')
    ? { notation: 'fraction' }
    : AS_PERCENTAGE;
  const reading = (top: Expr, bottom: Expr, knows: string) => ({
    task: { ...calculating(fraction(top, bottom)), inWords: true, ...demands },
    used: [words],
    knows,
  });

  if (!first.unit && second.lead === ` ${first.name} and ` && first.name !== second.name) {
    const wanted = gistOf(tale.asked.replace(/^.*\b(?:are|is|were|was)\b/, ''));
    const isNamed = ({ name }: Mention) =>
      wanted.length > 0 && wanted.every((stem) => gistOf(name).includes(stem));
    const part = only([first, second].filter(isNamed));
    // "What fraction of the boys…" is not about them all.
    const [, ofWhat = ''] = / of (?:the |his |her )?([a-z]+)/i.exec(tale.asked) ?? [];
    const isOfOne = first.of !== second.of && [first.of, second.of].includes(kindOf(ofWhat));
    const isWithin =
      first.of === second.of && ![first, second].every(({ name }) => name.includes(' '));
    if (!part || isWithin || isOfOne || NOT.test(tale.asked) || !ofWhat) return null;
    return reading(part.expr, operation(first.expr, '+', second.expr), ofWhat);
  }

  const unit = commonUnit([first, second]);
  const size = ({ value, unit: own }: Mention) => (own ? value.times(own.size) : value);
  const [part, whole] = size(first).compare(size(second)) <= 0 ? [first, second] : [second, first];
  const said = clauseOf(part, whole);
  const isLinked =
    said.includes(`${part.text}${part.tail}${whole.text}`) ||
    /^ of (?:them|these|which|it|this)\b/.test(part.tail) ||
    /\b(?:of|out of)(?: the| a)? $/i.test(whole.lead);
  const [, ofWhat = ''] =
    /\b(?:percent(?:age)?|fraction) of (?:the |his |her |their )?([a-z]+)/i.exec(tale.asked) ?? [];
  const isHeld =
    /\b(?:ha[sd]|there (?:are|were)|earns?|contains?|holds?) $/i.test(whole.lead) &&
    whole.at < part.at;
  const isOfWhole =
    areAlike(kindOf(ofWhat), whole.of) ||
    /^(?:money|class|group|it|them)$/.test(ofWhat) ||
    wordsOf(whole.lead).includes(ofWhat);
  // "Tom has 20 pens. Ann has 5" are not a whole and a part of it.
  if (!isLinked && !(isHeld && isOfWhole && !/\b(?:ha[sd]|there (?:are|were)) $/i.test(part.lead)))
    return null;
  const side = sideAsked(said, whole, tale);
  if (!side) return null;
  const [top, bottom] = [inUnit(part, unit), inUnit(whole, unit)];
  return reading(side.isRest ? operation(bottom, '-', top) : top, bottom, side.knows);
}
