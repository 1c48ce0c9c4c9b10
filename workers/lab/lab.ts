import { CPU_OFFERS } from '../../src/adapters/device/offered-models';
import { listClasses } from '../../src/classroom/saved-classes';
import type { ReadingSettings } from '../../src/domain/attempt';
import type { ModelSpec } from '../../src/domain/model-spec';
import { catalogue, freshQuestion } from '../../src/explain/catalogue';
import { withKey } from '../../src/explain/mistake-cast';
import { simulate } from '../../src/explain/simulate';
import type { SimulationRequest } from '../../src/explain/simulate-by-rule';
import { asJob, type Job } from '../models/job';
import { chosenModel, ggufOf, startLanguageModel, storedModel } from '../models/stored-models';
import { ifStored } from '../models/with-store';
import { runEvaluation } from './evaluating';
import {
  consistentDistractors,
  createDataSet,
  createNextRound,
  exportDataSet,
  fillDataSet,
  importDataSet,
} from './generating';
import { currentRanker } from './players';
import {
  adapterId,
  deleteDataSet,
  listDataSets,
  listTunings,
  loadDataSet,
  readAdapter,
  saveTuning,
} from './saved';

/** Without `onReply`, only the rules are asked. */
async function simulateStudent(
  job: Job,
  request: SimulationRequest,
  settings: ReadingSettings,
  onReply?: (text: string) => unknown,
  modelOnly?: boolean,
) {
  async function model() {
    const stored = onReply && (await chosenModel());
    if (!stored) return undefined;
    const started = await startLanguageModel(stored, job);
    job.report('testing');
    return started;
  }
  const ranker = await currentRanker(job);
  const options = { ranker, settings, signal: job.signal, model, onReply, modelOnly };
  const result = await simulate(request, options);
  return { ...result, correct: withKey(request, settings).correct };
}

/** A user's own file is looked into only when its cost is estimated. */
function mayBeTunable({ kind, id }: ModelSpec): boolean {
  return kind === 'cpu' && !Object.values(CPU_OFFERS).some((offer) => offer.id === id);
}

export const lab = {
  async overview() {
    const spec = (await chosenModel())?.spec;
    const executable = catalogue().filter((entry) => entry.executable);
    return {
      model: spec && { id: spec.id, name: spec.name, isTunable: mayBeTunable(spec) },
      beliefs: executable.map(({ id, topic, belief }) => ({ id, topic, belief })),
      topics: [...new Set(executable.map(({ topic }) => topic))],
      classes: (await ifStored(listClasses)) ?? [],
      dataSets: await listDataSets(),
      tunings: await listTunings(),
    };
  },

  simulate: asJob(simulateStudent),
  freshQuestion,

  createDataSet,
  createNextRound,
  fillDataSet: asJob(fillDataSet),
  loadDataSet,
  importDataSet,
  exportDataSet,
  deleteDataSet,
  consistentDistractors: asJob(consistentDistractors),

  modelFile: async (id: string) => ggufOf(await storedModel(id)),
  saveTuning,
  adapterFile: (tuningId: string, role: string) => readAdapter(adapterId(tuningId, role)),
  evaluate: asJob(runEvaluation),
};

export type Lab = typeof lab;
export type Overview = Awaited<ReturnType<Lab['overview']>>;
