import { proxy } from 'comlink';
import { complete } from './complete';
import { forgetRanker, rankerFor } from './current-ranker';
import { consult, suggest } from './explain-on-device';
import { asJob } from './job';
import { importSchoolFile, removeSchoolFile, schoolSummary, type SchoolFile } from './school-data';
import { selfTest } from './self-test';
import {
  chooseModel,
  chosenModel,
  didNotStart,
  stopEmbedder,
  stopLanguageModel,
  storedEmbedder,
} from './stored-models';

export const models = {
  suggest: asJob(suggest),
  consult: asJob(consult),
  complete: asJob(complete),
  selfTest: asJob(selfTest),
  chooseModel: asJob(chooseModel),
  chosenModelId: async () => (await chosenModel())?.spec.id,

  /** Embeds and learns now, so that no student has to wait for it. */
  prepare: asJob(async (job) => void (await rankerFor(await storedEmbedder(), job))),

  async findGpuModel(id: string) {
    const webLlm = await import('../../src/adapters/webllm/webllm-model').catch(didNotStart);
    return webLlm.findGpuModel(id);
  },

  /** Frees the memory of any model whose files have gone. */
  async releaseDeleted() {
    if (!(await chosenModel())) await stopLanguageModel();
    if (await storedEmbedder()) return;
    await forgetRanker();
    await stopEmbedder();
  },

  /** Here, so that it shares the running models. Its code is fetched on first use. */
  lab: async () => proxy((await import('../lab/lab')).lab),

  schoolSummary,
  importSchoolFile,
  async removeSchoolFile(kind: SchoolFile) {
    // First, so that nothing is still being computed from the file when it goes.
    await forgetRanker();
    await removeSchoolFile(kind);
  },
};

export type Models = typeof models;
