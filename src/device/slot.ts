import { Turns } from '../domain/turns';

/** Holds one costly thing at a time, and makes it again only when its key changes. */
export class Slot<Value> {
  readonly #turns = new Turns(1);
  #held?: { key: string; value: Value };

  constructor(private readonly dispose?: (value: Value) => unknown) {}

  async get(key: string, make: () => Promise<Value>, signal?: AbortSignal): Promise<Value> {
    await this.#turns.take(signal);
    try {
      if (this.#held?.key === key) return this.#held.value;
      // First, since two models may not fit in memory together.
      this.#drop();
      this.#held = { key, value: await make() };
      return this.#held.value;
    } finally {
      this.#turns.release();
    }
  }

  /** Waits for anything that is still being made. */
  async empty(): Promise<void> {
    await this.#turns.take();
    this.#drop();
    this.#turns.release();
  }

  #drop(): void {
    if (this.#held) this.dispose?.(this.#held.value);
    this.#held = undefined;
  }
}
