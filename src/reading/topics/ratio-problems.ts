import { only } from '../../domain/only';
import type { Portion } from '../../maths/moves/ratios';
import { Rational } from '../../maths/number/rational';
import { numberOf, pattern, valueOf } from '../../maths/read/pattern';
import { unitNamed } from '../../maths/read/units';
import { problem } from '../../maths/task/task';
import type { Proposal, Topic } from '../proposal';
import { vocabulary } from '../vocabulary';

const RATIO = pattern('# ?: ?#(?! ?:)');
const NAME = '([a-z]+(?: (?:paint|juice|balls|counters|sweets))?)';
const NAMES = [
  pattern(`ratio of ${NAME} (?:to|:) ${NAME}`),
  pattern(`\\b${NAME} and ${NAME} (?:share|split|divide|in the ratio|in a ratio|are in)`),
  pattern(`between ${NAME} and ${NAME}`),
  pattern(
    `\\b(?:mix(?:es)? )?${NAME} (?:shares .{0,30}?)?with (?:his |her |their )?${NAME} in (?:the|a) ratio`,
  ),
];
const AMOUNT = pattern('([£$€])? ?#(?: ?~)?');
const FRACTION_OF_GROUP = pattern(`^# of [^.]{3,50}? are ${NAME}\\b`);

/** The shares that a sentence names, in the order that it names them. */
function named(sentence: string, names: [string, string]): (0 | 1)[] {
  const places = names.map((name) => sentence.search(new RegExp(`\\b${name}s?\\b`, 'i')));
  return ([0, 1] as const).filter((side) => (places[side] ?? -1) >= 0);
}

/** Which amount a clause is about, and the words that say so. */
function portionIn(clause: string, names: [string, string]): [Portion, words?: string] | null {
  const sides = named(clause, names);
  const [comparing] = /\b(?:more|less|fewer)\b(?=.*\bthan\b)/i.exec(clause) ?? [];
  if (comparing) return sides.length === 2 ? ['difference', `${comparing} than`] : null;
  const side = only(sides);
  if (side !== undefined) return [side];
  const [together] = /total|altogether|\bshare|\bsplit|\bdivide|between them/i.exec(clause) ?? [];
  return together ? ['total', together] : null;
}

export const RATIO_PROBLEMS: Topic = {
  mentions: /ratio|in the form [1n] ?:/i,
  knows: vocabulary('ratio share split divide between mix get got receive money need'),

  read({ text, picture }) {
    const [written = '', first = '', second = ''] =
      NAMES.map((one) => one.exec(text)).find(Boolean) ?? [];
    const names = [first, second].map((name) => name.toLowerCase().replace(/ .*|s$/, '')) as [
      string,
      string,
    ];
    const areNamed = written !== '' && names[0] !== names[1];
    const [ratioText, a, b] = RATIO.exec(text) ?? [];
    const withNames = (found: Proposal | null) =>
      found && { ...found, used: [ratioText, ...found.used], knows: `${first} ${second}` };
    if (!ratioText) return areNamed ? withNames(ratioAsked(text, picture, names)) : null;

    const parts: [Rational, Rational] = [valueOf(a), valueOf(b)];
    const [form, shape] = /in the form (1 ?: ?n|n ?: ?1)/i.exec(text) ?? [];
    if (shape) {
      const task = problem('unit-ratio', { parts, one: shape.startsWith('1') ? 0 : 1 });
      return { task, used: [ratioText, form], knows: 'express' };
    }
    if (!areNamed) return null;

    const rest = text.replace(ratioText, ' . ');
    const clauses = rest
      .split(/[.?\n](?!\d)|, (?=how|what)/i)
      .filter((clause) => /\w/.test(clause));
    return withNames(
      /\d/.test(rest) ? shareAsked(clauses, names, parts) : fractionAsked(clauses, names, parts),
    );
  },
};

type Parts = [Rational, Rational];

function shareAsked(clauses: string[], names: [string, string], parts: Parts): Proposal | null {
  const given = clauses.find((clause) => /\d/.test(clause));
  const asked = clauses.findLast((clause) =>
    /^\s*(?:how (?:much|many)|what is .{0,20}share|find)/i.test(clause),
  );
  if (!given || !asked || given === asked) return null;
  const [known, knownWords] = portionIn(given, names) ?? [];
  const [wanted, wantedWords] = portionIn(asked, names) ?? [];
  if (known === undefined || wanted === undefined || known === wanted) return null;
  // The names are known words, so a further clause that is made of them would go unnoticed.
  const others = clauses.filter((clause) => clause !== given && clause !== asked);
  if (others.filter((clause) => named(clause, names).length > 0).length > 1) return null;

  const [written, currency, amount, unit] = AMOUNT.exec(given) ?? [];
  const sharing = { parts, amount: numberOf(amount).expr, known, wanted };
  const task = problem('use-ratio', sharing, { unit: unitNamed(currency ?? unit ?? '') });
  return { task, used: [written, knownWords, wantedWords] };
}

function fractionAsked(clauses: string[], names: [string, string], parts: Parts): Proposal | null {
  const FRACTION = /what fraction of the \w+|_ of the (?:total|whole)/i;
  const asked = clauses.find((clause) => FRACTION.test(clause));
  const [whole = ''] = FRACTION.exec(asked ?? '') ?? [];
  const side = asked ? only(named(asked, names)) : undefined;
  if (side === undefined || named(whole, names).length > 0) return null;
  const shares = { own: parts[side], other: parts[side === 0 ? 1 : 0] };
  return { task: problem('ratio-as-fraction', shares), used: [whole] };
}

function ratioAsked(text: string, picture: string, names: [string, string]): Proposal | null {
  const [, share, name = ''] = FRACTION_OF_GROUP.exec(text) ?? [];
  if (share) {
    const isFirst = named(name, names)[0] === 0 && /boy|girl|\bmen\b|rest/i.test(text);
    const number = numberOf(share);
    return isFirst && number.form === 'fraction'
      ? { task: problem('fraction-as-ratio', number), used: [share, 'rest'] }
      : null;
  }
  const all = `${text} ${picture}`;
  const [first, second] = names.map(
    (one) => new RegExp(`\\b(\\d+) (?:\\w+ )?${one}s?\\b`, 'i').exec(all)?.[1],
  );
  if (!first || !second) return null;
  return {
    task: problem('write-ratio', [numberOf(first).expr, numberOf(second).expr]),
    used: [first, second],
  };
}
