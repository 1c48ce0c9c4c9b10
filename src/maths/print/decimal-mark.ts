import type { ReadingSettings } from '../../domain/attempt';

/** Rewrites text that the engine printed for someone who uses a decimal comma. */
export function withDecimalMark(text: string, { decimal }: ReadingSettings): string {
  if (decimal !== 'comma') return text;
  return text.replace(/(?<=\d), (?=-?\d)/g, '; ').replace(/(?<=\d)\.(?=\d)/g, ',');
}
