// Writes version 3 of GGUF, llama.cpp's file format. Vectors are always stored as F32.

/** @typedef {{ values: Float32Array, shape: number[] }} Tensor */

const TYPE = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };
const TENSOR_TYPE = { f32: 0, q8: 8 };
const ALIGNMENT = 32;
const BLOCK = 32;
const BLOCK_BYTES = 2 + BLOCK;

const u32 = (/** @type {number} */ value) => Buffer.from(Uint32Array.of(value).buffer);
const u64 = (/** @type {number} */ value) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const f32 = (/** @type {number} */ value) => Buffer.from(Float32Array.of(value).buffer);

/** @param {string} value */
function text(value) {
  return Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
}

/** @param {number} type @param {Buffer[]} items */
function array(type, items) {
  return Buffer.concat([u32(TYPE.array), u32(type), u64(items.length), ...items]);
}

/** Encoders for metadata values. */
export const field = {
  uint: (/** @type {number} */ value) => Buffer.concat([u32(TYPE.uint32), u32(value)]),
  float: (/** @type {number} */ value) => Buffer.concat([u32(TYPE.float32), f32(value)]),
  bool: (/** @type {boolean} */ value) => Buffer.concat([u32(TYPE.bool), Buffer.of(+value)]),
  string: (/** @type {string} */ value) => Buffer.concat([u32(TYPE.string), text(value)]),
  strings: (/** @type {string[]} */ values) => array(TYPE.string, values.map(text)),
  ints: (/** @type {number[]} */ values) => array(TYPE.int32, values.map(u32)),
};

/** The 16-bit float nearest to a small number that is not negative. @param {number} value */
function halfFloatBits(value) {
  const exponent = Math.max(-14, Math.floor(Math.log2(value)));
  // A normal number's leading 1 lands in the exponent field, and so does a carry from rounding.
  return ((exponent + 14) << 10) + Math.round(value * 2 ** (10 - exponent));
}

/** Each block of 32 values becomes one scale and 32 signed bytes. @param {Float32Array} values */
function quantise(values) {
  const bytes = Buffer.alloc((values.length / BLOCK) * BLOCK_BYTES);
  for (let start = 0, at = 0; start < values.length; start += BLOCK) {
    const block = values.subarray(start, start + BLOCK);
    let largest = 0;
    for (const value of block) largest = Math.max(largest, Math.abs(value));
    const scale = largest / 127;
    at = bytes.writeUInt16LE(halfFloatBits(scale), at);
    for (const value of block) bytes[at++] = scale && Math.round(value / scale);
  }
  return bytes;
}

/** @param {Buffer} bytes */
function padded(bytes) {
  return Buffer.concat([bytes], Math.ceil(bytes.length / ALIGNMENT) * ALIGNMENT);
}

/**
 * @param {Record<string, Buffer>} metadata
 * @param {Map<string, Tensor>} tensors
 * @param {'q8' | 'f32'} matrixType
 */
export function encodeGguf(metadata, tensors, matrixType) {
  const fields = Object.entries(metadata);
  /** @type {Buffer[]} */
  const header = [Buffer.from('GGUF'), u32(3), u64(tensors.size), u64(fields.length)];
  for (const [key, value] of fields) header.push(text(key), value);

  const data = [];
  let offset = 0;
  for (const [name, { values, shape }] of tensors) {
    const type = shape.length === 2 ? TENSOR_TYPE[matrixType] : TENSOR_TYPE.f32;
    const bytes = padded(type === TENSOR_TYPE.q8 ? quantise(values) : Buffer.from(values.buffer));
    const innermostFirst = shape.toReversed().map(u64);
    header.push(text(name), u32(shape.length), ...innermostFirst, u32(type), u64(offset));
    data.push(bytes);
    offset += bytes.length;
  }
  return Buffer.concat([padded(Buffer.concat(header)), ...data]);
}
