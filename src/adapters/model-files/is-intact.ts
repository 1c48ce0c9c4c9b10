import { createMD5, createSHA1, createSHA256 } from 'hash-wasm';
import type { Checksum, ModelFile } from './model-file';
import { chunksOf } from './model-source';

// The browser's own digests need the whole file in memory at once.
const HASHERS = { sha256: createSHA256, 'git-sha1': createSHA1, md5: createMD5 };

async function matches(blob: Blob, { kind, hex }: Checksum): Promise<boolean> {
  const hasher = await HASHERS[kind]();
  if (kind === 'git-sha1') hasher.update(`blob ${blob.size}\0`);
  for await (const chunk of chunksOf(blob.stream())) hasher.update(chunk);
  return hasher.digest() === hex;
}

async function isJson(blob: Blob): Promise<boolean> {
  try {
    JSON.parse(await blob.text());
    return true;
  } catch {
    return false;
  }
}

/** By its checksum where it has one, and otherwise by whether it is the kind of file it claims. */
export async function isIntact({ path, checksum }: ModelFile, blob: Blob): Promise<boolean> {
  if (checksum) return matches(blob, checksum);
  if (path.endsWith('.json')) return isJson(blob);
  if (path.endsWith('.wasm')) return WebAssembly.validate(await blob.arrayBuffer());
  if (/\.gguf$/i.test(path)) return (await blob.slice(0, 4).text()) === 'GGUF';
  return blob.size > 0;
}
