// Amounts of one thing that are put together, compared, or added to and taken from.
import { operation } from '../../maths/notation/build';
import type { Expr } from '../../maths/notation/tree';
import { rationalValue } from '../../maths/value/exact-value';
import type { Proposal } from '../proposal';
import { isPlainWord, stemOf } from '../vocabulary';
import { areAlike, baseOf, DOING_WORDS, isPerson } from './everyday-words';
import { entriesOf, type Entry } from './gains-and-losses';
import { isPrice, kindOf, type Mention } from './mentions';
import { perOf } from './rates';
import { answers, commonUnit, COMPARING, inUnit, requestIn, type Request } from './request';
import { storyTask, storyTopic, wordsIn, wordsOf, type Tale } from './story';

const WANTS_REST = /\b(?:left(?: over)?|remain(?:s|ing)?|now|new|still|then|in the end)\b/i;
const WANTS_TOTAL = /\b(?:altogether|in total|in all|total|combined|together)\b/i;
const WANTS_GAP = new RegExp(
  `^(?:(?:by )?how (?:much|many(?: [a-z]+)?) ${COMPARING}(?: expensive)?|(?:what (?:is|was)|find|work out|calculate) the difference(?: in (?:their )?\\w+)?)\\b`,
  'i',
);
const FRACTION_ASKED = /^what fraction of (?:the|his|her|a) ([a-z]+)/i;
const MOST_AMOUNTS = 5;

export const TOTALS = storyTopic(
  /\b(?:left|remain|now|new|still|altogether|total|in all|combined|together|more|fewer|less|difference|how much \w+er)/i,
  `${DOING_WORDS} long tall high deep wide old balance checking savings morning afternoon evening stop`,
  (tale) => {
    const { numbers, text, asked } = tale;
    if (numbers.length < 2 || numbers.length > MOST_AMOUNTS) return null;
    if (
      numbers.some(
        (one) => one.form === 'percent' || one.of.includes('/') || perOf(one, tale)?.isStated,
      )
    )
      return null;
    const gap = wordsIn(asked, WANTS_GAP);
    const request = requestIn(tale);
    const [shares] = FRACTION_ASKED.exec(asked) ?? [];
    if (!(shares ? areShares(tale) : areOneKind(request, gap, tale))) return null;

    const unit = request?.unit ?? commonUnit(numbers);
    const entries = entriesOf(numbers);
    const terms = numbers.map((one) => inUnit(one, unit));
    const found = gap
      ? compared(entries, terms, tale)
      : (afterChanges(entries, terms, tale) ?? putTogether(entries, terms, tale));
    if (!found) return null;
    const verbs = entries.map(({ verb }) => verb);
    const bases = new Set(verbs.flatMap(wordsOf).map(baseOf));
    return {
      task: storyTask(found.expr, text, unit),
      used: [
        ...numbers.map((one) => one.text),
        ...verbs,
        ...found.used,
        gap,
        request?.words,
        shares,
      ],
      knows: `${wordsOf(asked)
        .filter((word) => bases.has(baseOf(word)))
        .join(' ')} ${found.knows ?? ''}`,
    };
  },
);

/** "1/4 of a pizza and 1/3 of it" are shares of the same whole, which "1/3 of the rest" is not. */
function areShares({ numbers, asked }: Tale): boolean {
  const whole = kindOf(FRACTION_ASKED.exec(asked)?.[1] ?? '');
  return numbers.every(
    ({ form, unit, of }) => form === 'fraction' && !unit && (of === '' || of === whole),
  );
}

function areOneKind(request: Request | null, gap: string | undefined, { numbers }: Tale): boolean {
  const [first] = numbers as [Mention];
  if (numbers.some(({ unit }) => unit?.measure !== first.unit?.measure)) return false;
  // "1/4 of them" is not a quarter of one.
  if (!first.unit && numbers.some(({ value }) => !value.isWhole)) return false;
  if (!request) return gap !== undefined;
  if (gap && !first.unit)
    return request.isCount && (!request.of || numbers.some((one) => answers(request, one)));
  if (gap) return !request.isCount;
  const isGroup = /^(?:person|child|student|pupil)$/.test(request.of);
  if (
    isGroup &&
    numbers.every(
      ({ of }) => /^(?:boy|girl)$/.test(of) || (request.of === 'person' && isPerson(of)),
    )
  )
    return true;
  const kinds = numbers.map(({ of }) => of).filter(Boolean);
  return (
    numbers.every((one) => answers(request, one)) &&
    kinds.every((kind) => areAlike(kind, kinds[0] ?? ''))
  );
}

