import { Option, type Command } from 'commander';
import type { Bag } from '../../bench/mcminer/bags';
import {
  catalogueMiner,
  openMiner,
  scoreBags,
  type ScoredBag,
  type Summary,
} from '../../bench/mcminer/score';
import { InputError } from '../../domain/input-error';
import type { MiningMode } from '../../domain/mining';
import type { ModelTools } from '../../explain/mine';
import { showProgress } from '../io/output';
import { openLanguageModel } from '../models/open';
import { modeOption } from '../python/options';
import { share, type BenchFlags } from './bench';

export interface MinerFlags extends BenchFlags {
  mode: MiningMode;
  open?: true;
  judge?: string;
}

export function addMinerFlags(command: Command): Command {
  return command
    .addOption(modeOption())
    .addOption(
      new Option('--open', "the paper's setting: the model alone, with the catalogue hidden"),
    )
    .option('--judge <name>', 'another model on the same server, to judge matches');
}

export function checkMinerFlags({ open, judge, endpoint }: MinerFlags): void {
  if (endpoint !== undefined || (!open && judge === undefined)) return;
  throw new InputError(
    `${open ? '--open' : '--judge'} needs a language model: give --endpoint and --model.`,
  );
}

export async function mineBags(
  bags: Bag[],
  flags: MinerFlags,
  tools: ModelTools,
): Promise<ScoredBag[]> {
  const { mode, open, judge, seed } = flags;
  const miner =
    open && tools.model ? openMiner(mode, tools.model, { seed }) : catalogueMiner(mode, tools);
  const judgeModel =
    judge === undefined ? tools.model : await openLanguageModel({ ...flags, model: judge });
  return scoreBags(bags, miner, { judgeModel, seed, onProgress: showProgress('Mining bags') });
}

export function describeSetting({ mode, open }: MinerFlags, { model }: ModelTools): string {
  const name = mode === 'multi' ? 'McMiner-M' : 'McMiner-S';
  if (open) return `${name}, open-set, with ${model?.id}`;
  return `${name}, closed-set, with rules ${model ? `and ${model.id}` : 'alone'}`;
}

export function summaryRows(summary: Summary, isJudged: boolean): string[][] {
  const { bags, labelMatch, semanticMatch, withNovelty, clean, precision, recall, f1 } = summary;
  return [
    ['Label match', share(labelMatch, bags)],
    ['Semantic match', isJudged ? share(semanticMatch, bags) : 'needs a model as judge'],
    [
      isJudged ? 'With novelty credit' : 'With novelty credit, for proved findings only',
      share(withNovelty, bags),
    ],
    [
      'Precision / recall / F1',
      [precision, recall, f1].map((one) => (100 * one).toFixed(1)).join(' / '),
    ],
    ['Clean bags with no top', share(clean.leftAlone, clean.bags)],
  ];
}
