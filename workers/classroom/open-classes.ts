import { freshId } from '../../src/adapters/fresh-id';
import { withIndexedDbStore as withStore } from '../../src/adapters/indexeddb-store';
import { emptyClassroom, type Classroom } from '../../src/classroom/classroom';
import type { ClassEdit } from '../../src/classroom/edits';
import { OpenClass } from '../../src/classroom/open-class';
import type { Results } from '../../src/formats/results/results';

export const keeping = { withStore, freshId };

/** The class in use, and any others whose changes could not be saved. */
export const openClasses = new Map<string, OpenClass>();

function hold(open: OpenClass): OpenClass {
  for (const [id, { unsaved }] of openClasses) if (!unsaved) openClasses.delete(id);
  openClasses.set(open.current.id, open);
  return open;
}

export async function openClass(id: string): Promise<OpenClass> {
  return openClasses.get(id) ?? hold(await OpenClass.load(keeping, id));
}

export function newClass(name: string, extra: Partial<Classroom> = {}): OpenClass {
  return hold(new OpenClass(keeping, { ...emptyClassroom(freshId(), name), ...extra }));
}

export function importEdit(title: string, results: Results): ClassEdit {
  // Sweden writes a date as 2026-03-02, and this one is in the teacher's own time zone.
  return {
    kind: 'import',
    id: freshId(),
    title,
    date: new Date().toLocaleDateString('sv'),
    results,
  };
}
