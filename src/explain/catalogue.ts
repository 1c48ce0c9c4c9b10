import type { ReadingSettings } from '../domain/attempt';
import type { CatalogueEntry } from '../domain/catalogue-entry';
import type { Step } from '../domain/finding';
import { seededRandom } from '../domain/random';
import { withDecimalMark } from '../maths/print/decimal-mark';
import { printAnswer } from '../maths/print/print-answer';
import type { Solved } from '../maths/work/solver';
import { MATHS_CATALOGUE, recordById } from '../misconceptions/maths/catalogue';
import type { CatalogueRecord } from '../misconceptions/maths/misconception';
import { beliefsWithoutRules } from '../misconceptions/maths/without-rules/catalogue';
import { understand } from '../reading/understand';
import { stepsOf, type Run } from '../replay/runs';
import { drawQuestion } from '../replay/draw-question';
import { wrongRuns } from '../replay/simulate';
import { stepsInUsersNotation } from './users-notation';

/** One question, done by a student with a belief and then done rightly. */
export interface Demonstration {
  answer: string;
  steps: Step[];
  expected: string;
  working: Step[];
}

/** Every maths misconception that Whywrong knows, topic by topic. */
export function catalogue(): CatalogueEntry[] {
  const withoutRules = beliefsWithoutRules().map((record): CatalogueEntry => ({
    ...record,
    subject: 'maths',
    executable: false,
    sameAs: { ...record.sameAs },
    examples: [],
    nearMisses: [],
  }));
  const entries = [...MATHS_CATALOGUE.map(entryOf), ...withoutRules];
  const topics = [...new Set(entries.map(({ topic }) => topic))];
  return entries.sort((a, b) => topics.indexOf(a.topic) - topics.indexOf(b.topic));
}

function entryOf(record: CatalogueRecord): CatalogueEntry {
  const {
    id,
    topic,
    belief,
    symptom,
    feedback,
    teacherNote,
    sameAs,
    examples,
    nearMisses,
    limits,
  } = record;
  return {
    id,
    subject: 'maths',
    topic,
    belief,
    symptom,
    feedback,
    teacherNote,
    executable: true,
    sameAs: { ...sameAs },
    examples: examples.map(([question, answer]) => ({ question, answer })),
    nearMisses: [...nearMisses],
    ...(limits && { limits }),
    ...(record.frequency && { frequency: record.frequency }),
  };
}

/** A question on which this belief gives a wrong answer. */
export function freshQuestion(id: string, seed: number, settings: ReadingSettings = {}): string {
  return withDecimalMark(drawQuestion(recordById(id), seededRandom(seed)).question, settings);
}

/** Null when the belief does no harm on this question, or the question cannot be worked out. */
export function demonstrate(
  id: string,
  question: string,
  settings: ReadingSettings = {},
): Demonstration | null {
  const record = recordById(id);
  const [solved] = understand({ question }, settings).readings;
  const [run] = solved ? wrongRuns(record, solved) : [];
  return solved && run ? demonstrationOf(run, solved, settings) : null;
}

export function demonstrationOf(
  run: Run,
  solved: Solved,
  settings: ReadingSettings,
): Demonstration {
  const { task } = solved;
  return {
    answer: withDecimalMark(printAnswer({ line: run.answer, unit: task.unit }), settings),
    steps: stepsInUsersNotation(stepsOf(solved, run), settings),
    expected: withDecimalMark(printAnswer({ line: solved.answer, unit: task.unit }), settings),
    working: stepsInUsersNotation(solved.steps, settings),
  };
}
