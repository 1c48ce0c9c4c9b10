interface NumberFormat {
  /** A block holds this many values in this many bytes. */
  values: number;
  bytes: number;
  widen(from: DataView, into: Float32Array): void;
}

function half(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  const size = exponent === 0 ? fraction * 2 ** -24 : (1024 + fraction) * 2 ** (exponent - 25);
  return bits >> 15 ? -size : size;
}

/** By GGUF's number for each: F32, F16, Q8_0 and BF16. */
export const NUMBER_FORMATS: Record<number, NumberFormat> = {
  0: { values: 1, bytes: 4, widen: (from, into) => into.set(new Float32Array(from.buffer)) },
  1: {
    values: 1,
    bytes: 2,
    widen(from, into) {
      for (let at = 0; at < into.length; at++) into[at] = half(from.getUint16(2 * at, true));
    },
  },
  8: {
    values: 32,
    bytes: 34,
    widen(from, into) {
      for (let at = 0, block = 0; at < into.length; block += 34) {
        const scale = half(from.getUint16(block, true));
        for (let byte = 2; byte < 34; byte++) into[at++] = scale * from.getInt8(block + byte);
      }
    },
  },
  30: {
    values: 1,
    bytes: 2,
    widen(from, into) {
      const bits = new Uint32Array(into.buffer);
      for (let at = 0; at < into.length; at++) bits[at] = from.getUint16(2 * at, true) << 16;
    },
  },
};
