import { beforeAll, describe } from 'vitest';
import { createEndpointModel } from '../../src/adapters/endpoint/endpoint-model';
import type { LanguageModel } from '../../src/ports/language-model';
import { lacks, LLAMA_SERVER, startLlamaServer, TEST_GGUF } from '../models/real-models';
import { CONTEXT_TOKENS, languageModelContract } from './language-model';

describe.skipIf(lacks(LLAMA_SERVER, TEST_GGUF))('an endpoint, served by llama.cpp', () => {
  let model: LanguageModel;

  beforeAll(async () => {
    const server = await startLlamaServer(CONTEXT_TOKENS);
    model = createEndpointModel({ url: server.url });
    return server.close;
  });

  languageModelContract(() => model);
});
