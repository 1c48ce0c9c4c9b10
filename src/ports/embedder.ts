export interface Embedder {
  /** Names the model, since vectors from different models cannot be compared. */
  readonly id: string;
  /** One vector of length 1 for each text, in order. */
  embed(texts: string[], signal?: AbortSignal): Promise<Float32Array[]>;
}
