import type { Question, ReadingSettings } from '../domain/attempt';
import { soleTask } from '../maths/answers/understood';
import { MATHS_RULES } from '../misconceptions/maths/catalogue';
import { understand } from '../reading/understand';
import { weightOf } from '../replay/likelihood';
import { harmfulRuns } from '../replay/simulate';

/** For a student who is stuck: what is true, against the likeliest way to go wrong on this question. */
export function tipFor(question: Question, settings: ReadingSettings = {}): string | null {
  const solved = soleTask(understand(question, settings));
  const records = solved ? harmfulRuns(solved, MATHS_RULES).flatMap((run) => run.records) : [];
  return records.sort((a, b) => weightOf(b) - weightOf(a))[0]?.feedback ?? null;
}
