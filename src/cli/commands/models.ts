import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Argument, Option, type Command } from 'commander';
import { EMBEDDING_MODEL } from '../../adapters/transformers/embedding-model';
import { InputError } from '../../domain/input-error';
import { addExamples, addSharedFlags, type SharedFlags } from '../flags';
import { embeddingsFolder, modelsFolder } from '../folders';
import { printJson, printText, showProgress } from '../io/output';
import { BERT_MODEL } from '../models/bert';
import { downloadModel } from '../models/download';
import { folderOf, partialPath, stateOf, type ModelManifest } from '../models/model-files';

interface Flags extends SharedFlags {
  hub: string;
}

const ACTIONS = ['get', 'list', 'remove'];
const MODELS: ModelManifest[] = [EMBEDDING_MODEL, BERT_MODEL];

export function define(command: Command): void {
  const ids = MODELS.map(({ id }) => id);
  command
    .description('Downloads, lists or removes models. No other command downloads anything.')
    .addArgument(new Argument('[action]', 'what to do').choices(ACTIONS).default('list'))
    .addArgument(new Argument('[model]', 'which model').choices(ids))
    .addOption(
      new Option('--hub <url>', 'Hugging Face, or a mirror of it')
        .env('HF_ENDPOINT')
        .default('https://huggingface.co'),
    )
    .action(run);
  addSharedFlags(command, ['json', 'models']);
  addExamples(command, ['whywrong models get embedding', 'whywrong models list']);
}

async function run(action: string, id: string | undefined, flags: Flags): Promise<void> {
  if (action !== 'list' && id === undefined) {
    throw new InputError(`Name the model, as in "whywrong models ${action} embedding".`);
  }
  for (const model of MODELS.filter((candidate) => id === undefined || candidate.id === id)) {
    if (action === 'get') await get(model, flags);
    if (action === 'remove') await remove(model, flags);
    await report(model, flags);
  }
}

function get(model: ModelManifest, flags: Flags): Promise<void> {
  if (!/^https?:\/\//.test(flags.hub) || !URL.canParse(flags.hub)) {
    throw new InputError(`The hub must be an http:// or https:// address, but is "${flags.hub}".`);
  }
  const onProgress = showProgress(`Downloading ${model.name}`);
  return downloadModel(model, { hub: flags.hub, modelsFolder: modelsFolder(flags), onProgress });
}

/** Only the manifest's files, since the folder may be one that the user keeps other things in. */
async function remove(model: ModelManifest, flags: Flags): Promise<void> {
  for (const file of model.files) {
    const path = join(folderOf(model, modelsFolder(flags)), file.path);
    await rm(path, { force: true });
    await rm(partialPath(path), { force: true });
  }
  if (model === EMBEDDING_MODEL) await rm(embeddingsFolder(), { recursive: true, force: true });
}

async function report(model: ModelManifest, flags: Flags): Promise<void> {
  const { id, name, licence } = model;
  const state = await stateOf(model, modelsFolder(flags));
  const folder = folderOf(model, modelsFolder(flags));
  const bytes = model.files.reduce((sum, file) => sum + file.bytes, 0);
  if (flags.json) return printJson({ id, name, licence, bytes, state, folder });
  return printText(
    `${id}: ${state} (${name}, ${Math.round(bytes / 1e6)} MB, ${licence})\n  ${folder}`,
  );
}
