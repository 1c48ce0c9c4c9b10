// The only context that may reach another origin. It is told nothing but which model to fetch,
// and must never import the store. It is cancelled by being terminated.
import { expose } from 'comlink';
import { folderSource, type ChosenFile } from '../src/adapters/model-files/folder-source';
import { hubSource, serverSource } from '../src/adapters/model-files/http-source';
import { installModel, type InstallProgress } from '../src/adapters/model-files/install-model';
import type { Plan } from '../src/adapters/model-files/model-file';
import { ModelShelf } from '../src/adapters/model-files/model-shelf';
import type { ModelSource } from '../src/adapters/model-files/model-source';
import { planModel } from '../src/adapters/model-files/plan-model';
import { waitingWhenBusy } from '../src/adapters/model-files/rate-limit';
import { ModelError } from '../src/domain/model-error';
import type { ModelSpec } from '../src/domain/model-spec';
import type { OnProgress } from '../src/ports/job';

export type Origin = { kind: 'hub' } | { kind: 'server' } | { kind: 'folder'; files: ChosenFile[] };

function sourceOf(spec: ModelSpec, origin: Origin): ModelSource {
  if (origin.kind === 'hub') return hubSource(spec);
  if (origin.kind === 'folder') return folderSource(spec, origin.files);
  return serverSource(spec, new URL('../models/', location.href).href);
}

type OnWait = (seconds: number) => void;

const downloads = {
  plan: (spec: ModelSpec, origin: Origin, onWait: OnWait) =>
    waitingWhenBusy(() => planModel(spec, sourceOf(spec, origin)), onWait),

  install(plan: Plan, origin: Origin, onProgress: OnProgress<InstallProgress>, onWait: OnWait) {
    const options = {
      shelf: new ModelShelf(caches),
      source: sourceOf(plan.spec, origin),
      onProgress,
      onWait,
    };
    return navigator.locks.request(`install ${plan.spec.id}`, { ifAvailable: true }, (lock) => {
      if (lock) return installModel(plan, options);
      throw new ModelError(
        'failed',
        'Another tab is adding this model. Let it finish, then reload.',
      );
    });
  },
};

export type Downloads = typeof downloads;

expose(downloads);
