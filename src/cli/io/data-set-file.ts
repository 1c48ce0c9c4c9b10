import { existsSync } from 'node:fs';
import { appendFile, mkdir, readFile, rename, truncate, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError } from '../../domain/input-error';
import { describeError } from '../../domain/model-error';
import {
  readDataSet,
  toJsonLines,
  type DataSet,
  type Entry,
  type Header,
} from '../../methods/mistake/data-set';
import { checkReadable } from './files';

const NEWLINE = 10;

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

/** A killed run may have left half a line, which is not read. */
export async function readDataSetFile(path: string): Promise<DataSet & { wholeBytes: number }> {
  await checkReadable(path);
  const bytes = await readFile(path);
  const wholeBytes = bytes.lastIndexOf(NEWLINE) + 1;
  try {
    return { ...readDataSet(bytes.toString('utf8', 0, wholeBytes || undefined)), wholeBytes };
  } catch (error) {
    throw new InputError(`${path}: ${describeError(error)}`);
  }
}

/** Starts the file, or takes up the same run where it stopped. Another run's file is left alone. */
export async function openDataSetFile(path: string, header: Header) {
  if (!existsSync(path)) await saveFile(path, toJsonLines([header]));
  const { wholeBytes, ...dataSet } = await readDataSetFile(path);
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
  if (wholeBytes === 0) await saveFile(path, toJsonLines([header]));
  else await writing(path, () => truncate(path, wholeBytes));

  async function add(entry: Entry): Promise<void> {
    await writing(path, () => appendFile(path, toJsonLines([entry])));
    dataSet.entries.push(entry);
  }
  return { dataSet, add };
}
