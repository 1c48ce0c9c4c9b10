import type { Finding, Step } from '../domain/finding';
import type { Answer, Expected } from '../maths/answers/kind';
import { answerOf, isExactly, mark } from '../maths/answers/mark';
import { raise } from '../maths/moves/powers';
import { isExpr } from '../maths/notation/tree';
import { print } from '../maths/print/print';
import { unlessStuck } from '../maths/unworkable';
import type { Solved } from '../maths/work/solved';
import type { CatalogueRecord } from '../misconceptions/maths/misconception';
import { RuleBook } from '../misconceptions/maths/rule-book';
import type { Judgement } from './judge';
import { ARITHMETIC_MOVES, relevanceOf, weightOf } from './likelihood';
import { AFTER_SLIP, withOneSlip } from './one-slip';
import { canPair, opened, pairRuns, singleRuns, stepsOf, type Run } from './runs';
import { byWriting, loneOperation } from './written-form';

const MOST_PAIRS_REPORTED = 3;

/** Writing 4/12 is better evidence for a belief that gives 4/12 than for one that gives 1/3. */
const SAME_WRITING_WEIGHT = 3;

const SAME_VALUE = 'That is the same as your answer.';

/**
 * Every belief that gives exactly this answer, best first. Pairs are tried only if no one belief
 * does, and a belief with a slip only if no pair does.
 */
export function findBeliefs(
  { verdict, given, against }: Judgement,
  rules: RuleBook,
  limit?: 'singly',
): Finding[] {
  const isFormOnly = verdict === 'wrong-form';
  if (!given || !against || (verdict !== 'incorrect' && !isFormOnly)) return [];
  const { solved, expected } = against;
  const written = writingOf(given);
  const isWrittenAlike = (run: Run) => writingOf(answerOf(run.answer, expected)) === written;
  const isGiven = (run: Run) => isExactly(given, answerOf(run.answer, expected), expected);
  const fits = (run: Run) => {
    if (isFormOnly) return isWrittenAlike(run);
    // With a bottom of 0, there is no value to compare.
    return isGiven(run) || (run.answer.kind === 'fraction' && print(run.answer) === written);
  };
  const pair = isFormOnly ? null : loneOperation(solved);
  const matching = (runs: Run[]) =>
    pair ? byWriting(runs.filter(fits), given.line, pair) : runs.filter(fits);

  const singles = singleRuns(solved, rules, (record) => (record.formOnly ?? false) === isFormOnly);
  let matches = matching(singles);
  const needsPair = matches.length === 0 && !isFormOnly && !limit;
  let hasSlip = false;
  if (needsPair) {
    // A first belief that did no harm would only dress a single belief up as a pair.
    const harmful = singles.filter(
      (run) => run.records.every(canPair) && !isHarmless(run, expected),
    );
    // A lone operation has no later move, but what its belief leaves still has to be worked out.
    const isLone = pair !== null || isLonePower(solved);
    const firsts = isLone ? harmful.flatMap((run) => opened(solved, run) ?? []) : harmful;
    matches = matching([...pairRuns(solved, rules, firsts)]);
    hasSlip = pair !== null && matches.length === 0;
    if (hasSlip) matches = withOneSlip(harmful, given.line, solved);
  }

  const score = (run: Run) => {
    const start = (isWrittenAlike(run) ? SAME_WRITING_WEIGHT : 1) * relevanceOf(run, solved);
    return run.records.reduce((product, record) => product * weightOf(record), start);
  };
  const best = firstForEachBelief(matches.toSorted((a, b) => score(b) - score(a)));
  return best
    .slice(0, needsPair ? MOST_PAIRS_REPORTED : undefined)
    .map((run) => findingOf(run, solved, given, hasSlip ? AFTER_SLIP : SAME_VALUE));
}

function isLonePower({ chances }: Solved): boolean {
  const moves = chances.filter(({ move }) => move === raise.id || ARITHMETIC_MOVES.has(move));
  return moves.length === 1 && moves[0]?.move === raise.id;
}

/** Whether the belief leads to the right value all the same, or to one that passes for it. */
export function isHarmless(run: Run, expected: Expected): boolean {
  const given = answerOf(run.answer, expected);
  if (!given) return false;
  if (isExactly(given, expected.value, expected)) return true;
  const allowsRounding = expected.asked.source !== 'calculation';
  return allowsRounding && unlessStuck(() => mark(given, expected).verdict) === 'correct';
}

function writingOf(answer: Answer | undefined): string | undefined {
  return answer && (answer.items ?? [answer]).map(({ line }) => print(line)).join();
}

function firstForEachBelief(runs: Run[]): Run[] {
  return runs.filter((run, index) => {
    return runs.findIndex((other) => other.records[0] === run.records[0]) === index;
  });
}

/** The path ends in the student's own writing: `1/2`, where the belief left `6/12`. */
function endingAt(given: Answer, run: Run, steps: Step[], note: string): Step[] {
  const isOneValue = given.items?.length === 1 && isExpr(run.answer);
  const maths = writingOf(given);
  if (!isOneValue || !maths || maths === steps.at(-1)?.maths) return steps;
  return [...steps, { maths, note }];
}

function findingOf(run: Run, solved: Solved, given: Answer, lastNote: string): Finding {
  const [{ id, belief, feedback }, second] = run.records as [CatalogueRecord, CatalogueRecord?];
  return {
    id,
    belief,
    evidence: 'replayed',
    steps: endingAt(given, run, stepsOf(solved, run), lastNote),
    feedback: second ? `${feedback} ${second.feedback}` : feedback,
    ...(second && { combinedWith: { id: second.id, belief: second.belief } }),
  };
}
