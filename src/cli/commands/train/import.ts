import { openAsBlob } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { adapterFromPeft, PEFT_FILES } from '../../../training/lora/from-peft';
import { openGguf } from '../../../training/lora/gguf';
import { addExamples, addSharedFlags, type SharedFlags } from '../../flags';
import { saveFile } from '../../io/data-set-file';
import { checkReadable, importFile } from '../../io/files';
import { printJson, printText } from '../../io/output';

export function define(command: Command): void {
  command
    .description('Converts an adapter that TRL or PEFT saved to GGUF, for llama.cpp.')
    .argument('<dir>', `the folder with ${PEFT_FILES.config} and ${PEFT_FILES.weights}`)
    .requiredOption('--base <file>', 'the model that it was tuned from, as GGUF')
    .requiredOption('--out <file>', 'the GGUF adapter to write')
    .action(run);
  addSharedFlags(command, ['json']);
  addExamples(command, ['whywrong train import student-1 --base model.gguf --out student.gguf']);
}

async function run(folder: string, flags: SharedFlags & { base: string; out: string }) {
  const read = (name: string) => importFile(join(folder, name), (bytes) => bytes);
  const config = new TextDecoder().decode(await read(PEFT_FILES.config));
  await checkReadable(flags.base);
  const base = await openGguf(await openAsBlob(flags.base));
  await saveFile(flags.out, adapterFromPeft(base, config, await read(PEFT_FILES.weights)));
  await (flags.json ? printJson({ file: flags.out }) : printText(flags.out));
}
