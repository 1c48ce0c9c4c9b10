// A statement that can be tested, by a student with a belief as well as rightly.
import type { Relation } from '../notation/tree';
import type { Bindings } from '../question/task';
import { unlessStuck } from '../unworkable';
import { asQuantity } from '../value/quantity';
import { Work } from '../work/work';
import { ALGEBRA_CLAIMS } from './algebra-claims';
import { GRAPH_CLAIMS } from './graph-claims';
import { NUMBER_CLAIMS } from './number-claims';
import { notUnderstood, relationsIn } from './phrases';
import { gapInTable } from './value-tables';
import type { Wording } from './wording';

export type Claim = (work: Work) => boolean;

/** What the rest of the question says. */
export interface Setting {
  wording: Wording;
  /** The question without the claims themselves. */
  text: string;
  /** The equation or inequality that the claims are about. */
  relation?: Relation;
  bindings: Bindings;
}

export type ClaimReader = (text: string, setting: Setting) => Claim | null;

export function settingOf(wording: Wording, text: string): Setting {
  const bindings = new Map(gapInTable(wording.table)?.bindings);
  const others = relationsIn(text).filter(({ sides: [name, value], signs }) => {
    const isGiven =
      signs.join('') === '=' &&
      name?.kind === 'letter' &&
      value &&
      asQuantity(value) &&
      /\b(?:when|if)\b/i.test(text);
    if (isGiven) bindings.set(name.name, value);
    return !isGiven;
  });
  if (others.length > 1) notUnderstood();
  return { wording, text, relation: others[0], bindings };
}

/** Null unless one of the readers is sure what is claimed. */
export function readClaim(text: string, setting: Setting): Claim | null {
  const claim = text.replace(/^[\s:,"“]+/, '').replace(/[\s.,"”]{1,6}$/, '');
  for (const reader of [...ALGEBRA_CLAIMS, ...NUMBER_CLAIMS, ...GRAPH_CLAIMS]) {
    const found = unlessStuck(() => reader(claim, setting));
    if (found) return found;
  }
  return null;
}

/**
 * Tests each claim. Any slip at all can spoil a true one, which would show nothing, so a run
 * with a belief counts only if it makes a false one come out true.
 */
export function testClaims(claims: Claim[], truths: boolean[], work: Work): boolean[] {
  const found = claims.map((claim) => claim(work));
  const acceptsFalsehood = found.some((holds, index) => holds && !truths[index]);
  return work.mistakes > 0 && !acceptsFalsehood ? notUnderstood() : found;
}

export function truthsOf(claims: Claim[]): boolean[] {
  return claims.map((claim) => claim(new Work()));
}
