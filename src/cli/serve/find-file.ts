import type { Stats } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';

export interface FoundFile {
  path: string;
  stats: Stats;
}

/** The file that a decoded URL path names. Hidden files and links that lead out are not found. */
export async function findFile(root: string, urlPath: string): Promise<FoundFile | null> {
  const names = urlPath.split('/');
  if (names.some((name) => name.startsWith('.') || name.includes('\\'))) return null;
  if (urlPath.endsWith('/')) names.push('index.html');

  try {
    const path = await realpath(join(root, ...names));
    if (!path.startsWith((await realpath(root)) + sep)) return null;
    const stats = await stat(path);
    return stats.isFile() ? { path, stats } : null;
  } catch {
    return null;
  }
}
