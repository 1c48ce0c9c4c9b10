import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path from dist/node, where this code runs once it is built. */
export function besideProgram(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME) return join(XDG_CACHE_HOME, 'whywrong');
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'whywrong');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'whywrong');
  return join(homedir(), '.cache', 'whywrong');
}

export function modelsFolder(flags: { models?: string }): string {
  return flags.models ? resolve(flags.models) : join(cacheFolder(), 'models');
}

/** Apart from the models, since that folder may be read-only and `serve` gives it out. */
export function embeddingsFolder(): string {
  return join(cacheFolder(), 'embeddings');
}
