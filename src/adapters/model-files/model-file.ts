import type { ModelSpec } from '../../domain/model-spec';

export interface Checksum {
  /** `git-sha1` is the id that Git gives a file, which is all that the hub publishes for small ones. */
  kind: 'sha256' | 'git-sha1' | 'md5';
  hex: string;
}

export interface FileFacts {
  bytes: number;
  checksum?: Checksum;
  /** For a file with no checksum: anything that changes when the file does, such as its date. */
  stamp?: string;
}

export interface ModelFile extends FileFacts {
  /** Within the model's folder. */
  path: string;
  /** Where WebLLM looks for it. Any other file stays in the parts that it arrived in. */
  home?: { cache: string; address: string };
}

/** Every file that a model needs. */
export interface Plan {
  spec: ModelSpec;
  files: ModelFile[];
}

export const HUB = 'https://huggingface.co';

export function totalBytes(files: readonly { bytes: number }[]): number {
  return files.reduce((sum, file) => sum + file.bytes, 0);
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The public address of one of a model's files. */
export function publishedAddress(spec: ModelSpec, path: string, hub = HUB): string {
  if (spec.kind === 'gpu' && path === fileName(spec.library)) return spec.library;
  return `${hub}/${spec.repository}/resolve/main/${path}`;
}