type Found = (Pick<Proposal, 'used' | 'knows'> & { expr: Expr }) | null;

const ONE_MORE =
  /\b(?:then|later|another|a further|(?<=\d )more|(?<=\d \w+ )more|already|so far|away|(?:at )?first)\b/gi;

const ONE_AND_ANOTHER = /\b(?:one|(?<=\bthe )(?:other|first|second))\b(?! of)/gi;

function namesAskedIn(asked: string): string[] {
  return asked.match(/(?<= )[A-Z][a-z]+/g) ?? [];
}

/** What one holder has, after each gain and loss. */
function afterChanges([start, ...changes]: Entry[], terms: Expr[], { asked, told }: Tale): Found {
  const rest = wordsIn(asked, WANTS_REST);
  const total = wordsIn(asked, WANTS_TOTAL);
  const isLeft = /left|remain|still/i.test(rest ?? '');
  if (!start || !(rest ?? (total && /\b(?:have|there)\b/.test(asked)))) return null;
  if (start.role !== 'has' && start.role !== 'gains') return null;
  if (namesAskedIn(asked).some((name) => name !== start.subject)) return null;
  // What a jug holds may be its size, and not what is in it.
  if (/^(?:hold|held)/.test(start.verb) && changes.some(({ role }) => role === 'gains'))
    return null;
  if (changes.some((entry) => isOtherSort(entry.amount, start.amount))) return null;

  let expr = terms[0] as Expr;
  for (const [index, { role, verb, subject, amount }] of changes.entries()) {
    const isOther = subject !== undefined && subject !== start.subject;
    const isGift = / (?:him|her|me|them)$/.test(verb);
    const isOwn =
      /^(?:(?:he|she|they|then|and)\b|[, ]*$)/i.test(amount.before) || subject === start.subject;
    if (isGift ? isOwn && !/^(?:his|her|my) /i.test(amount.before) : isOther && start.subject)
      return null;
    if (!isOwn && !isGift && start.subject && !isOther && /^(?:his|her) /i.test(amount.before))
      return null;
    // What a customer buys or picks, the shop or the tree loses.
    const isHeldByThing =
      !start.subject && start.role === 'has' && !/^(?:I|you|we)\b/i.test(start.amount.before);
    if (
      role === 'gains' &&
      isHeldByThing &&
      /^(?:buy|bought|pick|collect|gets?$|got$|win|won|find|found)/i.test(verb) &&
      !/^it\b/i.test(amount.lead)
    )
      return null;
    if (role === 'gains' && !isPlainGain(amount, verb, told)) return null;
    const usesUp =
      role === 'does' && isLeft && new RegExp(`\\bto ${baseOf(verb)}`).test(asked) && verb !== '';
    if (role !== 'gains' && role !== 'loses' && !usesUp) return null;
    expr = operation(expr, role === 'gains' ? '+' : '-', terms[index + 1] as Expr);
  }
  if (isLeft && changes.every(({ role }) => role === 'gains')) return null;
  if (rationalValue(expr)?.isNegative && !/balance|account/i.test(told)) return null;
  return { expr, used: [rest, total, ...(told.match(ONE_MORE) ?? [])] };
}

/** What is added "to a bowl" or made "with" flour is not gained, and eggs that are baked may not be. */
function isPlainGain({ lead, tail }: Mention, verb: string, told: string): boolean {
  const isMore = /^(?: \w+)? more\b/.test(tail) || /\b(?:another|a further) $/.test(lead);
  if (/\b(?:with|from|using) $/.test(lead) || /\b(?:another|other)\b/.test(tail)) return false;
  if (/^(?:bake|ma[kd]e|pick)/i.test(verb))
    return isMore || (/^ma[kd]e/i.test(verb) && /[£$€]/.test(told));
  if (/^(?:save|deposit|pa[yi]\w* in)/i.test(verb))
    return isMore || /account|balance|savings/i.test(told);
  return !/^(?:add|put|pour)/i.test(verb) || !/\b(?:to|into|in) an?\b/.test(tail);
}

