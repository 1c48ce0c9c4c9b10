// The part of the models worker that only the Lab and Quiz use.
import { CPU_OFFERS } from '../src/adapters/device/offered-models';
import type { Device } from '../src/device/device';
import { freshQuestion } from '../src/explain/catalogue';
import { exportDataSet, importDataSet } from '../src/lab/data-set-files';
import { runEvaluation } from '../src/lab/evaluating';
import { createDataSet, createNextRound, fillDataSet, type RunEvent } from '../src/lab/generating';
import { loadAdapter } from '../src/lab/load-adapter';
import { consistentDistractors } from '../src/lab/model-distractors';
import { overview } from '../src/lab/overview';
import { ggufOf } from '../src/lab/players';
import { adapterId, deleteDataSet, loadDataSet, readAdapter, saveTuning } from '../src/lab/saved';
import { simulateStudent } from '../src/lab/simulate-student';
import { takingPort } from './job-port';

const UNTUNABLE = Object.values(CPU_OFFERS).map(({ id }) => id);

export function labOn(device: Device) {
  const { keeping } = device;
  return {
    overview: () => overview(device, UNTUNABLE),
    simulate: takingPort(simulateStudent.bind(null, device)),
    freshQuestion,

    createDataSet: createDataSet.bind(null, device),
    createNextRound: createNextRound.bind(null, device),
    fillDataSet: takingPort(async (job, id: string, onEvent: (event: RunEvent) => unknown) => {
      const fill = () => fillDataSet(device, job, id, onEvent);
      // A paused run may still be writing its last entry, which the next must see.
      if (!navigator.locks) await fill();
      else await navigator.locks.request(`lab-run/${id}`, { signal: job.signal }, fill);
    }),
    loadDataSet: loadDataSet.bind(null, keeping),
    importDataSet: importDataSet.bind(null, keeping),
    exportDataSet: exportDataSet.bind(null, keeping),
    deleteDataSet: deleteDataSet.bind(null, keeping),
    consistentDistractors: takingPort(consistentDistractors.bind(null, device)),

    modelFile: async (id: string) => ggufOf(await device.models.stored(id)),
    saveTuning: saveTuning.bind(null, keeping),
    loadAdapter: loadAdapter.bind(null, device),
    adapterFile: (tuningId: string, role: string) =>
      readAdapter(keeping, adapterId(tuningId, role)),
    evaluate: takingPort(runEvaluation.bind(null, device)),
  };
}

export type Lab = ReturnType<typeof labOn>;
