import sandboxUrl from '../../../workers/python-sandbox?worker&url';
import { SANDBOX_POLICY } from '../../hosting/security-headers';
import { startServiceWorker } from './offline';
import { fetchAppFile } from './python-files';

async function arrivesWithPolicy(): Promise<boolean> {
  const response = await fetch(sandboxUrl).catch(() => undefined);
  await response?.arrayBuffer();
  const policy = response?.headers.get('Content-Security-Policy') ?? '';
  return policy.includes("default-src 'none'") && !policy.includes('connect-src');
}

let frame: typeof globalThis | undefined;

/** An empty frame under the sandbox's policy. A worker that it starts from a data: URL inherits that. */
function openFrame(): typeof globalThis {
  const element = Object.assign(document.createElement('iframe'), { hidden: true });
  document.body.append(element);
  const inside = element.contentWindow as unknown as typeof globalThis;
  const policy = inside.document.createElement('meta');
  policy.httpEquiv = 'Content-Security-Policy';
  policy.content = SANDBOX_POLICY;
  inside.document.head.append(policy);
  return inside;
}

/** Starts the sandbox under its own policy, even over plain http from a host that sends none. */
export async function startSandboxWorker(): Promise<Worker> {
  const hasPolicy =
    import.meta.env.DEV ||
    (await arrivesWithPolicy()) ||
    ((await startServiceWorker()) && (await arrivesWithPolicy()));
  if (hasPolicy) return new Worker(sandboxUrl, { type: 'module' });

  const source = new TextDecoder().decode(await fetchAppFile(sandboxUrl));
  frame ??= openFrame();
  return new frame.Worker(`data:text/javascript,${encodeURIComponent(source)}`, { type: 'module' });
}
