// The kinds of word that the check tells apart. Each reader adds the words that it understands.
import { PLAIN_WORDS, wordSet } from './plain-words';

/** Plain too in a story, though not beside bare maths. */
const STORY_WORDS = wordSet(
  `was were been had did i he she they his her their them him my our it's there those on many some
   diagram picture image drawn labelled labeled marked called named know`,
);

export function isPlainWord(word: string): boolean {
  return PLAIN_WORDS.has(word) || STORY_WORDS.has(word);
}

const SINGULARS = new Map([
  ['people', 'person'],
  ['children', 'child'],
  ['grandchildren', 'grandchild'],
  ['buses', 'bus'],
  ['carries', 'carry'],
  ['carried', 'carry'],
  ['shelves', 'shelf'],
  ['loaves', 'loaf'],
  // Their own stems would be those of "move", "cook" and "factor".
  ['factory', 'mill'],
  ['movie', 'film'],
  ['movies', 'film'],
  ['cookie', 'biscuit'],
  ['cookies', 'biscuit'],
]);

/** One form for "share", "shares", "shared" and "sharing". */
export function stemOf(written: string): string {
  const word = SINGULARS.get(written) ?? written;
  if (word.length < 4) return word;
  const stem = word.replace(/(?:'s|(?<=..)ies?|(?<=...)(?:ing|ed|es)|(?<![su])s)$/, '');
  return stem.length < 4 ? stem : stem.replace(/[ey]$|(?<=([^s]))\1$/, '');
}

/** Words, each of which is found in any of its forms. */
export interface Vocabulary {
  has(word: string): boolean;
}

export function vocabulary(text: string): Vocabulary {
  const words = new Set(text.toLowerCase().match(/[a-z]+(?:'t)?/g));
  const stems = new Set([...words].map(stemOf));
  // A short word has no ending to take off, and Sam is not a form of "same".
  return {
    has: (word) =>
      word.length < 4 ? words.has(word) || words.has(`${word}s`) : stems.has(stemOf(word)),
  };
}

/** Words for how many, how much, which one, and whether at all. */
const QUANTITY_WORDS = `half halve halves twice double triple treble thrice quarter third fourth fifth
  sixth seventh eighth ninth tenth hundredth dozen pair couple hundred thousand million billion thirty
  forty fifty sixty seventy eighty ninety one once single first second last next previous final
  original new old initial each every per apiece another other others extra additional further again
  also too both all whole entire any several few fewer fewest more most less least than same equal
  identical different difference total altogether together combined rest remain remainder left
  leftover spare missing only just not no none never neither nor cannot without except unless instead but however although or either then after afterwards
  before later earlier early late until already still now ago back backward forward return reverse
  opposite round trip way daily weekly monthly yearly annual fortnight month year weekend larger
  largest smaller smallest bigger biggest greater greatest longer longest shorter shortest higher
  highest lower lowest taller wider faster slower cheaper heavier lighter older younger maximum
  minimum above beyond over under off up part full empty open closed hollow inner outer inside outside
  top bottom wrong incorrect false true mistake error actually really approximately roughly nearest
  about free`;

/** Words for things that happen to an amount. */
const CHANGE_WORDS = `add subtract plus minus take took taken remove cut lose lost loss gain win won give
  gave spend spent eat ate eaten sell sold buy bought pay paid save keep kept leave arrive join swap
  exchange replace break broke broken drop spill pour increase decrease reduce rise rose fall fell
  grow grew shrink change move stop pause delay wait repeat fold stack split share multiply divide
  steal stole stolen donate lend lent borrow owe escape die waste ignore include exclude charge fee
  tax vat tip discount sale offer profit interest delivery postage deposit refund`;

/** The words of maths itself, which a reader must know before it can pass over them. */
const MATHS_WORDS = `sum product quotient square cube root power reciprocal inverse negative positive
  factor multiple prime odd even integer digit figure decimal fraction percent percentage ratio
  proportion mean median mode range average probability frequency term sequence rule pattern equation
  formula expression inequality solution coefficient constant step method estimate bound area
  perimeter volume capacity surface circumference radius diameter arc sector semicircle semicircular
  quadrant chord tangent circle circular triangle triangular rectangle rectangular parallelogram
  trapezium rhombus kite polygon quadrilateral pentagon hexagon octagon cuboid prism cylinder cone
  sphere pyramid net face edge vertex vertices corner side length width height depth base diagonal
  hypotenuse slant border frame path hole gap lid shaded unshaded angle acute obtuse reflex right
  interior exterior isosceles equilateral regular irregular similar parallel perpendicular horizontal
  vertical line curve graph axis axes origin point coordinate midpoint gradient slope intercept
  distance speed time rate scale vector reflect rotate translate enlarge clockwise anticlockwise
  symmetry centre cost price weight mass`;

const WEIGHTY = vocabulary(`${QUANTITY_WORDS} ${CHANGE_WORDS} ${MATHS_WORDS}`);
const CHANGES = vocabulary(CHANGE_WORDS);
const MATHS = vocabulary(MATHS_WORDS);

/** Whether the word could change an answer, so that it is never just the name of a thing. */
export function isWeighty(word: string): boolean {
  return WEIGHTY.has(word) || word.endsWith("n't");
}

export function isChangeWord(word: string): boolean {
  return CHANGES.has(word);
}

export function isMathsWord(word: string): boolean {
  return MATHS.has(word);
}

export const COLOURS =
  'red|blue|green|yellow|pink|white|black|orange|purple|brown|grey|gold|silver';

/** Words that only describe a thing. */
export const ADJECTIVES = wordSet(
  `${COLOURS.replaceAll('|', ' ')} small large big little tiny wooden metal plastic glass paper solid flat`,
);
