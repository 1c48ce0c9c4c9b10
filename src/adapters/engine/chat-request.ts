import { ModelError } from '../../domain/model-error';
import type { GenerationRequest } from '../../ports/language-model';

/** A request in the form of OpenAI's chat API, which llama.cpp, Ollama and vLLM all follow. */
export function chatRequest({ messages, maxTokens, temperature, seed, schema }: GenerationRequest) {
  return {
    messages,
    max_tokens: maxTokens,
    temperature: temperature ?? 0,
    seed,
    stream: true as const,
    response_format: schema && {
      type: 'json_schema' as const,
      json_schema: { name: 'reply', schema },
    },
  };
}

// How llama.cpp, vLLM and WebLLM each say that the prompt does not fit.
const TOO_LONG = /context (size|length|window)/i;

/** Sorts an engine's own error text. */
export function generationError(detail: string): ModelError {
  if (TOO_LONG.test(detail)) {
    return new ModelError('too-long', `The question is too long for this model (${detail}).`);
  }
  return new ModelError('failed', `The model could not answer: ${detail}`);
}
