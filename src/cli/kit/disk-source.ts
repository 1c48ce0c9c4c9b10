import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { publishedAddress } from '../../adapters/model-files/model-file';
import type { ModelSource } from '../../adapters/model-files/model-source';
import { ModelError } from '../../domain/model-error';
import type { ModelSpec } from '../../domain/model-spec';
import { sizeOf } from '../models/model-files';

/** A model's files under `<models>/<owner>/<repository>/`. */
export function diskSource(spec: ModelSpec, modelsFolder: string): ModelSource {
  const placeOf = (path: string) => join(modelsFolder, spec.repository ?? '', path);

  async function measure(path: string) {
    const bytes = await sizeOf(placeOf(path));
    if (bytes !== null) return { bytes };
    const advice =
      spec.kind === 'embedding'
        ? 'Run "whywrong models get embedding" first.'
        : `Download it from ${publishedAddress(spec, path)}`;
    throw new ModelError('not-found', `${spec.name} needs ${placeOf(path)}. ${advice}`);
  }

  return {
    measure,
    async *read(path, start) {
      await measure(path);
      yield* createReadStream(placeOf(path), { start });
    },
  };
}
