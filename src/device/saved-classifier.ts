import * as v from 'valibot';
import { CLASSIFIER_FILES, type ClassifierFiles } from '../ports/classifier';
import { readSaved, type Keeping } from '../ports/keeping';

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
export async function readOwn(keeping: Keeping): Promise<SavedClassifier | undefined> {
  const saved = v.safeParse(savedSchema, await readSaved(keeping, COLLECTION, KEY));
  return saved.success ? saved.output : undefined;
}

/** With nothing to save, this goes back to the shipped classifier. */
export function saveOwn(keeping: Keeping, value: SavedClassifier | undefined): Promise<void> {
  const place = { collection: COLLECTION, key: KEY };
  return keeping.withStore((store) => {
    return store.write([value ? { kind: 'put', ...place, value } : { kind: 'delete', ...place }]);
  });
}
