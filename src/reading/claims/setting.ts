import type { Relation } from '../../maths/notation/tree';
import type { Claim } from '../../maths/task/claim';
import type { Bindings } from '../../maths/task/goal';
import { giveUp } from '../../maths/unworkable';
import { asQuantity } from '../../maths/value/quantity';
import { relationsIn } from '../phrases';
import type { Proposal } from '../proposal';
import { gapInTable } from '../topics/value-tables';
import type { Wording } from '../wording';

/** What the rest of a question says, around its claims. */
export interface Setting {
  wording: Wording;
  /** The question without the claims themselves. */
  text: string;
  /** The equation or inequality that the claims are about. */
  relation?: Relation;
  bindings: Bindings;
  /** The maths that those came from. */
  stated: Relation[];
}

/** A claim, with what it takes from the setting. Its own words it must account for whole. */
export type ReadClaim = { claim: Claim } & Partial<Pick<Proposal, 'used' | 'knows'>>;

export type ClaimReader = (text: string, setting: Setting) => ReadClaim | null;

export function settingOf(wording: Wording, text: string): Setting {
  const bindings = new Map(gapInTable(wording.table)?.bindings);
  const stated = relationsIn(text);
  const others = stated.filter(({ sides: [name, value], signs }) => {
    const isGiven =
      signs.join('') === '=' &&
      name?.kind === 'letter' &&
      value &&
      asQuantity(value) &&
      /\b(?:when|if)\b/i.test(text);
    if (isGiven) bindings.set(name.name, value);
    return !isGiven;
  });
  if (others.length > 1) giveUp();
  return { wording, text, relation: others[0], bindings, stated };
}
