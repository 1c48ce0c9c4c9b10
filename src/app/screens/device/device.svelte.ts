import { advise, type Advice } from '../../../adapters/device/advise';
import { inspectDevice } from '../../../adapters/device/inspect-device';
import { ModelShelf, type StoredModel } from '../../../adapters/model-files/model-shelf';
import type { ModelSpec } from '../../../domain/model-spec';
import type { FileGroup } from '../../../hosting/file-groups';
import { KIT_MARK } from '../../../hosting/kit-mark';
import { withModels } from '../../bridge/models';
import { askServiceWorker, scriptsHavePolicy } from '../../bridge/offline';
import type { Origin } from '../../bridge/downloads';
import { isPersistent, roomInBrowser } from '../../state/browser-storage';
import { readNote, saveNote } from '../../state/device-notes';
import { Latest } from '../../state/latest.svelte';
import { LARGE_PARTS } from './large-parts';

export interface Snapshot {
  advice: Advice;
  stored: StoredModel[];
  /** The id of the language model that Check uses. */
  chosen?: string;
  usedBytes?: number;
  /** Whether the browser has promised not to clear the files when space runs low. */
  persistent: boolean;
  /** Whether the browser itself stops the app from reaching other sites. */
  hasPolicy: boolean;
}

async function takeSnapshot(): Promise<Snapshot> {
  const advice = advise(await inspectDevice());
  const hasPolicy = await scriptsHavePolicy();
  if (!advice.embedding.able) return { advice, hasPolicy, stored: [], persistent: false };
  return {
    advice,
    hasPolicy,
    stored: await new ModelShelf(caches).list(),
    chosen: await withModels((models) => models.chosenModelId()),
    usedBytes: (await roomInBrowser()).usage,
    persistent: await isPersistent(),
  };
}

/** The last choice holds, so that a download that is resumed stays on the school's own server. */
function firstOrigin(): Origin['kind'] {
  const chosen = readNote('whywrong-model-origin');
  if (chosen === 'hub' || chosen === 'server' || chosen === 'folder') return chosen;
  return document.querySelector(`meta[name=${KIT_MARK}]`) ? 'server' : 'hub';
}

/** What is on this device. It outlasts a visit to another screen, as a download does. */
class Device {
  readonly snapshot = new Latest<Snapshot>();
  /** Which of the app's own files are stored. A group is absent until the service worker answers. */
  offline = $state<Partial<Record<FileGroup, boolean>>>({});
  #origin = $state(firstOrigin());
  /** Models that the user has named or picked, beyond those that are offered. */
  added = $state.raw<ModelSpec[]>([]);

  get origin(): Origin['kind'] {
    return this.#origin;
  }

  set origin(kind: Origin['kind']) {
    this.#origin = kind;
    saveNote('whywrong-model-origin', kind);
  }

  async refresh(): Promise<void> {
    await this.snapshot.run(takeSnapshot);
    void this.#checkOffline();
  }

  add(spec: ModelSpec): void {
    this.added = [...this.added.filter(({ id }) => id !== spec.id), spec];
  }

  stored(id: string): StoredModel | undefined {
    return this.snapshot.value?.stored.find(({ spec }) => spec.id === id);
  }

  async #checkOffline(): Promise<void> {
    const kinds = this.snapshot.value?.stored.map(({ spec }) => spec.kind) ?? [];
    for (const group of ['app', ...LARGE_PARTS.map(({ group }) => group), ...kinds] as const) {
      this.offline[group] = await askServiceWorker({ action: 'check', group });
    }
  }
}

export const device = new Device();
