import { randomUUID } from 'node:crypto';
import { systemClock } from '../../adapters/clock';
import { openMemoryStore } from '../../adapters/memory-store';
import { median } from '../../bench/statistics';
import { DEPARTMENT, measureDepartment } from '../../classroom/simulated/measure-department';
import type { Keeping } from '../../ports/keeping';
import { formatTable } from '../io/table';
import type { RunBench } from './bench';

async function emptyDevice(): Promise<Keeping> {
  const store = await openMemoryStore();
  return { withStore: (use) => use(store), freshId: randomUUID };
}

export const run: RunBench = async () => {
  const timed = await measureDepartment(await emptyDevice(), await emptyDevice(), systemClock);
  const views = timed.map(({ view, rounds }) => ({
    view,
    oneClass: median(rounds.map(({ one }) => one)),
    department: median(rounds.map(({ all }) => all)),
  }));
  const { classes, pupils, quizzes } = DEPARTMENT;
  const table = formatTable([
    ['View', 'One class', `${classes} classes`, 'Ratio'],
    ...views.map(({ view, oneClass, department }) => [
      view,
      `${oneClass.toFixed(1)} ms`,
      `${department.toFixed(1)} ms`,
      (department / oneClass).toFixed(2),
    ]),
  ]);
  const text = `Simulated classes, each of ${pupils} pupils and ${quizzes} quizzes, in a memory store.`;
  return { figures: { ...DEPARTMENT, views }, text: `${text}\n${table}` };
};
