// MISTAKE's evaluations, for any cast.

import type { BeliefRecord } from '../../domain/belief-record';
import { eachAtOnce } from '../../domain/each-at-once';
import { seededRandom } from '../../domain/random';
import type { Ranker } from '../../explain/ranking';
import { labelledAnswersOf, type EediQuestion } from '../../formats/eedi-csv';
import type { Run } from '../../methods/mistake/ask';
import type { Source } from '../../methods/mistake/cast';
import type { Dropped } from '../../methods/mistake/data-set';
import { generate, isAmong, unlessTooLong, type Players } from '../../methods/mistake/generate';
import { checkIn, type Job } from '../../ports/job';
import { MEASURES, TASKS, type Measure, type Score, type Task } from './measures';

export interface Evaluation extends Players, Job {
  /** Ranks the misconceptions that the questions are labelled with. */
  names: Ranker;
  /** The sentence behind each label. */
  beliefs: readonly BeliefRecord[];
  seeds: number[];
  temperature: number;
  tasks?: readonly Task[];
  /** How many questions may be under way, for a server that answers several together. */
  atOnce?: number;
}

/** An item with no score is left out of the mean, but is still counted. */
interface Item {
  measure: Measure;
  score?: number;
  by: Source | Dropped['reason'];
}

type Scorer = (question: EediQuestion, evaluation: Evaluation, run: Run) => AsyncIterable<Item>;

const RANKED = 25;

/** To abstain, or to write nonsense, scores 0. */
async function scored<Reply extends { by: Source }>(
  measure: Measure,
  asking: Promise<Reply | Dropped['reason']>,
  score: (reply: Reply) => number | Promise<number>,
): Promise<Item> {
  const reply = await unlessTooLong(asking);
  if (typeof reply === 'string') return { measure, score: 0, by: reply };
  return { measure, score: await score(reply), by: reply.by };
}

const SCORERS: Record<Task, Scorer> = {
  async *solving({ question, topic, options, correct }, { cast }, run) {
    const asking = cast.solve({ question, topic, options }, run);
    yield scored('solving', asking, ({ answer }) => Number(answer === correct));
  },

  async *simulation(source, { cast, beliefs }, run) {
    const { question, topic, options } = source;
    const labelled = labelledAnswersOf(source);
    for (const { misconception } of labelled) {
      const belief = beliefs.find(({ id }) => id === misconception)?.belief;
      if (belief === undefined) continue;
      const asking = cast.simulate({ question, topic, options }, belief, run);
      // Two options may carry the same label.
      const fits = (chosen: string) =>
        labelled.some((one) => one.misconception === misconception && one.answer === chosen);
      yield scored('simulation', asking, ({ answer }) => Number(fits(answer)));
    }
  },

  async *inference(source, { cast, names }, run) {
    for (const { misconception, ...attempt } of labelledAnswersOf(source)) {
      yield scored('inference', cast.infer(attempt, run), async ({ belief }) => {
        // Only the sentence is ranked. The question would let retrieval do the model's work.
        const ranked = await names.rank(
          { question: '', answer: '', written: belief },
          RANKED,
          run.signal,
        );
        const place = ranked.findIndex(({ record }) => record.id === misconception);
        return place < 0 ? 0 : 1 / (place + 1);
      });
    }
  },

  async *distractors({ question, topic, correct, wrong }, players, run) {
    const { seed = 0, temperature = 0 } = run;
    const header = {
      questions: [{ question, topic, correct }],
      variant: 'no-cycle' as const,
      seed,
      temperature,
    };
    const experts = wrong.map(({ answer }) => answer);
    const scores: number[] = [];
    for await (const entry of generate({ header, entries: [] }, players)) {
      if (entry.kind === 'dropped') {
        yield { measure: entry.role === 'propose' ? 'proposed' : 'simulated', by: entry.reason };
      } else if (entry.kind === 'proposal') {
        for (const answer of entry.wrong)
          scores.push(
            Number(await isAmong({ question, correct }, answer, experts, players.judge, run)),
          );
        yield* scores.map((score): Item => ({ measure: 'proposed', score, by: entry.by }));
      } else {
        const item = { score: scores[entry.slot], by: entry.student.by };
        yield { measure: 'simulated', ...item };
        if (entry.outcome !== 'correct') yield { measure: 'not-correct', ...item };
        if (entry.outcome === 'cycle') yield { measure: 'cycle-consistent', ...item };
      }
    }
  },
};

/** Every seed is run on the same questions. */
export async function evaluate(
  questions: EediQuestion[],
  evaluation: Evaluation,
): Promise<Score[]> {
  const { seeds, temperature, signal, tasks = TASKS, atOnce = 1 } = evaluation;
  const bySeed: Item[][] = [];
  let begun = 0;
  for (const seed of seeds) {
    const byQuestion: Item[][] = [];
    await eachAtOnce(questions.entries(), atOnce, async ([index, question]) => {
      evaluation.onProgress?.({ done: begun++, total: seeds.length * questions.length });
      await checkIn(evaluation);
      // With one seed for all questions, every tie would be broken the same way.
      const run = { seed: (seed * questions.length + index) % 2 ** 31, temperature, signal };
      const items: Item[] = [];
      for (const task of tasks) {
        for await (const item of SCORERS[task](question, evaluation, run)) items.push(item);
      }
      byQuestion[index] = items;
    });
    bySeed.push(byQuestion.flat());
  }
  return MEASURES.filter(({ task }) => tasks.includes(task)).map(({ measure }) =>
    summarise(measure, bySeed),
  );
}

/** Each label in use, with another's sentence. A student that ignores its belief scores the same. */
export function shuffledBeliefs(
  questions: EediQuestion[],
  beliefs: readonly BeliefRecord[],
  seed: number,
): BeliefRecord[] {
  const labels = new Set(questions.flatMap(labelledAnswersOf).map((one) => one.misconception));
  const ring = seededRandom(seed).shuffle(beliefs.filter(({ id }) => labels.has(id)));
  return ring.map(({ id }, at) => ({ id, belief: (ring.at(at - 1) as BeliefRecord).belief }));
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

function summarise(measure: Measure, bySeed: Item[][]): Score {
  const own = bySeed.map((items) => items.filter((item) => item.measure === measure));
  const scores = own.map((items) => items.flatMap(({ score }) => score ?? []));
  const means = scores.filter(({ length }) => length > 0).map(mean);
  const variance = mean(means.map((value) => (value - mean(means)) ** 2));
  const count = (...kinds: Item['by'][]) =>
    own.flat().filter(({ by }) => kinds.includes(by)).length;
  return {
    measure,
    mean: means.length > 0 ? mean(means) : null,
    standardError: means.length > 1 ? Math.sqrt(variance / (means.length - 1)) : null,
    items: scores.flat().length,
    abstained: count('abstained'),
    guessed: count('guess'),
    dropped: count('malformed', 'too-long', 'no-key', 'failed-check'),
  };
}
