import type { Results } from '../../formats/results/results';
import { writeCsv } from '../../formats/sheets/write-sheets';

/** Simulated results as a teacher's file would have them, with a row for each pupil. */
export function resultsCsv({ pupils, questions, responses }: Results): Uint8Array {
  const rows = pupils.map(({ name }) => [name]);
  for (const { pupil, answer } of responses) rows[pupil]?.push(answer);
  return writeCsv([['Name', ...questions.map(({ question }) => question)], ...rows]);
}
