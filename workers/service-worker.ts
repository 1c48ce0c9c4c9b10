import { appCache, type Build } from '../src/adapters/app-cache';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by scripts/offline-plugin.ts. */
declare const BUILD: Build;

const cache = appCache(self.registration.scope, BUILD);

self.addEventListener('install', (event) => event.waitUntil(cache.storeAll()));
self.addEventListener('activate', (event) =>
  event.waitUntil(cache.replaceOlder().then(() => self.clients.claim())),
);

self.addEventListener('message', (event) => {
  // An update waits until a page asks for it, or until every tab has closed.
  if (event.data === 'take-over') return event.waitUntil(self.skipWaiting());
  const reply = (isStored: boolean) => event.ports[0]?.postMessage(isStored);
  event.waitUntil(cache.answer(event.data).then(reply, () => reply(false)));
});

self.addEventListener('fetch', (event) => {
  const response = cache.responseTo(event.request);
  if (response) event.respondWith(response);
});
