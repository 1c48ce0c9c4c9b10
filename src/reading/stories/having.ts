// Stories of who has how many: getting more, giving some away, and comparing.
import { only } from '../../domain/only';
import { operation } from '../../maths/notation/build';
import type { Expr, Operator } from '../../maths/notation/tree';
import { contains } from '../../maths/notation/walk';
import { numberOf } from '../../maths/read/pattern';
import { giveUp } from '../../maths/unworkable';
import { rationalValue } from '../../maths/value/exact-value';
import type { Topic } from '../proposal';
import { isWeighty, vocabulary } from '../vocabulary';
import { kindOf } from './mentions';
import { storyTask } from './story';

const NAME = '[A-Z][a-z]+';
const THINGS =
  '(?: (?:of (?:them|the [a-z]+|his [a-z]+|her [a-z]+)|(?!more\\b|fewer\\b|than\\b|away\\b|to\\b|from\\b)([a-z]+)))?';
const HAS = new RegExp(
  `^(${NAME}) (?:has|had|have) (\\d+ [a-z]+(?:(?:,| and|, and) \\d+ [a-z]+)*)$`,
);
const COMPARES = new RegExp(
  `^(${NAME}) (?:has|had) (\\d+) (more|fewer|less|times as many)${THINGS} (?:than|as) (${NAME})$`,
);
const GAINS =
  'buys|bought|finds|found|gets|got|wins|won|is given|was given|collects|collected|picks|picked';
const LOSES =
  'eats|ate|loses|lost|sells|sold|gives(?: away)?|gave(?: away)?|uses|used|breaks|broke';
const CHANGES = new RegExp(
  `^(?:Then )?(${NAME}|he|she) (?:then )?(?:(${GAINS})|${LOSES}) (\\d+)(?: more)?${THINGS}(?: away| to (?:a|his|her) [a-z]+)?$`,
);
const HOW_MANY = new RegExp(
  `^How many(?: ([a-z]+))? (?:does|did|do) (${NAME}|he|she|I) have(?: (?:left|now))?$`,
);
const HOW_MANY_MORE = new RegExp(
  `^How many (more|fewer)(?: ([a-z]+))? (?:does|did) (${NAME}) have than (${NAME})$`,
);

/** What each person has, of each thing, as a calculation. */
class Ledger {
  private readonly held = new Map<string, Expr>();
  private readonly people = new Set<string>();
  private readonly things = new Set<string>();
  readonly numbers: Expr[] = [];

  /** A pronoun is safe only while there is one person that it could be. */
  private entry(name: string, thing: string | undefined): string {
    const person = /^(?:he|she)$/i.test(name) ? (only([...this.people]) ?? giveUp()) : name;
    const kind = thing ? kindOf(thing) : (only([...this.things]) ?? giveUp());
    this.people.add(person);
    this.things.add(kind);
    return `${person} ${kind}`;
  }

  number(digits: string | undefined): Expr {
    const { expr } = numberOf(digits);
    this.numbers.push(expr);
    return expr;
  }

  get(name: string, thing?: string): Expr | undefined {
    return this.held.get(this.entry(name, thing));
  }

  set(name: string, thing: string | undefined, amount: Expr): void {
    this.held.set(this.entry(name, thing), amount);
  }
}

export const HAVING: Topic = {
  mentions: /\bha[sd] \d[^]*how many/i,
  knows: vocabulary(''),

  // Each sentence has to fit a pattern whole, so all of the text is accounted for.
  read({ text }) {
    const sentences = text.split(/[.?]\s*/).filter(Boolean);
    const ledger = new Ledger();
    for (const sentence of sentences.slice(0, -1)) enter(sentence, ledger);
    const expr = answerTo(sentences.at(-1) ?? '', ledger);
    if (expr?.kind !== 'operation' || !rationalValue(expr)?.isPositive) return null;
    const spare = ledger.numbers.filter((number) => !contains(expr, (part) => part === number));
    return { task: storyTask(expr, text, undefined, { spare }), used: [text] };
  },
};

function enter(sentence: string, ledger: Ledger): void {
  const [, name = '', count, how, thing, other = ''] = COMPARES.exec(sentence) ?? [];
  if (how) return compare(ledger, [name, other], thing, how, ledger.number(count));

  const [, owner = '', listed] = HAS.exec(sentence) ?? [];
  if (listed) {
    for (const [, digits, things = ''] of listed.matchAll(/(\d+) ([a-z]+)/g)) {
      if (isWeighty(things) || ledger.get(owner, things)) giveUp();
      ledger.set(owner, things, ledger.number(digits));
    }
    return;
  }

  const [, who = '', gains, amount, what] = CHANGES.exec(sentence) ?? giveUp();
  const before = ledger.get(who, what) ?? giveUp();
  ledger.set(who, what, operation(before, gains ? '+' : '-', ledger.number(amount)));
}

const COMPARISONS: Record<string, [forwards: Operator, back: Operator]> = {
  more: ['+', '-'],
  fewer: ['-', '+'],
  less: ['-', '+'],
  'times as many': ['×', '÷'],
};

/** Whichever of the two is known gives the other. */
function compare(
  ledger: Ledger,
  [name, other]: [string, string],
  thing: string | undefined,
  how: string,
  by: Expr,
): void {
  const [forwards, back] = COMPARISONS[how] ?? giveUp();
  const [own, theirs] = [ledger.get(name, thing), ledger.get(other, thing)];
  if (own && !theirs) ledger.set(other, thing, operation(own, back, by));
  else if (theirs && !own) ledger.set(name, thing, operation(theirs, forwards, by));
  else giveUp();
}

function answerTo(question: string, ledger: Ledger): Expr | undefined {
  const [, way, things, name = '', other = ''] = HOW_MANY_MORE.exec(question) ?? [];
  if (way) {
    const [own, theirs] = [name, other].map((person) => ledger.get(person, things) ?? giveUp()) as [
      Expr,
      Expr,
    ];
    return way === 'more' ? operation(own, '-', theirs) : operation(theirs, '-', own);
  }
  const [, thing, who] = HOW_MANY.exec(question) ?? [];
  return who ? ledger.get(who, thing) : undefined;
}
