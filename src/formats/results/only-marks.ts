import { cleanCell } from '../sheets/clean-cell';
import type { Sheet } from '../sheets/read-sheets';
import { namesAnyone, whoIn } from './column-plan';
import { Header, MARKS_FOR_A_QUESTION } from './headings';

/** For a report in which no answers were found: if it is one of marks, which to download instead. */
export function whyOnlyMarks(sheets: Sheet[]): string | undefined {
  const header = sheets
    .flatMap(({ top }) => top.map((row) => new Header(row.map(cleanCell))))
    .find(holdsOnlyMarks);
  if (!header) return undefined;
  const fault = 'This report has only marks, and not what the pupils answered.';
  if (header.cells.some((cell) => MARKS_FOR_A_QUESTION.test(cell))) {
    return `${fault} In Moodle, download the quiz’s Responses report, and not Grades.`;
  }
  if (header.headed('player') !== undefined) {
    return `${fault} In Kahoot, download the full report, which has a sheet of raw report data.`;
  }
  return `${fault} Download the report that lists each pupil’s responses.`;
}

function holdsOnlyMarks(header: Header): boolean {
  const isMarks = (role?: string) => ['total', 'points', 'statistic'].includes(role ?? '');
  const isKnown = (column: number) => header.roles[column] !== undefined || !header.plain[column];
  const hasNoAnswers =
    !header.roles.includes('answer') && header.cells.every((_, at) => isKnown(at));
  return namesAnyone(whoIn(header)) && header.roles.some(isMarks) && hasNoAnswers;
}
