import { only } from '../../domain/only';
import { isExpr } from '../../maths/notation/tree';
import { lettersIn } from '../../maths/notation/walk';
import { Rational } from '../../maths/number/rational';
import { SMALL_NUMBERS } from '../../maths/read/number-words';
import { numberOf, pattern, valueOf } from '../../maths/read/pattern';
import { problem } from '../../maths/task/task';
import { kindOfSequence } from '../../maths/value/sequence-kinds';
import { askingPart, mathsIn } from '../phrases';
import type { Proposal, Topic } from '../proposal';
import { vocabulary } from '../vocabulary';
import { askedMark, MARK_WORDS, powerAtMark } from './marks';
import { takeList } from './sequence-kinds';

const WANTED = pattern(
  '(?:what is|what will be|find|work out|calculate|write down) the # ?(?:st|nd|rd|th) (?:term|number)',
);
const WANTS_NEXT = /next (?:term|number|triangle number)|comes next/i;
const WANTS_RULE = pattern(
  '(?:what is|find|work out|write down|write) (?:the|an expression for the) (?:rule for the )?n ?-?th[- ]term|find (?:a|the) general term',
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
const FIRST_FEW = /first \d+ (?:terms|numbers)/i;

export const SEQUENCES: Topic = {
  mentions: /sequence|\bterm\b|count(?:s|ing) (?:up|on|for|down|back)|comes next/i,
  knows: vocabulary('sequence term linear arithmetic begin'),

  read({ text: given, picture }) {
    const text = withStepsAsNumbers(given);
    const listed =
      takeList(text) ?? (/^[-\d\s.,…]+$/.test(picture) ? takeList(`${text}\n${picture}`) : null);
    if (!listed) return fromFacts(text, given) ?? fromRule(text);
    const found = fromTerms(
      listed.terms.map(({ value }) => value),
      listed.rest,
    );
    return found && { ...found, used: [...found.used, ...listed.terms, FIRST_FEW.exec(text)?.[0]] };
  },
};

/** "in threes" → "in 3" */
function withStepsAsNumbers(text: string): string {
  return text.replace(/(?<=\bin )[a-z]+?(?=e?s\b)e?/g, (word) => {
    const count = SMALL_NUMBERS.findIndex((name) => word === name || word === `${name}e`);
    return count > 1 ? `${count} ` : word;
  });
}

function fromTerms(terms: Rational[], text: string): Proposal | null {
  const kind = kindOfSequence(terms);
  if (!kind) return null;
  const [next] = WANTS_NEXT.exec(askingPart(text)) ?? [];
  if (next)
    return { task: problem('next-term', { terms, kind }), used: [next], knows: `${kind} start` };
  if (kind !== 'linear') return null;

  const [first, second] = terms as [Rational, Rational];
  const last = terms.at(-1) as Rational;
  const sequence = { known: first, position: Rational.ONE, step: second.minus(first), last };
  const [askedTerm, wanted] = WANTED.exec(text) ?? [];
  if (wanted) {
    return {
      task: problem('find-term', { ...sequence, wanted: valueOf(wanted) }),
      used: [askedTerm],
      knows: 'start',
    };
  }
  const [, term] = WANTED_POSITION.exec(text) ?? [];
  if (term) {
    const task = problem('find-position', { ...sequence, term: valueOf(term) });
    return { task, used: [term], knows: 'position equal' };
  }

  const [rule] = WANTS_RULE.exec(askingPart(text)) ?? [];
  if (rule) return { task: problem('find-rule', sequence), used: [rule], knows: 'rule start' };
  const [written, gap] = /n-?th[- ]term rule:([^]*)/i.exec(text) ?? [];
  const power = gap && powerAtMark(gap, askedMark(text), 'n');
  if (typeof power !== 'number') return null;
  return {
    task: problem('rule-coefficient', { sequence, power }),
    used: [written],
    knows: `${MARK_WORDS} rule nth calculate`,
  };
}

/** From two terms, or from one term and the step. */
function fromFacts(text: string, asWritten: string): Proposal | null {
  const [next] = /\bnext (?:number|term)/i.exec(text) ?? [];
  const [asked, wanted = next && '2'] = WANTED.exec(text) ?? [];
  const given = asked ? text.replace(asked, ' ') : text;
  const known = [...given.matchAll(KNOWN_TERM)].map(([, position = '', term = '']) => ({
    position,
    term,
  }));
  const [starting, start] = START.exec(given) ?? [];
  const [first, second] = start ? [{ position: '1', term: start }] : known;
  if (!wanted || !first || (!asked && !start)) return null;

  const [position, term] = [valueOf(first.position), valueOf(first.term)];
  const [stepping = '', way = '', size] = STEP.exec(given) ?? COUNTING.exec(given) ?? [];
  const [falling] = /descending|decreasing/i.exec(text) ?? [];
  let step: Rational | undefined;
  if (second && /linear|arithmetic/i.test(text)) {
    step = valueOf(second.term).minus(term).over(valueOf(second.position).minus(position));
  } else if (!second && size) {
    step =
      falling || /subtract|down|back/i.test(way) ? valueOf(size).abs().negated() : valueOf(size);
  }
  if (!step) return null;

  const last = valueOf((second ?? first).term);
  const facts = start ? [starting] : [first, second].flatMap((one) => [one?.position, one?.term]);
  // The check sees "in threes" as it was written.
  const inWords = text === asWritten ? '' : /(?<=\bin )[a-z]+s\b/.exec(asWritten)?.[0];
  return {
    task: problem('find-term', { known: term, position, step, last, wanted: valueOf(wanted) }),
    used: [asked ?? next, ...facts, second ? '' : stepping, falling, inWords],
    knows: 'say',
  };
}

function fromRule(text: string): Proposal | null {
  const [asked, wanted] = WANTED.exec(text) ?? [];
  if (!asked || !/rule|n ?-?th/i.test(text) || /term-to-term/i.test(text)) return null;
  const rule = only(mathsIn(text.replace(asked, ' ').replace(/n ?-?th[- ]term/gi, 'term')));
  if (!rule || !isExpr(rule) || [...lettersIn(rule)].join('') !== 'n') return null;
  const task = problem('use-rule', { rule, position: numberOf(wanted).expr });
  return { task, used: [asked, rule], knows: 'rule nth th formula' };
}
