import type { Stage } from '../explain/explain';
import type { Job, Staged } from '../ports/job';
import type { PreparingStage } from '../retrieval/ranker';

export type ModelStage =
  | 'starting-embedder'
  | 'starting-model'
  | PreparingStage
  | Stage
  | 'testing'
  | 'scoring'
  | 'evaluating';

/** Work that may have to start a model, or prepare the ranking, first. */
export type ModelJob = Job<Staged<ModelStage>>;
