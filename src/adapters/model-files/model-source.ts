import type { FileFacts } from './model-file';

/** Somewhere that one model's files can be read from. */
export interface ModelSource {
  /** The size and checksum that the source publishes for a file, if it publishes any. */
  published?(path: string): Promise<FileFacts | undefined>;
  /** The size of the file as it is found. */
  measure(path: string): Promise<FileFacts>;
  /** The file's bytes, starting at `from`. */
  read(path: string, from: number): AsyncIterable<Uint8Array<ArrayBuffer>>;
}

/** Safari cannot loop over a stream. */
export async function* chunksOf<Chunk>(stream: ReadableStream<Chunk>): AsyncGenerator<Chunk> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}
