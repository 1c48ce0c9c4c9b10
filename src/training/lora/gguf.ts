// GGUF, llama.cpp's file format: a header of typed values and tensor places, then aligned data.
import { InputError } from '../../domain/input-error';
import type { Tensor } from '../tensor';
import { NUMBER_FORMATS } from './number-formats';

export type Metadata = Record<string, unknown>;

export interface Gguf {
  metadata: Metadata;
  /** Shapes are outermost first, as everywhere else here. The file has them the other way round. */
  tensors: Map<string, { shape: number[]; type: number; offset: number }>;
  /** A copy of one tensor, widened to 32 bits. */
  read(name: string): Promise<Tensor>;
}

const MAGIC = 0x46554747;
const VERSION = 3;
const ALIGNMENT = 32;
const F32 = 0;
const TYPE = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };
/** The header holds the vocabulary, which is 8 MB for Llama 3. */
const LONGEST_HEADER = 2 ** 25;

const aligned = (offset: number, to = ALIGNMENT) => Math.ceil(offset / to) * to;

class Cursor {
  at = 0;
  readonly #view: DataView;
  readonly #decoder = new TextDecoder('utf-8', { ignoreBOM: true });

  constructor(buffer: ArrayBuffer) {
    this.#view = new DataView(buffer);
  }

  #take(bytes: number): number {
    this.at += bytes;
    return this.at - bytes;
  }

  u32 = () => this.#view.getUint32(this.#take(4), true);
  u64 = () => Number(this.#view.getBigUint64(this.#take(8), true));

  text(): string {
    const length = this.u64();
    return this.#decoder.decode(new Uint8Array(this.#view.buffer, this.#take(length), length));
  }

  list<Item>(length: number, read: () => Item): Item[] {
    if (length > this.#view.byteLength) throw new RangeError('The list is longer than the header.');
    return Array.from({ length }, read);
  }

  value(type: number): unknown {
    const view = this.#view;
    if (type === TYPE.string) return this.text();
    if (type === TYPE.uint32) return this.u32();
    if (type === TYPE.int32) return view.getInt32(this.#take(4), true);
    if (type === TYPE.float32) return view.getFloat32(this.#take(4), true);
    if (type === TYPE.bool) return view.getUint8(this.#take(1)) !== 0;
    if (type === TYPE.array) {
      const inner = this.u32();
      return this.list(this.u64(), () => this.value(inner));
    }
    // Nothing that training needs has one of the remaining types, so they are stepped over.
    const bytes = { 0: 1, 1: 1, 2: 2, 3: 2, 10: 8, 11: 8, 12: 8 }[type];
    if (!bytes) throw new RangeError(`There is no type ${type}.`);
    return void this.#take(bytes);
  }
}

/** Reads the header now, and each tensor when it is asked for. */
export async function openGguf(file: Blob): Promise<Gguf> {
  const { metadata, tensors, start } = readHeader(
    await file.slice(0, LONGEST_HEADER).arrayBuffer(),
  );
  return {
    metadata,
    tensors,
    async read(name) {
      const place = tensors.get(name);
      const format = place && NUMBER_FORMATS[place.type];
      if (!place || !format)
        throw new InputError(`The model has no readable tensor named ${name}.`);
      const data = new Float32Array(place.shape.reduce((product, size) => product * size, 1));
      const [from, length] = [start + place.offset, (data.length / format.values) * format.bytes];
      if (from + length > file.size) throw new InputError("The model's file is cut short.");
      format.widen(new DataView(await file.slice(from, from + length).arrayBuffer()), data);
      return { shape: place.shape, data };
    },
  };
}

function readHeader(buffer: ArrayBuffer) {
  try {
    const cursor = new Cursor(buffer);
    if (cursor.u32() !== MAGIC || cursor.u32() < 2) throw new RangeError('Wrong signature.');
    const [tensorCount, valueCount] = [cursor.u64(), cursor.u64()];
    const values = cursor.list(valueCount, () => [cursor.text(), cursor.value(cursor.u32())]);
    const metadata: Metadata = Object.fromEntries(values);
    const places = cursor.list(tensorCount, () => {
      const name = cursor.text();
      const shape = cursor.list(cursor.u32(), cursor.u64).reverse();
      return [name, { shape, type: cursor.u32(), offset: cursor.u64() }] as const;
    });
    const start = aligned(cursor.at, Number(metadata['general.alignment'] ?? ALIGNMENT));
    return { metadata, tensors: new Map(places), start };
  } catch (cause) {
    throw new InputError('The model is not a whole GGUF file.', { cause });
  }
}

/** A plain number is written as a whole one. */
export type Field = string | boolean | number | { float: number } | string[] | Int32Array;

/** A tensor that is already in one of the `NUMBER_FORMATS`. A plain one is written at 32 bits. */
export interface EncodedTensor {
  shape: number[];
  type: number;
  data: Uint8Array;
}

export function writeGguf(
  metadata: Record<string, Field>,
  tensors: Record<string, Tensor | EncodedTensor>,
): Uint8Array<ArrayBuffer> {
  const parts: Uint8Array[] = [];
  let length = 0;
  function add({ buffer, byteOffset, byteLength }: ArrayBufferView) {
    parts.push(new Uint8Array(buffer, byteOffset, byteLength));
    length += byteLength;
  }
  const u32 = (...values: number[]) => add(Uint32Array.from(values));
  const u64 = (...values: number[]) => add(BigUint64Array.from(values, BigInt));
  const pad = () => add(new Uint8Array(aligned(length) - length));
  function text(value: string) {
    const bytes = new TextEncoder().encode(value);
    u64(bytes.length);
    add(bytes);
  }
  function field(value: Field) {
    if (typeof value === 'number') return u32(TYPE.uint32, value);
    if (typeof value === 'string') {
      u32(TYPE.string);
      return text(value);
    }
    if (typeof value === 'boolean' || 'float' in value) {
      const isFlag = typeof value === 'boolean';
      u32(isFlag ? TYPE.bool : TYPE.float32);
      return add(isFlag ? Uint8Array.of(Number(value)) : Float32Array.of(value.float));
    }
    u32(TYPE.array, Array.isArray(value) ? TYPE.string : TYPE.int32);
    u64(value.length);
    return Array.isArray(value) ? value.forEach(text) : add(value);
  }

  u32(MAGIC, VERSION);
  u64(Object.keys(tensors).length, Object.keys(metadata).length);
  for (const [key, value] of Object.entries(metadata)) {
    text(key);
    field(value);
  }
  let offset = 0;
  for (const [name, tensor] of Object.entries(tensors)) {
    const { shape, data } = tensor;
    text(name);
    u32(shape.length);
    u64(...shape.toReversed());
    u32('type' in tensor ? tensor.type : F32);
    u64(offset);
    offset += aligned(data.byteLength);
  }
  pad();
  for (const { data } of Object.values(tensors)) {
    add(data);
    pad();
  }

  const file = new Uint8Array(length);
  let at = 0;
  for (const part of parts) {
    file.set(part, at);
    at += part.length;
  }
  return file;
}
