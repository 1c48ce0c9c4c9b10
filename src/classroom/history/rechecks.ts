import type { BeliefHistory, Test } from './tests-of-beliefs';

/** Days to wait after a belief has shown, and after the first time that it has not. These are judgements. */
const WAIT = { afterShowing: 7, afterClearing: 21 };
const DAY_MS = 86_400_000;

export interface Recheck {
  id: string;
  pupils: number[];
  /** The first day on which any of them is due, as `2026-03-02`. */
  due: string;
  isDue: boolean;
}

function dueAfter(tests: Test[], dates: string[]): string | undefined {
  const [before, last] = [tests.at(-2), tests.at(-1)];
  // Clear twice running is taken as secure.
  if (!last || !(last.showed || before?.showed)) return undefined;
  const days = last.showed ? WAIT.afterShowing : WAIT.afterClearing;
  // eslint-disable-next-line no-restricted-globals -- This counts days on, and reads no clock.
  const due = new Date(Date.parse(dates[last.place] ?? '') + days * DAY_MS);
  return due.toJSON()?.slice(0, 10);
}

/** The beliefs to test again: those that are due, by how many pupils, and then the rest by date. */
export function rechecks(histories: BeliefHistory[], dates: string[], today: string): Recheck[] {
  const all = histories.flatMap(({ about: { id }, tests }) => {
    const waiting = [...tests].flatMap(([pupil, own]) => {
      const due = dueAfter(own, dates);
      return due ? { pupil, due } : [];
    });
    const [due] = waiting.map((one) => one.due).sort();
    if (!due) return [];
    const pupils = waiting
      .filter((one) => one.due <= today || one.due === due)
      .map((one) => one.pupil);
    return { id, pupils, due, isDue: due <= today };
  });
  const bySize = all.sort((a, b) => b.pupils.length - a.pupils.length);
  const later = bySize.filter(({ isDue }) => !isDue).sort((a, b) => a.due.localeCompare(b.due));
  return [...bySize.filter(({ isDue }) => isDue), ...later];
}
