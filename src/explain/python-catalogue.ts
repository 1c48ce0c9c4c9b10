import type { CatalogueEntry } from '../domain/catalogue-entry';
import type { Prediction } from '../domain/mining';
import { PYTHON_CATALOGUE, type PythonRecord } from '../misconceptions/python/catalogue';
import { bothWays } from '../misconceptions/python/misconception';

export interface PythonEntry extends CatalogueEntry {
  subject: 'python';
  teacherNote: string;
  /** Whether it usually changes what a program does. */
  harmful: boolean;
  /** Whether a rule can write it into a correct program. */
  injects: boolean;
  prediction: Prediction;
  /** One program, with the belief and without. */
  example: { wrong: string; right: string; tests?: string };
}

function entryFor(record: PythonRecord): PythonEntry {
  const { id, topic, belief, feedback, teacherNote, harmful, sameAs, tests, limits } = record;
  const [code, prints, believed] = record.prediction;
  const example = bothWays(record.example);
  return {
    id,
    subject: 'python',
    topic,
    belief,
    feedback,
    teacherNote,
    executable: true,
    sameAs: sameAs === undefined ? {} : { mcminer: sameAs },
    examples: [{ question: code, answer: believed }],
    nearMisses: [example.right],
    ...(limits && { limits }),
    harmful,
    injects: record.inject !== undefined,
    prediction: { code, prints, believed },
    example: { ...example, ...(tests && { tests }) },
  };
}

/** Every Python misconception. In their sentences, code stands between backticks. */
export function pythonCatalogue(): PythonEntry[] {
  return PYTHON_CATALOGUE.map(entryFor);
}
