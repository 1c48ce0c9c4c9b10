import { ModelError } from '../../domain/model-error';
import type { ModelSpec } from '../../domain/model-spec';
import { fileName } from './model-file';
import { chunksOf, type ModelSource } from './model-source';

export interface ChosenFile {
  /** From the chosen folder down. */
  path: string;
  file: File;
}

/** Files that the user chose: the model's own folder, or any folder above it. */
export function folderSource(spec: ModelSpec, chosen: ChosenFile[]): ModelSource {
  function find(path: string): File {
    const endingIn = (end: string) =>
      chosen.filter((entry) => `/${entry.path}`.endsWith(`/${end}`));
    // Models use the same file names, so a bare name will do only when it is the only one.
    const [named] = endingIn(`${fileName(spec.repository ?? '')}/${path}`);
    const [only, ...others] = endingIn(path);
    const entry = named ?? (others.length === 0 ? only : undefined);
    if (entry) return entry.file;
    const message = `That folder has no ${path} for ${spec.name}. Choose the folder that holds the model's files.`;
    throw new ModelError('not-found', message);
  }

  return {
    async measure(path) {
      const { size, lastModified } = find(path);
      return { bytes: size, stamp: String(lastModified) };
    },
    async *read(path, from) {
      const file = find(path);
      try {
        yield* chunksOf(file.slice(from).stream());
      } catch (cause) {
        const message = `${path} could not be read. Check that its drive is still connected, then choose it again.`;
        throw new ModelError('cut-off', message, { cause });
      }
    },
  };
}
