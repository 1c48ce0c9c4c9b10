import { withModels } from '../bridge/models';

/**
 * The language model in use. Every screen reads it from here, since a model that Device is still
 * downloading or starting comes into use while another screen is open.
 */
class ModelInUse {
  id = $state<string>();
  /** Whether its scorecard allows its beliefs to be shown. */
  isCleared = $state(false);
  #lastLook: Promise<void> = Promise.resolve();

  /** Another tab may have changed it too. Looks take turns, so an old one never has the last word. */
  look(): Promise<void> {
    this.#lastLook = this.#lastLook.then(async () => {
      const id = await withModels((models) => models.chosenModelId()).catch(() => undefined);
      this.isCleared =
        id !== undefined && (await withModels((models) => models.isCleared()).catch(() => false));
      this.id = id;
    });
    return this.#lastLook;
  }
}

export const modelInUse = new ModelInUse();
