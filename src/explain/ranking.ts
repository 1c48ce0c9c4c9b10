import type { Attempt, ReadingSettings } from '../domain/attempt';
import type { BeliefRecord, LabelledAnswer } from '../domain/belief-record';
import { inferBelief } from '../methods/mistake/roles';
import { checkIn } from '../ports/job';
import type { LanguageModel } from '../ports/language-model';
import { createRanker, type Ranker, type RankerOptions } from '../retrieval/ranker';
import { catalogue } from './catalogue';
import { toQuery } from './to-query';

export { forgetEmbeddings } from '../retrieval/embeddings';
export type { Ranker };

export interface RankingOptions extends Omit<RankerOptions, 'records' | 'labelled'> {
  /** The built-in maths catalogue, unless given. */
  records?: readonly BeliefRecord[];
  labelled?: readonly LabelledAnswer[];
  settings?: ReadingSettings;
}

export interface RankOptions {
  ranker: Ranker;
  /** When given, the belief that it writes joins the query. */
  model?: LanguageModel;
  settings?: ReadingSettings;
  seed?: number;
  signal?: AbortSignal;
}

const RANKED = 25;

/** Prepares a catalogue for ranking, and learns from any labelled answers. Reuse the result. */
export async function openRanker(options: RankingOptions = {}): Promise<Ranker> {
  const records = options.records ?? catalogue().filter(({ subject }) => subject === 'maths');
  const labelled = [];
  for (const answer of options.labelled ?? []) {
    labelled.push({ ...answer, ...toQuery(answer, options.settings) });
    if (labelled.length % 100 === 0) await checkIn(options);
  }
  return createRanker({ ...options, records, labelled });
}

/** The ids of the 25 records that best explain a wrong answer, best first. */
export async function rank(attempt: Attempt, options: RankOptions) {
  const { ranker, model, settings, signal } = options;
  const query = toQuery(attempt, settings);
  const asksModel = model && query.replayed?.length === 0;
  const inference = asksModel ? await inferBelief(model, query, options) : undefined;
  const ranked = await ranker.rank({ ...query, written: inference?.belief }, RANKED, signal);
  return {
    ranked: ranked.map(({ record }) => record.id),
    ranker: ranker.kind,
    ...(model && { malformed: inference === null ? 1 : 0 }),
  };
}
