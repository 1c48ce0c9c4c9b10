import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '../../domain/input-error';
import { describeError } from '../../domain/model-error';
import {
  readClassifierFiles,
  SHIPPED_CLASSIFIER,
  type Classifier,
  type ClassifierFiles,
} from '../../ports/classifier';
import { besideProgram } from '../folders';

/** With no folder, the classifier that ships with the app. */
export function readClassifier(folder = besideProgram(`../app/${SHIPPED_CLASSIFIER}`)) {
  return readClassifierFiles((path) =>
    readFile(join(folder, path)).catch(() => {
      throw new InputError(`${folder} is not a step classifier: its ${path} cannot be read.`);
    }),
  );
}

export async function openClassifier(folder?: string): Promise<Classifier> {
  const files = await readClassifier(folder);
  const { loadNodeClassifier } = await import('../../adapters/transformers/node-classifier');
  return loadNodeClassifier(files, besideProgram('.'));
}

/** With no files, this only makes the folder, to find out early whether it can be written to. */
export async function writeClassifier(folder: string, files: Partial<ClassifierFiles> = {}) {
  try {
    await mkdir(folder, { recursive: true });
    for (const [path, bytes] of Object.entries(files)) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), bytes);
    }
  } catch (error) {
    throw new InputError(`Cannot write to ${folder} (${describeError(error)}).`);
  }
}
