// "Subtract 2x from the sum of 5x and 3" → (5x + 3) - 2x
import type { Piece, Run } from '../segments';
import { match, phraseBook, type Phrase } from './phrase-book';

/** Gives the maths, with any words that still apply to it. Nothing, where the words are ambiguous. */
type Meaning = (a: Run, b: Run) => Piece[] | false;

const INNERMOST = /\([^()]*\)|\{[^{}]*\}/g;
const RELATION = /[=<>≤≥]/;
const LETTER = /[a-z□]/i;
// What follows the maths of a phrase without being part of it.
const TAIL = /\s*(?:[-+×÷]|=\s*□?\s*%?)$/;

function isCompound({ text }: Run): boolean {
  return /[^^][-+×÷]| of /.test(text.replace(INNERMOST, '1').replace(INNERMOST, '1'));
}

function held(run: Run): string {
  return isCompound(run) ? `(${run.text})` : run.text;
}

function asWritten(run: Run): string {
  return run.spoken === 'whole' ? held(run) : run.text;
}

function whole(text: string, ...words: string[]): Piece[] | false {
  return !RELATION.test(text) && [{ text, spoken: 'whole' }, ...words];
}

/** A sign that is read out keeps its usual place in the order of operations. */
function sign(symbol: string): Meaning {
  return (a, b) => [{ text: asWritten(a) + symbol + (b ? asWritten(b) : ''), spoken: 'signs' }];
}

/** "Half of 10 + 4" could end in two places. */
function ofOne(write: (maths: string) => string): Meaning {
  return (a) => (a.spoken === 'whole' || !isCompound(a)) && whole(write(held(a)));
}

/** So could "the sum of 8 and 4 divided by 2", though not "the sum of 8 and 4 times x". */
function ofTwo(symbol: string, ...words: string[]): Meaning {
  return (a, b) => {
    const isClear = b.spoken !== 'signs' || /^[\d.]+ × [a-z□]$/i.test(b.text);
    const items = '+×'.includes(symbol) ? a.text.split(', ').map((text) => ({ text })) : [a];
    return isClear && whole([...items, b].map(held).join(` ${symbol} `), ...words);
  };
}

function turned(meaning: Meaning): Meaning {
  return (a, b) => meaning(b, a);
}

/** "Increase 80 by 20%" is not 80 + 20%. */
function change(symbol: string): Meaning {
  return (a, b) => !b.text.endsWith('%') && ofTwo(symbol)({ ...a, spoken: 'whole' }, b);
}

/** "15% more than 60" */
function byPercentage(verb: string): Meaning {
  return (a, b) => a.text.endsWith('%') && !isCompound(b) && [b, verb, a];
}

function share(...words: string[]): Meaning {
  const part = (run: Run) => (/^[\d.,]+$/.test(run.text) ? run.text : `(${run.text})`);
  return (a, b) => whole(`${part(a)}/${part(b)}`, ...words);
}

const PARTS = 'halves third quarter/fourth fifth sixth seventh eighth ninth tenth'.split(' ');

