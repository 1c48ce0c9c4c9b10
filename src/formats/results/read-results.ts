import { InputError } from '../../domain/input-error';
import { checkImportSize } from '../decode-text';
import { isHousekeeping, holdsProgram, isWorthReading } from '../programs/program-text';
import { readPrograms, unpackAll } from '../programs/read-programs';
import { readQuizFile } from '../quiz/read-questions';
import type { NamedFile } from '../read-zip';
import { isWorkbook } from '../sheets/read-sheets';
import { readAnswerTable, type TableOptions } from './read-answer-table';
import type { Results } from './results';

/**
 * Reads whatever a teacher brings: one table of answers, or any number of programs and zips.
 * @throws InputError naming the cause, when the files are in no known layout or past a limit.
 */
export async function readResults(
  files: NamedFile[],
  { sheet, columns }: TableOptions = {},
): Promise<Results> {
  checkImportSize(files.reduce((total, { bytes }) => total + bytes.length, 0));
  const [given] = files;
  if (!given) throw new InputError('There are no files to read.');
  const all = files.length === 1 && isWorkbook(given.bytes) ? files : unpackAll(files);
  // Google Forms hands over its one CSV file in a zip.
  const [first, second] = all.length > 1 ? all.filter(({ path }) => !isHousekeeping(path)) : all;
  if (!first || second || holdsProgram(first.path)) return readPrograms(all);
  if (first !== given && !isWorthReading(first.path)) return readPrograms(all);

  const results = await readAnswerTable(first.bytes, { sheet });
  if (results && !columns) return results;
  if (!results && (await readQuizFile(first.bytes))) {
    throw new InputError('This file holds a quiz’s questions, not the pupils’ answers to them.');
  }
  const asChosen = columns && (await readAnswerTable(first.bytes, { sheet, columns }));
  if (asChosen) return asChosen;
  throw new InputError(
    'No header was found. A table needs a "Name" column and a column for each question, ' +
      'or the columns "Name", "Question" and "Answer".',
  );
}
