import { groupBy } from '../../domain/group-by';
import type { ProgramRepair } from '../../domain/mining';

export interface HandedIn {
  pupil: number;
  exercise: string;
  repair?: ProgramRepair;
}

export interface RepairGroup<Program> {
  pattern: string;
  programs: Program[];
  pupils: number[];
  /** Whether it mends programs by several pupils, or several exercises by one. */
  recurs: boolean;
}

/** Programs that the same searched repair mends, apart from names and numbers. The most widespread come first. */
export function groupRepairs<Program extends HandedIn>(all: Program[]): RepairGroup<Program>[] {
  const groups = [...groupBy(all, ({ repair }) => repair?.pattern)].flatMap(
    ([pattern, programs]) => {
      if (pattern === undefined) return [];
      const pupils = [...new Set(programs.map(({ pupil }) => pupil))];
      // A second attempt at one exercise repeats the slip, and is no new evidence.
      const exercises = new Set(programs.map(({ exercise }) => exercise));
      return [{ pattern, programs, pupils, recurs: pupils.length > 1 || exercises.size > 1 }];
    },
  );
  return groups.sort(
    (a, b) =>
      b.pupils.length - a.pupils.length ||
      b.programs.length - a.programs.length ||
      (a.pattern < b.pattern ? -1 : 1),
  );
}
