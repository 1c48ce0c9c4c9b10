import { whenNoJobRuns } from './jobs';
import { registerServiceWorker, settled } from './offline';

/** Calls back once a newer version than this page's is stored. It takes over only when asked. */
export async function watchForUpdate(onReady: () => void): Promise<void> {
  const registration = await registerServiceWorker();
  if (!registration) return;

  async function look({ active, installing, waiting }: ServiceWorkerRegistration) {
    const arriving = installing ?? waiting;
    if (!active || !arriving) return;
    if (await settled(arriving, 'installed')) onReady();
  }
  registration.addEventListener('updatefound', () => look(registration));
  await look(registration);
}

export async function applyUpdate(): Promise<void> {
  await whenNoJobRuns();
  // There is none if another tab has already updated.
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (waiting) {
    waiting.postMessage('take-over');
    await settled(waiting, 'activated');
  }
  location.reload();
}
