import type { CodeFinding, MiningMode, StudentProgram } from '../../domain/mining';
import { mine, type ModelTools } from '../../explain/mine';
import { judge, meanTheSame } from '../../methods/mcminer/judge';
import { mineByModel, programsIn } from '../../methods/mcminer/mine-by-model';
import type { Job } from '../../ports/job';
import type { LanguageModel } from '../../ports/language-model';
import type { Bag } from './bags';

/** What a miner says of a bag. One that was not shown the catalogue has no `id`. */
export type Verdict = Pick<CodeFinding, 'belief' | 'places'> & { id?: string; isProved?: boolean };
export type Miner = (programs: StudentProgram[]) => Promise<Verdict | null>;

/** Closed-set: the catalogue's rules, and the model too if there is one. */
export function catalogueMiner(mode: MiningMode, tools: ModelTools): Miner {
  return async (programs) => {
    const { findings, top } = await mine(programs, { ...tools, mode, skipsSearch: true });
    const finding = findings.find(({ id }) => id === top);
    return finding
      ? {
          id: finding.id,
          belief: finding.belief,
          places: finding.places,
          isProved: finding.evidence === 'replayed',
        }
      : null;
  };
}

/** The paper's setting: a model, with no catalogue and no tests. */
export function openMiner(
  mode: MiningMode,
  model: LanguageModel,
  run: Pick<ModelTools, 'seed' | 'signal'>,
): Miner {
  return async (programs) => (await mineByModel(model, programs, mode, run)).accepted[0] ?? null;
}

/** `same` is a semantic match, and `novel` a belief that is not the label but is really shown. */
export type Outcome = 'label' | 'same' | 'novel' | 'wrong' | 'missed' | 'clean';

export interface ScoredBag extends Bag {
  verdict: Verdict | null;
  outcome: Outcome;
}

export interface ScoreOptions extends Pick<ModelTools, 'seed'>, Job {
  /** Without one, only a label matches, and only a finding proved by tests counts as novel. */
  judgeModel?: LanguageModel;
}

async function outcomeOf(
  { label, programs }: Bag,
  verdict: Verdict | null,
  options: ScoreOptions,
): Promise<Outcome> {
  const { judgeModel } = options;
  if (!verdict) return label ? 'missed' : 'clean';
  if (
    label &&
    (verdict.belief === label.belief || (label.id !== undefined && verdict.id === label.id))
  )
    return 'label';
  if (label && judgeModel && (await meanTheSame(judgeModel, label.belief, verdict.belief, options)))
    return 'same';
  if (verdict.isProved) return 'novel';
  for (const index of judgeModel ? programsIn(verdict) : []) {
    const code = programs[index]?.code ?? '';
    if (judgeModel && (await judge(judgeModel, verdict.belief, code, options)).shows)
      return 'novel';
  }
  return 'wrong';
}

export async function scoreBags(
  bags: Bag[],
  miner: Miner,
  options: ScoreOptions,
): Promise<ScoredBag[]> {
  const scored: ScoredBag[] = [];
  for (const bag of bags) {
    options.onProgress?.({ done: scored.length, total: bags.length });
    const verdict = await miner(
      bag.programs.map(({ code, problem, tests }) => ({ code, problem, tests })),
    );
    scored.push({ ...bag, verdict, outcome: await outcomeOf(bag, verdict, options) });
  }
  options.onProgress?.({ done: bags.length, total: bags.length });
  return scored;
}

export interface Summary {
  bags: number;
  /** Each counts the clean bags that were left alone, and all that the one before it counts. */
  labelMatch: number;
  semanticMatch: number;
  withNovelty: number;
  clean: { bags: number; leftAlone: number };
  /** With novelty credit. As in the paper, a novel finding in a labelled bag is also a miss. */
  precision: number;
  recall: number;
  f1: number;
}

export function summarise(scored: ScoredBag[]): Summary {
  const count = (...outcomes: Outcome[]) =>
    scored.filter(({ outcome }) => outcomes.includes(outcome)).length;
  const hits = count('label', 'same', 'novel');
  const misses = scored.filter(
    ({ label, outcome }) => label && outcome !== 'label' && outcome !== 'same',
  ).length;
  const precision = hits / (hits + count('wrong') || 1);
  const recall = hits / (hits + misses || 1);
  return {
    bags: scored.length,
    labelMatch: count('label', 'clean'),
    semanticMatch: count('label', 'clean', 'same'),
    withNovelty: hits + count('clean'),
    clean: { bags: scored.filter(({ label }) => !label).length, leftAlone: count('clean') },
    precision,
    recall,
    f1: (2 * precision * recall) / (precision + recall || 1),
  };
}
