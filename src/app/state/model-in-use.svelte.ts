import { withModels } from '../bridge/models';

/**
 * The language model in use. Every screen reads it from here, since a model that Device is still
 * downloading or starting comes into use while another screen is open.
 */
class ModelInUse {
  id = $state<string>();
  #lastLook: Promise<void> = Promise.resolve();

  /** Another tab may have changed it too. Looks take turns, so an old one never has the last word. */
  look(): Promise<void> {
    this.#lastLook = this.#lastLook.then(async () => {
      this.id = await withModels((models) => models.chosenModelId()).catch(() => undefined);
    });
    return this.#lastLook;
  }
}

export const modelInUse = new ModelInUse();
