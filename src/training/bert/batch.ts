import { numpy as np } from '@jax-js/jax';
import type { Random } from '../../domain/random';
import { MOST_PARTS, MOST_TOKENS } from './model';
import { SPECIAL } from './tokenizer';

export const BATCH_SIZE = 32;

// Each new shape is compiled anew, so every batch is padded to one of a few.
const LENGTHS = [12, 16, 20, 28, 40, 64, MOST_TOKENS];
const IGNORED = -1e4;
const BATCHES_SORTED_TOGETHER = 16;

/** Each is [batch, length]. */
export type Inputs = Record<'words' | 'positions' | 'parts' | 'ignored', np.Array>;

export function paddedLength(rows: readonly number[][]): number {
  const longest = Math.max(...rows.map((ids) => ids.length));
  return LENGTHS.find((length) => length >= longest) ?? MOST_TOKENS;
}

export function toInputs(rows: readonly number[][]): Inputs {
  const length = paddedLength(rows);
  const words = new Int32Array(BATCH_SIZE * length);
  const [positions, parts] = [words.slice(), words.slice()];
  const ignored = new Float32Array(words.length).fill(IGNORED);

  for (const [row, ids] of rows.entries()) {
    let [part, position] = [0, 0];
    for (const [column, id] of ids.entries()) {
      const index = row * length + column;
      words[index] = id;
      positions[index] = position++;
      parts[index] = Math.min(part, MOST_PARTS - 1);
      ignored[index] = 0;
      if (id === SPECIAL.separator) [part, position] = [part + 1, 0];
    }
  }
  const shape = [BATCH_SIZE, length];
  return {
    words: np.array(words, { shape, dtype: np.int32 }),
    positions: np.array(positions, { shape, dtype: np.int32 }),
    parts: np.array(parts, { shape, dtype: np.int32 }),
    ignored: np.array(ignored, { shape, dtype: np.float32 }),
  };
}

export function inBatches<Row>(rows: readonly Row[], size = BATCH_SIZE): Row[][] {
  const count = Math.ceil(rows.length / size);
  return Array.from({ length: count }, (_, index) => rows.slice(index * size, (index + 1) * size));
}

/** Rows of like length go together, so that little time is spent on padding. */
export function shuffledBatches<Row extends { ids: number[] }>(rows: Row[], random: Random) {
  const pools = inBatches(random.shuffle(rows), BATCH_SIZE * BATCHES_SORTED_TOGETHER);
  const bucket = (row: Row) => paddedLength([row.ids]);
  return random.shuffle(
    pools.flatMap((pool) => inBatches(pool.sort((a, b) => bucket(a) - bucket(b)))),
  );
}
