// Layouts whose rows are neither pupils nor answers are turned into one whose rows are.
import { groupBy } from '../../domain/group-by';
import { ROWS_ABOVE_HEADER } from '../read-table';
import { cleanCell } from '../sheets/clean-cell';
import type { Sheet } from '../sheets/read-sheets';
import { namesAnyone, whoIn } from './column-plan';
import { Header } from './headings';

export interface Reshaped extends Sheet {
  /** What to call the layout, if it was turned. */
  layout?: string;
  note?: string;
}

type Turn = Pick<Reshaped, 'layout' | 'note'> & { rows: string[][] };

export function reshaped(sheet: Sheet): Reshaped {
  for (const [place, cells] of sheet.top.entries()) {
    const header = new Header(cells.map(cleanCell));
    const below = () => sheet.rows().slice(place + 1);
    const turn = rowPerOption(header, below) ?? columnPerPupil(header, below);
    if (turn) {
      return {
        ...sheet,
        ...turn,
        top: turn.rows.slice(0, ROWS_ABOVE_HEADER),
        rows: () => turn.rows,
      };
    }
    if (namesAnyone(whoIn(header)) && cells.filter(Boolean).length > 2) break;
  }
  return sheet;
}

/** Brightspace lists every option for every pupil, and marks the chosen one as "Checked". */
function rowPerOption(header: Header, below: () => string[][]): Turn | undefined {
  const [option, match, number, text] = ['answer', 'answermatch', 'q', 'qtext'].map((heading) =>
    header.headed(heading),
  );
  if ([option, match, number, text].includes(undefined)) return undefined;
  const { firstName, lastName, email } = whoIn(header);
  const kept = [firstName, lastName, email, header.withRole('attempt'), number, text];
  const cell = (row: string[], column?: number) => row[column ?? -1]?.trim() ?? '';
  const isOption = (row: string[]) => /^(?:un)?checked$/i.test(cell(row, match));

  const filled = below().filter(
    (row) => cell(row, number) !== '' && cell(row, number) !== header.at(number ?? -1),
  );
  const questions = groupBy(filled, (row) => JSON.stringify(kept.map((at) => cell(row, at))));
  const rows = [...questions.values()].map((group) => {
    const answers = group.flatMap((row) => {
      if (!isOption(row)) return cell(row, match) || cell(row, option);
      return /^checked$/i.test(cell(row, match)) ? cell(row, option) : [];
    });
    return [...kept.map((at) => cell(group[0], at)), answers.join(', ')];
  });
  const headings = 'First name,Last name,Username,Attempt,Question number,Question,Answer';
  return {
    layout: 'Brightspace attempt details',
    rows: [headings.split(','), ...rows],
    note: filled.every(isOption)
      ? undefined
      : 'Some questions are not multiple choice. Check that their answers were found.',
  };
}

const AN_OPTION =
  /^(?:(?:answer|option|choice|distractor|wrong\w*)[a-f\d]?|[a-f]|method|misconception)?$/;

/** The questions go down the side, and the pupils along the top. */
function columnPerPupil(header: Header, below: () => string[][]): Turn | undefined {
  const question = header.withRole('question');
  if (question === undefined || header.roles.includes('answer')) return undefined;
  if (namesAnyone(whoIn(header))) return undefined;
  const pupils = header.columns(
    (at) => at > question && !header.roles[at] && !AN_OPTION.test(header.plain[at] ?? ''),
  );
  if (pupils.length < 2) return undefined;

  const asked = below().filter((row) => row[question]?.trim());
  const across = (name: string, column: number) => [name, ...asked.map((row) => row[column] ?? '')];
  // Beside "Incorrect", "Correct" is a count of pupils.
  const key = header.headed('incorrect') === undefined ? header.withRole('key') : undefined;
  return {
    layout: 'Table with a column for each pupil',
    note: `These columns were taken to be pupils: ${pupils.map((at) => header.at(at)).join(', ')}.`,
    rows: [
      across('Name', question),
      ...(key === undefined ? [] : [across('Key', key)]),
      ...pupils.map((at) => across(header.at(at), at)),
    ],
  };
}
