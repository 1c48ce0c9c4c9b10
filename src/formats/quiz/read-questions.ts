import * as v from 'valibot';
import type { Question } from '../../domain/attempt';
import { InputError } from '../../domain/input-error';
import { tableText } from '../read-table';
import { Header, questionIn } from '../results/headings';
import { cleanCell } from '../sheets/clean-cell';
import { isWorkbook, readSheets, type Sheet } from '../sheets/read-sheets';
import { readGift } from './gift';
import { readKahoot } from './kahoot';
import { readMoodleXml } from './moodle-xml';
import { keyOf, wordingOf } from './quiz';
import { looksLikeQuizFile, readOwnQuiz } from './quiz-file';

const optionalText = v.nullish(v.string());
const JsonQuestion = v.union([
  v.pipe(
    v.string(),
    v.transform((question) => ({ question })),
  ),
  v.object({
    question: v.string(),
    correct: optionalText,
    topic: optionalText,
    options: v.nullish(v.array(v.string())),
  }),
]);

/** The questions in a Whywrong, GIFT, Moodle XML or Kahoot file. Null when it is none of these. */
export async function readQuizFile(bytes: Uint8Array): Promise<Question[] | null> {
  if (isWorkbook(bytes)) return (await readSheets(bytes)).map(readKahoot).find(Boolean) ?? null;
  const text = tableText(bytes);
  if (!looksLikeQuizFile(text)) return readMoodleXml(text) ?? readGift(text);
  return readOwnQuiz(bytes).questions.map((one) => ({
    question: wordingOf(one),
    correct: keyOf(one),
  }));
}

/** A teacher's own questions: a quiz file, JSON, a table with a "Question" column, or one on each line. */
export async function readQuestions(bytes: Uint8Array): Promise<Question[]> {
  const text = isWorkbook(bytes) ? '' : tableText(bytes);
  const questions =
    (looksLikeQuizFile(text) ? null : fromJson(text)) ??
    (await readQuizFile(bytes)) ??
    fromTable(await readSheets(bytes)) ??
    fromLines(text);
  if (questions.length > 0) return questions;
  throw new InputError(
    'No questions were found. Put one on each line, or in a column headed "Question".',
  );
}

function fromJson(text: string): Question[] | null {
  if (!/^\s*(?:\[\s*)?(?:\{\s*"|\[\s*")/.test(text)) return null;
  try {
    const isList = text.trimStart().startsWith('[');
    const lines = text.split('\n').filter((line) => line.trim());
    const items = v.parse(
      v.array(JsonQuestion),
      isList ? JSON.parse(text) : lines.map((line) => JSON.parse(line)),
    );
    return items.map(
      (item) =>
        Object.fromEntries(
          Object.entries(item).filter(([, value]) => value !== null),
        ) as unknown as Question,
    );
  } catch (cause) {
    throw new InputError(
      'Each question in JSON needs "question", and may have "correct", both as text.',
      { cause },
    );
  }
}

function fromTable(sheets: Sheet[]): Question[] | null {
  const found = sheets.flatMap((sheet) => {
    const headers = sheet.top.map((row) => new Header(row.map(cleanCell)));
    const row = headers.findIndex((header) => header.withRole('question') !== undefined);
    return headers[row] ? [{ sheet, row, header: headers[row] }] : [];
  });
  // With one column there is no delimiter, and a tab is the least likely to be part of a question.
  const fit = ({ sheet, header }: (typeof found)[number]) =>
    header.cells.length + (sheet.delimiter === '\t' ? 0.5 : 0);
  const [best] = found.sort((a, b) => fit(b) - fit(a));
  if (!best) return null;

  const { sheet, row, header } = best;
  return sheet
    .rows()
    .slice(row + 1)
    .flatMap((values) => {
      const cell = (column?: number) => cleanCell(values[column ?? -1] ?? '') || undefined;
      const question = cell(header.withRole('question'));
      const correct = cell(header.withRole('key') ?? header.withRole('answer'));
      return question ? [{ question, correct, topic: cell(header.withRole('topic')) }] : [];
    });
}

/** The right answer may follow a tab or ` | `. */
function fromLines(text: string): Question[] {
  return text.split('\n').flatMap((line) => {
    const [question, correct] = line
      .trim()
      .split(/\t+| \| /)
      .map(cleanCell);
    return question ? [{ question: questionIn(question) || question, correct }] : [];
  });
}
