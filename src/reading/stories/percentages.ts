// A percentage or a fraction of an amount in a story: a sale, a tip, a share of a class.
import { only } from '../../domain/only';
import { fraction, operation, whole } from '../../maths/notation/build';
import { numberOf, pattern } from '../../maths/read/pattern';
import { calculating, type BareGoal } from '../../maths/task/goal';
import { problem } from '../../maths/task/task';
import type { Topic } from '../proposal';
import { isPlainWord, vocabulary } from '../vocabulary';
import { isRate, kindOf, mentionsIn, storyTask, thingIn, toldAndAsked, wordsIn } from './mentions';

const FALL =
  /\b(?:off|discount\w*|reduc\w+|decreas\w+|falls?|fell|drop(?:s|ped)?|depreciates?|marked down|go(?:es)? down|went down|cut)\b/i;
const RISE =
  /\b(?:increas\w+|(?:pay )?(?:rise|raise)s?|rose|gr[oe]ws?|marked up|markup|go(?:es)? up|went up|(?:sales )?tax|vat|tip|service charge)\b/i;
const WANTS_RESULT =
  /\b(?:(?:sale|discounted|reduced|final|selling|total) (?:price|cost|bill|amount)|new \w+|in total|altogether|now|total|(?:you|he|she|they|\w+) pay|in the sale|(?:after|with|including) (?:the )?(?:sale|discount|reduction|increase|rise|raise|tax|vat|tip))\b/gi;
const WANTS_CHANGE =
  /^(?:(?:how much (?:is|was) the|what (?:is|was) the|(?:find|calculate|work out) the|how much) (?:amount of (?:the )?)?(?:discount|reduction|saving|increase|rise|raise|(?:sales )?tax|vat|tip|service charge)|how much (?:money )?(?:do|does|did|will|would) \w+ save|how much (?:money )?is saved)\b/i;
// The amount that it gives is then the one after the change.
const GIVES_RESULT = /\b(?:to|sale price (?:is|of)|sale for|pays|paid) $/i;

export const PERCENTAGE_CHANGES: Topic = {
  mentions: /%/,
  knows: vocabulary('price cost amount worth bill population salary wage earn item shop store'),

  read({ text }) {
    const [first, second, third] = mentionsIn(text);
    const [rate, amount] = first?.form === 'percent' ? [first, second] : [second, first];
    if (third || rate?.form !== 'percent' || !amount || isRate(amount)) return null;
    const { told, asked } = toldAndAsked(text);
    const [fall, rise] = [FALL, RISE].map(
      (words) => wordsIn(told, words) ?? wordsIn(rate.before + rate.after, words),
    );
    if (
      Boolean(fall) === Boolean(rise) ||
      GIVES_RESULT.test(amount.before) ||
      /\bto $/.test(rate.before)
    )
      return null;

    const perPeriod = wordsIn(amount.after, /^ (?:a|per) (?:year|month|week|hour)/);
    const setting =
      /\b(?:plus|in a sale|on sale|originally|original|normally|usually|regularly|regular|leaves?|adds?|added|gets?|buys?)\b/gi;
    const used = [rate.text, amount.text, fall ?? rise, perPeriod, ...(told.match(setting) ?? [])];
    const change = wordsIn(asked, WANTS_CHANGE);
    if (change)
      return {
        task: storyTask(operation(rate.expr, 'of', amount.expr), '', amount.unit),
        used: [...used, change],
      };

    const result = asked.match(WANTS_RESULT);
    if (!result) return null;
    const goal: BareGoal = {
      kind: 'change',
      direction: fall ? 'decrease' : 'increase',
      amount: amount.expr,
      rate: rate.expr,
    };
    return { task: { goal, inWords: true, unit: amount.unit }, used: [...used, ...result] };
  },
};

/** The stems that say something, as one text to compare. */
function gistOf(words: string, things: string): string {
  const said = (words.toLowerCase().match(/[a-z]+/g) ?? []).filter(
    (word) => !isPlainWord(word) && word !== 'not',
  );
  return said
    .map(kindOf)
    .filter((stem) => stem !== things)
    .sort()
    .join();
}

