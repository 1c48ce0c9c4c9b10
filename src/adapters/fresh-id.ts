/** Sorts by time. Not `randomUUID`, which a page served over plain http does not have. */
export function freshId(): string {
  const random = crypto.getRandomValues(new Uint32Array(2));
  return [Date.now(), ...random].map((part) => part.toString(36)).join('-');
}
