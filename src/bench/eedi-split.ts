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
    const hash = await sha256(groupOf(question, by));
    const bucket = parseInt(hash.slice(0, 8), 16) % 100;
    if (bucket < TRAIN_BELOW) splits.train.push(question);
    else if (bucket < VALIDATION_BELOW) splits.validation.push(question);
  }
  return splits;
}

/** Questions to learn from, and others to be scored on. */
export interface Trial {
  learn: EediQuestion[];
  score: EediQuestion[];
}

const FOLDS = 5;

/** Scores each question once, after learning from four fifths that share no id with it. */
export function crossValidation(questions: EediQuestion[], by: SplitBy): Trial[] {
  const ids = [...new Set(questions.map((question) => groupOf(question, by)))];
  const folds = new Map(ids.map((id, index) => [id, index % FOLDS]));
  return Array.from({ length: FOLDS }, (_, fold) => ({
    learn: questions.filter((question) => folds.get(groupOf(question, by)) !== fold),
    score: questions.filter((question) => folds.get(groupOf(question, by)) === fold),
  }));
}

export function groupOf(question: EediQuestion, by: SplitBy): string {
  return by === 'question' ? question.id : question.constructId;
}
