import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { LLAMA_SERVER, TEST_GGUF } from '../../scripts/test-models/cache.js';

export {
  EMBEDDING_MODEL,
  FAST_GGUF,
  LLAMA_SERVER,
  MODELS,
  TEST_GGUF,
} from '../../scripts/test-models/cache.js';

/** For `describe.skipIf`. It says what is missing, and in CI that is a failure. */
export function lacks(...paths: string[]): boolean {
  const missing = paths.filter((path) => !existsSync(path));
  if (missing.length === 0) return false;
  const message = `Missing ${missing.join(' and ')}. Run \`npm run test:models\` to fetch it.`;
  if (process.env.CI) throw new Error(message);
  console.warn(`Skipping tests. ${message}`);
  return true;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** llama.cpp's server on loopback, with SmolLM2-135M-Instruct. */
export async function startLlamaServer(contextTokens = 2048) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const settings = `--host 127.0.0.1 --port ${port} --ctx-size ${contextTokens} --threads 1 --parallel 1`;
  const server = spawn(LLAMA_SERVER, ['--model', TEST_GGUF, ...settings.split(' ')], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let log = '';
  server.stderr.on('data', (text) => (log = (log + text).slice(-2000)));

  while (!(await fetch(`${url}/health`).catch(() => null))?.ok) {
    if (server.exitCode !== null || server.signalCode)
      throw new Error(`llama-server ended:\n${log}`);
    await sleep(100);
  }
  return { url, close: () => void server.kill('SIGKILL') };
}
