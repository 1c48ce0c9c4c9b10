import { openAsBlob } from 'node:fs';
import { join } from 'node:path';
import { Option, type Command } from 'commander';
import { systemClock } from '../../../adapters/clock';
import { InputError } from '../../../domain/input-error';
import { ABLATIONS, USUAL_TUNING, type Ablation } from '../../../methods/mistake/recipe';
import { estimateUpdate, update } from '../../../methods/mistake/update';
import type { Tuning } from '../../../training/lora/fit';
import { openGguf } from '../../../training/lora/gguf';
import { addExamples, addSharedFlags, wholeNumber, type SharedFlags } from '../../flags';
import { readDataSetFile, saveFile } from '../../io/data-set-file';
import { checkReadable } from '../../io/files';
import { printJson, printText, showProgress, warn } from '../../io/output';
import { formatTable } from '../../io/table';
import { numberUpTo } from '../../models/casting';

interface Flags extends SharedFlags, Tuning {
  base: string;
  out: string;
  tune: Ablation;
}

export function define(command: Command): void {
  const tune = new Option('--tune <which>', 'both adapters, or one');
  command
    .description(
      'Tunes a student adapter and an inference adapter on the CPU, and saves them as GGUF.',
    )
    .argument('<data-set>', 'from `whywrong generate`, or exported from the Lab')
    .requiredOption('--base <file>', 'a Llama-architecture model, as a Q8_0, F16, BF16 or F32 GGUF')
    .requiredOption('--out <dir>', 'the folder for student.gguf and inference.gguf')
    .addOption(tune.choices(Object.keys(ABLATIONS)).default('both'))
    .option('--epochs <n>', 'at most this many passes', wholeNumber(1, 100), USUAL_TUNING.epochs)
    .option('--learning-rate <rate>', "AdamW's rate", numberUpTo(1), USUAL_TUNING.learningRate)
    .option(
      '--batch-size <n>',
      'rows for each update',
      wholeNumber(1, 1024),
      USUAL_TUNING.batchSize,
    )
    .action(run);
  addSharedFlags(command, ['json', 'seed']);
  addExamples(command, [
    'whywrong train lora round-0.jsonl --base SmolLM2-135M-Instruct-Q8_0.gguf --out round-1',
  ]);
}

async function run(path: string, flags: Flags): Promise<void> {
  const dataSet = await readDataSetFile(path);
  await checkReadable(flags.base);
  const base = await openGguf(await openAsBlob(flags.base));
  const { epochs, learningRate, batchSize, seed, out } = flags;
  const recipe = { epochs, learningRate, batchSize, seed, roles: ABLATIONS[flags.tune] };
  const { seconds, bytes, fits } = await estimateUpdate(base, dataSet, recipe, systemClock.now);
  const memory = `${(bytes / 1e9).toFixed(1)} GB of memory`;
  if (!fits) {
    throw new InputError(
      `This model and data set need ${memory}, which is too much to tune here. Use "whywrong train export" instead.`,
    );
  }
  // Now, so that a folder that cannot be written is found out before the wait.
  const sources = { base: flags.base, dataSet: path };
  await saveFile(join(out, 'recipe.json'), JSON.stringify({ ...recipe, ...sources }));
  warn(`Expect up to about ${Math.ceil(seconds / 60)} min, and ${memory}.`);
  const reports = { student: showProgress('Student'), inference: showProgress('Inference') };
  const adapters = await update(base, dataSet, recipe, {
    clock: systemClock,
    onProgress: (progress) => reports[progress.stage](progress),
    onAdapter: ({ role, file }) => saveFile(join(out, `${role}.gguf`), file),
  });
  for (const { role } of adapters.filter(({ best }) => best === 0)) {
    warn(`The ${role} adapter learned nothing. Try more records, or another --learning-rate.`);
  }

  if (flags.json)
    return printJson({
      adapters: adapters.map((one) => ({ ...one, file: join(out, `${one.role}.gguf`) })),
    });
  const rows = adapters.flatMap(({ role, epochs: history, best }) =>
    history.map(({ trainingLoss, validationLoss }, epoch) => [
      ...[role, epoch, trainingLoss?.toFixed(3) ?? '-', validationLoss.toFixed(3)],
      epoch === best ? join(out, `${role}.gguf`) : '',
    ]),
  );
  await printText(
    formatTable([['Adapter', 'Epoch', 'Training loss', 'Validation loss', 'Kept in'], ...rows]),
  );
}
