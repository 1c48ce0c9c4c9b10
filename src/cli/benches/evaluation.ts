import { Option, type Command } from 'commander';
import { evaluate, shuffledBeliefs } from '../../bench/mistake/evaluate';
import { scoreTable, TASKS, type Task } from '../../bench/mistake/measures';
import type { BeliefRecord } from '../../domain/belief-record';
import { castFor } from '../../explain/mistake-cast';
import type { EediQuestion } from '../../formats/eedi-csv';
import { wholeNumber } from '../flags';
import { readDataSetFile } from '../io/data-set-file';
import { showProgress } from '../io/output';
import { formatTable } from '../io/table';
import { addCastingFlags, namesOf, openModels, type CastingFlags } from '../models/casting';
import { LINES_AT_ONCE, openLocalRanker } from '../models/open';
import type { BenchFlags } from './bench';

export interface EvaluationFlags extends BenchFlags, CastingFlags {
  seeds: number;
  tasks?: Task[];
  unseenBy?: string;
  shuffleBeliefs?: true;
}

export function addEvaluationFlags(command: Command): void {
  command.option(
    '--seeds <n>',
    "how many seeds to run MISTAKE's evaluations with",
    wholeNumber(1, 100),
    3,
  );
  command.addOption(new Option('--tasks <names...>', 'only these evaluations').choices(TASKS));
  command.option('--unseen-by <data-set>', 'score none of the questions in this data set');
  command.option(
    '--shuffle-beliefs',
    "a control: give the simulated student another label's belief",
  );
  addCastingFlags(command);
}

export async function seenQuestions({ unseenBy }: EvaluationFlags): Promise<string[]> {
  if (unseenBy === undefined) return [];
  return (await readDataSetFile(unseenBy)).header.questions.map(({ question }) => question);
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
    beliefs: flags.shuffleBeliefs ? shuffledBeliefs(questions, beliefs, flags.seed) : beliefs,
    seeds,
    temperature,
    tasks,
    atOnce: models ? LINES_AT_ONCE : 1,
    onProgress,
  });
  onProgress({ done: 1, total: 1 });

  const isTuned = models?.student ?? models?.inference;
  const playedBy = isTuned ? `tuned models, with proposals by ${engine}` : engine;
  const title =
    `MISTAKE's evaluations of ${questions.length} questions (engine: ${playedBy}; ranker: ${names.kind}; seeds: ${seeds.length}).\n` +
    "Mean ± standard error, beside the paper's figures on Eedi. Distractors are scored by precision.";
  return {
    figures: {
      engine,
      models: namesOf(models),
      ranker: names.kind,
      questions: questions.length,
      seeds,
      temperature,
      scores,
    },
    text: `${title}\n\n${formatTable(scoreTable(scores))}`,
  };
}
