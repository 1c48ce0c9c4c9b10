import { withValues } from '../moves/algebra';
import { defineMove, stage } from '../moves/move';
import { operation } from '../notation/build';
import { maths } from '../notation/template';
import { isExpr, type Expr } from '../notation/tree';
import { lettersIn } from '../notation/walk';
import { placesNeeded } from '../number/decimal';
import { Rational } from '../number/rational';
import { print } from '../print/print';
import type { Task } from '../question/task';
import { SMALL_NUMBERS } from '../read/number-words';
import { fromCoefficients, highestFirst } from '../value/polynomial';
import { decimalIfExact } from '../value/quantity';
import { termsExpr } from '../value/written-term';
import { wholeLine } from '../work/work';
import { askedMark, coefficientOf, powerAtMark } from './marks';
import {
  askingPart,
  countNumbers,
  mathsIn,
  numberOf,
  only,
  pattern,
  valueOf,
  written,
} from './phrases';
import { byCalculation, byMove, problem, type Topic } from './problem';
import { differencesOf, kindOfSequence, takeList, type SequenceKind } from './sequence-kinds';
import { ordinal, type Wording } from './wording';

/** A linear sequence, from one of its terms. */
export interface Linear {
  known: Rational;
  position: Rational;
  step: Rational;
  /** The last term that the question shows. */
  last: Rational;
}

const shown = decimalIfExact;

export function plus(start: Expr, change: Rational): Expr {
  return operation(start, change.isNegative ? '-' : '+', shown(change.abs()));
}

export function linearRule(step: Rational, constant: Rational): Expr {
  const terms = fromCoefficients([constant, step], 'n').map((term) => ({
    ...term,
    isDecimal: placesNeeded(term.coefficient) !== null,
  }));
  return termsExpr(highestFirst(terms));
}

export function zerothTerm({ known, position, step }: Linear): Rational {
  return known.minus(position.times(step));
}

export const nextTerm = defineMove<{ terms: Rational[]; kind: SequenceKind }>(({ terms, kind }) => {
  const [last, before] = terms.toReversed() as [Rational, Rational];
  const gaps = differencesOf(terms);
  const gap = last.minus(before);
  switch (kind) {
    case 'linear':
      return [stage(plus(shown(last), gap), 'Go on by the same difference.')];
    case 'geometric':
      return [
        stage(maths`${shown(last)} × ${last.over(before)}`, 'Multiply by the same number again.'),
      ];
    case 'fibonacci':
      return [stage(plus(shown(before), last), 'Add the last two terms.')];
    case 'quadratic':
      return [
        stage(
          plus(shown(last), gap.plus(differencesOf(gaps).at(-1) as Rational)),
          'The differences change by the same amount each time.',
        ),
      ];
  }
});

export const findTerm = defineMove<Linear & { wanted: Rational }>(
  ({ known, position, step, wanted }) => {
    const steps = wanted.minus(position);
    const sign = steps.isNegative === step.isNegative ? '+' : '-';
    return [
      stage(
        operation(shown(known), sign, maths`${steps.abs()} × ${shown(step.abs())}`),
        'Count the steps from a term that you know.',
      ),
    ];
  },
);

export const findRule = defineMove<Linear>((sequence) => [
  stage(
    linearRule(sequence.step, zerothTerm(sequence)),
    'The difference multiplies n. Then add what makes the first term right.',
  ),
]);

export const findPosition = defineMove<Linear & { term: Rational }>(({ term, ...sequence }) => [
  stage(
    maths`${plus(shown(term), zerothTerm(sequence).negated())} ÷ ${shown(sequence.step)}`,
    'Put the number equal to the nth term, and solve for n.',
  ),
]);

export const useRule = defineMove<{ rule: Expr; position: Expr }>(({ rule, position }) => [
  stage(withValues(rule, new Map([['n', position]])), 'Put the position in place of n.'),
]);

const WANTED = pattern(
  '(?:what is|what will be|find|work out|calculate|write down) the # ?(?:st|nd|rd|th) (?:term|number)',
);
const WANTS_NEXT = /next (?:term|number|triangle number)|comes next/i;
const WANTS_RULE = pattern(
  '(?:what is|find|work out|write down|write) (?:the|an expression for the) (?:rule for the )?n ?-?th[- ]term',
);
const WANTED_POSITION = pattern('(?:what position\\D{0,40}|which term\\D{0,30})#');
const KNOWN_TERM = pattern('# ?(?:st|nd|rd|th) term\\D{0,40}? is #', 'g');
const STEP = pattern(
  '(?:term-to-term rule|(?:common|constant) difference) (?:is|of) "?(\\+|add |subtract )? ?#',
);
const COUNTING = pattern(
  'count(?:s|ing)? (up|on|forwards?|down|back|backwards?) in (?:steps of )?#',
);
const START = pattern('start(?:s|ing)? (?:at|from|on) (?:the number )?#');
const PATTERN_SIZE = pattern('pattern # (?:contains|has|is|uses|is made of) #', 'g');

