import {
  MLCEngine,
  ModelType,
  prebuiltAppConfig,
  type ChatCompletionRequestStreaming,
  type MLCEngineInterface,
} from '@mlc-ai/web-llm';
import { describeError, ModelError } from '../../domain/model-error';
import type { GpuSpec } from '../../domain/model-spec';
import { Turns } from '../../domain/turns';
import type { OnProgress } from '../../ports/job';
import type { GenerationRequest } from '../../ports/language-model';
import type { LoadedModel } from '../../ports/model-runtimes';
import { chatRequest } from '../engine/chat-request';
import { webLlmError } from './webllm-error';

const HUB = 'https://huggingface.co/';

/** Where the files of any chat model in WebLLM's own list are published. */
export function findGpuModel(id: string): GpuSpec {
  const record = prebuiltAppConfig.model_list.find(({ model_id }) => model_id === id.trim());
  if (!record || record.model_type === ModelType.embedding) {
    const message = `WebLLM has no chat model called "${id}". An id looks like Qwen2.5-3B-Instruct-q4f16_1-MLC.`;
    throw new ModelError('not-found', message);
  }
  return {
    kind: 'gpu',
    id: record.model_id,
    name: record.model_id.replace(/-MLC$/, ''),
    repository: record.model.slice(HUB.length),
    library: record.model_lib,
    manifest: record.model_manifest,
  };
}

/** Its grammar compiler takes seconds over a length limit. `maxTokens` still bounds the reply. */
function withoutLengths(key: string, value: unknown): unknown {
  return key === 'maxLength' && typeof value === 'number' ? undefined : value;
}

/** These think first unless told not to. Told so, any other model would be fed a stray block. */
const THINKS = /^Qwen3/;
/** WebLLM stops the thinking by writing this, and hands it on with the reply. */
const NO_THOUGHTS = /^<think>\s*<\/think>\s*/;

function webLlmRequest(id: string, request: GenerationRequest): ChatCompletionRequestStreaming {
  // Unlike OpenAI's API, it takes the schema as text, and only under `json_object`.
  const schema = request.schema && JSON.stringify(request.schema, withoutLengths);
  return {
    ...chatRequest(request),
    ...(THINKS.test(id) && { extra_body: { enable_thinking: false } }),
    response_format: schema ? { type: 'json_object', schema } : undefined,
  };
}

/** Starts a model whose files are already in WebLLM's caches. */
export async function loadWebLlmModel(
  spec: GpuSpec,
  onProgress?: OnProgress,
  engine: MLCEngineInterface = new MLCEngine(),
): Promise<LoadedModel> {
  if (findGpuModel(spec.id).library !== spec.library) {
    const message = 'This model was stored for an older Whywrong. Delete it and add it again.';
    throw new ModelError('unsupported', message);
  }
  // Unloading waits on the GPU, which may be gone.
  const dispose = () => engine.unload().catch(() => {});
  try {
    engine.setInitProgressCallback(({ progress }) => onProgress?.({ done: progress, total: 1 }));
    await engine.reload(spec.id);
    // A device lost while loading can make `reload` return with no model. This throws if so.
    await engine.getMessage();
  } catch (error) {
    void dispose();
    throw webLlmError(describeError(error));
  }
  const turns = new Turns(1);

  return {
    id: spec.id,
    dispose,
    async *generate(request, signal) {
      await turns.take(signal);
      try {
        const chunks = await engine.chat.completions.create(webLlmRequest(spec.id, request));
        // It makes a token only when asked for one, so leaving this loop is what stops it.
        for await (const chunk of chunks) {
          signal?.throwIfAborted();
          const piece = chunk.choices[0]?.delta.content?.replace(NO_THOUGHTS, '');
          if (piece) yield piece;
          signal?.throwIfAborted();
        }
      } catch (error) {
        signal?.throwIfAborted();
        throw webLlmError(describeError(error));
      } finally {
        turns.release();
      }
    },
  };
}
