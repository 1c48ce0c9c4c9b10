/** A named number in a pattern, such as `{price}`. */
export const SLOT = /\{(\s*\p{L}[\p{L}\p{N} _]*)\}/gu;

export function namesIn(text: string): string[] {
  return [...new Set([...text.matchAll(SLOT)].map(([, name = '']) => name.trim()))];
}