export const SEQUENCES: Topic = {
  mentions: /sequence|\bterm\b|count(?:s|ing) (?:up|on|for|down|back)|comes next/i,

  read(wording) {
    const text = withStepsAsNumbers(wording.text);
    const listed =
      takeList(text) ??
      patternSizes(wording) ??
      (/^[-\d\s.,…]+$/.test(wording.picture) ? takeList(`${text}\n${wording.picture}`) : null);
    if (listed)
      return fromTerms(
        listed.terms.map(({ value }) => value),
        listed.rest,
      );
    return wording.picture ? null : (fromFacts(text) ?? fromRule(text));
  },
};

/** "in threes" → "in 3" */
function withStepsAsNumbers(text: string): string {
  return text.replace(/(?<=\bin )[a-z]+?(?=e?s\b)e?/g, (word) => {
    const count = SMALL_NUMBERS.findIndex((name) => word === name || word === `${name}e`);
    return count > 1 ? `${count} ` : word;
  });
}

function patternSizes({ text, picture }: Wording) {
  const sizes = [...picture.matchAll(PATTERN_SIZE)];
  const areInOrder =
    sizes.length > 2 && sizes.every(([, position], index) => Number(position) === index + 1);
  if (!areInOrder || !/how many \w+ will the next/i.test(text)) return null;
  return { terms: sizes.map(([, , size]) => numberOf(size)), rest: 'next term' };
}

function fromTerms(terms: Rational[], text: string): Task | null {
  const kind = kindOfSequence(terms);
  const [first, second] = terms as [Rational, Rational];
  const listed = `${terms.map(written).join(', ')}, …`;
  const numbers = countNumbers(text.replace(/first \d+ (?:terms|numbers)/i, ''));
  if (!kind) return null;
  if (WANTS_NEXT.test(askingPart(text)) && numbers === 0 && !/rule|pattern/i.test(text)) {
    return byCalculation(`Find the next term of ${listed}`, nextTerm({ terms, kind }));
  }

  if (kind !== 'linear') return null;
  const sequence = {
    known: first,
    position: Rational.ONE,
    step: second.minus(first),
    last: terms.at(-1) as Rational,
  };
  const [, wanted] = WANTED.exec(text) ?? [];
  const [, term] = WANTED_POSITION.exec(text) ?? [];
  if (wanted && numbers === 1) return termProblem(listed, sequence, wanted);
  if (term && numbers === 1)
    return byCalculation(
      `Find the position of ${term} in ${listed}`,
      findPosition({ ...sequence, term: valueOf(term) }),
    );
  if (numbers > 0) return null;

  const summary = `Find the nth term of ${listed}`;
  if (WANTS_RULE.test(askingPart(text))) return byMove(summary, findRule(sequence));
  const gap = /n-?th[- ]term rule:([^]*)/i.exec(text)?.[1];
  const power = gap && powerAtMark(gap, askedMark(text), 'n');
  if (typeof power !== 'number') return null;
  return problem(`${summary}, and give one part of it`, (work) =>
    coefficientOf(work.do(findRule(sequence), wholeLine), 'n', power),
  );
}

function termProblem(sequenceShown: string, sequence: Linear, wanted: string): Task {
  return byCalculation(
    `Find the ${ordinal(BigInt(wanted.replace(/\D/g, '')))} term of ${sequenceShown}`,
    findTerm({ ...sequence, wanted: valueOf(wanted) }),
  );
}

/** From two terms, or from one term and the step. */
function fromFacts(text: string): Task | null {
  const [asked = '', wanted = /\bnext (?:number|term)/i.test(text) ? '2' : ''] =
    WANTED.exec(text) ?? [];
  const given = text.replace(asked, ' ');
  const known = [...given.matchAll(KNOWN_TERM)].map(
    ([, position, term]) => [valueOf(position), valueOf(term)] as const,
  );
  const [, start] = START.exec(given) ?? [];
  const [first, second] = start ? [[Rational.ONE, valueOf(start)] as const] : known;
  if (!wanted || !first || (!asked && !start)) return null;

  const step = second
    ? /linear|arithmetic/i.test(text) && second[1].minus(first[1]).over(second[0].minus(first[0]))
    : stepIn(given);
  const used = (start ? 1 : 2) + (second ? 2 : 1);
  if (!step || countNumbers(given) !== used) return null;
  const [position, term] = first;
  const sequence = { known: term, position, step, last: (second ?? first)[1] };
  return termProblem(
    `a sequence that has ${written(term)} as term ${written(position)}`,
    sequence,
    wanted,
  );
}

function stepIn(text: string): Rational | null {
  const [, direction = '', size] = STEP.exec(text) ?? COUNTING.exec(text) ?? [];
  if (!size) return null;
  const goesDown = /subtract|down|back/i.test(direction) || /descending|decreasing/i.test(text);
  return goesDown ? valueOf(size).abs().negated() : valueOf(size);
}

function fromRule(text: string): Task | null {
  const [asked, wanted] = WANTED.exec(text) ?? [];
  if (!asked || !/rule|n ?-?th/i.test(text) || /term-to-term/i.test(text)) return null;
  const rule = only(mathsIn(text.replace(asked, ' ').replace(/n ?-?th[- ]term/gi, 'term')));
  if (!rule || !isExpr(rule) || [...lettersIn(rule)].join('') !== 'n') return null;
  const position = numberOf(wanted).expr;
  return byCalculation(
    `Find term ${wanted} of the sequence ${print(rule)}`,
    useRule({ rule, position }),
  );
}
