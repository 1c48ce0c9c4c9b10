import type { ModelSpec } from '../domain/model-spec';
import type { Embedder } from './embedder';
import type { OnProgress } from './job';
import type { LanguageModel } from './language-model';

/** It holds this device's memory until it is disposed of. */
export type Loaded<Model> = Model & { dispose(): Promise<void> };
export type LoadedModel = Loaded<LanguageModel>;

/** A model whose files are all on this device. */
export interface ReadyModel {
  spec: ModelSpec;
  /** Changes when its files do, even under the same id. */
  version: string;
  read(path: string): Promise<Blob>;
}

/** The models on this device, and the means to run them. A failure to start is a ModelError. */
export interface ModelRuntimes {
  /** As they stand now, since another tab or the browser itself may have deleted one. */
  list(): Promise<ReadyModel[]>;
  loadEmbedder(model: ReadyModel): Promise<Loaded<Embedder>>;
  loadLanguageModel(model: ReadyModel, onProgress: OnProgress): Promise<LoadedModel>;
  /** A copy of a GGUF model, with a LoRA adapter. */
  loadTuned(id: string, base: Blob, adapter: Blob): Promise<LoadedModel>;
}
