import type { MiningMode } from '../../domain/mining';
import type { ModelTools } from '../../explain/mine';
import { readBeliefs, type Problem } from '../../formats/mcminer-files';
import type { Job, Staged } from '../../ports/job';
import { beliefsWithRules, buildBags, withRecords } from './bags';
import { EXAMPLE_PROBLEMS } from './example-problems';
import { repeatable } from './rule-checks';
import { catalogueMiner, openMiner, scoreBags, summarise } from './score';

export interface BenchmarkPlan {
  /** Unset for the built-in ones. */
  problems?: Problem[];
  /** An id or a sentence on each line. Blank for all that have a rule. */
  beliefs: string;
  bags: number;
  seed: number;
  mode: MiningMode;
  /** Hides the catalogue from the miner. */
  open: boolean;
}

export type BenchmarkProgress = Staged<'simulating' | 'mining'>;
export type Benchmark = Awaited<ReturnType<typeof runPlan>>;

/** McMiner's benchmark from end to end: simulates students, and then mines their programs. */
export async function runPlan(
  plan: BenchmarkPlan,
  given: ModelTools & Required<Pick<ModelTools, 'runner'>>,
  { signal, onProgress }: Job<BenchmarkProgress> = {},
) {
  const { seed, mode } = plan;
  const tools = { ...given, runner: repeatable(given.runner), seed, signal };
  const { model } = tools;
  const beliefs = plan.beliefs.trim() ? withRecords(readBeliefs(plan.beliefs)) : beliefsWithRules();

  const bags = await buildBags(plan.problems ?? EXAMPLE_PROBLEMS, beliefs, {
    ...tools,
    bags: plan.bags,
    onProgress: (progress) => onProgress?.({ ...progress, stage: 'simulating' }),
  });
  const miner = plan.open && model ? openMiner(mode, model, tools) : catalogueMiner(mode, tools);
  const scored = await scoreBags(bags, miner, {
    ...tools,
    judgeModel: model,
    onProgress: (progress) => onProgress?.({ ...progress, stage: 'mining' }),
  });

  const leftOut = model ? 0 : beliefs.filter(({ id }) => id === undefined).length;
  return { plan, scored, summary: summarise(scored), isJudged: model !== undefined, leftOut };
}
