import { groupBy } from '../../domain/group-by';
import { hasRightValue, isMarked, type Analysis, type PupilAnalysis } from '../analyse-sitting';
import { isHeld } from '../weigh-evidence';

/** `check-in` is for pupils who struggled in ways that no belief explains. */
const OTHER_GROUPS = ['check-in', 'move-on', 'not-marked'] as const;
export type ReteachingGroup = { pupils: number[] } & (
  { kind: 'belief'; id: string } | { kind: (typeof OTHER_GROUPS)[number] }
);

const READY_FROM = 0.8;

/** Each pupil goes in one group: that of the belief which they show most clearly, and then most share. */
export function reteachingGroups({ pupils, beliefs }: Analysis): ReteachingGroup[] {
  const ranks = new Map(beliefs.map(({ id }, rank) => [id, rank]));
  const [checkIn, moveOn, notMarked] = [beliefs.length, beliefs.length + 1, beliefs.length + 2];

  function placeOf({ holdings, answers }: PupilAnalysis): number {
    const patterns = holdings.filter(({ strength }) => strength === 'pattern');
    const clearest = patterns.length > 0 ? patterns : holdings.filter(isHeld);
    if (clearest.length > 0) return Math.min(...clearest.map(({ id }) => ranks.get(id) ?? checkIn));
    const marked = answers.filter(isMarked);
    if (marked.length === 0) return notMarked;
    return marked.filter(hasRightValue).length >= READY_FROM * marked.length ? moveOn : checkIn;
  }

  return [...groupBy(pupils.values(), placeOf)]
    .sort(([a], [b]) => a - b)
    .map(([place, members]): ReteachingGroup => {
      const pupils = members.map(({ id }) => id);
      const belief = beliefs[place];
      if (belief) return { kind: 'belief', id: belief.id, pupils };
      return { kind: OTHER_GROUPS[place - checkIn] ?? 'check-in', pupils };
    });
}
