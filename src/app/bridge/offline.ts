import type { OfflineRequest } from '../../hosting/file-groups';
import { asJob } from './jobs';

const RELOADED = 'whywrong-reloaded';
const OWN_SITE_ONLY = /connect-src 'self'\s*(?:[;,]|$)/;
const STATES = ['parsed', 'installing', 'installed', 'activating', 'activated'];

export const canRegister = () =>
  !import.meta.env.DEV && location.protocol !== 'file:' && 'serviceWorker' in navigator;

/** Resolves to nothing where the browser or the host does not allow it. */
export async function registerServiceWorker(): Promise<ServiceWorkerRegistration | undefined> {
  if (!canRegister()) return undefined;
  return navigator.serviceWorker.register('service-worker.js').catch(() => undefined);
}

/** Resolves to whether the worker got as far as that state, rather than failing. */
export async function settled(worker: ServiceWorker, state: ServiceWorkerState): Promise<boolean> {
  while (worker.state !== 'redundant') {
    if (STATES.indexOf(worker.state) >= STATES.indexOf(state)) return true;
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  return false;
}

/** Resolves once the app is stored, or to null if it cannot be. */
export async function startServiceWorker(): Promise<ServiceWorker | null> {
  const registration = await registerServiceWorker();
  const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
  return worker && (await settled(worker, 'activated')) ? worker : null;
}

/** Resolves to whether the app and that group of its files are stored. */
export async function askServiceWorker(request: OfflineRequest): Promise<boolean> {
  const worker = await startServiceWorker();
  if (!worker) return false;
  const isStored = await ask(worker, request);
  if (request.action === 'check') return isStored;

  // An update that is waiting may take over with no network, so it needs its own files now.
  // Asked second, it copies those that are unchanged, and does not fetch them again.
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (waiting) await ask(waiting, request);
  return isStored;
}

function ask(worker: ServiceWorker, request: OfflineRequest): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return asJob(
    new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
      // A version that has been replaced never answers.
      worker.addEventListener('statechange', () => worker.state === 'redundant' && resolve(false));
    }),
  );
}

/** Whether scripts arrive with a policy that keeps them to this site, from the host or from the service worker. */
export async function scriptsHavePolicy(): Promise<boolean> {
  // This script lies beside the workers' scripts, and the browser has it already.
  const response = await fetch(import.meta.url).catch(() => undefined);
  await response?.arrayBuffer().catch(() => {});
  return OWN_SITE_ONLY.test(response?.headers.get('Content-Security-Policy') ?? '');
}

/** True only where a service worker could put that right. */
export async function hostSendsNoPolicy(): Promise<boolean> {
  // The mark stops a loop in a browser that keeps passing the service worker by.
  const hasTried = history.state?.[RELOADED];
  if (hasTried) history.replaceState(null, '');
  if (hasTried || !canRegister() || navigator.serviceWorker.controller) return false;
  return !(await scriptsHavePolicy());
}

/** A page takes its headers only as it loads. Resolves to whether it is reloading. */
export async function reloadUnderServiceWorker(): Promise<boolean> {
  if (!(await startServiceWorker())) return false;
  history.replaceState({ [RELOADED]: true }, '');
  location.reload();
  return true;
}
