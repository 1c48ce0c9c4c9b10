// Our LoRA trainer against PyTorch, on the same rows. Both count processor time, on one thread.
import { spawnSync } from 'node:child_process';
import { openAsBlob } from 'node:fs';
import { tree } from '@jax-js/jax';
import type { Command } from 'commander';
import { systemClock } from '../../adapters/clock';
import { median } from '../../bench/statistics';
import { InputError } from '../../domain/input-error';
import { seededRandom } from '../../domain/random';
import { trainingSet } from '../../methods/mistake/training-sets';
import { toArrays } from '../../training/device-arrays';
import { createChatTokenizer, type TokenRow } from '../../training/lora/chat-tokenizer';
import { openGguf, type Gguf } from '../../training/lora/gguf';
import { freshAdapter } from '../../training/lora/llama';
import { loadNetwork } from '../../training/lora/network';
import { readDataSetFile } from '../io/data-set-file';
import { checkReadable } from '../io/files';
import type { BenchFlags, RunBench } from './bench';
import TIME_PYTORCH from './time-pytorch.py?raw';

type Flags = BenchFlags & { base: string; weights: string; python: string };

const USUAL_ROWS = 5;

export function define(command: Command): void {
  command
    .requiredOption('--base <file>', 'the model, as GGUF')
    .requiredOption('--weights <dir>', 'the same model, as Transformers saved it')
    .option('--python <program>', 'a Python that has torch and peft', 'python3');
}

async function ourSeconds(base: Gguf, rows: TokenRow[]): Promise<number[]> {
  const network = await loadNetwork(base, systemClock);
  const adapter = toArrays(freshAdapter(network.shape, seededRandom(1)));
  const seconds: number[] = [];
  for (const row of rows) {
    const start = process.cpuUsage();
    tree.dispose((await network.gradients(adapter, row)).gradients);
    const { user, system } = process.cpuUsage(start);
    seconds.push((user + system) / 1e6);
  }
  return seconds;
}

function peersSeconds(rows: TokenRow[], { python, weights }: Flags): number[] {
  const options = { input: JSON.stringify(rows), encoding: 'utf8' } as const;
  const { status, stdout, stderr, error } = spawnSync(
    python,
    ['-c', TIME_PYTORCH, weights],
    options,
  );
  if (status === 0) return JSON.parse(stdout.trim().split('\n').at(-1) ?? '');
  throw new InputError(
    `PyTorch did not run: ${error?.message ?? stderr.trim().split('\n').at(-1)}`,
  );
}

export const run: RunBench = async (given) => {
  const flags = given as Flags;
  if (flags.data === undefined) throw new InputError('Give a file from `generate` as --data.');
  const { train } = trainingSet(await readDataSetFile(flags.data), 'student');
  await checkReadable(flags.base);
  const base = await openGguf(await openAsBlob(flags.base));
  const sample = seededRandom(flags.seed)
    .shuffle(train)
    .slice(0, flags.limit ?? USUAL_ROWS);
  const rows = sample.map(createChatTokenizer(base.metadata));

  // The first pass compiles each length's kernels, and is not counted.
  const twice = [...rows, ...rows];
  const peer = peersSeconds(twice, flags).slice(rows.length);
  const ours = (await ourSeconds(base, twice)).slice(rows.length);
  const figures = {
    rows: rows.length,
    tokens: median(rows.map(({ ids }) => ids.length)),
    ours: median(ours),
    pytorch: median(peer),
    ratio: median(ours.map((seconds, at) => seconds / (peer[at] as number))),
  };
  const text = `A row of ${figures.tokens} tokens takes ${figures.ours.toFixed(1)} s, which is ${figures.ratio.toFixed(2)} times PyTorch's time (medians of ${rows.length} rows).`;
  return { figures, text };
};
