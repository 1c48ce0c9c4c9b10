import { Wllama, WllamaRuntimeError } from '@wllama/wllama';
import wasm from '@wllama/wllama/esm/wasm/wllama.wasm?url';
import { describeError, ModelError } from '../../domain/model-error';
import { Turns } from '../../domain/turns';
import type { GenerationRequest } from '../../ports/language-model';
import type { LoadedModel } from '../../ports/model-runtimes';
import { chatRequest, generationError } from '../engine/chat-request';

const SETTINGS = {
  n_gpu_layers: 0,
  // A cancel is heard between batches, so a long prompt is read in small ones.
  n_batch: 32,
  // Each slot remembers its last prompt: one for naming a belief, one for acting it out.
  n_parallel: 2,
  cache_idle_slots: false,
  warmup: false,
};

// A model can write bytes that are not text. wllama then fails that one request, with an error that
// looks like a crash, and only its log tells the two apart.
const BROKEN_TEXT =
  /^\[json\.exception\.type_error\.316\]|^The model produced output that does not match/;

function loadError(error: unknown): ModelError {
  const detail = describeError(error);
  if (error instanceof RangeError || /memory|alloc/i.test(detail)) {
    const message =
      'There is not enough memory for this model. Close some tabs, or choose a smaller one.';
    return new ModelError('failed', message, { cause: error });
  }
  const message =
    'The model did not start. Its file may be incomplete, or too large for this device. Try a fresh copy, or a smaller model.';
  return new ModelError('failed', message, { cause: error });
}

function runError(error: unknown): ModelError {
  if (!(error instanceof WllamaRuntimeError)) return generationError(describeError(error));
  const message = 'The model stopped, probably for lack of memory. Close some tabs and try again.';
  return new ModelError('failed', message, { cause: error });
}

export interface WllamaOptions {
  contextTokens?: number;
  threads?: number;
  /** A LoRA adapter for this model, as GGUF. */
  adapter?: Blob;
}

// wllama names its files by their order, which is not part of its API. Its version is pinned.
const WITH_ADAPTER = { lora_adapters: [{ path: '/models/model-00002-of-00002.gguf' }] };

/** Starts a GGUF model on the CPU. wllama runs it in a worker of its own. */
export async function loadWllamaModel(
  id: string,
  gguf: Blob,
  { contextTokens = 4096, threads, adapter }: WllamaOptions = {},
): Promise<LoadedModel> {
  let wroteBrokenText = false;
  let workerFailure: Error | undefined;
  // The log is never printed: it can quote the prompt, which holds a student's answer.
  function hear(line: unknown): void {
    wroteBrokenText ||= BROKEN_TEXT.test(String(line));
    if (!(line instanceof Event)) return;
    // An error in its worker is only logged, and no reply comes. Exiting fails whatever is waiting.
    line.preventDefault();
    workerFailure = new Error((line as ErrorEvent).message || 'its worker stopped');
    void wllama.exit();
  }
  const logger = { debug: hear, log: hear, warn: hear, error: hear };
  const wllama = new Wllama({ default: wasm }, { logger });
  // Otherwise it turns to a CDN in some browsers.
  wllama.setCompat(null);
  try {
    const settings = { ...SETTINGS, n_ctx: contextTokens, n_threads: threads };
    if (adapter) await wllama.loadModel([gguf, adapter], { ...settings, ...WITH_ADAPTER });
    else await wllama.loadModel([gguf], settings);
    // It does not look at whether llama.cpp accepted the file.
    if (!wllama.getLoadedContextInfo().n_vocab) throw new Error('llama.cpp refused the file');
  } catch (error) {
    await wllama.exit();
    throw loadError(workerFailure ?? error);
  }
  const turns = new Turns(1);

  /** Runs ahead of the reader, and keeps the turn until the engine has really stopped. */
  function start(request: GenerationRequest, abortSignal: AbortSignal) {
    return new ReadableStream<string>({
      async start(stream) {
        abortSignal.addEventListener('abort', () => stream.error(abortSignal.reason));
        wroteBrokenText = false;
        try {
          await wllama.createChatCompletion({
            ...chatRequest(request),
            chat_template_kwargs: { enable_thinking: false },
            abortSignal,
            onData: ({ choices }) => stream.enqueue(choices[0]?.delta.content ?? ''),
          });
          stream.close();
        } catch (error) {
          // The reply ends there, so a seeded run drops it and does not stop at it on every resume.
          if (wroteBrokenText && !abortSignal.aborted) stream.close();
          else stream.error(runError(workerFailure ?? error));
        } finally {
          turns.release();
        }
      },
    });
  }

  return {
    id,
    dispose: () => wllama.exit(),
    async *generate(request, signal) {
      await turns.take(signal);
      const finished = new AbortController();
      const stop = signal ? AbortSignal.any([signal, finished.signal]) : finished.signal;
      const reader = start(request, stop).getReader();
      try {
        for (let next = await reader.read(); !next.done; next = await reader.read()) {
          if (next.value) yield next.value;
          signal?.throwIfAborted();
        }
      } catch (error) {
        signal?.throwIfAborted();
        throw error;
      } finally {
        finished.abort();
      }
    },
  };
}
