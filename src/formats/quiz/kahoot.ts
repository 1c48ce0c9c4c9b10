import type { Question } from '../../domain/attempt';
import { cleanCell } from '../sheets/clean-cell';
import type { Sheet } from '../sheets/read-sheets';
import { writeWorkbook, type Cell } from '../sheets/write-sheets';
import type { Quiz, QuizQuestion } from './quiz';

const LIMITS = { question: 120, answer: 75, answers: 4 };
/** What some of Kahoot's own templates give as the limits. */
const STRICT_LIMITS = { question: 95, answer: 60 };
const SECONDS = 60;
const ROWS_ABOVE_HEADER = 7;
const HEADER = [
  `Question - max ${LIMITS.question} characters`,
  ...[1, 2, 3, 4].map((number) => `Answer ${number} - max ${LIMITS.answer} characters`),
  'Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs',
  'Correct answer(s) - choose at least one',
];

/** Why Kahoot cannot take this question, or null if it can. */
export function whyNotForKahoot({ stem, code, typed, options }: QuizQuestion): string | null {
  if (typed) return 'its answer is typed';
  if (code !== undefined) return 'Kahoot cannot show a program’s lines';
  if (stem.length > LIMITS.question) return `it is over ${LIMITS.question} characters`;
  if (options.length > LIMITS.answers) return `it has more than ${LIMITS.answers} options`;
  if (options.some(({ text }) => text.length > LIMITS.answer))
    return `an option is over ${LIMITS.answer} characters`;
  return null;
}

/** Why Kahoot might refuse a question that fits its usual limits, or null. */
export function riskWithKahoot({ stem, options }: QuizQuestion): string | null {
  if (stem.length > STRICT_LIMITS.question)
    return `it is over ${STRICT_LIMITS.question} characters`;
  if (options.some(({ text }) => text.length > STRICT_LIMITS.answer))
    return `an option is over ${STRICT_LIMITS.answer} characters`;
  return null;
}

/** Every question must be one that Kahoot can take. It has no place for feedback. */
export function writeKahoot({ questions }: Quiz): Promise<Uint8Array> {
  const rows = questions.map(({ stem, options }, index): Cell[] => [
    index + 1,
    stem,
    ...Array.from({ length: LIMITS.answers }, (_, place) => options[place]?.text ?? null),
    SECONDS,
    options.findIndex(({ isCorrect }) => isCorrect) + 1,
  ]);
  const above = Array.from({ length: ROWS_ABOVE_HEADER }, (): Cell[] => [null]);
  return writeWorkbook([{ name: 'Sheet1', rows: [...above, [null, ...HEADER], ...rows] }]);
}

/** The questions in a filled-in Kahoot template. Null when the sheet is not one. */
export function readKahoot(sheet: Sheet): Question[] | null {
  const isHeading = (cell: string) => /^\s*question\s*-\s*max/i.test(cell);
  const headerRow = sheet.top.findIndex(
    (row) => row.length >= HEADER.length && row.some(isHeading),
  );
  const first = sheet.top[headerRow]?.findIndex(isHeading);
  if (first === undefined) return null;

  return sheet
    .rows()
    .slice(headerRow + 1)
    .flatMap((row) => {
      const [question, ...rest] = row.slice(first, first + HEADER.length).map(cleanCell);
      const options = rest.slice(0, LIMITS.answers);
      const correct = options[parseInt(rest.at(-1) ?? '') - 1];
      return question ? [{ question, correct, options: options.filter(Boolean) }] : [];
    });
}
