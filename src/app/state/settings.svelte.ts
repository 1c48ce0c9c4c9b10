import { openIndexedDbStore } from '../../adapters/indexeddb-store';
import type { DecimalMark, ReadingSettings } from '../../domain/attempt';
import type { Store } from '../../ports/store';
import { describeError } from './describe-error';

const COLLECTION = 'settings';

class Settings {
  reading = $state.raw<ReadingSettings>({});
  /** Why the last choice could not be saved. It still holds until the page is closed. */
  problem = $state<string>();
  #chosen = false;

  async load(): Promise<void> {
    // Without storage the defaults hold. That only needs saying once there is a choice to save.
    const saved = await withStore((store) => store.get(COLLECTION, 'decimal')).catch(() => null);
    if (!this.#chosen && (saved === 'point' || saved === 'comma')) {
      this.reading = { decimal: saved };
    }
  }

  async setDecimal(decimal: DecimalMark | undefined): Promise<void> {
    this.#chosen = true;
    this.reading = { decimal };
    this.problem = undefined;
    try {
      await withStore((store) =>
        store.write([{ kind: 'put', collection: COLLECTION, key: 'decimal', value: decimal }]),
      );
    } catch (error) {
      this.problem = describeError(error);
    }
  }
}

async function withStore<T>(use: (store: Store) => Promise<T>): Promise<T> {
  const store = await openIndexedDbStore();
  return use(store).finally(() => store.close());
}

export const settings = new Settings();
