export interface Classifier {
  /** The probability of each class, by its name. */
  classify(text: string, signal?: AbortSignal): Promise<Record<string, number>>;
}
