import { groupOf, type FileGroup, type OfflineRequest } from '../src/hosting/file-groups';
import {
  DOWNLOAD_WORKER,
  headersFor,
  POLICY,
  PYTHON_SANDBOX,
} from '../src/hosting/security-headers';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by scripts/offline-plugin.ts. */
declare const BUILD: { version: string; files: string[] };

const SCOPE = self.registration.scope;
// Models and other apps keep caches on this origin too. Only names that start like this are ours.
const OWN_CACHES = `whywrong-app ${SCOPE} `;
const CACHE = OWN_CACHES + BUILD.version;
const PAGE = 'index.html';
const PATIENCE_MS = 3000;

const filesIn = (group: FileGroup) => BUILD.files.filter((path) => groupOf(path) === group);
const stored = (path: string, cacheName = CACHE) =>
  caches.match(SCOPE + path, { cacheName, ignoreVary: true });

async function olderCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(OWN_CACHES) && name !== CACHE);
}

async function obtain(path: string): Promise<Response> {
  if (!path.startsWith('assets/')) return fetch(path, { cache: 'no-cache' });
  // An asset's name holds its hash, so any copy of it will do.
  return (await caches.match(path, { ignoreVary: true })) ?? fetch(path, { cache: 'force-cache' });
}

/** The page has no hash in its name, so a host's cache or a half-done upload can give the wrong one. */
async function isOfThisBuild(page: Response): Promise<boolean> {
  const assets = (await page.clone().text()).match(/assets\/[\w.-]+/g);
  return assets?.every((path) => BUILD.files.includes(path)) ?? false;
}

async function keep(group: FileGroup): Promise<void> {
  const cache = await caches.open(CACHE);
  async function keepFile(path: string) {
    if (await stored(path)) return;
    const response = await obtain(path);
    const isPage = response.headers.get('content-type')?.includes('text/html');
    if (!response.ok || (isPage && !path.endsWith('.html'))) throw new Error(`${path} is missing.`);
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

async function activate(): Promise<void> {
  // More may have been stored while this version waited.
  await storeAll().catch(() => {});
  for (const name of await olderCaches()) await caches.delete(name);
  await self.clients.claim();
}

async function answer({ action, group }: OfflineRequest): Promise<boolean> {
  if (action === 'keep') await keep('app').then(() => keep(group));
  if (action === 'drop') {
    const cache = await caches.open(CACHE);
    for (const path of filesIn(group)) await cache.delete(path, { ignoreVary: true });
  }
  const needed = [...filesIn('app'), ...filesIn(group)];
  return (await Promise.all(needed.map((path) => stored(path)))).every(Boolean);
}

/**
 * Some static hosts cannot send headers, and others send a policy that limits nothing. A browser
 * enforces every policy that it is given, so ours is added to the host's. Only the Python sandbox
 * gets ours alone, since a policy meant for the page would stop it from starting.
 */
function secured(response: Response, path: string): Response {
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(headersFor(path))) {
    if (!headers.has(name) || PYTHON_SANDBOX.test(path)) headers.set(name, value);
    else if (name === POLICY && headers.get(name) !== value) headers.append(name, value);
  }
  return new Response(response.body, { status: response.status, headers });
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

/** The page comes from storage too, so that it is always of the same version as the other files. */
async function respond(request: Request, path: string): Promise<Response> {
  const found = (await withPresentHeaders(path)) ?? (await stored(path));
  return secured(found ?? (await fetch(request)), path);
}

self.addEventListener('install', (event) => event.waitUntil(storeAll()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));

self.addEventListener('message', (event) => {
  // An update waits until a page asks for it, or until every tab has closed.
  if (event.data === 'take-over') return event.waitUntil(self.skipWaiting());
  const reply = (isStored: boolean) => event.ports[0]?.postMessage(isStored);
  event.waitUntil(answer(event.data).then(reply, () => reply(false)));
});

self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method !== 'GET' || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length).replace(/[?#].*/, '') || PAGE;
  // Anything else, such as a model's file, goes straight to the network.
  if (path.startsWith('assets/') || BUILD.files.includes(path)) {
    event.respondWith(respond(event.request, path));
  }
});
