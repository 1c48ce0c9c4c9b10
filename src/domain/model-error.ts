export type ModelProblem =
  /** Storing a model's files. */
  | 'disk-full'
  | 'cut-off'
  | 'busy'
  | 'corrupt'
  | 'not-found'
  /** Running a model. */
  | 'unsupported'
  | 'device-lost'
  | 'too-long'
  | 'unreachable'
  | 'failed';

/** A model could not be fetched or run. The message gives the cause and a way on, fit to show. */
export class ModelError extends Error {
  override readonly name = 'ModelError';

  constructor(
    readonly problem: ModelProblem,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** The text of whatever was thrown. Some runtimes throw bare strings. */
export function describeError(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
