/** Input that cannot be handled. The message names the cause and is fit to show to the user. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

/** Input that is past one of the documented limits. */
export class LimitError extends InputError {
  override readonly name = 'LimitError';
}
