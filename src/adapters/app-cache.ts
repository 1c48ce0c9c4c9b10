import { groupOf, type FileGroup, type OfflineRequest } from '../hosting/file-groups';
import { DOWNLOAD_WORKER, secured } from '../hosting/security-headers';

export interface Build {
  version: string;
  files: string[];
}

const PAGE = 'index.html';
const PATIENCE_MS = 3000;

async function obtain(path: string): Promise<Response> {
  if (!path.startsWith('assets/')) return fetch(path, { cache: 'no-cache' });
  // An asset's name holds its hash, so any copy of it will do.
  return (await caches.match(path, { ignoreVary: true })) ?? fetch(path, { cache: 'force-cache' });
}

/** A school can forbid downloads in this script's policy, which must reach installed copies too. */
async function withPresentHeaders(path: string): Promise<Response | undefined> {
  if (!DOWNLOAD_WORKER.test(path)) return undefined;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  try {
    const response = await fetch(path, { cache: 'reload', signal });
    const isScript = response.ok && response.headers.get('content-type')?.includes('javascript');
    // Read whole, so that the time limit cannot cut it off later.
    return isScript ? new Response(await response.blob(), response) : undefined;
  } catch {
    return undefined;
  }
}

/** One build's files in the browser's caches, for the service worker at this scope. */
export function appCache(scope: string, build: Build) {
  // Models and other apps keep caches on this origin too. Only names that start like this are ours.
  const ownCaches = `whywrong-app ${scope} `;
  const currentCache = ownCaches + build.version;

  const filesIn = (group: FileGroup) => build.files.filter((path) => groupOf(path) === group);
  const stored = (path: string, cacheName = currentCache) =>
    caches.match(scope + path, { cacheName, ignoreVary: true });

  async function olderCaches(): Promise<string[]> {
    return (await caches.keys()).filter(
      (name) => name.startsWith(ownCaches) && name !== currentCache,
    );
  }

  /** The page has no hash in its name, so a host's cache or a half-done upload can give the wrong one. */
  async function isOfThisBuild(page: Response): Promise<boolean> {
    const assets = (await page.clone().text()).match(/assets\/[\w.-]+/g);
    return assets?.every((path) => build.files.includes(path)) ?? false;
  }

  async function keep(group: FileGroup): Promise<void> {
    const cache = await caches.open(currentCache);
    async function keepFile(path: string) {
      if (await stored(path)) return;
      const response = await obtain(path);
      const isPage = response.headers.get('content-type')?.includes('text/html');
      if (!response.ok || (isPage && !path.endsWith('.html')))
        throw new Error(`${path} is missing.`);
      if (path === PAGE && !(await isOfThisBuild(response))) throw new Error('The page is stale.');
      await cache.put(path, response);
    }
    await Promise.all(filesIn(group).map(keepFile));
  }

  /** A model that was ready offline stays so across an update, or the update waits. */
  async function storeAll(): Promise<void> {
    const groups = new Set<FileGroup>(['app']);
    for (const name of await olderCaches()) {
      for (const { url } of await (await caches.open(name)).keys()) groups.add(groupOf(url));
    }
    for (const group of groups) await keep(group);
  }

  async function replaceOlder(): Promise<void> {
    // More may have been stored while this version waited.
    await storeAll().catch(() => {});
    for (const name of await olderCaches()) await caches.delete(name);
  }

  async function answer({ action, group }: OfflineRequest): Promise<boolean> {
    if (action === 'keep') await keep('app').then(() => keep(group));
    if (action === 'drop') {
      const cache = await caches.open(currentCache);
      for (const path of filesIn(group)) await cache.delete(path, { ignoreVary: true });
    }
    const needed = [...filesIn('app'), ...filesIn(group)];
    return (await Promise.all(needed.map((path) => stored(path)))).every(Boolean);
  }

  /** The page comes from storage too, so that it is always of the same version as the other files. */
  async function respond(request: Request, path: string): Promise<Response> {
    const found = (await withPresentHeaders(path)) ?? (await stored(path));
    return secured(found ?? (await fetch(request)), path);
  }

  /** Unset for anything else, such as a model's file, which goes straight to the network. */
  function responseTo(request: Request): Promise<Response> | undefined {
    const { method, url } = request;
    if (method !== 'GET' || !url.startsWith(scope)) return undefined;
    const path = url.slice(scope.length).replace(/[?#].*/, '') || PAGE;
    const isOurs = path.startsWith('assets/') || build.files.includes(path);
    return isOurs ? respond(request, path) : undefined;
  }

  return { storeAll, replaceOlder, answer, responseTo };
}
