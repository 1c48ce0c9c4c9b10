import { strToU8, zipSync } from 'fflate';
import { bytesOf, decodeText } from '../formats/decode-text';
import { readDataSet, writeDataSet } from '../methods/mistake/data-set-text';
import { exportTrainingSets, type Trainer } from '../methods/mistake/training-sets';
import type { Keeping } from '../ports/keeping';
import { loadDataSet, saveDataSet } from './saved';

export async function importDataSet(keeping: Keeping, file: Blob): Promise<string> {
  return saveDataSet(keeping, readDataSet(decodeText(await bytesOf(file))));
}

/** JSON Lines, or for a trainer a zip of both training sets. */
export async function exportDataSet(
  keeping: Keeping,
  id: string,
  trainer?: Trainer,
): Promise<Uint8Array> {
  const dataSet = await loadDataSet(keeping, id);
  if (!trainer) return strToU8(writeDataSet(dataSet));
  const files = Object.entries(exportTrainingSets(dataSet, trainer));
  return zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])));
}
