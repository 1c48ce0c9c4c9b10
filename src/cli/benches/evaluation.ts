import { Option, type Command } from 'commander';
import { evaluate } from '../../bench/mistake/evaluate';
import { scoreTable, TASKS, type Task } from '../../bench/mistake/measures';
import type { BeliefRecord } from '../../domain/belief-record';
import { castFor } from '../../explain/mistake-cast';
import type { EediQuestion } from '../../formats/eedi-csv';
import { wholeNumber } from '../flags';
import { showProgress } from '../io/output';
import { formatTable } from '../io/table';
import { addCastingFlags, openModels, type CastingFlags } from '../models/casting';
import { openLocalRanker } from '../models/open';
import type { BenchFlags } from './bench';

export interface EvaluationFlags extends BenchFlags, CastingFlags {
  seeds: number;
  tasks?: Task[];
}

export function addEvaluationFlags(command: Command): void {
  command.option(
    '--seeds <n>',
    "how many seeds to run MISTAKE's evaluations with",
    wholeNumber(1, 100),
    3,
  );
  command.addOption(new Option('--tasks <names...>', 'only these evaluations').choices(TASKS));
  addCastingFlags(command);
}

export async function runEvaluation(
  questions: EediQuestion[],
  beliefs: BeliefRecord[],
  flags: EvaluationFlags,
) {
  const { temperature, tasks } = flags;
  const { engine, models } = await openModels(flags);
  const ranker = await openLocalRanker(flags);
  const names = await openLocalRanker(flags, { records: beliefs });
  const seeds = Array.from({ length: flags.seeds }, (_, place) => flags.seed + place);
  const players = castFor({ engine, models, ranker, settings: { decimal: flags.decimal } });
  const onProgress = showProgress("MISTAKE's evaluations");
  const scores = await evaluate(questions, {
    ...players,
    names,
    beliefs,
    seeds,
    temperature,
    tasks,
    onProgress,
  });
  onProgress(1, 1);

  const title =
    `MISTAKE's evaluations of ${questions.length} questions (engine: ${engine}; ranker: ${names.kind}; seeds: ${seeds.length}).\n` +
    "Mean ± standard error, beside the paper's figures on Eedi. Distractors are scored by precision.";
  return {
    figures: {
      engine,
      ranker: names.kind,
      questions: questions.length,
      seeds,
      temperature,
      scores,
    },
    text: `${title}\n\n${formatTable(scoreTable(scores))}`,
  };
}
