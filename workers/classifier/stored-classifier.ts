import * as v from 'valibot';
import { ModelError } from '../../src/domain/model-error';
import {
  CLASSIFIER_FILES,
  readClassifierFiles,
  type ClassifierFiles,
} from '../../src/ports/classifier';
import { readSaved, withStore } from '../models/with-store';

const COLLECTION = 'classifier';
const KEY = 'own';

const savedSchema = v.object({
  classes: v.array(v.string()),
  files: v.object(v.entriesFromList(CLASSIFIER_FILES, v.instance(Uint8Array))),
});

export interface SavedClassifier {
  classes: string[];
  files: ClassifierFiles;
}

/** The school's own classifier, if one is in use on this device. */
export async function readOwn(): Promise<SavedClassifier | undefined> {
  const saved = v.safeParse(savedSchema, await readSaved(COLLECTION, KEY));
  return saved.success ? saved.output : undefined;
}

/** With nothing to save, this goes back to the shipped classifier. */
export function saveOwn(value: SavedClassifier | undefined): Promise<void> {
  const place = { collection: COLLECTION, key: KEY };
  return withStore((store) => {
    return store.write([value ? { kind: 'put', ...place, value } : { kind: 'delete', ...place }]);
  });
}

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
