import { describeError } from './describe-error';

/** The result of the newest request. An older one that finishes late is dropped. */
export class Latest<T> {
  value = $state.raw<T>();
  error = $state<string>();
  busy = $state(false);
  #newest = 0;

  /** Resolves to whether this was still the newest request when it finished. */
  async run(request: () => Promise<T>): Promise<boolean> {
    const mine = ++this.#newest;
    this.busy = true;
    const outcome = await request().then(
      (value) => ({ value, error: undefined }),
      (error) => ({ value: undefined, error: describeError(error) }),
    );
    if (mine !== this.#newest) return false;
    this.value = outcome.value;
    this.error = outcome.error;
    this.busy = false;
    return true;
  }

  clear(): void {
    this.#newest++;
    this.value = undefined;
    this.error = undefined;
    this.busy = false;
  }
}