/** "5 red pens" and "3 blue pens", or flour and sugar. */
function isOtherSort(one: Mention, other: Mention): boolean {
  const [own, theirs] = [one, other].map(({ name }) => wordsOf(name).map(stemOf)) as [
    string[],
    string[],
  ];
  return (
    !isPrice(one) &&
    own.length === theirs.length &&
    own.join() !== theirs.join() &&
    !areAlike(own.join(), theirs.join())
  );
}

/** Whether the same is said of each, or each is a stage of one journey. */
function areParallel(entries: Entry[], asked: string): boolean {
  const verbs = new Set(
    entries.map(({ role, verb }) => (role === 'has' ? role : baseOf(verb))).filter(Boolean),
  );
  const isJourney = entries.every(
    ({ role, amount }) => role === 'does' && /^(?:length|miles)$/.test(amount.of),
  );
  return verbs.size <= 1 || (isJourney && /\b(?:go|travel|cover)\b|distance/.test(asked));
}

function putTogether(entries: Entry[], terms: Expr[], { asked, told, numbers }: Tale): Found {
  const total = wordsIn(asked, WANTS_TOTAL);
  if (
    !total ||
    !areParallel(entries, asked) ||
    /\bof (?:them|these|which|those|the \d)/i.test(told)
  )
    return null;
  // The question must be about all of them, and not just one person's, one day's or one colour's.
  const subjects = new Set(entries.flatMap(({ subject }) => subject ?? []));
  const names = namesAskedIn(asked);
  if (names.some((name) => !subjects.has(name))) return null;
  if (
    subjects.size > 1 &&
    (/\b(?:he|she)\b/.test(asked) || (names.length > 0 && names.length < subjects.size))
  )
    return null;
  const inQuestion = new Set(
    wordsOf(asked)
      .filter((word) => !isPlainWord(word))
      .map(stemOf),
  );
  // Of 12 pens and 5 red pens, the one may hold the other.
  const lengths = numbers.flatMap(({ name, unit }) => (name && !unit ? wordsOf(name).length : []));
  if (new Set(lengths).size > 1 && new Set(numbers.map(({ of }) => of)).size === 1) return null;
  const isPicked = (words: string) => wordsOf(words).some((word) => inQuestion.has(stemOf(word)));
  const sorts = numbers.flatMap(({ name, form }) =>
    name && form !== 'fraction' ? wordsOf(name).filter(isPicked).join() : [],
  );
  const doings = numbers.map(({ name, tail }) =>
    wordsOf(tail.replace(name, '').replace(/(?:,|\band\b).*/, ''))
      .filter(isPicked)
      .join(),
  );
  const [isOneSort, isOneDoing] = [sorts, doings].map((all) => new Set(all).size <= 1);
  // "There are 12 boys and 15 girls in a class" says where they all are.
  if (!isOneSort || (!isOneDoing && !/\bthere (?:are|were)\b/i.test(told))) return null;
  const expr = terms.reduce((sum, term) => operation(sum, '+', term));
  return {
    expr,
    used: [total, ...(told.match(ONE_MORE) ?? []), ...(told.match(ONE_AND_ANOTHER) ?? [])],
    knows: 'both children people student pupil weigh',
  };
}

function compared(entries: Entry[], terms: Expr[], { asked, told }: Tale): Found {
  const [first, second, third] = entries;
  const [a, b] = terms as [Expr, Expr];
  const order = rationalValue(operation(a, '-', b));
  if (!first || !second || third || !order || order.isZero) return null;
  const expr = order.isPositive ? operation(a, '-', b) : operation(b, '-', a);

  if (/\b(?:need|must|have to)/i.test(asked)) {
    const [target, sofar] = order.isPositive ? [first, second] : [second, first];
    const isTarget =
      /\b(?:costs?|costing|needs?|wants?|requires?|goal|target|calls for)\b/i.test(
        target.amount.lead,
      ) || /\ban? $/.test(target.amount.lead);
    if (!isTarget || sofar.role === 'loses' || isOtherSort(first.amount, second.amount))
      return null;
    return {
      expr,
      used: told.match(ONE_MORE) ?? [],
      knows: 'save buy cost goal target reach only raise',
    };
  }
  if (!areParallel(entries, asked)) return null;
  const subjects = wordsOf(told);
  if (namesAskedIn(asked).some((name) => !subjects.includes(name.toLowerCase()))) return null;
  return { expr, used: [wordsIn(asked, /\bthan\b/)], knows: 'cost weigh price' };
}
