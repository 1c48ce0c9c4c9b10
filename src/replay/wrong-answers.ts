import { agree } from '../maths/compare/mark';
import { meaningOf, type Meaning } from '../maths/compare/meaning';
import type { Line } from '../maths/notation/tree';
import { unlessStuck } from '../maths/unworkable';
import type { CatalogueRecord } from '../misconceptions/maths/misconception';
import { isHarmless, weightOf } from './find-beliefs';
import { singleRuns } from './runs';
import type { Solved } from './solved';

export interface WrongAnswer {
  line: Line;
  meaning: Meaning;
  /** The beliefs that lead to it, likeliest first. */
  records: [CatalogueRecord, ...CatalogueRecord[]];
}

/** Every wrong value that one belief leads to, likeliest first. */
export function wrongAnswers(solved: Solved): WrongAnswer[] {
  const runs = singleRuns(solved, (record) => !record.formOnly)
    .filter((run) => !isHarmless(run, solved))
    .map(({ answer, records }) => ({ line: answer, record: records[0] as CatalogueRecord }))
    .toSorted((a, b) => weightOf(b.record) - weightOf(a.record));

  const answers: WrongAnswer[] = [];
  for (const { line, record } of runs) {
    const meaning = meaningOf(line);
    const same = answers.find((other) =>
      unlessStuck(() => agree(meaning, other.meaning, solved.task)),
    );
    if (!same) answers.push({ line, meaning, records: [record] });
    else if (!same.records.includes(record)) same.records.push(record);
  }
  return answers;
}
