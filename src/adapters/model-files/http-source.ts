import { ModelError } from '../../domain/model-error';
import type { ModelSpec } from '../../domain/model-spec';
import { fileName, HUB, publishedAddress, type FileFacts } from './model-file';
import { chunksOf, type ModelSource } from './model-source';
import { RateLimited } from './rate-limit';

interface HubEntry {
  path: string;
  size: number;
  oid: string;
  lfs?: { oid: string };
}

const SILENCE_MS = 60_000;

function cutOff(address: string, cause: unknown): ModelError {
  const message = `The connection to ${new URL(address).host} failed. Check the network, then try again. What has arrived is kept.`;
  return new ModelError('cut-off', message, { cause });
}

async function request(address: string, init: RequestInit = {}): Promise<Response> {
  const signal = init.signal ?? AbortSignal.timeout(SILENCE_MS);
  // The browser's own cache would hold a second copy, and could repeat a damaged one.
  const response = await fetch(address, { ...init, signal, cache: 'no-store' }).catch((cause) => {
    throw cutOff(address, cause);
  });
  if (response.status === 429) throw new RateLimited(address, response.headers);
  if (response.status >= 500) throw cutOff(address, response.status);
  // Some servers answer a missing file with their home page, and so do log-in portals.
  const isPage = response.headers.get('content-type')?.includes('text/html');
  if (response.ok && !isPage) return response;
  const { host, pathname } = new URL(address);
  const answer = response.ok ? 'a web page' : `status ${response.status}`;
  const message = `${host} did not send ${pathname} (it answered with ${answer}). Try another source.`;
  throw new ModelError('not-found', message);
}

async function* download(address: string, from: number, silenceMs: number) {
  const connection = new AbortController();
  const waitForMore = () => setTimeout(() => connection.abort(), silenceMs);
  let silence = waitForMore();
  try {
    const headers = from > 0 ? { range: `bytes=${from}-` } : undefined;
    const response = await request(address, { headers, signal: connection.signal });
    // A server that knows nothing of ranges starts again from the beginning.
    let unwanted = response.status === 206 ? 0 : from;
    for await (const chunk of chunksOf(response.body ?? new Blob().stream())) {
      clearTimeout(silence);
      if (chunk.length > unwanted) yield chunk.subarray(unwanted);
      unwanted = Math.max(0, unwanted - chunk.length);
      silence = waitForMore();
    }
  } catch (error) {
    throw error instanceof ModelError ? error : cutOff(address, error);
  } finally {
    clearTimeout(silence);
  }
}

function httpSource(addressOf: (path: string) => string, silenceMs = SILENCE_MS): ModelSource {
  return {
    read: (path, from) => download(addressOf(path), from, silenceMs),
    async measure(path) {
      const { headers } = await request(addressOf(path), { method: 'HEAD' });
      const stamp = headers.get('etag') ?? headers.get('last-modified') ?? undefined;
      const stated = Number(headers.get('content-length'));
      if (stated > 0 && path.endsWith('.gguf')) return { bytes: stated, stamp };
      // Servers compress the small files, and then state the compressed size.
      let bytes = 0;
      for await (const chunk of download(addressOf(path), 0, silenceMs)) bytes += chunk.length;
      return { bytes, stamp };
    },
  };
}

/** A copy kept under `<models>/<owner>/<model>/` on the app's own server. */
export function serverSource(spec: ModelSpec, models: string, silenceMs?: number): ModelSource {
  return httpSource((path) => new URL(`${spec.repository}/${path}`, models).href, silenceMs);
}

/** Hugging Face, which lists the size and checksum of every file. */
export function hubSource(spec: ModelSpec, hub = HUB): ModelSource {
  let listing: Promise<HubEntry[]> | undefined;

  async function list(): Promise<HubEntry[]> {
    const address = `${hub}/api/models/${spec.repository}/tree/main`;
    const response = await request(address);
    return response.json().catch((cause) => Promise.reject(cutOff(address, cause)));
  }

  async function published(path: string): Promise<FileFacts | undefined> {
    // WebLLM's libraries are published elsewhere, with no checksum.
    if (spec.kind === 'gpu' && path === fileName(spec.library)) return undefined;
    listing ??= list();
    const entry = (await listing).find((entry) => entry.path === path);
    if (!entry) {
      throw new ModelError(
        'not-found',
        `${spec.repository} no longer has ${path}. Try another model.`,
      );
    }
    if (entry.lfs) return { bytes: entry.size, checksum: { kind: 'sha256', hex: entry.lfs.oid } };
    return { bytes: entry.size, checksum: { kind: 'git-sha1', hex: entry.oid } };
  }

  return { ...httpSource((path) => publishedAddress(spec, path, hub)), published };
}
