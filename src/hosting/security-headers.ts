// Sent as headers, because a <meta> policy does not bind workers.
const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "connect-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const POLICY = 'Content-Security-Policy';

/** The policy for everything but the download worker and the Python sandbox. */
export const SECURITY_HEADERS: Readonly<Record<string, string>> = {
  [POLICY]: CONTENT_SECURITY_POLICY,
  // The next two let WASM use threads.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/** The hub, the servers that it redirects large files to, and WebLLM's compiled libraries. */
export const DOWNLOAD_HOSTS = [
  'huggingface.co',
  '*.huggingface.co',
  '*.hf.co',
  'raw.githubusercontent.com',
];

const DOWNLOAD_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  `connect-src 'self' ${DOWNLOAD_HOSTS.map((host) => `https://${host}`).join(' ')}`,
].join('; ');

// With no connect-src and no 'self', neither this worker nor the one that it starts can make a request.
export const SANDBOX_POLICY = [
  "default-src 'none'",
  "script-src blob: data: 'wasm-unsafe-eval'",
  'worker-src data:',
].join('; ');

export const DOWNLOAD_WORKER = /(^|\/)assets\/download-worker-[\w-]+\.js$/;
export const PYTHON_SANDBOX = /(^|\/)assets\/python-sandbox-[\w-]+\.js$/;

const WORKER_POLICIES: [RegExp, string][] = [
  [DOWNLOAD_WORKER, DOWNLOAD_POLICY],
  [PYTHON_SANDBOX, SANDBOX_POLICY],
];

/** The headers for one of the app's files. Only the download worker may reach another origin. */
export function headersFor(path: string): Readonly<Record<string, string>> {
  const policy = WORKER_POLICIES.find(([pattern]) => pattern.test(path))?.[1];
  return policy ? { ...SECURITY_HEADERS, [POLICY]: policy } : SECURITY_HEADERS;
}

/**
 * Some static hosts cannot send headers, and others send a policy that limits nothing. A browser
 * enforces every policy that it is given, so ours is added to the host's. Only the Python sandbox
 * gets ours alone, since a policy meant for the page would stop it from starting.
 */
export function secured(response: Response, path: string): Response {
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(headersFor(path))) {
    if (!headers.has(name) || PYTHON_SANDBOX.test(path)) headers.set(name, value);
    else if (name === POLICY && headers.get(name) !== value) headers.append(name, value);
  }
  return new Response(response.body, { status: response.status, headers });
}
