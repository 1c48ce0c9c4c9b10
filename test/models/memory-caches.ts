/** As much of the Cache API as the shelf and WebLLM use, with a quota. */
export function memoryCaches() {
  const caches = new Map<string, Map<string, Blob>>();
  const keyOf = (request: string | Request) => new Request(request).url;

  const storage = {
    quota: Infinity,
    usage: () => new Blob([...caches.values()].flatMap((cache) => [...cache.values()])).size,
    async open(name: string) {
      const entries = caches.get(name) ?? new Map<string, Blob>();
      caches.set(name, entries);
      return {
        keys: async () => [...entries.keys()].map((url) => new Request(url)),
        delete: async (request: string | Request) => entries.delete(keyOf(request)),
        add: () => Promise.reject(new TypeError('Failed to fetch')),
        async match(request: string | Request) {
          const blob = entries.get(keyOf(request));
          return blob && new Response(blob);
        },
        async put(request: string | Request, response: Response) {
          const blob = await response.blob();
          if (storage.usage() + blob.size > storage.quota) {
            throw new DOMException('Quota exceeded.', 'QuotaExceededError');
          }
          entries.set(keyOf(request), blob);
        },
      };
    },
  };
  return storage as typeof storage & CacheStorage;
}
