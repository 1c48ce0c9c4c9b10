import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Split } from '../../bench/eedi-split';
import { InputError } from '../../domain/input-error';

/** A data set with one JSON object to a line. */
export interface LineSet<Row> {
  /** The name of its own folder. */
  name: string;
  file: string;
  row: v.GenericSchema<unknown, Row>;
  /** Finishes the sentence "Line 3 needs…". */
  needs: string;
  /** The text whose hash puts a row in its split. */
  keyOf(row: Row): string;
}

/** The rows of one split. A third of them, chosen by a hash, are kept for validation. */
export async function readSplit<Row>(set: LineSet<Row>, folder: string, split: Split) {
  const { name, file } = set;
  const path = [join(folder, name, file), join(folder, file)].find((it) => existsSync(it));
  if (!path) throw new InputError(`There is no ${file} in ${folder} or its ${name} folder.`);

  const schema = v.pipe(v.string(), v.parseJson(), set.row);
  const rows = (await readFile(path, 'utf8')).split('\n').flatMap((line, index) => {
    if (line.trim() === '') return [];
    const row = v.safeParse(schema, line);
    if (row.success) return [row.output];
    throw new InputError(`Line ${index + 1} of ${path} needs ${set.needs}.`);
  });
  return rows.filter((row) => splitOf(set.keyOf(row)) === split);
}

export function splitOf(key: string): Split {
  const hash = createHash('sha256').update(key).digest('hex');
  return parseInt(hash.slice(0, 8), 16) % 3 === 0 ? 'validation' : 'train';
}
