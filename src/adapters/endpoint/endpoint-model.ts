import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../domain/input-error';
import { describeError, ModelError } from '../../domain/model-error';
import { Turns } from '../../domain/turns';
import type { GenerationRequest, LanguageModel } from '../../ports/language-model';
import { chatRequest, generationError } from '../engine/chat-request';
import { errorDetail, readReply } from './read-reply';

export interface EndpointOptions {
  /** The server's address, with or without `/v1`. There is no default. */
  url: string;
  /** The server's name for the model. llama.cpp needs none. */
  model?: string;
  apiKey?: string;
  /** How many requests may be open at once. */
  concurrency?: number;
  /** How long the server may stay silent, before or during a reply. */
  timeoutMs?: number;
  /** Further tries after a failure that may pass, each after twice the last wait. */
  retries?: number;
  firstWaitMs?: number;
}

const DEFAULTS = { concurrency: 4, timeoutMs: 120_000, retries: 3, firstWaitMs: 500 };
const PASSING_STATUSES = [408, 429, 500, 502, 503, 504];
const LONGEST_WAIT_MS = 60_000;

/** A failure that may not happen again. */
class Setback extends Error {
  constructor(
    message: string,
    readonly waitMs = 0,
  ) {
    super(message);
  }
}

export function chatAddress(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new InputError(`The endpoint must start with http:// or https://, but is "${text}".`);
  }
  if (url.username || url.password) {
    throw new InputError('The endpoint must not hold a password. Give an API key instead.');
  }
  const base = url.pathname.replace(/\/+$/, '').replace(/\/chat\/completions$/, '');
  url.pathname = `${base || '/v1'}/chat/completions`;
  return url;
}

function wholeNumber(name: string, value: number, least: number): number {
  if (Number.isInteger(value) && value >= least) return value;
  throw new InputError(`The endpoint's ${name} must be a whole number, at least ${least}.`);
}

async function refusal(response: Response): Promise<Error> {
  const detail = `status ${response.status}, ${errorDetail(await response.text())}`;
  const error = generationError(detail);
  if (error.problem === 'too-long' || !PASSING_STATUSES.includes(response.status)) return error;
  const seconds = Number(response.headers.get('retry-after')) || 0;
  return new Setback(detail, seconds * 1000);
}

/** A model behind an OpenAI-compatible server, such as llama.cpp, Ollama or vLLM. Node only. */
export function createEndpointModel(options: EndpointOptions): LanguageModel {
  const address = chatAddress(options.url);
  const timeoutMs = wholeNumber('timeout', options.timeoutMs ?? DEFAULTS.timeoutMs, 1);
  const retries = wholeNumber('retries', options.retries ?? DEFAULTS.retries, 0);
  const firstWaitMs = options.firstWaitMs ?? DEFAULTS.firstWaitMs;
  const turns = new Turns(
    wholeNumber('concurrency', options.concurrency ?? DEFAULTS.concurrency, 1),
  );
  const headers: Record<string, string> = { 'content-type': 'application/json' };
  if (options.apiKey) headers.authorization = `Bearer ${options.apiKey}`;

  async function* tryOnce(body: string, signal?: AbortSignal): AsyncGenerator<string> {
    const connection = new AbortController();
    const hangUp = () => connection.abort();
    signal?.addEventListener('abort', hangUp);
    let silence = setTimeout(hangUp, timeoutMs);
    try {
      const response = await fetch(address, {
        method: 'POST',
        headers,
        body,
        // Students' answers go to the address that was given, and to no other.
        redirect: 'manual',
        signal: connection.signal,
      });
      if (!response.ok) throw await refusal(response);
      for await (const piece of readReply(response)) {
        // Time that the caller spends on a piece is not the server's silence.
        clearTimeout(silence);
        if (piece) yield piece;
        signal?.throwIfAborted();
        silence = setTimeout(hangUp, timeoutMs);
      }
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof ModelError || error instanceof Setback) throw error;
      if (connection.signal.aborted) throw new Setback(`silent for ${timeoutMs / 1000} s`);
      const cause = error instanceof Error ? error.cause : undefined;
      throw new Setback(describeError(cause ?? error) || describeError(error));
    } finally {
      clearTimeout(silence);
      signal?.removeEventListener('abort', hangUp);
      hangUp();
    }
  }

  async function* tryRepeatedly(body: string, signal?: AbortSignal): AsyncGenerator<string> {
    for (let failures = 0; ; failures++) {
      signal?.throwIfAborted();
      let started = false;
      try {
        for await (const piece of tryOnce(body, signal)) {
          started = true;
          yield piece;
        }
        return;
      } catch (error) {
        if (!(error instanceof Setback)) throw error;
        // A second try would repeat the pieces that the caller already has.
        if (started || failures === retries) {
          const message = `No full reply from ${address.origin} (${error.message}). Check that the server is running.`;
          throw new ModelError('unreachable', message);
        }
        const waitMs = Math.max(error.waitMs, firstWaitMs * 2 ** failures);
        await sleep(Math.min(waitMs, LONGEST_WAIT_MS), null, { signal }).catch(() => null);
      }
    }
  }

  return {
    id: options.model ?? address.host,
    async *generate(request: GenerationRequest, signal?: AbortSignal) {
      const body = JSON.stringify({ model: options.model, ...chatRequest(request) });
      await turns.take(signal);
      try {
        yield* tryRepeatedly(body, signal);
      } finally {
        turns.release();
      }
    },
  };
}
