import { phrase } from '../../notation/build';
import { print } from '../../print/print';
import { plainSymbols } from '../../read/plain-symbols';
import { CORRECT, INCORRECT, rightIf, wordingOf, type Kind, type Mark } from '../kind';

import { compassPoints } from './compass';

const UNSURE: Mark = { verdict: 'unmarked', message: 'I cannot compare this with the key.' };
const LONGEST_TERM = 3;
const SHORTEST_MISSPELLING = 6;

const NO_ANSWER =
  /^(?:idk|dk|dunno|pass|help|no idea|not sure|(?:i )?do(?:n'?t| not) know|\W*\?)$/i;
const FILLER =
  /^(?:the|it|it's|its|is|are|they|this|that|think|and|of|has|was|called|be|on|by|based)$/;
const GENERAL = /^(?:triangle|angle|correlation|number|shape|line|sequence|data|quadrant|one)$/;
const STRENGTH = /^(?:strong|weak|moderate|perfect)$/;
const SIZES = [/^(?:larger?|largest|big|bigger|biggest|>)$/, /^(?:small(?:er|est)?|little|<)$/];
const PLACES = 'i ii iii iv first second third fourth'.split(' ');
const SYNONYMS: [RegExp, string][] = [
  [
    /^(?:it(?: is|'s) )?(?:[yt]$|(?:yes|yeah|yep|true|correct)\b(?:[,.].*| (?:it|s?he|they)\b.*)?)/,
    'yes',
  ],
  [
    /^(?:it(?: is|'s) )?(?:[nf]$|no|nope|false|incorrect)(?:$|[,.].*| (?:it|s?he|they|because)\b.*)/,
    'no',
  ],
  [/\s*\b(?:because|since|than)\b.*/, ''],
  [/\bi (?=think|got)/, ''],
  [/^[a-z ]{3,}= ?(?=[a-z]{3})/, ''],
  [/^i agree with (.+)/, '$1 is right'],
  [/(?<=\w is )correct\b/, 'right'],
  [/\b(reflect|rotat|translat|enlarg)(?:ion|e|ed|ement)?\b/, '$1'],
  [/\b(?:over|across|about|on) (?=(?:the )?[xy].axis)/, 'in '],
  [/n't\b/g, ' not'],
  [/\ban? (?=[a-z]{3})/g, ''],
  [/\b(mon|tue|wed|thu|fri|sat|sun)(?:s|rs?|[a-z]*day)?\b/, '$1'],
  [/\btrapezoid/, 'trapezium'],
  [/(?<!\w)-ve\b|\bneg\b/, 'negative'],
  [/\+ve\b|\bpos\b/, 'positive'],
  [/\b(?:counter|anti)[- ]?clockwise/, 'anticlockwise'],
  [/\bright[- ]angled?/, 'right'],
  [/\brectangular prism/, 'cuboid'],
  [/^(?:less|smaller)$/, '<'],
  [/^(?:greater|more|bigger)$/, '>'],
  [/^equals?(?: to)?$/, '='],
];

/** A name or a term: `isosceles`, `Yes`, `Tuesday`. It is also what a key is if it is nothing else. */
export const WORD: Kind = {
  name: 'a word',

  read(text, _asked, like) {
    const isNumberForWord = like && !/[a-z]/i.test(text) && /\d/.test(text);
    const isOtherKind = isNumberForWord && !/\d/.test(print(like.line));
    return !text || isOtherKind || (like && NO_ANSWER.test(text)) ? [] : [{ line: phrase(text) }];
  },

  compare(given, expected, asked) {
    const [text, key] = [print(given.line), print(expected.line)];
    if (sameText(text, key)) return CORRECT;
    const points = compassPoints(text, key);
    if (points) return rightIf(points[0] === points[1]);
    const [words, wanted] = [wordsOf(text), wordsOf(key)];
    const isYesOrNo = (all: string[]) => /^(?:yes|no)$/.test(all.join());
    if (isYesOrNo(wanted)) {
      const said = isYesOrNo(words) ? words[0] : echoed(text, wordingOf(asked));
      return said ? rightIf(said === wanted[0]) : UNSURE;
    }
    // Maths that could not be read may still be the same maths.
    if (wanted.join('').length > 1 && /[^a-z\d'-]|\d[a-z]|[a-z]\d/.test(wanted.join('-')))
      return UNSURE;

    const question = wordsOf(wordingOf(asked).replace(/\bthan\b/g, ''));
    const isOptional = (word: string) => GENERAL.test(word) || question.includes(word);
    const missing = wanted.filter((word) => !words.some((other) => isSameWord(word, other)));
    const unwanted = words.filter((word) => !wanted.some((other) => isSameWord(word, other)));
    // "Strong negative" says more than the key "negative", and nothing against it.
    const isGraded = wanted.some((word) => STRENGTH.test(word));
    const extra = unwanted.filter((word) => isGraded || !STRENGTH.test(word));
    const isShort = Math.max(wanted.length, missing.length) <= LONGEST_TERM;
    if ([...missing, ...extra].some((word) => /^(?:not|or)$/.test(word))) {
      return isShort && (missing.length === 0 || extra.length === 0) ? INCORRECT : UNSURE;
    }

    // In the key "Shop B", the letter is the answer.
    const label = wanted.length === 2 && /^[a-z\d]$/.exec(wanted[1] ?? '')?.[0];
    if (label && words.includes(label) && missing.length > 0)
      return extra.every((word) => word.length > 1 && isOptional(word)) ? CORRECT : UNSURE;

    const hasMainWord = !missing.includes(
      wanted.find((word) => word.length === 1) ?? wanted[0] ?? '',
    );
    const isReplaced = [missing, extra].every((some) => some.some((word) => !GENERAL.test(word)));
    if (hasMainWord && !isReplaced && [...missing, ...extra].every(isOptional)) {
      const places = wanted.map((word) => words.indexOf(word)).filter((place) => place >= 0);
      const isInOrder = places.every((place, index) => place >= (places[index - 1] ?? 0));
      return isInOrder || wanted.length === 2 ? CORRECT : UNSURE;
    }
    if ([...missing, ...extra].sort().join() === 'x,y') return INCORRECT;
    if (missing.some((word) => extra.some((other) => mayBeMisspelt(word, other)))) return UNSURE;
    const isOther = missing.length > 0 && extra.length > 0;
    return isShort && isOther && extra.length <= LONGEST_TERM ? INCORRECT : UNSURE;
  },
};

/** "It is not" and "not prime" both say no to "Is 91 prime?". */
function echoed(text: string, question: string): 'yes' | 'no' | undefined {
  if (/^it(?: is|'s)$/i.test(text)) return 'yes';
  const [, asked] = /(?:^|\. )(?:is|are) ([^.?]+)\?[^?]*$/i.exec(question) ?? [];
  const claim = text.replace(/^s?he(?:'s)? /i, '').replace(/\bwrong$/i, 'not right');
  const [words, about] = [wordsOf(claim), wordsOf(asked?.replace(/correct$/, 'right') ?? '')];
  if (!asked || about.some((word) => /^(?:not|or)$/.test(word))) return undefined;
  const rest = words.filter((word) => word !== 'not');
  if (words.length - rest.length > 1 || words.length === 0) return undefined;
  // Anything but the question's own last words, in its order, may say something else.
  if (!` ${about.join(' ')}`.endsWith(` ${rest.join(' ')}`) && rest.length > 0) return undefined;
  return rest.length < words.length ? 'no' : 'yes';
}

function wordsOf(text: string): string[] {
  const lower = SYNONYMS.reduce((rest, [from, to]) => rest.replace(from, to), text.toLowerCase());
  const words = lower.split(/[\s,.?!:;]+|(?<=[a-z])-/).filter((word) => word && !FILLER.test(word));
  return words.map((word) => {
    const place = PLACES.indexOf(word);
    return place < 0 ? word.replace(/(?<=[a-z]{2}[^su])s$/, '') : String((place % 4) + 1);
  });
}

/** Spelling is not what is being marked, so a long word may be one letter out. */
function isSameWord(one: string, other: string): boolean {
  if (SIZES.some((size) => size.test(one) && size.test(other)) || isSwapOf(one, other)) return true;
  const [a = '', b = ''] = [one, other].map((word) => word.replace(/(.)\1/g, '$1'));
  if (a === b || Math.min(a.length, b.length) < SHORTEST_MISSPELLING) return a === b;
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  if (at < 0) return b.length === a.length + 1;
  const tails = (word: string) => [word.slice(at), word.slice(at + 1)];
  return at > 0 && tails(a).some((tail) => tails(b).includes(tail));
}

/** "isosoles" is nearer to "isosceles" than to any other term. */
function mayBeMisspelt(word: string, other: string): boolean {
  const isLong = Math.min(word.length, other.length) > SHORTEST_MISSPELLING;
  return isLong && word.startsWith(other.slice(0, 4)) && word.endsWith(other.slice(-2));
}

/** "Pryia" for "Priya". */
function isSwapOf(one: string, other: string): boolean {
  const at = [...one].findIndex((letter, index) => letter !== other[index]);
  const swapped = one.slice(0, at) + one.charAt(at + 1) + one.charAt(at) + one.slice(at + 2);
  return at > 0 && /^[a-z]{5,}$/.test(one) && swapped === other;
}

/** The same words, whatever the case, spacing, articles or LaTeX around them. */
export function sameText(a: string, b: string): boolean {
  return a === b || comparable(a) === comparable(b);
}

function comparable(text: string): string {
  return plainSymbols(text)
    .toLowerCase()
    .replace(/^(?:an?|the) (?=[a-z]{3})|[.!]$/g, '')
    .replace(/(?<!\d)\s+|\s+(?!\d)/g, '');
}
