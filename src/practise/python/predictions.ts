import type { Prediction } from '../../domain/mining';
import type { PythonEntry } from '../../explain/python-catalogue';
import { BASICS } from './basics';
import { LISTS_AND_LOOPS } from './lists-and-loops';
import { LOGIC_AND_OBJECTS } from './logic-and-objects';
import { everyValues, type Templates } from './template';

const TEMPLATES: Templates = { ...BASICS, ...LISTS_AND_LOOPS, ...LOGIC_AND_OBJECTS };

/** Every program that tests this belief: the record's own, and then its template's. */
export function predictionsFor({ id, prediction }: PythonEntry): Prediction[] {
  const template = TEMPLATES[id];
  const written = template ? everyValues().map(template) : [];
  const all = [
    prediction,
    ...written.map(([code, prints, believed]) => ({ code, prints, believed })),
  ];
  return [...new Map(all.map((one) => [one.code, one])).values()];
}
