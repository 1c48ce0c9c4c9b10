// The tokenizer and chat template are rebuilt from the GGUF file, so training sees what llama.cpp will.
import { Template } from '@huggingface/jinja';
import { Tokenizer } from '@huggingface/tokenizers';
import { InputError } from '../../domain/input-error';
import type { Message } from '../../ports/language-model';
import type { Metadata } from './gguf';

export interface ChatRow {
  prompt: Message[];
  completion: string;
  weight: number;
}

export interface TokenRow {
  ids: number[];
  /** The loss is on the tokens from here on. */
  promptLength: number;
  weight: number;
}

const CONTROL_TOKEN = 3;
const LLAMA_3_WORDS = String.raw`(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`;
const byBytes = (splits: boolean) => ({
  type: 'ByteLevel',
  add_prefix_space: false,
  use_regex: splits,
});

/** By llama.cpp's name for each way of cutting text into words. */
const SPLITTERS: Record<string, object[]> = {
  'gpt-2': [byBytes(true)],
  smollm: [{ type: 'Digits', individual_digits: true }, byBytes(true)],
  'llama-bpe': [
    { type: 'Split', pattern: { Regex: LLAMA_3_WORDS }, behavior: 'Isolated', invert: false },
    byBytes(false),
  ],
};

export function createChatTokenizer(metadata: Metadata): (row: ChatRow) => TokenRow {
  const setting = (name: string) => metadata[`tokenizer.ggml.${name}`];
  const pretokenizers = SPLITTERS[String(setting('pre'))];
  const source = metadata['tokenizer.chat_template'];
  if (setting('model') !== 'gpt2' || !pretokenizers || typeof source !== 'string') {
    throw new InputError(
      "Tuning needs a chat model with SmolLM's, GPT-2's or Llama 3's tokenizer.",
    );
  }
  const tokens = setting('tokens') as string[];
  const types = setting('token_type') as number[];
  const controls = tokens.flatMap((content, id) =>
    types[id] === CONTROL_TOKEN ? [{ id, content, special: true }] : [],
  );
  const model = {
    type: 'BPE',
    vocab: Object.fromEntries(tokens.map((token, id) => [token, id])),
    merges: setting('merges'),
    ignore_merges: setting('pre') === 'llama-bpe',
  };
  const unused = { normalizer: null, post_processor: null, decoder: null };
  const splitter = { type: 'Sequence', pretokenizers };
  const tokenizer = new Tokenizer(
    { ...unused, model, added_tokens: controls, pre_tokenizer: splitter },
    {},
  );
  const encode = (text: string): number[] =>
    tokenizer.encode(text, { add_special_tokens: false }).ids;

  const [start, end] = [Number(setting('bos_token_id')), Number(setting('eos_token_id'))];
  const template = new Template(source);
  const context = { bos_token: tokens[start], eos_token: tokens[end], add_generation_prompt: true };

  return ({ prompt, completion, weight }) => {
    const ids = encode(template.render({ ...context, messages: prompt }));
    if (setting('add_bos_token') === true && ids[0] !== start) ids.unshift(start);
    return { ids: [...ids, ...encode(completion), end], promptLength: ids.length, weight };
  };
}
