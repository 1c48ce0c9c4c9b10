import { LimitError } from '../../domain/input-error';
import { MAX_PROGRAM_BYTES } from '../../domain/mining';
import { decodeText } from '../decode-text';
import { htmlToText } from '../html-text';
import { readNotebook } from '../notebook';
import type { NamedFile } from '../read-zip';

// Canvas and Moodle keep what a pupil typed into the page in files with these names.
const TYPED_ENTRY = /(?:_text|onlinetext)\.html?$/i;
const NOT_ANYONES_WORK =
  /(?:^|\/)(?:\.[^/.][^/]*|__MACOSX|__pycache__|venv|site-packages|node_modules)(?:\/|$)/;

export function holdsProgram(path: string): boolean {
  return /\.(?:pyw?|ipynb|py\.txt)$/i.test(path) || TYPED_ENTRY.test(path);
}

/** Such as a repository's `.git`, which may be far larger than the work beside it. */
export function isHousekeeping(path: string): boolean {
  return NOT_ANYONES_WORK.test(path);
}

/** Whether an import of programs would look inside this file. */
export function isWorthReading(path: string): boolean {
  return !isHousekeeping(path) && (holdsProgram(path) || /\.(?:zip|csv|tsv|xlsx)$/i.test(path));
}

/** The Python in a source file, a notebook or a typed entry. */
export function programIn({ path, bytes }: NamedFile): string {
  let text = decodeText(bytes);
  if (/\.ipynb$/i.test(path)) text = readNotebook(text);
  else if (TYPED_ENTRY.test(path)) text = htmlToText(text).replace(/^\s*\n/, '');
  return checkedProgram(text);
}

export function checkedProgram(code: string): string {
  if (new TextEncoder().encode(code).length > MAX_PROGRAM_BYTES) {
    throw new LimitError('Over the limit of 200 kB for one program');
  }
  return code.replace(/\r{0,2}\n|\r/g, '\n');
}
