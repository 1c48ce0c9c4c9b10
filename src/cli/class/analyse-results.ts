import { analyseSitting } from '../../classroom/analyse-sitting';
import { emptyClassroom, type Sitting } from '../../classroom/classroom';
import { applyEdit } from '../../classroom/edits';
import { markSitting, type MarkingOptions } from '../../classroom/marking/mark-sitting';
import type { Results } from '../../formats/results/results';
import type { AnalysedClass } from './print-class';

/** A class that has done this one quiz, and is kept nowhere. */
export async function analyseResults(
  results: Results,
  options: MarkingOptions,
): Promise<AnalysedClass> {
  const classroom = applyEdit(emptyClassroom('', ''), {
    kind: 'import',
    id: '',
    title: '',
    date: '',
    results,
  });
  const marked = await markSitting(classroom.sittings[0] as Sitting, options);
  return { results, classroom, analysis: analyseSitting(classroom, results.subject, marked) };
}
