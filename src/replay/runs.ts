import type { Step } from '../domain/finding';
import type { Chance, Stage } from '../maths/moves/move';
import { isExpr, type Line } from '../maths/notation/tree';
import { effortMeter } from '../maths/number/effort';
import { unlessStuck } from '../maths/unworkable';
import { asQuantity } from '../maths/value/quantity';
import { sameValue } from '../maths/value/same-value';
import type { Solved } from '../maths/work/solved';
import { Work, type Habit } from '../maths/work/work';
import type { CatalogueRecord, Rule } from '../misconceptions/maths/misconception';
import { RuleBook } from '../misconceptions/maths/rule-book';

// These keep a very long calculation from taking quadratic time. School questions stay within them.
const MOST_CHANCES_TRIED = 24;
const MOST_CHANCES_FOR_PAIRS = 10;
const SEARCH_EFFORT = 1_200_000;

/** The question, done by a student with one belief or two. */
export interface Run {
  records: CatalogueRecord[];
  habit: Habit;
  answer: Line;
  chances: Chance[];
  /** Where the last belief first acted. */
  at: number;
}

interface Slip {
  record: CatalogueRecord;
  stage: Stage;
  /** Which of the rule's several results this is. */
  variant: number;
}

type Filter = (record: CatalogueRecord) => boolean;

const NO_STAGES: readonly Stage[] = [];

function stagesOf(record: CatalogueRecord, rule: Rule, chance: Chance): readonly Stage[] {
  const outcome = unlessStuck(() => rule.apply(chance.input));
  if (!outcome) return NO_STAGES;
  return (Array.isArray(outcome) ? outcome : [outcome]).map((result) =>
    'kind' in result ? { maths: result, note: record.step } : { note: record.step, ...result },
  );
}

/** What each belief makes of one move, where the working can go on from there. */
export function slipsAt(chance: Chance, rules: RuleBook, isWanted: Filter): Slip[] {
  return allSlipsAt(chance, rules, isWanted).filter(({ stage }) => !stage.ends);
}

function allSlipsAt(chance: Chance, rules: RuleBook, isWanted: Filter): Slip[] {
  const slips: Slip[] = [];
  for (const { record, rule } of rules.rulesOn(chance.move)) {
    if (!isWanted(record)) continue;
    const stages = stagesOf(record, rule, chance);
    for (let variant = 0; variant < stages.length; variant++)
      slips.push({ record, stage: stages[variant] as Stage, variant });
  }
  return slips;
}

function atEveryChance(record: CatalogueRecord, variant: number): Habit {
  return (chance) => {
    for (const rule of record.rules) {
      const stage = rule.move === chance.move && stagesOf(record, rule, chance)[variant];
      if (stage && !stage.ends && !changesNothing(stage, chance)) return stage;
    }
    return null;
  };
}

/** A step that comes out right is not shown to the student as a mistake. */
function changesNothing({ maths }: Stage, chance: Chance): boolean {
  const same = unlessStuck(() => {
    const right = chance.correct().at(-1)?.maths;
    if (right?.kind === 'phrase' && maths.kind === 'phrase') return right.meaning === maths.meaning;
    return right && isExpr(right) && isExpr(maths) && sameValue(maths, right);
  });
  return same === true;
}

function run(solved: Solved, records: CatalogueRecord[], habit: Habit, at: number): Run | null {
  const work = new Work(false, habit);
  const answer = unlessStuck(() => solved.solver.workOut(solved.task, work));
  return answer && { records, habit, answer, chances: work.chances, at };
}

function isDispute({ task: { goal } }: Solved): boolean {
  return goal.kind === 'problem' && goal.method === 'who-is-right';
}

/** Each way for one belief to act: at every chance that it gets, and then at just one. */
export function singleRuns(solved: Solved, rules: RuleBook, isWanted: Filter = () => true): Run[] {
  const everyTime: Run[] = [];
  const once: Run[] = [];
  const started = new Set<string>();

  const hasEffortLeft = effortMeter(SEARCH_EFFORT);
  solved.chances.slice(0, MOST_CHANCES_TRIED).forEach((chance, at) => {
    if (!hasEffortLeft()) return;
    for (const { record, stage, variant } of allSlipsAt(chance, rules, isWanted)) {
      if (!hasEffortLeft()) return;
      // What a word or a sign means cannot differ from one person's claim to the other's.
      const isHeldThroughout = isDispute(solved) && stage.maths.kind === 'phrase';
      const single = isHeldThroughout
        ? null
        : run(solved, [record], (_, index) => (index === at ? stage : null), at);
      if (single) once.push(single);

      // In a dispute, a belief may show only when it acts on both claims.
      const met = single?.chances ?? (isDispute(solved) ? solved.chances : []);
      // Acting at the last chance, it cannot act again.
      if (met.length <= at + 1 && !isHeldThroughout) continue;
      const key = `${record.id} ${variant}`;
      if (started.has(key)) continue;
      started.add(key);
      const always = atEveryChance(record, variant);
      const actsAgain =
        !record.formOnly && met.some((later, index) => index > at && always(later, index));
      const repeated = (actsAgain || isHeldThroughout) && run(solved, [record], always, at);
      if (repeated) everyTime.push(repeated);
    }
  });
  return [...everyTime, ...once];
}

export const canPair: Filter = (record) => record.frequency !== 'rare' && !record.formOnly;

/** Each way for a second belief to act once, after the first. */
export function* pairRuns(solved: Solved, rules: RuleBook, singles: Run[]): Generator<Run> {
  // A dispute has only three wrong answers, and two beliefs can reach any of them.
  if (solved.chances.length > MOST_CHANCES_FOR_PAIRS || isDispute(solved)) return;
  const hasEffortLeft = effortMeter(SEARCH_EFFORT);
  for (const first of singles) {
    if (!first.records.every(canPair)) continue;
    const isOther: Filter = (record) => canPair(record) && !first.records.includes(record);

    for (const [at, chance] of first.chances.slice(0, MOST_CHANCES_FOR_PAIRS).entries()) {
      if (at <= first.at || first.habit(chance, at)) continue;
      for (const { record, stage } of slipsAt(chance, rules, isOther)) {
        if (!hasEffortLeft()) return;
        const habit: Habit = (next, index) => (index === at ? stage : first.habit(next, index));
        const pair = run(solved, [...first.records, record], habit, at);
        if (pair) yield pair;
      }
    }
  }
}

/** What the run's last belief put in place of its move. */
export function stageOf({ habit, chances, at }: Run): Stage | null {
  const chance = chances[at];
  return chance ? habit(chance, at) : null;
}

/** The run again, with what its belief left worked out a move at a time, where a second can act. */
export function opened(solved: Solved, first: Run): Run | null {
  const stage = stageOf(first);
  if (!stage || stage.ends || !isExpr(stage.maths) || asQuantity(stage.maths)) return null;
  const open: Stage = { ...stage, isOpen: true };
  return run(solved, first.records, (_, index) => (index === first.at ? open : null), first.at);
}

/** Runs it again, this time writing the working down. */
export function stepsOf({ task, solver }: Solved, { habit }: Run): Step[] {
  const work = new Work(true, habit);
  solver.workOut(task, work);
  return work.steps;
}
