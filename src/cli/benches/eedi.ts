import { Option, type Command } from 'commander';
import { measureCycleCheck } from '../../bench/cycle';
import { crossValidation, splitEedi, type SplitBy, type Trial } from '../../bench/eedi-split';
import { measureRanking } from '../../bench/ranking';
import type { Estimate } from '../../bench/statistics';
import { InputError } from '../../domain/input-error';
import type { EediQuestion } from '../../formats/eedi-csv';
import type { LanguageModel } from '../../ports/language-model';
import { remembering } from '../../retrieval/embeddings';
import { showProgress } from '../io/output';
import { formatTable } from '../io/table';
import { openEmbedder, openEmbeddingStore, openLanguageModel, reportRanking } from '../models/open';
import { share, type BenchFlags, type RunBench } from './bench';
import { readChosenQuestions, readEediNames, readEediQuestions, sample } from './eedi-data';
import {
  addEvaluationFlags,
  runEvaluation,
  seenQuestions,
  type EvaluationFlags,
} from './evaluation';
import { compareWithBare } from './overhead';

type Row = Awaited<ReturnType<typeof measureRanking>> & {
  by: SplitBy;
  ranker: string;
  learn: boolean;
};

export function define(command: Command): void {
  const part = new Option('--part <name>', "only the ranking, or only MISTAKE's evaluations");
  command.addOption(part.choices(['ranking', 'mistake']));
  addEvaluationFlags(command);
}

export const run: RunBench = async (given) => {
  const flags = given as EvaluationFlags & { part?: string };
  const ranking = flags.part === 'mistake' ? undefined : await runRanking(flags);
  const mistake = flags.part === 'ranking' ? undefined : await runMistake(flags);
  return {
    figures: { split: flags.split, ...ranking?.figures, mistake: mistake?.figures },
    text: [ranking?.text, mistake?.text].filter(Boolean).join('\n\n'),
  };
};

async function runMistake(flags: EvaluationFlags) {
  const seen = new Set(await seenQuestions(flags));
  const unseen = (await readChosenQuestions(flags)).filter(({ question }) => !seen.has(question));
  if (unseen.length === 0) throw new InputError(`${flags.unseenBy} holds all of these questions.`);
  return runEvaluation(unseen, await readEediNames(flags), flags);
}

const runRanking: RunBench = async (flags) => {
  const questions = await readEediQuestions(flags);
  const records = await readEediNames(flags);
  const bareModel = await openLanguageModel(flags);
  const bareEmbedder = await openEmbedder(flags);
  const model = bareModel && askingOnce(bareModel);
  const embedder = bareEmbedder && remembering(bareEmbedder);
  const store = embedder && (await openEmbeddingStore());

  const rankers = [
    { ranker: 'lexical' },
    ...(embedder ? [{ ranker: 'embedding', embedder }] : []),
    ...(model
      ? [{ ranker: `${embedder ? 'embedding' : 'lexical'} + ${model.id}`, embedder, model }]
      : []),
  ];
  const shared = { records, store, seed: flags.seed, ...reportRanking() };
  const rows: Row[] = [];
  for (const by of ['question', 'construct'] as const) {
    const trials = await trialsOf(questions, by, flags);
    for (const { ranker, ...parts } of rankers) {
      for (const learn of [false, true]) {
        const onScored = showProgress(`By ${by}, ${ranker}${learn ? ', learned' : ''}`);
        const scores = await measureRanking(trials, { ...shared, ...parts, by, learn, onScored });
        rows.push({ by, ranker, learn, ...scores });
      }
    }
  }

  const cycle = model && (await cycleCheck(model, flags));
  const overhead = await compareWithBare(bareEmbedder, bareModel, flags);
  const title = `Eedi, ${flags.split} split, against ${records.length} names, with 95% intervals`;
  return {
    figures: { rows, cycle: cycle?.figures, overhead: overhead.figures },
    text: [title, describe(rows), cycle?.text, overhead.text].filter(Boolean).join('\n\n'),
  };
};

async function trialsOf(all: EediQuestion[], by: SplitBy, flags: BenchFlags): Promise<Trial[]> {
  const splits = await splitEedi(all, by);
  const score = sample(splits[flags.split], flags);
  if (flags.split === 'validation') return [{ learn: splits.train, score }];
  return crossValidation(splits.train, by).map((fold) => ({
    learn: fold.learn,
    score: fold.score.filter((question) => score.includes(question)),
  }));
}

/** Every row asks the model the same things, and generation is by far the slowest part. */
function askingOnce(model: LanguageModel): LanguageModel {
  const replies = new Map<string, string>();
  return {
    id: model.id,
    async *generate(request, signal) {
      const key = JSON.stringify(request);
      let reply = replies.get(key);
      if (reply === undefined) {
        reply = '';
        for await (const piece of model.generate(request, signal)) reply += piece;
        replies.set(key, reply);
      }
      yield reply;
    },
  };
}

async function cycleCheck(model: LanguageModel, flags: BenchFlags) {
  const questions = await readChosenQuestions(flags);
  const figures = await measureCycleCheck(
    questions,
    model,
    flags.seed,
    showProgress('Cycle check'),
  );
  const row = (name: string, tally: typeof figures.real) => [
    name,
    ...[tally['same-answer'], tally['states-answer'], tally.malformed].map((count) =>
      share(count, figures.answers),
    ),
  ];
  const text = formatTable([
    [`Cycle check, ${model.id}`, 'Passed', 'Stated the answer', 'Malformed'],
    row('Labelled wrong answers', figures.real),
    row('Random answers', figures.random),
  ]);
  return { figures, text };
}

function describe(rows: Row[]): string {
  const lines = rows.flatMap(({ by, ranker, learn, ...scores }) =>
    Object.entries(scores).map(([labels, { items, map25, recall25 }]) => [
      ...[by, ranker, learn ? 'yes' : 'no', labels, items],
      ...[map25, recall25].map(withInterval),
    ]),
  );
  const headings = ['Split by', 'Ranker', 'Learned', 'Labels', 'Items', 'MAP@25', 'Recall@25'];
  return formatTable([headings, ...lines]);
}

function withInterval(estimate: Estimate | null): string {
  if (!estimate) return '-';
  return `${estimate.value.toFixed(3)} (${estimate.low.toFixed(3)} to ${estimate.high.toFixed(3)})`;
}
