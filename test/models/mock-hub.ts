import { createHash } from 'node:crypto';
import type { GpuSpec } from '../../src/domain/model-spec';

export const hash = (kind: string, bytes: Buffer) => createHash(kind).update(bytes).digest('hex');

/** Bytes that start like a GGUF file and never repeat in step with a part's size. */
export function ggufBytes(length: number, salt = 0): Buffer {
  const bytes = Buffer.from(Array.from({ length }, (_, index) => (index + salt) % 251));
  bytes.write('GGUF');
  return bytes;
}

/** A repository's files as Hugging Face lists them: large ones in LFS, the rest as Git blobs. */
export function hubListing(files: Record<string, Buffer>) {
  return Object.entries(files).map(([path, bytes]) => ({
    type: 'file',
    path,
    size: bytes.length,
    oid: hash('sha1', Buffer.concat([Buffer.from(`blob ${bytes.length}\0`), bytes])),
    lfs: path.endsWith('.json') ? undefined : { oid: hash('sha256', bytes) },
  }));
}

/** The files of a WebLLM model, in miniature. Its library is an empty WebAssembly module. */
export function gpuModelFiles(spec: GpuSpec): Record<string, Buffer> {
  const json = (value: unknown) => Buffer.from(JSON.stringify(value));
  const shards = { 'params_shard_0.bin': ggufBytes(3000), 'params_shard_1.bin': ggufBytes(500, 1) };
  const records = Object.entries(shards).map(([dataPath, bytes]) => ({
    dataPath,
    nbytes: bytes.length,
    md5sum: hash('md5', bytes),
  }));
  return {
    'mlc-chat-config.json': json({ tokenizer_files: ['tokenizer.json', 'tokenizer_config.json'] }),
    'tensor-cache.json': json({ records }),
    'tokenizer.json': json({}),
    [spec.library.split('/').at(-1)!]: Buffer.from([0, 97, 115, 109, 1, 0, 0, 0]),
    ...shards,
  };
}
