import { openAsBlob, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { expect, test } from 'vitest';
import { createChatTokenizer } from '../../src/training/lora/chat-tokenizer';
import { openGguf } from '../../src/training/lora/gguf';
import { lacks, MODELS, TEST_GGUF } from '../models/real-models';

const PUBLISHED = join(MODELS, 'HuggingFaceTB/SmolLM2-135M-Instruct/tokenizer.json');

test.skipIf(lacks(TEST_GGUF, PUBLISHED))(
  "the GGUF's tokenizer agrees with its publisher's",
  async () => {
    const tokenize = createChatTokenizer((await openGguf(await openAsBlob(TEST_GGUF))).metadata);
    const published = new Tokenizer(JSON.parse(readFileSync(PUBLISHED, 'utf8')), {});
    const [content, completion] = ["Share £140 in Tom's ratio:\n 3 × 12.5", '{"answer":"x² − 1"}'];
    const { ids, promptLength } = tokenize({
      prompt: [{ role: 'system', content }],
      completion,
      weight: 1,
    });

    const prompt = `<|im_start|>system\n${content}<|im_end|>\n<|im_start|>assistant\n`;
    expect(ids.slice(0, promptLength)).toEqual(published.encode(prompt).ids);
    expect(ids.slice(promptLength)).toEqual(published.encode(`${completion}<|im_end|>`).ids);
  },
);
