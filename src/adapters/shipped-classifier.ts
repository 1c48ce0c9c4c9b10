import { ModelError } from '../domain/model-error';
import { readClassifierFiles, type ClassifierFiles } from '../ports/classifier';

/** @param folder The address of the shipped classifier, on the app's own origin. */
export function fetchShipped(folder: string): Promise<ClassifierFiles> {
  return readClassifierFiles(async (path) => {
    const response = await fetch(`${folder}/${path}`).catch(() => undefined);
    // Some hosts answer for a missing file with the app's own page.
    if (!response?.ok || response.headers.get('content-type')?.includes('text/html')) {
      throw new ModelError('not-found', 'The step classifier did not load. Check your connection.');
    }
    return new Uint8Array(await response.arrayBuffer());
  });
}
