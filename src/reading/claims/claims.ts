import { giveUp, unlessStuck } from '../../maths/unworkable';
import type { Proposal } from '../proposal';
import { gapInTable } from '../topics/value-tables';
import { ALGEBRA_CLAIMS } from './algebra-claims';
import { GRAPH_CLAIMS } from './graph-claims';
import { NUMBER_CLAIMS } from './number-claims';
import type { ReadClaim, Setting } from './setting';

const READERS = [...ALGEBRA_CLAIMS, ...NUMBER_CLAIMS, ...GRAPH_CLAIMS];

/** Gives up unless one of the readers is sure what is claimed. */
export function readClaim(text: string, setting: Setting): ReadClaim {
  const claim = text.replace(/^[\s:,"“]+/, '').replace(/[\s.,"”]{1,6}$/, '');
  for (const reader of READERS) {
    const found = unlessStuck(() => reader(claim, setting));
    if (found) return found;
  }
  return giveUp();
}

/** What the claims account for between them. They share one setting, so it counts once. */
export function accountOf(claims: ReadClaim[], setting: Setting): Omit<Proposal, 'task'> {
  return {
    used: [...new Set([...setting.stated, ...claims.flatMap(({ used = [] }) => used)])],
    knows: claims.map(({ knows = '' }) => knows).join(' '),
    usesTable: gapInTable(setting.wording.table) !== null,
  };
}
