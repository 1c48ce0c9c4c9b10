import { sha256 } from 'hash-wasm';
import type { EediQuestion } from '../formats/eedi-csv';

export type Split = 'train' | 'validation';

/** Splitting by construct keeps whole topics unseen. */
export type SplitBy = 'question' | 'construct';

const TRAIN_BELOW = 70;
const VALIDATION_BELOW = 85;

/** Splits on a hash of the id. What is left over is a test split, which no benchmark reads. */
export async function splitEedi(questions: EediQuestion[], by: SplitBy) {
  const splits: Record<Split, EediQuestion[]> = { train: [], validation: [] };
  for (const question of questions) {
    const hash = await sha256(by === 'question' ? question.id : question.constructId);
    const bucket = parseInt(hash.slice(0, 8), 16) % 100;
    if (bucket < TRAIN_BELOW) splits.train.push(question);
    else if (bucket < VALIDATION_BELOW) splits.validation.push(question);
  }
  return splits;
}
