import { join } from 'node:path';
import { Option, type Command } from 'commander';
import { exportTrainingSets, TRAINERS, type Trainer } from '../../../methods/mistake/training-sets';
import { addExamples, addSharedFlags, type SharedFlags } from '../../flags';
import { readDataSetFile, saveFile } from '../../io/data-set-file';
import { printJson, printText } from '../../io/output';

interface Flags extends SharedFlags {
  for: Trainer;
  out: string;
}

export function define(command: Command): void {
  command
    .description("Writes a data set's student and inference training sets for another tool.")
    .argument('<data-set>', 'from `whywrong generate`, or exported from the Lab')
    .addOption(new Option('--for <tool>', 'the trainer').choices(TRAINERS).default('trl'))
    .requiredOption('--out <dir>', 'the folder to write')
    .action(run);
  addSharedFlags(command, ['json']);
  addExamples(command, ['whywrong train export round-0.jsonl --for trl --out round-0']);
}

async function run(path: string, flags: Flags): Promise<void> {
  const sets = exportTrainingSets(await readDataSetFile(path), flags.for);
  for (const [name, text] of Object.entries(sets)) await saveFile(join(flags.out, name), text);
  const files = Object.keys(sets).map((name) => join(flags.out, name));
  await (flags.json ? printJson({ files }) : printText(files.join('\n')));
}
