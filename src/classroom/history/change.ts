import type { BeliefHistory, Test } from './tests-of-beliefs';

/** What became of one belief in a sitting, against the last time that each pupil was tested on it. */
export interface BeliefChange {
  id: string;
  /** The place of the last earlier sitting that tested it. */
  since?: number;
  still: number[];
  /** They showed it last time. Now it could have shown, and did not. */
  shifted: number[];
  /** They showed it last time. Now they were away, or no answer of theirs could tell. */
  notTested: number[];
  /** It had gone, and shows again. */
  back: number[];
  /** It shows for the first time. */
  fresh: number[];
}

type Part = Exclude<keyof BeliefChange, 'id' | 'since'>;

function partFor(earlier: Test[], now: Test | undefined): Part | undefined {
  if (earlier.at(-1)?.showed) {
    if (!now) return 'notTested';
    return now.showed ? 'still' : 'shifted';
  }
  if (!now?.showed) return undefined;
  return earlier.some(({ showed }) => showed) ? 'back' : 'fresh';
}

/** Beliefs that this sitting says nothing about are left out. */
export function changeAt(place: number, histories: BeliefHistory[]): BeliefChange[] {
  return histories.flatMap(({ about: { id }, tests }) => {
    const change: BeliefChange = { id, still: [], shifted: [], notTested: [], back: [], fresh: [] };
    for (const [pupil, own] of tests) {
      const earlier = own.filter((test) => test.place < place);
      const part = partFor(
        earlier,
        own.find((test) => test.place === place),
      );
      if (part) change[part].push(pupil);
      const last = earlier.at(-1)?.place;
      if (last !== undefined) change.since = Math.max(last, change.since ?? 0);
    }
    const { still, shifted, back, fresh } = change;
    return [still, shifted, back, fresh].some(({ length }) => length > 0) ? change : [];
  });
}
