// Small facts about this browser. They are in no backup, since another device has its own.
import { IS_SINGLE_FILE } from './single-file';

const NAMES = ['whywrong-backed-up', 'whywrong-model-origin'] as const;

type Name = (typeof NAMES)[number];

/** A browser that blocks site data throws, and then nothing is remembered. */
function withNotes<T>(use: (notes: Storage) => T): T | undefined {
  try {
    return IS_SINGLE_FILE ? undefined : use(localStorage);
  } catch {
    return undefined;
  }
}

export const readNote = (name: Name) => withNotes((notes) => notes.getItem(name)) ?? undefined;

export function saveNote(name: Name, value: string): void {
  withNotes((notes) => notes.setItem(name, value));
}

export function forgetNotes(): void {
  for (const name of NAMES) withNotes((notes) => notes.removeItem(name));
}
