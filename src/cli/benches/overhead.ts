import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { systemClock } from '../../adapters/clock';
import { chatAddress } from '../../adapters/endpoint/endpoint-model';
import { chatRequest } from '../../adapters/engine/chat-request';
import { openFileStore } from '../../adapters/files-store';
import type { LoadedEmbedder } from '../../adapters/transformers/load-embedder';
import { measureOverhead, type Pair } from '../../bench/overhead';
import { InputError } from '../../domain/input-error';
import { catalogue } from '../../explain/catalogue';
import { inferBelief } from '../../methods/mistake/roles';
import type { GenerationRequest, LanguageModel } from '../../ports/language-model';
import { forgetEmbeddings, keptVectors } from '../../retrieval/embeddings';
import { openEmbedder, openLanguageModel } from '../models/open';
import type { BenchFlags, RunBench } from './bench';

const PAIRS = 20;
const TEXTS_PER_PAIR = 40;

export const run: RunBench = async (flags) => {
  const model = await openLanguageModel(flags);
  const embedder = await openEmbedder(flags);
  if (!embedder && !model) {
    throw new InputError('Run "whywrong models get embedding" first, or give --endpoint.');
  }
  return compareWithBare(embedder, model, flags);
};

export async function compareWithBare(
  embedder: LoadedEmbedder | undefined,
  model: LanguageModel | undefined,
  flags: BenchFlags,
) {
  const figures = {
    embedding: embedder && (await embeddingOverhead(embedder)),
    generation: model && (await generationOverhead(model, flags)),
  };
  const lines = Object.entries(figures).map(([name, result]) => {
    if (!result) return `Speed of ${name}: not measured, as there is no model.`;
    const quartiles = result.quartiles.map((ratio) => ratio.toFixed(3)).join(' to ');
    const spread = `median of ${result.pairs} pairs, quartiles ${quartiles}`;
    return `Speed of ${name}: ${result.speed.toFixed(3)} of the bare runtime's (${spread}).`;
  });
  return { figures, text: lines.join('\n') };
}

/** Ours includes looking in the store, pausing for a cancel, and saving to disk. */
async function embeddingOverhead(embedder: LoadedEmbedder) {
  const texts = catalogue()
    .slice(0, TEXTS_PER_PAIR)
    .map(({ belief }) => belief);
  const folder = await mkdtemp(join(tmpdir(), 'whywrong-bench-'));
  try {
    const store = await openFileStore(folder);
    const pair: Pair = {
      warmUp: () => forgetEmbeddings(store),
      ours: () => keptVectors(texts, embedder, { store, clock: systemClock }),
      async bare() {
        for (const text of texts) await embedder.bare(text);
      },
    };
    await pair.bare();
    return await measureOverhead(Array<Pair>(PAIRS).fill(pair), systemClock);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Bare is the very same request, posted with `fetch` and neither streamed nor read. */
function generationOverhead(model: LanguageModel, flags: BenchFlags) {
  let lastRequest: GenerationRequest = { messages: [], maxTokens: 0 };
  const watched: LanguageModel = {
    id: model.id,
    generate: (request) => model.generate((lastRequest = request)),
  };
  async function bare() {
    const key = process.env.WHYWRONG_API_KEY;
    const response = await fetch(chatAddress(flags.endpoint ?? ''), {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(key && { authorization: `Bearer ${key}` }),
      },
      body: JSON.stringify({ model: flags.model, ...chatRequest(lastRequest), stream: false }),
      redirect: 'manual',
    });
    if (!response.ok) throw new InputError(`The endpoint gave status ${response.status}.`);
    return response.text();
  }

  const attempts = catalogue().flatMap(({ examples }) => examples.slice(0, 1));
  const pairs = attempts.slice(0, flags.limit ?? PAIRS).map((attempt): Pair => {
    const ours = () => inferBelief(watched, attempt, { seed: flags.seed });
    // The warm-up fills the server's prompt cache, which would otherwise favour the second side.
    return { warmUp: ours, ours, bare };
  });
  return measureOverhead(pairs, systemClock);
}
