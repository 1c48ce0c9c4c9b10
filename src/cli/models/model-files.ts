import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';

export interface ModelFile {
  path: string;
  bytes: number;
  sha256: string;
}

export interface ModelManifest {
  id: string;
  name: string;
  repository: string;
  licence: string;
  files: readonly ModelFile[];
}

export type ModelState = 'ready' | 'absent' | 'incomplete' | 'damaged';

export function folderOf(model: ModelManifest, modelsFolder: string): string {
  return join(modelsFolder, model.repository);
}

export function partialPath(path: string): string {
  return `${path}.part`;
}

export async function sizeOf(path: string): Promise<number | null> {
  const stats = await stat(path).catch(() => null);
  return stats?.isFile() ? stats.size : null;
}

export async function isIntact(path: string, file: ModelFile): Promise<boolean> {
  if ((await sizeOf(path)) !== file.bytes) return false;
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex') === file.sha256;
}

/** `ready` only when every file is there and has the right hash. */
export async function stateOf(model: ModelManifest, modelsFolder: string): Promise<ModelState> {
  const states = new Set<ModelState>();
  for (const file of model.files) {
    states.add(await fileState(join(folderOf(model, modelsFolder), file.path), file));
  }
  if (states.has('damaged')) return 'damaged';
  const [only = 'absent'] = states;
  return states.size === 1 ? only : 'incomplete';
}

async function fileState(path: string, file: ModelFile): Promise<ModelState> {
  if ((await sizeOf(path)) !== null) return (await isIntact(path, file)) ? 'ready' : 'damaged';
  return (await sizeOf(partialPath(path))) ? 'incomplete' : 'absent';
}
