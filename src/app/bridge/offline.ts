import type { OfflineRequest } from '../../hosting/file-groups';

/** Resolves once the app is stored, or to null where the browser or the host does not allow it. */
export async function startServiceWorker(): Promise<ServiceWorker | null> {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return null;
  const registration = await navigator.serviceWorker
    .register('service-worker.js')
    .catch(() => null);
  const arriving = registration?.installing ?? registration?.waiting;
  while (arriving && !['activated', 'redundant'].includes(arriving.state)) {
    await new Promise((resolve) =>
      arriving.addEventListener('statechange', resolve, { once: true }),
    );
  }
  return registration?.active ?? null;
}

/** Resolves to whether the app and that group of its files are stored. */
export async function askServiceWorker(request: OfflineRequest): Promise<boolean> {
  const worker = await startServiceWorker();
  if (!worker) return false;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
