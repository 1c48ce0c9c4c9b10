import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { markReadRows, type CogTutorRow } from '../../bench/cogtutor';
import { InputError } from '../../domain/input-error';
import { readLabelledSteps } from '../../formats/labelled-steps';
import { importFile } from '../io/files';

const FILE = 'bug_full_5339.json';

export async function readCogTutor(folder: string | undefined): Promise<CogTutorRow[]> {
  if (!folder) throw new InputError(`Give --data, the folder of CogTutorBugs (with ${FILE}).`);
  const places = ['cogtutor/data', 'CogTutorBugs/data', 'data', '.'];
  const path = places.map((place) => join(folder, place, FILE)).find((it) => existsSync(it));
  if (!path) throw new InputError(`There is no ${FILE} in ${folder} or its data folder.`);
  return markReadRows(await importFile(path, readLabelledSteps));
}
