import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../domain/input-error';
import { describeError, ModelError } from '../../domain/model-error';
import { Turns } from '../../domain/turns';
import type { GenerationRequest, LanguageModel } from '../../ports/language-model';
import { chatRequest, generationError } from '../engine/chat-request';
import { endless, errorDetail, readReply, wholeText } from './read-reply';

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
  /** How long one reply may take, even if the server keeps showing signs of life. */
  longestMs?: number;
  /** Hears of a long silence, another try, or a reply that was cut short. */
  onNotice?: (notice: string) => void;
  /** Further tries after a failure that may pass, each after twice the last wait. */
  retries?: number;
  firstWaitMs?: number;
}

const DEFAULTS = {
  concurrency: 4,
  timeoutMs: 120_000,
  longestMs: 900_000,
  retries: 3,
  firstWaitMs: 500,
};
const PASSING_STATUSES = [408, 429, 500, 502, 503, 504];
const LONGEST_WAIT_MS = 60_000;

/** The share of the timeout after which a silence is mentioned. */
const NOTICE_AFTER = 1 / 6;
const MOST_CHARACTERS_IN_A_TOKEN = 64;

/** A reasoning model would think until its tokens were gone. Ollama heeds the first, and vLLM the second. */
const NO_THINKING = { reasoning_effort: 'none', chat_template_kwargs: { enable_thinking: false } };
const REFUSES_NO_THINKING = /^status 4(?:00|22),.*(?:reasoning|think|chat_template_kwargs)/is;

/** A failure that may not happen again. */
class Setback extends Error {
  constructor(
    message: string,
    readonly waitMs = 0,
  ) {
    super(message);
  }
}

class Silence extends Setback {}

/** The server does not know the fields that switch thinking off. */
class UnknownFields extends Setback {}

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

async function refusal(response: Response, hadExtraFields: boolean): Promise<Error> {
  const detail = `status ${response.status}, ${errorDetail(await wholeText(response))}`;
  if (hadExtraFields && REFUSES_NO_THINKING.test(detail)) return new UnknownFields(detail);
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

  const longestMs = options.longestMs ?? DEFAULTS.longestMs;
  let takesExtraFields = true;
  /** After a server has been given up on for its silence, the lines behind need not each wait too. */
  let givenUp: { error: ModelError; until: number } | undefined;

  /** Gives the means to call it off. */
  function awaitSilence(hangUp: () => void): () => void {
    const notice = `${address.origin} is silent. Waiting for up to ${timeoutMs / 1000} s.`;
    const timers = [
      setTimeout(() => options.onNotice?.(notice), timeoutMs * NOTICE_AFTER),
      setTimeout(hangUp, timeoutMs),
    ];
    return () => timers.forEach(clearTimeout);
  }

  function reportCutShort(reply: string, { maxTokens }: GenerationRequest): void {
    const cut = `The model's reply was cut short at ${maxTokens} tokens`;
    if (reply.replace(/<think>.*?(?:<\/think>|$)/s, '').trim())
      return options.onNotice?.(`${cut}.`);
    const message = `${cut}, all spent on thinking. Switch thinking off on the server, or use another model.`;
    throw new ModelError('failed', message);
  }

  async function* tryOnce(
    request: GenerationRequest,
    signal?: AbortSignal,
  ): AsyncGenerator<string> {
    const extra = takesExtraFields ? NO_THINKING : undefined;
    const body = JSON.stringify({ model: options.model, ...chatRequest(request), ...extra });
    const connection = new AbortController();
    const hangUp = () => connection.abort();
    signal?.addEventListener('abort', hangUp);
    const deadline = Date.now() + longestMs;
    let endSilence = awaitSilence(hangUp);
    let reply = '';
    try {
      const response = await fetch(address, {
        method: 'POST',
        headers,
        body,
        // Students' answers go to the address that was given, and to no other.
        redirect: 'manual',
        signal: connection.signal,
      });
      if (!response.ok) throw await refusal(response, extra !== undefined);
      for await (const { text, isCutShort } of readReply(response)) {
        // Time that the caller spends on a piece is not the server's silence.
        endSilence();
        reply += text;
        const isOverLong = reply.length > request.maxTokens * MOST_CHARACTERS_IN_A_TOKEN;
        if (isOverLong || Date.now() > deadline) throw endless();
        if (isCutShort) reportCutShort(reply, request);
        if (text) yield text;
        signal?.throwIfAborted();
        endSilence = awaitSilence(hangUp);
      }
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof ModelError || error instanceof Setback) throw error;
      if (connection.signal.aborted) throw new Silence(`silent for ${timeoutMs / 1000} s`);
      const cause = error instanceof Error ? error.cause : undefined;
      throw new Setback(describeError(cause ?? error) || describeError(error));
    } finally {
      endSilence();
      signal?.removeEventListener('abort', hangUp);
      hangUp();
    }
  }

  async function* tryRepeatedly(request: GenerationRequest, signal?: AbortSignal) {
    for (let failures = 0, silences = 0; ;) {
      signal?.throwIfAborted();
      if (givenUp && Date.now() < givenUp.until) throw givenUp.error;
      let started = false;
      try {
        for await (const piece of tryOnce(request, signal)) {
          started = true;
          yield piece;
        }
        return;
      } catch (error) {
        if (!(error instanceof Setback)) throw error;
        if (error instanceof UnknownFields) {
          takesExtraFields = false;
          continue;
        }
        const staysSilent = error instanceof Silence && ++silences > 1;
        const problem = `No full reply from ${address.origin} (${error.message}).`;
        // A second try would repeat the pieces that the caller already has.
        if (started || staysSilent || failures === retries) {
          const failure = new ModelError(
            'unreachable',
            `${problem} Check that the server is running.`,
          );
          if (staysSilent) givenUp = { error: failure, until: Date.now() + timeoutMs };
          throw failure;
        }
        options.onNotice?.(`${problem} Trying again.`);
        const waitMs = Math.max(error.waitMs, firstWaitMs * 2 ** failures++);
        await sleep(Math.min(waitMs, LONGEST_WAIT_MS), null, { signal }).catch(() => null);
      }
    }
  }

  return {
    id: options.model ?? address.host,
    async *generate(request: GenerationRequest, signal?: AbortSignal) {
      await turns.take(signal);
      try {
        yield* tryRepeatedly(request, signal);
      } finally {
        turns.release();
      }
    },
  };
}
