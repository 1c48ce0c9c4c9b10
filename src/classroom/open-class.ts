import { InputError } from '../domain/input-error';
import type { Keeping } from '../ports/keeping';
import { StoreError, type Store } from '../ports/store';
import type { Classroom } from './classroom';
import { applyEdit, type ClassEdit } from './edits';
import { loadClass, revisionOf, saveClass, type SavedClass } from './saved-classes';

const MOST_TRIES = 10;
const GONE = 'This class is not on this device. It may have been deleted in another tab.';

/** A class in use. An edit that cannot be saved stays here, and is tried again with the next one. */
export class OpenClass {
  /** Why the latest edits are not saved, when they are not. */
  unsaved?: string;
  #pending: ClassEdit[] = [];
  #lastTurn: Promise<unknown> = Promise.resolve();

  /** With no `saved`, a new class, which the first edit saves. */
  constructor(
    private readonly keeping: Keeping,
    public current: Classroom,
    private saved?: SavedClass,
  ) {}

  static async load(keeping: Keeping, id: string): Promise<OpenClass> {
    const saved = await keeping.withStore((store) => loadClass(store, id));
    if (!saved) throw new InputError(GONE);
    return new OpenClass(keeping, saved.classroom, saved);
  }

  get revision(): string | undefined {
    return this.saved?.revision;
  }

  /** With no edits, only tries again to save. */
  edit(...edits: ClassEdit[]): Promise<void> {
    return this.#inTurn(async () => {
      this.current = edits.reduce(applyEdit, this.current);
      this.#pending.push(...edits);
      try {
        await this.keeping.withStore((store) => this.#save(store));
        this.unsaved = undefined;
      } catch (error) {
        if (error instanceof InputError) throw error;
        this.unsaved =
          error instanceof StoreError ? error.message : 'The browser could not save it.';
      }
    });
  }

  /** Takes in what other tabs have saved. */
  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      await this.keeping
        .withStore((store) => this.#catchUp(store))
        .catch((error) => {
          // What is already here can still be shown and exported.
          if (!(error instanceof StoreError)) throw error;
        });
    });
  }

  async #save(store: Store): Promise<void> {
    for (let tries = 1; this.#pending.length > 0; tries++) {
      const after = { classroom: this.current, revision: this.keeping.freshId() };
      try {
        await saveClass(store, this.saved, after);
        this.saved = after;
        this.#pending = [];
      } catch (error) {
        const isConflict = error instanceof StoreError && error.problem === 'conflict';
        if (!isConflict || tries >= MOST_TRIES) throw error;
        await this.#catchUp(store);
      }
    }
  }

  async #catchUp(store: Store): Promise<void> {
    if ((await revisionOf(store, this.current.id)) === this.saved?.revision) return;
    const saved = await loadClass(store, this.current.id);
    // A deleted class must not come back because another tab still had it open.
    if (!saved) throw new InputError(GONE);
    this.saved = saved;
    this.current = this.#pending.reduce(applyEdit, saved.classroom);
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const turn = this.#lastTurn.then(work);
    this.#lastTurn = Promise.allSettled([turn]);
    return turn;
  }
}
