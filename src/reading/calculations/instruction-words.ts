// The vocabulary of instructions, British and American. Nouns are singular, and -ize is spelt -ise.
import type { Notation, Statistic } from '../../maths/task/goal';
import { wordSet } from '../plain-words';
import { phraseBook } from './phrase-book';

export type Verb =
  | 'expand'
  | 'factorise'
  | 'solve'
  | 'reciprocal'
  | 'increase'
  | 'decrease'
  | 'share'
  | 'ratio'
  | 'substitute';

/** An operation that the maths must already show, as in "Subtract: 3 - 5". */
export type Operation = 'add' | 'subtract' | 'multiply' | 'divide' | 'square';

/** Something that was said, which matters only once the maths is known. */
export type Cue =
  'round' | 'shape' | 'which' | 'compose' | 'reduce' | 'between' | 'equation' | 'distribute';

export type Meaning =
  | { verb: Verb }
  | { operation: Operation }
  | { notation: Notation }
  | { statistic: Statistic }
  | { cue: Cue }
  | 'simplest'
  | 'any form'
  | 'what percentage'
  | 'digit'
  | 'count'
  /** A verb that only says to work it out. */
  | 'do'
  /** It starts a new request, so what follows is no longer the object of a verb. */
  | 'ask'
  /** It may be the object of a verb, but "find the term" asks for a part of the answer. */
  | 'part'
  /** It starts to say how: "by grouping", "using the product rule". */
  | 'manner'
  | 'plain'
  /** Each word is harmless alone, but together they ask for something else. */
  | 'unknown';

export const INSTRUCTION_PHRASES = phraseBook<Meaning>([
  [
    'expand/expanded/expansion/distribute, multiply/multiplied out, remove bracket/parentheses, without bracket/parentheses',
    { verb: 'expand' },
  ],
  ['factor/factored/factorise/factorised/factorisation', { verb: 'factorise' }],
  ['solve, the/all solution/roots, the correct solution/roots', { verb: 'solve' }],
  ['substitute/substituting', { verb: 'substitute' }],
  ['reciprocal of, multiplicative inverse of', { verb: 'reciprocal' }],
  ['increase/increased', { verb: 'increase' }],
  ['decrease/decreased/reduced', { verb: 'decrease' }],
  ['share/split', { verb: 'share' }],
  ['ratio', { verb: 'ratio' }],

  ['add, sum of', { operation: 'add' }],
  ['subtract/difference', { operation: 'subtract' }],
  ['multiply/product/MULTIPLY', { operation: 'multiply' }],
  ['divide/quotient/DIVIDE', { operation: 'divide' }],
  ['square binomial', { operation: 'square' }],

  ['mixed number/fraction, mixed number fraction', { notation: 'mixed' }],
  ['improper fraction, top heavy fraction', { notation: 'improper' }],
  ['percentage', { notation: 'percentage' }],
  [
    'decimal, recurring/repeating decimal, ordinary number, standard notation',
    { notation: 'decimal' },
  ],
  ['fraction, ratio of 2 integer', { notation: 'fraction' }],
  ['standard form, standard index form, scientific notation', { notation: 'standard' }],
  ['surd, radical/surd form/expression/notation, a radical', { notation: 'root' }],
  [
    'rational/fractional exponent/power/index/indices, an expression with exponent',
    { notation: 'power' },
  ],

  ['mean/average, mean average', { statistic: 'mean' }],
  ['median', { statistic: 'median' }],
  ['mode, modal value', { statistic: 'mode' }],
  ['range', { statistic: 'range' }],
  ['hcf/gcd/gcf, highest/greatest common factor/divisor', { statistic: 'hcf' }],
  ['lcm, lowest/least common multiple', { statistic: 'lcm' }],

  [
    `simplify/simplified/simplification, simply expression, simply following expression, simplest/lowest form/term, simplest possible form, simplest radical/surd form,
     as simply as possible, collect/collecting/combine/combining like term, collect/combine term,
     as single fraction/power, cancel down, algebraic convention/notation,
     rationalise denominator`,
    'simplest',
  ],
  ['equivalent to, the same as, you should/would do, you need to do', 'any form'],
  [
    'PERCENT, what percentage is represented by, what percentage is equal/equivalent to',
    'what percentage',
  ],
  ['value of # in, value of digit # in', 'digit'],
  ['the/these # number/expression/fraction/term/polynomial', 'count'],

  ['round/rounded/rounding', { cue: 'round' }],
  ['square/circle/triangle/star', { cue: 'shape' }],
  ['which', { cue: 'which' }],
  ['translate, an expression/equation, an algebraic expression/equation', { cue: 'compose' }],
  ['reduce', { cue: 'reduce' }],
  ['BETWEEN', { cue: 'between' }],
  ['EQUATION', { cue: 'equation' }],

  ['evaluate/calculate/compute, work out, perform operation, perform indicated operation', 'do'],
  ["find/what/what's/state/give/giving/write/determine, write the integer/radical", 'ask'],
  [
    `term/integer/radical/surd/conjugate/complex, square/cube root/roots, perfect square, absolute value,
     like/unlike/common/different denominator, difference of square/cube, difference of 2 square/cube`,
    'part',
  ],
  ['by/using/use/apply', 'manner'],
  [
    `all/become/belong/box/bracket/parentheses/calculation/change/completely/complete/convert/data,
     each/equal/equals/equation/express/expressed/expression/fill/form/formula/fully/get/gives/go/goes,
     gap/blank/improper/inequality/leave/leaving/list/make/means/missing/mixed/off/one/possible,
     quadratic/linear/replace/result/rewrite/set/statement/sum/true/turn/way/working/worth/writing,
     equivalent/solution/exercise/problem/variable/unknown/polynomial/monomial/binomial/trinomial,
     algebraic/rational/proportion/pair/then/necessary/needed/appropriate/mentally/amount/together,
     notation/exponential/phrase/satisfies, in digit, as much as possible, as far as possible,
     single number, like term, word problem`,
    'plain',
  ],
  [
    'what/how do/would/should/could/can/will you/we do, the change, factor of, a/the factor',
    'unknown',
  ],
]);

/** What the name of a method is made of. It means nothing there, as any method gives the answer. */
export const METHOD_WORDS = wordSet(
  `the a an any of for their it as and product quotient power square root zero conjugate binomial
   exponent index indices quadratic long short column grid box area prime factor multiple pascal's
   like term common order special difference sum cross addition subtraction equality inverse trial
   error ac vertical synthetic written first writing`,
);

/** A method's name has one of these, since "using powers" would be about the form of the answer. */
export const METHOD_NAMES = wordSet(
  `method property properties rule law pattern formula identity triangle foil distributive division
   multiplication operation grouping factoring factorising factorisation completing listing
   collecting combining expanding cancelling canceling multiplying dividing inspection`,
);
