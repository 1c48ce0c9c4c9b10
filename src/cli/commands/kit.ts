import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import {
  CPU_OFFERS,
  EMBEDDER,
  gpuOffers,
  TUNABLE_OFFER,
} from '../../adapters/device/offered-models';
import type { ModelSpec } from '../../domain/model-spec';
import { addExamples, addSharedFlags, type SharedFlags } from '../flags';
import { besideProgram, modelsFolder } from '../folders';
import { printJson, printText, showProgress } from '../io/output';
import { diskSource } from '../kit/disk-source';
import { writeKit } from '../kit/write-kit';

interface Flags extends SharedFlags {
  with?: string[];
}

/** Those that the Device screen offers. */
const MODELS: ModelSpec[] = [
  EMBEDDER,
  ...Object.values(CPU_OFFERS),
  TUNABLE_OFFER,
  ...[...gpuOffers(true), ...gpuOffers(false)].map(({ spec }) => spec),
];

export function define(command: Command): void {
  command
    .description('Writes the app, the chosen models and their checksums, for a server to give out.')
    .argument('<dir>', 'a new or empty folder')
    .addOption(
      new Option('--with <model...>', 'those to copy from the models folder').choices(
        MODELS.map(({ id }) => id),
      ),
    )
    .action(run);
  addSharedFlags(command, ['json', 'models']);
  addExamples(command, ['whywrong kit site', 'whywrong kit site --with embedding']);
}

async function run(dir: string, flags: Flags): Promise<void> {
  const chosen = MODELS.filter(({ id }) => flags.with?.includes(id));
  const folder = resolve(dir);
  const { files, bytes } = await writeKit(folder, {
    appFolder: besideProgram('../app'),
    singleFile: besideProgram('../whywrong.html'),
    models: chosen.map((spec) => ({
      spec,
      source: diskSource(spec, modelsFolder(flags)),
      onProgress: showProgress(`Adding ${spec.name}`),
    })),
  });

  const models = chosen.map(({ id }) => id);
  if (flags.json) return printJson({ folder, files, bytes, models });
  return printText(
    `Wrote ${files} files (${Math.round(bytes / 1e6)} MB) to ${folder}\n` +
      `Models: ${models.join(', ') || 'none (add some with --with)'}\n` +
      'README.txt there says how to check and serve them.',
  );
}
