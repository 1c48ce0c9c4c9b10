import type { Finding, Step } from '../domain/finding';
import { agree, isNearEnough, type Mark } from '../maths/compare/mark';
import { meaningOf, type Meaning } from '../maths/compare/meaning';
import { isExpr } from '../maths/notation/tree';
import { print } from '../maths/print/print';
import { unlessStuck } from '../maths/unworkable';
import type { Solved } from '../maths/work/solved';
import type { CatalogueRecord } from '../misconceptions/maths/misconception';
import { RuleBook } from '../misconceptions/maths/rule-book';
import { relevanceOf, weightOf } from './likelihood';
import { pairRuns, singleRuns, stepsOf, type Run } from './runs';

const MOST_PAIRS_REPORTED = 3;

/** Writing 4/12 is better evidence for a belief that gives 4/12 than for one that gives 1/3. */
const SAME_WRITING_WEIGHT = 3;

/** Every belief that gives exactly this answer, best first. Pairs are tried only if no one belief does. */
export function findBeliefs(
  solved: Solved,
  { verdict, meaning }: Mark,
  rules: RuleBook,
): Finding[] {
  if (verdict === 'correct' || meaning.kind === 'other') return [];
  const isFormOnly = verdict === 'wrong-form';
  const written = writingOf(meaning);
  const isWrittenAlike = (run: Run) => writingOf(meaningOf(run.answer)) === written;
  const fits = (run: Run) => {
    if (isFormOnly) return isWrittenAlike(run);
    return unlessStuck(() => agree(meaning, meaningOf(run.answer), solved.task)) === true;
  };

  const singles = singleRuns(solved, rules, (record) => (record.formOnly ?? false) === isFormOnly);
  let matches = singles.filter(fits);
  const needsPair = matches.length === 0 && !isFormOnly;
  if (needsPair) {
    // A first belief that did no harm would only dress a single belief up as a pair.
    const harmful = singles.filter((run) => !isHarmless(run, solved));
    matches = [...pairRuns(solved, rules, harmful)].filter(fits);
  }

  const score = (run: Run) => {
    const start = (isWrittenAlike(run) ? SAME_WRITING_WEIGHT : 1) * relevanceOf(run, solved);
    return run.records.reduce((product, record) => product * weightOf(record), start);
  };
  const best = firstForEachBelief(matches.toSorted((a, b) => score(b) - score(a)));
  return best
    .slice(0, needsPair ? MOST_PAIRS_REPORTED : undefined)
    .map((run) => findingOf(run, solved, meaning));
}

export function isHarmless(run: Run, { meaning, task }: Solved): boolean {
  const given = meaningOf(run.answer);
  const passes = () => agree(given, meaning, task) || isNearEnough(given, meaning, task);
  return unlessStuck(passes) !== false;
}

function writingOf(meaning: Meaning): string {
  if (meaning.kind === 'values') return meaning.values.map(print).join();
  return meaning.kind === 'ratio' ? meaning.parts.map(print).join() : meaning.kind;
}

function firstForEachBelief(runs: Run[]): Run[] {
  return runs.filter((run, index) => {
    return runs.findIndex((other) => other.records[0] === run.records[0]) === index;
  });
}

/** The path ends in the student's own writing: `1/2`, where the belief left `6/12`. */
function endingAt(given: Meaning, run: Run, steps: Step[]): Step[] {
  const isOneValue = given.kind === 'values' && given.values.length === 1 && isExpr(run.answer);
  const maths = writingOf(given);
  if (!isOneValue || maths === steps.at(-1)?.maths) return steps;
  return [...steps, { maths, note: 'That is the same as your answer.' }];
}

function findingOf(run: Run, { task }: Solved, given: Meaning): Finding {
  const [{ id, belief, feedback }, second] = run.records as [CatalogueRecord, CatalogueRecord?];
  return {
    id,
    belief,
    evidence: 'replayed',
    steps: endingAt(given, run, stepsOf(task, run)),
    feedback: second ? `${feedback} ${second.feedback}` : feedback,
    ...(second && { combinedWith: { id: second.id, belief: second.belief } }),
  };
}
