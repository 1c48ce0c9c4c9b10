import { groupOf, type FileGroup, type OfflineRequest } from '../src/hosting/file-groups';
import { headersFor, PYTHON_SANDBOX } from '../src/hosting/security-headers';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by scripts/offline-plugin.ts. */
declare const BUILD: { version: string; files: string[] };

const SCOPE = self.registration.scope;
// Models and other apps keep caches on this origin too. Only names that start like this are ours.
const OWN_CACHES = `whywrong-app ${SCOPE} `;
const CACHE = OWN_CACHES + BUILD.version;
const PAGE = 'index.html';
const PATIENCE_MS = 4000;

const filesIn = (group: FileGroup) => BUILD.files.filter((path) => groupOf(path) === group);
const stored = (path: string, cacheName = CACHE) =>
  caches.match(SCOPE + path, { cacheName, ignoreVary: true });

async function olderCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(OWN_CACHES) && name !== CACHE);
}

async function keep(group: FileGroup): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const path of filesIn(group)) {
    if (await stored(path)) continue;
    // An asset's name holds its hash, so any copy of it will do.
    const response = await fetch(path, {
      cache: path.startsWith('assets/') ? 'force-cache' : 'no-cache',
    });
    const isPage = response.headers.get('content-type')?.includes('text/html');
    if (!response.ok || (isPage && !path.endsWith('.html'))) throw new Error(`${path} is missing.`);
    await cache.put(path, response);
  }
}

/** A model that was ready offline stays so across an update, or the update waits. */
async function install(): Promise<void> {
  const groups = new Set<FileGroup>(['app']);
  for (const name of await olderCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) groups.add(groupOf(url));
  }
  for (const group of groups) await keep(group);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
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

/** From the server while it answers, so that a reload always brings the newest version. */
async function page(request: Request): Promise<Response> {
  const copy = await stored(PAGE);
  if (!copy) return fetch(request);
  const fresh = await Promise.race([
    fetch(request).catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  return fresh?.ok || fresh?.type === 'opaqueredirect' ? fresh : copy;
}

/**
 * Some static hosts cannot send headers. Those that a host does send are left as they are, except on
 * the Python sandbox: a policy meant for the page would let it connect, or stop it from starting.
 */
function secured(response: Response, path: string): Response {
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(headersFor(path))) {
    if (!headers.has(name) || PYTHON_SANDBOX.test(path)) headers.set(name, value);
  }
  return new Response(response.body, { status: response.status, headers });
}

async function respond(request: Request, path: string): Promise<Response> {
  if (path === PAGE) return secured(await page(request), path);
  return secured((await stored(path)) ?? (await fetch(request)), path);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));

self.addEventListener('message', (event) => {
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
