import { groupBy } from '../../domain/group-by';
import { hasRightValue, type Analysis, type PupilAnalysis } from '../analyse-sitting';
import { isHeld } from '../weigh-evidence';

/** `check-in` is for pupils who struggled in ways that no belief explains. */
export type ReteachingGroup = { pupils: number[] } & (
  { kind: 'belief'; id: string } | { kind: 'check-in' | 'move-on' }
);

const READY_FROM = 0.8;

/** Each pupil goes in one group: that of the belief which they show most clearly, and then most share. */
export function reteachingGroups({ pupils, beliefs }: Analysis): ReteachingGroup[] {
  const ranks = new Map(beliefs.map(({ id }, rank) => [id, rank]));
  const [checkIn, moveOn] = [beliefs.length, beliefs.length + 1];

  function placeOf({ holdings, answers }: PupilAnalysis): number {
    const patterns = holdings.filter(({ strength }) => strength === 'pattern');
    const clearest = patterns.length > 0 ? patterns : holdings.filter(isHeld);
    if (clearest.length > 0) return Math.min(...clearest.map(({ id }) => ranks.get(id) ?? checkIn));
    const marked = answers.filter(({ verdict }) => verdict !== 'unmarked');
    return marked.filter(hasRightValue).length >= READY_FROM * marked.length ? moveOn : checkIn;
  }

  return [...groupBy(pupils.values(), placeOf)]
    .sort(([a], [b]) => a - b)
    .map(([place, members]): ReteachingGroup => {
      const pupils = members.map(({ id }) => id);
      const belief = beliefs[place];
      if (belief) return { kind: 'belief', id: belief.id, pupils };
      return { kind: place === checkIn ? 'check-in' : 'move-on', pupils };
    });
}
