import type { ReadingSettings } from '../domain/attempt';
import type { Random } from '../domain/random';
import { distractorsOf, type Distractor } from '../explain/distractors';
import type { QuizQuestion } from '../formats/quiz/quiz';
import { expectedOf } from '../maths/answers/for-task';
import type { Line } from '../maths/notation/tree';
import { withDecimalMark } from '../maths/print/decimal-mark';
import { printAnswer } from '../maths/print/print-answer';
import { taskToRecord } from '../maths/task/record/write-record';
import type { Solved } from '../maths/work/solved';
import { MATHS_RULES } from '../misconceptions/maths/catalogue';
import type { CatalogueRecord } from '../misconceptions/maths/misconception';
import { isHarmless } from '../replay/find-beliefs';
import { singleRuns } from '../replay/runs';
import { drawQuestion } from '../replay/draw-question';
import { wrongRuns } from '../replay/simulate';
import { chooseDistractors, MOST_DISTRACTORS, optionsFrom } from './build-question';
import { checkQuestion } from './check-question';

const DRAWS = 24;

/**
 * The beliefs that act on this question and still reach the right answer. Some always will, as
 * always rounding up does whenever cutting digits off does not.
 */
export function luckyBeliefs(solved: Solved): string[] {
  const runs = singleRuns(solved, MATHS_RULES, (record) => !record.formOnly);
  const expected = expectedOf(solved);
  const mostConsistent = runs.filter(
    (run) => runs.find(({ records }) => records[0] === run.records[0]) === run,
  );
  return mostConsistent
    .filter((run) => isHarmless(run, expected))
    .map(({ records }) => records[0]?.id ?? '');
}

interface Context {
  /** The other beliefs that the quiz tests. */
  others: readonly string[];
  taken: readonly string[];
  random: Random;
  settings: ReadingSettings;
}

interface Candidate {
  right: string;
  wrong: Distractor[];
  /** Compared in order, and lower is better. */
  faults: number[];
}

/**
 * Tries many sets of numbers, and keeps the one that tests the belief most cleanly.
 * Null when every question that it can draw is among `taken`.
 */
export function drawQuizQuestion(record: CatalogueRecord, context: Context): QuizQuestion | null {
  const { others, taken, random, settings } = context;
  if (record.formOnly) return drawTypedQuestion(record, context);
  let best: (Candidate & { built: QuizQuestion }) | undefined;
  for (let draw = 0; draw < DRAWS && best?.faults.every((count) => count === 0) !== true; draw++) {
    const drawn = drawQuestion(record, random);
    const question = withDecimalMark(drawn.question, settings);
    const candidate = taken.includes(question)
      ? null
      : weigh(record, drawn.solved, others, settings);
    if (!candidate || (best && !isBetter(candidate, best))) continue;
    const options = optionsFrom(candidate.right, candidate.wrong, random);
    const task = taskToRecord(drawn.solved.task);
    const built = { stem: question, target: record.id, task, options };
    // The options are read back as a pupil's answers would be, which may show two to be equal.
    if (checkQuestion(built, settings).length === 0) best = { ...candidate, built };
  }
  return best?.built ?? null;
}

/** For a belief whose answer has the right value, and so cannot sit beside the right option. */
function drawTypedQuestion(
  record: CatalogueRecord,
  { taken, random, settings }: Context,
): QuizQuestion | null {
  const { id, belief, feedback } = record;
  for (let draw = 0; draw < DRAWS; draw++) {
    const { question, solved } = drawQuestion(record, random);
    const stem = withDecimalMark(question, settings);
    const [run] = wrongRuns(record, solved);
    if (!run || taken.includes(stem)) continue;

    const options = [
      { text: written(solved.answer, solved, settings), isCorrect: true },
      {
        text: written(run.answer, solved, settings),
        isCorrect: false,
        belief: { id, belief },
        feedback,
      },
    ];
    return { stem, target: id, task: taskToRecord(solved.task), typed: true, options };
  }
  return null;
}

function weigh(
  record: CatalogueRecord,
  solved: Solved,
  others: readonly string[],
  settings: ReadingSettings,
): Candidate | null {
  const all = distractorsOf(solved, settings);
  const own =
    all.find(({ id }) => id === record.id) ??
    all.find(({ rivals }) => rivals.includes(record.id)) ??
    givingUp(record, solved, settings);
  const lucky = luckyBeliefs(solved);
  if (!own || lucky.includes(record.id)) return null;

  const { id, belief, feedback } = record;
  const rest = chooseDistractors(
    all.filter((one) => one !== own && !lucky.includes(one.id)),
    others,
  ).slice(0, MOST_DISTRACTORS - 1);
  const wrong = [{ ...own, id, belief, feedback }, ...rest];
  const shared = wrong.filter(({ rivals }) => rivals.length > 0);
  return {
    right: written(solved.answer, solved, settings),
    wrong,
    faults: [
      own.rivals.length,
      lucky.length,
      shared.length + 2 * (MOST_DISTRACTORS - wrong.length),
    ],
  };
}

/** "It cannot be done" fills no other question's options, but it is what some beliefs lead to. */
function givingUp(
  record: CatalogueRecord,
  solved: Solved,
  settings: ReadingSettings,
): Distractor | undefined {
  const [run] = wrongRuns(record, solved);
  if (!run) return undefined;
  const { id, belief, feedback } = record;
  const answer = written(run.answer, solved, settings);
  return { answer, id, belief, feedback, rivals: [], isLikely: false };
}

function written(line: Line, { task }: Solved, settings: ReadingSettings): string {
  const unit = line.kind === 'phrase' ? undefined : task.unit;
  return withDecimalMark(printAnswer({ line, unit }), settings);
}

function isBetter(a: Candidate, b: Candidate): boolean {
  const differences = a.faults.map((count, index) => count - (b.faults[index] ?? 0));
  return (differences.find((difference) => difference !== 0) ?? 0) < 0;
}