const SCORE = pattern('(?:scores?|scored|gets?|got) # out of #');

export const SHARES_OF_A_GROUP: Topic = {
  mentions: /(?:%|\d\/\d+) of|out of/,
  knows: vocabulary('class group school test exam score mark question'),

  read({ text }) {
    const { told, asked } = toldAndAsked(text);
    const [score, part, all] = SCORE.exec(told) ?? [];
    const asPercentage = wordsIn(asked, /\bpercent(?:age)?\b/i);
    if (score && asPercentage) {
      const task = {
        ...calculating(fraction(numberOf(part).expr, numberOf(all).expr)),
        inWords: true,
      };
      return {
        task: { ...task, notation: 'percentage', percentSignGiven: true },
        used: [score, asPercentage, 'get'],
      };
    }

    const found = mentionsIn(told);
    const [rate, total] = [only(found.filter(isRate)), only(found.filter((one) => !isRate(one)))];
    if (!rate || !total?.of || !/^how many\b/i.test(asked)) return null;
    // "40% of them walk" must be just what is asked about, or its opposite.
    const said = /^ of (?:them|these|the (?:\d+ )?[a-z]+) (.+)/i.exec(
      rate.after.replace(/[,.]\s*$/, ''),
    )?.[1];
    const isOfTotal =
      /^ of (?:them|these)\b/.test(rate.after) ||
      thingIn(rate.after.replace(/ \d+/, '')) === total.of;
    if (
      !said ||
      !isOfTotal ||
      /\d|\bnot\b/.test(said) ||
      gistOf(said, total.of) !== gistOf(asked, total.of)
    )
      return null;
    const share = operation(rate.expr, 'of', total.expr);
    const expr = /\bnot\b/.test(asked) ? operation(total.expr, '-', share) : share;
    return { task: storyTask(expr, ''), used: [rate.text, total.text, said, asked] };
  },
};

const MOST_YEARS = 30;
const YEARS = pattern('(\\d+) years?');
const YEARLY = /\b(?:(?:per|a|each|every) (?:year|annum)|annual(?:ly)?|yearly)\b/gi;

export const INTEREST: Topic = {
  mentions: /interest/i,
  knows: vocabulary(
    'interest rate invest investment deposit borrow loan put save saving bank account earn pay money',
  ),

  read({ text }) {
    const kind = only([...new Set(text.toLowerCase().match(/simple|compound/g))]);
    const [period = '', count] = YEARS.exec(text) ?? [];
    const [first, second, third] = mentionsIn(text.replaceAll(period, ' '));
    const [rate, amount] = first?.form === 'percent' ? [first, second] : [second, first];
    const years = Number(count);
    if (
      !kind ||
      third ||
      rate?.form !== 'percent' ||
      !amount ||
      !(years >= 1 && years <= MOST_YEARS)
    )
      return null;

    const { asked } = toldAndAsked(text);
    const wantsInterest =
      /(?:how much|(?:what is|find|calculate|work out) the)(?: total)?(?: simple| compound)? interest/i.test(
        asked,
      );
    const wantsTotal = wordsIn(
      asked,
      /total (?:amount|value)|in the account|balance|worth|value|(?:will|does) \w+ have|in total|altogether/i,
    );
    if (!wantsInterest && !wantsTotal) return null;
    const used = [
      period,
      period,
      rate.text,
      amount.text,
      wantsTotal,
      'total after over end',
      ...(text.match(YEARLY) ?? []),
    ];
    const account = { used, knows: kind };

    if (kind === 'compound') {
      const rates = Array.from({ length: years }, () => rate.value);
      const task = problem(
        'change-repeatedly',
        { start: amount.expr, rates },
        { unit: amount.unit },
      );
      return wantsInterest ? null : { task, ...account };
    }
    const interest = operation(operation(rate.expr, 'of', amount.expr), '×', whole(BigInt(years)));
    return {
      task: storyTask(
        wantsInterest ? interest : operation(amount.expr, '+', interest),
        '',
        amount.unit,
      ),
      ...account,
    };
  },
};
