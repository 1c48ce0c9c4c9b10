import { InputError } from '../../domain/input-error';
import { readKahoot } from '../quiz/kahoot';
import { cleanCell } from '../sheets/clean-cell';
import { readSheets } from '../sheets/read-sheets';
import type { ColumnPlan, Recogniser } from './column-plan';
import { usesIn, withRoles, type ChosenRoles } from './column-roles';
import { Header } from './headings';
import { blackboard, moodle } from './numbered-layouts';
import { whyOnlyMarks } from './only-marks';
import { anyTable, namesInFirstColumn, rowPerAnswer, rowPerPupil } from './plain-layouts';
import {
  canvasClassic,
  canvasNewQuizzes,
  googleForms,
  microsoftForms,
  zipGrade,
} from './platform-layouts';
import { readRows } from './read-rows';
import { reshaped, type Reshaped } from './reshape';
import type { Results } from './results';

/** The most particular first, since nearly anything fits the last. */
const RECOGNISERS: Recogniser[] = [
  googleForms,
  microsoftForms,
  canvasClassic,
  canvasNewQuizzes,
  zipGrade,
  rowPerAnswer,
  blackboard,
  moodle,
  rowPerPupil,
  namesInFirstColumn,
];

const NEARLY_AS_WIDE = 0.75;

export interface TableOptions {
  /** Which sheet of a workbook to read. Unset, the likeliest. */
  sheet?: string;
  /** Set, even to nothing, where a teacher can say what the columns are. Any table is then read. */
  columns?: ChosenRoles;
}

interface Fit {
  sheet: Reshaped;
  headerRow: number;
  header: Header;
  plan: ColumnPlan;
  /** The recogniser's place in the list. */
  rank: number;
}

/** Reads a CSV file, a workbook or pasted cells in any known layout. Null when it is in none. */
export async function readAnswerTable(
  bytes: Uint8Array,
  { sheet: sheetName, columns }: TableOptions = {},
): Promise<Results | null> {
  const sheets = await readSheets(bytes);
  // Kahoot's sheet of questions would pass for a table of answers.
  if (sheets.some(readKahoot)) return null;
  const fits = sheets.flatMap((sheet) => bestFit(reshaped(sheet), RECOGNISERS) ?? []);
  const isOnlyAGuess = fits.every(({ rank }) => RECOGNISERS[rank] === namesInFirstColumn);
  const onlyMarks = isOnlyAGuess && whyOnlyMarks(sheets);
  if (onlyMarks) throw new InputError(onlyMarks);
  if (fits.length === 0 && columns) {
    fits.push(...sheets.flatMap((sheet) => bestFit(sheet, [anyTable]) ?? []));
  }
  const [best] = fits.toSorted((a, b) => widthOf(b) - widthOf(a) || a.rank - b.rank);
  if (!best) return null;

  const names = fits.flatMap(({ sheet, rank }) =>
    sheet.name && rank === best.rank ? [sheet.name] : [],
  );
  const fit = sheetName === undefined ? best : fits.find(({ sheet }) => sheet.name === sheetName);
  if (!fit) throw new InputError(`No sheet of answers is called "${sheetName}".`);

  const results = resultsOf(fit, columns);
  const chosen = fit.sheet.name;
  if (!chosen || names.length < 2) return results;
  const note = `Only the sheet "${chosen}" was read. The sheets with answers are ${names.join(', ')}.`;
  return { ...results, sheets: { names, chosen }, notes: [...results.notes, note] };
}

/** With the wrong delimiter a row is one cell, or splits only by chance, as a heading `|3 - 8|` does. */
function widthOf({ sheet, header, headerRow }: Fit): number {
  if (!sheet.delimiter) return 0;
  const below = sheet.top.slice(headerRow + 1).filter((row) => row.some(Boolean));
  if (below.length === 0) return header.cells.length;
  return Math.min(header.cells.length, Math.max(...below.map(({ length }) => length)));
}

function resultsOf(
  { sheet, headerRow, header, plan: found }: Fit,
  columns: ChosenRoles = {},
): Results {
  const plan = withRoles(found, header, columns);
  if (plan.slots.length === 0) throw new InputError('At least one column must hold answers.');
  const results = readRows(sheet, headerRow, header, plan);
  const below = sheet.top.slice(headerRow + 1).map((row) => row.map(cleanCell));
  const isNameless = results.pupils.every(({ anonymous }) => anonymous);
  return {
    ...results,
    layout: sheet.layout ?? results.layout,
    columns: usesIn(plan, header, below),
    notes: [
      ...results.notes,
      ...(sheet.note ? [sheet.note] : []),
      ...(isNameless ? ['No column names the pupils, so they are all anonymous.'] : []),
    ],
  };
}

function bestFit(sheet: Reshaped, recognisers: Recogniser[]): Fit | undefined {
  const top = sheet.top.map((row) => row.map(cleanCell));
  const filled = top.map((row) => row.filter(Boolean).length);
  // A title or a line such as "Student, Year 8" is much narrower than the table under it.
  const least = Math.max(2, Math.max(0, ...filled) / 2);
  const candidates = [...top.keys()].filter((row) => (filled[row] ?? 0) >= least);
  const fits = candidates.flatMap((headerRow): Fit[] => {
    const header = new Header(top[headerRow] ?? []);
    if (holdsData(header)) return [];
    for (const [rank, recognise] of recognisers.entries()) {
      const isTooLoose = recognise === namesInFirstColumn && headerRow !== candidates[0];
      const plan = !isTooLoose && recognise(header, top.slice(headerRow + 1));
      if (plan) return [{ sheet, headerRow, header, plan, rank }];
    }
    return [];
  });

  // The first, since a row of answers may fit by chance, unless it is only a line above a wider header.
  const widest = Math.max(...fits.map(({ headerRow }) => filled[headerRow] ?? 0));
  return fits.find(({ headerRow }) => (filled[headerRow] ?? 0) >= NEARLY_AS_WIDE * widest);
}

function holdsData({ cells }: Header): boolean {
  return cells.some((cell) => /^[^\s@]+@\S+$/.test(cell));
}
