import { openRanker, rank, type RankingOptions } from '../explain/ranking';
import { labelledAnswersOf } from '../formats/eedi-csv';
import type { OnProgress } from '../ports/job';
import type { LanguageModel } from '../ports/language-model';
import { groupOf, type SplitBy, type Trial } from './eedi-split';
import { groupedMean } from './statistics';

export interface RankingRun extends RankingOptions {
  by: SplitBy;
  learn: boolean;
  model?: LanguageModel;
  seed: number;
  onScored?: OnProgress;
}

interface Outcome {
  /** From 1 to 25, or 0 when the label was not ranked. */
  place: number;
  /** Whether the label occurs among the questions to learn from, learned or not. */
  seen: boolean;
}

/** MAP@25 and recall@25 of the same operation that `whywrong rank` runs. */
export async function measureRanking(trials: Trial[], run: RankingRun) {
  const groups = new Map<string, Outcome[]>();
  const questions = trials.flatMap(({ score }) => score).length;
  let done = 0;

  for (const trial of trials) {
    const labelled = trial.learn.flatMap(labelledAnswersOf);
    const seenLabels = new Set(labelled.map(({ misconception }) => misconception));
    const ranker = await openRanker({ ...run, labelled: run.learn ? labelled : [] });
    for (const question of trial.score) {
      const outcomes = labelledAnswersOf(question).map(async ({ misconception, ...attempt }) => {
        const { ranked } = await rank(attempt, { ...run, ranker });
        return { place: ranked.indexOf(misconception) + 1, seen: seenLabels.has(misconception) };
      });
      const group = groupOf(question, run.by);
      groups.set(group, [...(groups.get(group) ?? []), ...(await Promise.all(outcomes))]);
      run.onScored?.({ done: ++done, total: questions });
    }
  }

  function summarise(counts: (outcome: Outcome) => boolean) {
    const places = [...groups.values()].map((all) => all.filter(counts).map(({ place }) => place));
    const meanOf = (score: (place: number) => number) =>
      groupedMean(
        places.map((group) => group.map(score)),
        run.seed,
      );
    return {
      items: places.flat().length,
      map25: meanOf((place) => (place > 0 ? 1 / place : 0)),
      recall25: meanOf(Math.sign),
    };
  }
  return {
    all: summarise(() => true),
    seen: summarise(({ seen }) => seen),
    unseen: summarise(({ seen }) => !seen),
  };
}
