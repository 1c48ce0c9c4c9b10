import { utf16Variant } from '../../formats/decode-text';

export type Line = { number: number } & ({ text: string } | { problem: string });

const MAX_LINE_BYTES = 10_000_000;
const NEWLINE = 0x0a;

// It also drops a byte-order mark, which files that were joined have in mid-stream.
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Each line as soon as it is complete. One that is too long is passed over, not held. */
export async function* splitLines(source: AsyncIterable<Buffer>): AsyncGenerator<Line> {
  let pieces: Buffer[] = [];
  let size = 0;
  let number = 0;

  function add(piece: Buffer): void {
    size += piece.length;
    if (size <= MAX_LINE_BYTES) pieces.push(piece);
  }

  function take(): Line {
    const bytes = size <= MAX_LINE_BYTES ? Buffer.concat(pieces) : null;
    pieces = [];
    size = 0;
    number += 1;
    if (!bytes) return { number, problem: 'The line is over the limit of 10 MB.' };
    try {
      return { number, text: utf8.decode(bytes) };
    } catch {
      return { number, problem: 'The line is not UTF-8 text. Save the file as UTF-8.' };
    }
  }

  for await (const chunk of asUtf8(source)) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end));
      yield take();
      start = end + 1;
    }
    add(chunk.subarray(start));
  }
  if (size > 0) yield take();
}

// Windows PowerShell writes UTF-16.
async function* asUtf8(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let decoder: InstanceType<typeof TextDecoder> | null | undefined;
  for await (const chunk of source) {
    if (decoder === undefined) {
      const variant = utf16Variant(chunk);
      decoder = variant && new TextDecoder(variant);
    }
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
}
