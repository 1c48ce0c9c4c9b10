// One amount that is told by another: "£5 more than Ben", "3 times as much".
import { operation, whole } from '../../maths/notation/build';
import type { Operator } from '../../maths/notation/tree';
import { rationalValue } from '../../maths/value/exact-value';
import { isChangeWord, isPlainWord, isWeighty } from '../vocabulary';
import { baseOf, DOING_WORDS, isEverydayVerb } from './everyday-words';
import type { Mention } from './mentions';
import { perOf } from './rates';
import { answers, commonUnit, COMPARING, inUnit, requestIn } from './request';
import { storyTask, storyTopic, wordsIn, wordsOf, type Tale } from './story';

const AS_MUCH = 'as (?:much|many|old|tall|long|heavy|far|high)';
const BY_DIFFERENCE = new RegExp(
  `^(?: [a-z]+)?? (${COMPARING})\\b(?: [a-z]+)??(?: than (.+))?$`,
  'i',
);
const BY_FACTOR = new RegExp(`^ (times ${AS_MUCH})(?: [a-z]+)??(?: as (.+))?$`, 'i');
const WITHOUT_NUMBER = new RegExp(
  `(?<=\\. )([^.]*?)\\b((twice|half) ${AS_MUCH})(?: [a-z]+)??(?: as ([^.]+))?\\.`,
  'i',
);
const IS_LESS = /fewer|less|short|light|young|low|cheap/i;
/** More speed is less time, so these do not say which way the number goes. */
const IS_UNCLEAR = /fast|slow/i;
const UNDONE: Partial<Record<Operator, Operator>> = { '+': '-', '-': '+', '×': '÷', '÷': '×' };

interface Comparison {
  /** The words for what is compared, and for what it is compared with. */
  subject: string;
  object?: string;
  sign: Operator;
  words: string;
}

export const COMPARISONS = storyTopic(
  /\b(?:than|as (?:much|many|old|tall|long|heavy|far|high)|more|fewer|less)\b/i,
  `${DOING_WORDS} cost price weigh old tall long heavy high`,
  (tale) => {
    const { numbers, asked, text } = tale;
    const [known, by, third] = numbers;
    if (
      !known ||
      third ||
      numbers.some((one) => one.form === 'percent' || perOf(one, tale)?.isStated)
    )
      return null;
    const comparison = by ? byNumber(known, by) : byWord(text);
    const request = requestIn(tale);
    const asksAge = wordsIn(asked, /^how old\b/i);
    if (!comparison || !(asksAge ?? (request && answers(request, known)))) return null;
    const sign = signFor(comparison, known, tale);
    if (!sign) return null;

    const isSum = sign === '+' || sign === '-';
    const unit = request?.unit ?? (isSum ? commonUnit(numbers) : known.unit);
    const expr = operation(inUnit(known, unit), sign, by ? inUnit(by, unit) : whole(2n));
    if (!rationalValue(expr)?.isPositive) return null;
    const verbs = wordsOf(known.lead).filter(isChangeWord).map(baseOf);
    return {
      task: storyTask(expr, text, unit),
      used: [known.text, by?.text, comparison.words, 'than', request?.words],
      knows: wordsOf(text)
        .filter((word) => verbs.includes(baseOf(word)))
        .join(' '),
    };
  },
);

function byNumber(known: Mention, by: Mention): Comparison | null {
  if (by.sentence === known.sentence) return null;
  const [, factor, than] = BY_FACTOR.exec(by.tail) ?? [];
  if (factor) return { subject: by.lead, object: than, sign: '×', words: factor };
  const [, words, object] = BY_DIFFERENCE.exec(by.tail) ?? [];
  const isAlike = by.of === known.of || by.of === '' || (by.of === 'years' && known.of === '');
  if (!words || !isAlike || IS_UNCLEAR.test(words) || (!by.unit && !by.value.isWhole)) return null;
  return { subject: by.lead, object, sign: IS_LESS.test(words) ? '-' : '+', words };
}

function byWord(text: string): Comparison | null {
  const [, subject, words = '', factor, object] = WITHOUT_NUMBER.exec(text) ?? [];
  return subject ? { subject, object, sign: factor === 'twice' ? '×' : '÷', words } : null;
}

function namesIn(words: string): string[] {
  const isName = (word: string) =>
    word.length > 1 && !isPlainWord(word) && !isWeighty(word) && !isEverydayVerb(word);
  return wordsOf(words).filter(isName).map(baseOf);
}

/** Forwards if the question is about what is compared, and backwards if that is the known one. */
function signFor(
  { subject, object, sign }: Comparison,
  known: Mention,
  { asked }: Tale,
): Operator | undefined {
  const [own, compared, wanted] = [known.lead, subject, asked].map(namesIn) as [
    string[],
    string[],
    string[],
  ];
  const other = namesIn(object ?? '');
  const isAsked = (names: string[]) =>
    names.length > 0 && names.every((name) => wanted.includes(name));
  const isKnown = (names: string[]) => names.every((name) => own.includes(name));
  const asksForKnown = isAsked(own.filter((name) => !compared.includes(name)));
  if (!isKnown(compared))
    return isAsked(compared) && isKnown(other) && !asksForKnown ? sign : undefined;
  return !isKnown(other) && isAsked(other) ? UNDONE[sign] : undefined;
}
