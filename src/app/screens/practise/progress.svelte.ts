import { withIndexedDbStore } from '../../../adapters/indexeddb-store';
import { StoreError, type Store } from '../../../ports/store';
import {
  forgetProgress,
  loadProgress,
  saveStanding,
  startKeeping,
  type Standing,
} from '../../../practise/progress';
import { describeError } from '../../state/describe-error';

/** Where each belief stands. It is in memory alone, unless the student chooses to keep it. */
class Progress {
  standings = $state.raw<Standing[]>([]);
  isKept = $state(false);
  problem = $state<string>();

  async load(): Promise<void> {
    // Where the browser allows no storage, nothing has been kept.
    const kept = await withIndexedDbStore(loadProgress).catch(() => null);
    if (kept || this.isKept) this.standings = kept ?? [];
    this.isKept = kept !== null;
  }

  async set(standing: Standing): Promise<void> {
    this.standings = [...this.standings.filter(({ id }) => id !== standing.id), standing];
    if (this.isKept) await this.#write((store) => saveStanding(store, standing));
  }

  async keep(): Promise<void> {
    this.isKept = await this.#write((store) => startKeeping(store, this.standings));
  }

  /** Resolves to whether it is gone. */
  async forget(): Promise<boolean> {
    if (this.isKept && !(await this.#write(forgetProgress))) return false;
    [this.standings, this.isKept] = [[], false];
    return true;
  }

  async #write(change: (store: Store) => Promise<void>): Promise<boolean> {
    this.problem = undefined;
    try {
      await withIndexedDbStore(change);
      return true;
    } catch (error) {
      const wasForgotten = error instanceof StoreError && error.problem === 'conflict';
      if (wasForgotten) this.isKept = false;
      else this.problem = describeError(error);
      return false;
    }
  }
}

export const progress = new Progress();
