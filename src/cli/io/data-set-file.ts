import { existsSync } from 'node:fs';
import { appendFile, mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError } from '../../domain/input-error';
import { describeError } from '../../domain/model-error';
import type { DataSet, Entry, Header } from '../../methods/mistake/data-set';
import { readDataSet, toJsonLines, writeDataSet } from '../../methods/mistake/data-set-text';
import { checkReadable } from './files';

async function writing(path: string, write: () => Promise<void>): Promise<void> {
  try {
    await write();
  } catch (error) {
    throw new InputError(`Cannot write ${path}: ${describeError(error)}`);
  }
}

/** Whole or not at all. */
export function saveFile(path: string, content: string | Uint8Array): Promise<void> {
  return writing(path, async () => {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(`${path}.part`, content);
    await rename(`${path}.part`, path);
  });
}

export async function readDataSetFile(path: string): Promise<DataSet> {
  await checkReadable(path);
  try {
    return readDataSet(await readFile(path, 'utf8'));
  } catch (error) {
    throw new InputError(`${path}: ${describeError(error)}`);
  }
}

/** Starts the file, or takes up the same run where it stopped. Another run's file is left alone. */
export async function openDataSetFile(path: string, header: Header) {
  if (!existsSync(path)) await saveFile(path, toJsonLines([header]));
  const dataSet = await readDataSetFile(path);
  const wanted = readDataSet(toJsonLines([header])).header;
  const keys = Object.keys({ ...wanted, ...dataSet.header }) as (keyof Header)[];
  const differs = (key: keyof Header) =>
    JSON.stringify(wanted[key]) !== JSON.stringify(dataSet.header[key]);
  const changed = keys.filter((key) => key !== 'name' && differs(key));
  if (changed.length > 0) {
    throw new InputError(
      `${path} holds another run, which differs in: ${changed.join(', ')}. Choose another --out.`,
    );
  }
  // Without any half line that a killed run left, which the next entry would be joined to.
  await saveFile(path, writeDataSet(dataSet));

  async function add(entry: Entry): Promise<void> {
    await writing(path, () => appendFile(path, toJsonLines([entry])));
    dataSet.entries.push(entry);
  }
  return { dataSet, add };
}
