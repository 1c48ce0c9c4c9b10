import type { Random } from '../domain/random';
import { expectedOf } from '../maths/answers/for-task';
import { answerOf, mark } from '../maths/answers/mark';
import { unlessStuck } from '../maths/unworkable';
import { solveWith, type Solved, type Solver } from '../maths/work/solver';
import type { CatalogueRecord } from '../misconceptions/maths/misconception';
import { RuleBook } from '../misconceptions/maths/rule-book';
import { isHarmless } from './find-beliefs';
import { singleRuns, type Run } from './runs';

const MOST_DRAWS = 200;

/** Each way that a student with this belief gets the question wrong, the most consistent first. */
export function wrongRuns(record: CatalogueRecord, solved: Solved): Run[] {
  return harmfulRuns(solved, new RuleBook([record]));
}

/** As `wrongRuns`, for every belief that is wanted. */
export function harmfulRuns(
  solved: Solved,
  rules: RuleBook,
  isWanted?: (record: CatalogueRecord) => boolean,
): Run[] {
  const expected = expectedOf(solved);
  return singleRuns(solved, rules, isWanted).filter((run) => {
    if (!run.records[0]?.formOnly) return !isHarmless(run, expected);
    const given = answerOf(run.answer, expected);
    return given && mark(given, expected).verdict === 'wrong-form';
  });
}

/** A question on which the belief gives a wrong answer. */
export function drawWith(
  solver: Solver,
  record: CatalogueRecord,
  random: Random,
): { question: string; solved: Solved } {
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const { question, task } = record.ask(random);
    const solved = unlessStuck(() => solveWith(solver, task));
    if (solved && wrongRuns(record, solved).length > 0) return { question, solved };
  }
  throw new Error(`The questions for ${record.id} do not show its belief.`);
}
