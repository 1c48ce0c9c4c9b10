/** Both ends are included, as in HTTP and `createReadStream`. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Reads a Range header. One that asks for several ranges is ignored, as RFC 9110 allows. */
export function readRange(
  header: string | undefined,
  size: number,
): ByteRange | 'whole' | 'unsatisfiable' {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? [];
  if (!first && !last) return 'whole';
  if (first && last && Number(last) < Number(first)) return 'whole';

  // With no first byte, the other number counts back from the end.
  const start = first ? Number(first) : Math.max(0, size - Number(last));
  const end = first && last ? Math.min(Number(last), size - 1) : size - 1;
  return start < size ? { start, end } : 'unsatisfiable';
}
