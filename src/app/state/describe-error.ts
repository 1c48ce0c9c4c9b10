// By name, since an error loses its class on the way out of a worker.
const FIT_TO_SHOW = new Set([
  'InputError',
  'ModelError',
  'LimitError',
  'PythonStartError',
  'StoreError',
  'WorkerError',
]);

/** A sentence for the user. Anything unforeseen also goes to the console. */
export function describeError(error: unknown): string {
  if (error instanceof Error && FIT_TO_SHOW.has(error.name)) return error.message;
  console.error(error);
  return 'Something went wrong in Whywrong, not in what you typed. Please try again.';
}
