import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { copyFile, cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { totalBytes, type ModelFile } from '../../adapters/model-files/model-file';
import type { ModelSource } from '../../adapters/model-files/model-source';
import { planModel } from '../../adapters/model-files/plan-model';
import { InputError } from '../../domain/input-error';
import { ModelError } from '../../domain/model-error';
import type { ModelSpec } from '../../domain/model-spec';
import { withKitMark } from '../../hosting/kit-mark';
import type { OnProgress } from '../../ports/job';
import { sizeOf } from '../models/model-files';
import { llamaTerms } from './llama-terms';
import { readMe } from './read-me';

interface KitModel {
  spec: ModelSpec;
  source: ModelSource;
  onProgress: OnProgress;
}

interface KitParts {
  appFolder: string;
  singleFile: string;
  models: KitModel[];
}

/** Writes the whole kit, or leaves the folder empty. */
export async function writeKit(folder: string, parts: KitParts) {
  const unbuilt = [parts.appFolder, parts.singleFile].find((path) => !existsSync(path));
  if (unbuilt) throw new InputError(`${unbuilt} is missing. Run "npm run build".`);
  await mkdir(folder, { recursive: true }).catch((error) => cannotWrite(error, folder));
  if ((await readdir(folder)).length > 0) {
    throw new InputError(`${folder} is not empty. Choose a new or empty folder.`);
  }
  try {
    return await fill(folder, parts);
  } catch (error) {
    for (const name of await readdir(folder)) await rm(join(folder, name), { recursive: true });
    return cannotWrite(error, folder);
  }
}

function cannotWrite(error: unknown, folder: string): never {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!syscall) throw error;
  throw new InputError(`Cannot write the kit to ${folder} (${code}).`, { cause: error });
}

async function fill(folder: string, { appFolder, singleFile, models }: KitParts) {
  for (const model of models) await addModel(join(folder, 'models'), model);
  await cp(appFolder, folder, { recursive: true });
  await copyFile(singleFile, join(folder, basename(singleFile)));

  const page = join(folder, 'index.html');
  await writeFile(page, withKitMark(await readFile(page, 'utf8')));

  const names = models.map(({ spec }) => spec.name);
  const hasLlama = models.some(({ spec }) => llamaTerms(spec).length > 0);
  const paths = (await filesIn(folder)).map(({ path }) => path);
  await writeFile(join(folder, 'README.txt'), readMe(paths, names, hasLlama));

  const files = await filesIn(folder);
  let sums = '';
  for (const { path } of files)
    sums += `${await digestOf(join(folder, path), 'sha256')}  ${path}\n`;
  await writeFile(join(folder, 'SHA256SUMS'), sums);
  return { files: files.length + 1, bytes: totalBytes(files) };
}

/** Each file is verified as it lies in the kit, by its checksum where one is known. */
async function addModel(modelsFolder: string, { spec, source, onProgress }: KitModel) {
  const { files } = await planModel(spec, source);
  let done = 0;
  for (const file of files) {
    const path = join(modelsFolder, spec.repository ?? '', file.path);
    await mkdir(dirname(path), { recursive: true });
    await pipeline(async function* () {
      for await (const chunk of source.read(file.path, 0)) {
        done += chunk.length;
        onProgress({ done, total: totalBytes(files) });
        yield chunk;
      }
    }, createWriteStream(path));
    if (!(await matches(path, file))) {
      throw new ModelError('corrupt', `${file.path} of ${spec.name} is damaged. Fetch it again.`);
    }
  }
  for (const [name, text] of llamaTerms(spec))
    await writeFile(join(modelsFolder, spec.repository ?? '', name), text);
}

async function matches(path: string, { bytes, checksum }: ModelFile): Promise<boolean> {
  if ((await sizeOf(path)) !== bytes) return false;
  return !checksum || (await digestOf(path, checksum.kind)) === checksum.hex;
}

async function filesIn(folder: string): Promise<{ path: string; bytes: number }[]> {
  const files = [];
  for (const path of (await readdir(folder, { recursive: true })).sort()) {
    const bytes = await sizeOf(join(folder, path));
    if (bytes !== null) files.push({ path: path.replaceAll(sep, '/'), bytes });
  }
  return files;
}

async function digestOf(path: string, kind: string): Promise<string> {
  const hash = createHash(kind);
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}
