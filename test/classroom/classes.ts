import { analyseSitting } from '../../src/classroom/analyse-sitting';
import { emptyClassroom, type Classroom } from '../../src/classroom/classroom';
import { applyEdit, type ClassEdit } from '../../src/classroom/edits';
import { markSitting, type MarkingOptions } from '../../src/classroom/marking/mark-sitting';
import { readResults } from '../../src/formats/results/read-results';
import { textFile } from '../fixtures/exports';

export const MARKING: MarkingOptions = {
  settings: {},
  mine: () => Promise.reject(new Error('These tests have no programs.')),
  each: (items, work) => Promise.all(items.map(work)),
};

export async function importOf(csv: string, id = 'first'): Promise<ClassEdit> {
  return {
    kind: 'import',
    id,
    title: id,
    date: '2026-03-02',
    results: await readResults([textFile(csv)]),
  };
}

export async function classOf(...tables: string[]): Promise<Classroom> {
  const edits = await Promise.all(tables.map((csv, index) => importOf(csv, `quiz ${index}`)));
  return edits.reduce(applyEdit, emptyClassroom('c', '8B'));
}

export async function analyse(classroom: Classroom, sitting = 0) {
  return analyseSitting(
    classroom,
    'maths',
    await markSitting(classroom.sittings[sitting], MARKING),
  );
}
