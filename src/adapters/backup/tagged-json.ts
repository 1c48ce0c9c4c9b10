// Stored values are whatever `structuredClone` copies. JSON holds only some of that, so the rest
// becomes `{"$": kind, "value": …}`, and bytes are set aside to be kept as files of their own.

type Json = null | boolean | number | string | Json[] | { [key: string]: Json };
type Bytes = Uint8Array<ArrayBuffer>;

const VIEWS = {
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
  DataView,
};

/** Adds any bytes in the value to `binaries`, and refers to them by their place there. */
export function toTagged(value: unknown, binaries: Blob[]): Json {
  const inner = (item: unknown) => toTagged(item, binaries);
  const setAside = (bytes: BlobPart) => binaries.push(new Blob([bytes])) - 1;

  if (value === undefined) return { $: 'undefined' };
  if (typeof value === 'bigint') return { $: 'bigint', value: String(value) };
  if (typeof value === 'number' && !Number.isFinite(value))
    return { $: 'number', value: String(value) };
  if (typeof value !== 'object' || value === null) return value as Json;
  if (Array.isArray(value)) return value.map(inner);
  if (value instanceof Map || value instanceof Set) {
    return { $: value.constructor.name, value: [...value].map(inner) };
  }
  if (value instanceof Date) return { $: 'Date', value: inner(value.getTime()) };
  if (value instanceof ArrayBuffer) return { $: 'ArrayBuffer', value: setAside(value) };
  if (ArrayBuffer.isView(value)) {
    return { $: value.constructor.name, value: setAside(value as Bytes) };
  }
  if (value instanceof Blob) {
    const name = value instanceof File ? value.name : null;
    return { $: 'Blob', value: setAside(value), type: value.type, name };
  }

  const entries = Object.entries(value).map(([key, item]) => [key, inner(item)]);
  return '$' in value ? { $: 'Object', value: entries } : Object.fromEntries(entries);
}

/** Throws on anything that `toTagged` would not have written. */
export function fromTagged(json: unknown, binary: (index: number) => Bytes): unknown {
  const inner = (item: unknown) => fromTagged(item, binary);
  if (typeof json !== 'object' || json === null) return json;
  if (Array.isArray(json)) return json.map(inner);
  if (!('$' in json)) {
    return Object.fromEntries(Object.entries(json).map(([key, item]) => [key, inner(item)]));
  }

  const { $: kind, value, type, name } = json as Record<string, never>;
  const pairs = () => inner(value) as [string, unknown][];
  const buffer = () => binary(Number(value)).slice().buffer;
  switch (String(kind)) {
    case 'undefined':
      return undefined;
    case 'bigint':
      return BigInt(String(value));
    case 'number':
      return Number(value);
    case 'Map':
      return new Map(pairs());
    case 'Set':
      return new Set(pairs());
    case 'Object':
      return Object.fromEntries(pairs());
    case 'Date':
      return new Date(Number(inner(value)));
    case 'ArrayBuffer':
      return buffer();
    case 'Blob':
      return name ? new File([buffer()], name, { type }) : new Blob([buffer()], { type });
  }
  const View = Object.entries(VIEWS).find(([known]) => known === kind)?.[1];
  if (!View) throw new TypeError(`Unknown kind of value: ${kind}`);
  return new (View as new (buffer: ArrayBuffer) => unknown)(buffer());
}
