import type { LanguageModel } from '../../ports/language-model';

/** A model that holds this device's memory until it is disposed of. */
export interface LoadedModel extends LanguageModel {
  dispose(): Promise<void>;
}
