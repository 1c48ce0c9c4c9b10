/** A 32-bit FNV-1a hash. It tells texts apart, and keeps nothing secret. */
export function fingerprint(text: string): number {
  const bytes = new TextEncoder().encode(text);
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}
