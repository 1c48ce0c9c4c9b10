import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../domain/input-error';
import type { PretrainedFiles } from '../../training/bert/pretrained';
import { folderOf, stateOf, type ModelManifest } from './model-files';

/** Where training starts from. Classifying does not need it. */
export const BERT_MODEL: ModelManifest = {
  id: 'bert',
  name: 'BERT-Tiny, for training the step classifier',
  repository: 'google/bert_uncased_L-2_H-128_A-2',
  licence: 'Apache-2.0',
  files: [
    {
      path: 'config.json',
      bytes: 382,
      sha256: '508e1f01aae55d73355cbdd82609be2f43ba5a0d3428837adbe56cf8391f8b39',
    },
    {
      path: 'vocab.txt',
      bytes: 231_508,
      sha256: '07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3',
    },
    {
      path: 'model.safetensors',
      bytes: 17_739_144,
      sha256: '7fb69ad9f6866d8983183c930e33828f326470bf6ad8bbb2ad4ed957a92e9414',
    },
  ],
};

export async function readBertFiles(modelsFolder: string): Promise<PretrainedFiles> {
  const state = await stateOf(BERT_MODEL, modelsFolder);
  if (state !== 'ready') {
    throw new InputError(
      `The pre-trained BERT in ${modelsFolder} is ${state}. Run "whywrong models get bert".`,
    );
  }
  const path = (name: string) => join(folderOf(BERT_MODEL, modelsFolder), name);
  return {
    config: await readFile(path('config.json'), 'utf8'),
    vocabulary: await readFile(path('vocab.txt'), 'utf8'),
    weights: await readFile(path('model.safetensors')),
  };
}