/** The tightest come first. Words in capitals are for the instructions to pick up. */
export const MATHS_PHRASES = phraseBook<Meaning>([
  ['negative #', (a) => /^\d/.test(a.text) && [{ text: `-${a.text}` }]],
  ['# squared', sign('^2')],
  ['# cubed', sign('^3')],
  ['# to power #, # to power of #, # raised to power #, # raised to power of #', sign('^')],
  ['positive square root of #, square root of #', ofOne((a) => `√{${a}}`)],
  ['cube root of #', ofOne((a) => `√[3]{${a}}`)],
  ['fourth root of #', ofOne((a) => `√[4]{${a}}`)],
  ['square of #', ofOne((a) => `(${a})^2`)],
  ['cube of #', ofOne((a) => `(${a})^3`)],
  ['absolute value of #, modulus of #', ofOne((a) => `|${a}|`)],
  ['opposite of #, additive inverse of #', ofOne((a) => `-(${a})`)],
  ['double/twice #', ofOne((a) => `2 × ${a}`)],
  ['triple/treble #', ofOne((a) => `3 × ${a}`)],
  ['half of #, halve #', ofOne((a) => `1/2 of ${a}`)],
  ['third of #', ofOne((a) => `1/3 of ${a}`)],
  ['quarter of #', ofOne((a) => `1/4 of ${a}`)],
  ['# of #', (a, b) => /[/%}]/.test(a.text) && sign(' of ')(a, b)],
  ['# over #, # out of #', sign('/')],
  ['# times #, # multiplied by #, # lots of #', sign(' × ')],
  ['# divided by #', sign(' ÷ ')],
  ['# plus/add #', sign(' + ')],
  ['# minus/subtract #, # take away #', sign(' - ')],
  ['sum/total of # and #', ofTwo('+')],
  ['product of # and #', ofTwo('×')],
  ['quotient of # and #', ofTwo('÷')],
  ['difference of # and #', ofTwo('-')],
  ['difference between # and #', ofTwo('-', 'BETWEEN')],
  [
    `how much greater/larger/bigger/more is # than #, what must/should be subtracted/taken from # to make/get/give/leave #,
     what number must/should be subtracted/taken from # to make/get/give/leave #`,
    ofTwo('-'),
  ],
  [
    `how much less/smaller is # than #, what must/should be added to # to make/get/give #,
     what number must/should be added to # to make/get/give #, what do/must you add to # to make/get #`,
    turned(ofTwo('-')),
  ],
  [
    'how many times does # go into #, how many # are in #, how many # are there in #',
    turned(ofTwo('÷')),
  ],
  ...PARTS.map((part, at): [string, Meaning] => [
    `how many ${part} are in #, how many ${part} are there in #, how many ${part} in/make #`,
    (a) => ofTwo('÷')(a, { text: `1/${at + 2}` }),
  ]),
  ['# more/greater than #', byPercentage('increased')],
  ['# less than #', byPercentage('decreased')],
  ['# more/greater than #, # added to #', turned(change('+'))],
  ['# less/fewer than #, # subtracted from #', turned(change('-'))],
  ['# increased by #, increase # by #', change('+')],
  ['# decreased/reduced by #, decrease/reduce # by #', change('-')],
  ['add # and/to #, add together/up # and #', ofTwo('+')],
  ['subtract/take # from #, take # away from #, take away # from #', turned(ofTwo('-'))],
  ['from # subtract/take #', ofTwo('-')],
  ['multiply # by/and #', ofTwo('×', 'MULTIPLY')],
  ['divide # by #', ofTwo('÷', 'DIVIDE')],
  ['# as percentage of #', share('as', 'percentage')],
  ['# as fraction of #', share('as', 'fraction')],
  ['# is what percentage of #', share('PERCENT')],
  ['# is what fraction of #', share('as', 'fraction')],
  ['what percentage of # is #', turned(share('PERCENT'))],
  ['what fraction of # is #', turned(share('as', 'fraction'))],
  ['# is # of what', ofTwo('÷')],
  ['# of what is #, # of what number/amount is #', turned(ofTwo('÷'))],
  [
    '# is/equals #, # is equal to #',
    (a, b) => LETTER.test(a.text + b.text) && [{ text: `${a.text} = ${b.text}` }, 'EQUATION'],
  ],
]);

/** Puts maths in the place of each phrase that stands for some. */
export function withMathsInSymbols(pieces: Piece[]): Piece[] {
  const phrases = new Set<Phrase<Meaning>>();
  for (const piece of pieces) {
    if (typeof piece === 'string')
      MATHS_PHRASES.get(piece)?.forEach((phrase) => phrases.add(phrase));
  }
  const inOrder = [...phrases].sort((a, b) => a.rank - b.rank);
  let result = withUnknownNamed(pieces);
  for (let next; (next = withOnePhraseDone(result, inOrder));) result = next;
  return result;
}

/** In "Twice a number is 14. Find the number", a letter takes the place of "a number". */
function withUnknownNamed(pieces: Piece[]): Piece[] {
  const at = pieces.findIndex((piece, index) => piece === 'number' && pieces[index - 1] === 'a');
  const asksForIt = at > 0 && pieces.at(-2) === 'the' && pieces.at(-1) === 'number';
  const hasLetter = (piece: Piece) => typeof piece !== 'string' && LETTER.test(piece.text);
  if (!asksForIt || pieces.some(hasLetter)) return pieces;
  return [...pieces.toSpliced(at - 1, 2, { text: 'n' }), { text: 'n' }];
}

function withOnePhraseDone(pieces: Piece[], phrases: Phrase<Meaning>[]): Piece[] | null {
  for (const phrase of phrases) {
    for (let at = 0; at < pieces.length; at++) {
      const found = match(phrase, pieces, at);
      if (!found) continue;
      const last = found.runs.pop() as Run;
      const [tail = ''] = TAIL.exec(last.text) ?? [];
      const runs = [...found.runs, { ...last, text: last.text.replace(TAIL, '') }];
      const [maths, ...words] = phrase.meaning(...(runs as [Run, Run])) || [];
      if (typeof maths !== 'object') continue;
      return pieces.toSpliced(at, found.end - at, { ...maths, text: maths.text + tail }, ...words);
    }
  }
  return null;
}
