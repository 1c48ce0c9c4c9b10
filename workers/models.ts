// What models-worker.ts offers.
import { proxy } from 'comlink';
import { browserKeeping } from '../src/adapters/browser-keeping';
import { browserRuntimes, findGpuModel } from '../src/adapters/browser-runtimes';
import { systemClock } from '../src/adapters/clock';
import { complete } from '../src/device/complete';
import { Device } from '../src/device/device';
import { consult, readQuestion, suggest } from '../src/device/explain-on-device';
import { isCleared, savedScorecard, scoreChosen } from '../src/device/saved-scorecards';
import type { SchoolFile } from '../src/device/school-data';
import { selfTest } from '../src/device/self-test';
import { takingPort } from './job-port';

const device = new Device(browserRuntimes, browserKeeping, systemClock);

export const models = {
  suggest: takingPort(suggest.bind(null, device)),
  consult: takingPort(consult.bind(null, device)),
  readQuestion: takingPort(readQuestion.bind(null, device)),
  complete: takingPort(complete.bind(null, device)),
  selfTest: takingPort(selfTest.bind(null, device)),
  scoreModel: takingPort(scoreChosen.bind(null, device)),
  scorecard: () => savedScorecard(device),
  isCleared: () => isCleared(device),
  /** Embeds and learns now, so that no student has to wait for it. */
  prepare: takingPort(async (job) => void (await device.ranker(job))),

  chooseModel: takingPort((job, id: string | null) => device.models.choose(job, id)),
  chosenModelId: async () => (await device.models.chosen())?.spec.id,
  releaseDeleted: () => device.releaseDeleted(),
  findGpuModel,

  schoolSummary: () => device.school.summary(),
  importSchoolFile: (kind: SchoolFile, file: File) => device.school.import(kind, file),
  removeSchoolFile: (kind: SchoolFile) => device.removeSchoolFile(kind),

  /** Here, so that it shares the running models. Its code is fetched on first use. */
  lab: async () => proxy((await import('./lab')).labOn(device)),
};

export type Models = typeof models;
