import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Split } from '../../bench/eedi-split';
import type { MarkedSolution } from '../../bench/marked-solutions';
import { InputError } from '../../domain/input-error';

const FILE = 'solutions.jsonl';

const rowSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ lines: v.array(v.string()), right: v.boolean(), error: v.nullish(v.string()) }),
);

/** A third of the solutions, chosen by a hash of their lines, are kept for validation. */
export async function readSolutions(folder: string, split: Split): Promise<MarkedSolution[]> {
  const path = [join(folder, 'working', FILE), join(folder, FILE)].find((it) => existsSync(it));
  if (!path) throw new InputError(`There is no ${FILE} in ${folder} or its working folder.`);

  const rows = (await readFile(path, 'utf8')).split('\n').flatMap((line, index) => {
    if (line.trim() === '') return [];
    const row = v.safeParse(rowSchema, line);
    if (row.success) return [row.output];
    throw new InputError(`Line ${index + 1} of ${path} needs "lines" and "right".`);
  });
  return rows.filter(({ lines }) => splitOf(lines) === split);
}

function splitOf(lines: string[]): Split {
  const hash = createHash('sha256').update(lines.join('\n')).digest('hex');
  return parseInt(hash.slice(0, 8), 16) % 3 === 0 ? 'validation' : 'train';
}
