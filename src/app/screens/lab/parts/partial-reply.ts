/** The text in a JSON reply that is still being written, without its keys and quotes. */
export function partialReply(json: string): string {
  const values = [...json.matchAll(/"\s*:\s*"((?:[^"\\]|\\.)*)/g)].map(([, value]) => value);
  return values.join(' … ');
}
