import {
  namesAnyone,
  whoIn,
  type ColumnPlan,
  type Recogniser,
  type WhoColumns,
} from './column-plan';
import { UNKNOWN_LAYOUT } from './column-roles';
import { questionIn, type Header } from './headings';

const A_MARK = /^(?:[01]|true|false|y|n|yes|no|correct|incorrect|right|wrong|)$/i;

const A_DATE = /^\d{1,4}([-/.])\d\d?\1\d{1,4}\b/;

/** One row for each answer. Kahoot's report is such a table. */
export const rowPerAnswer: Recogniser = (header, below) => {
  const answer = header.withRole('answer');
  const questionLabel = header.withRole('questionLabel');
  const question = header.withRole('question') ?? questionLabel;
  const who = whoIn(header);
  if (answer === undefined || question === undefined || !namesAnyone(who)) return null;

  // "Correct" may hold the right answer, or whether this one was right.
  const holdsMarks = (column: number) =>
    /^(?:correct|right)$/.test(header.plain[column] ?? '') &&
    below.every((row) => A_MARK.test(row[column] ?? ''));
  const keys = header.columns((column) => header.roles[column] === 'key');
  const slot = {
    answer,
    label: '',
    question,
    questionLabel,
    key: keys.find((column) => !holdsMarks(column)),
    points: header.withRole('points') ?? keys.find(holdsMarks),
    options: header.columns((column) =>
      /^(?:answer|option|choice)[1-6a-f]$/.test(header.plain[column] ?? ''),
    ),
    topic: header.withRole('topic'),
  };
  const isKahoot = header.headed('player') !== undefined && slot.options.length > 0;
  return {
    layout: isKahoot ? 'Kahoot report' : 'Table with a row for each answer',
    // Beside a name, a bare "id" here is as likely to number the rows.
    who: who.name !== undefined && header.headed('id') === who.id ? { ...who, id: undefined } : who,
    slots: [slot],
    attempt: header.withRole('attempt'),
    isLong: true,
  };
};

/** One row for each pupil, with a question at the top of each column. */
export const rowPerPupil: Recogniser = (header, below) => {
  const who = whoIn(header);
  const isFromForm = header.roles.includes('timestamp');
  if (!namesAnyone(who) && !isFromForm) return null;
  const numbersResponses = isFromForm && header.headed('id') === who.id;
  const plan = widePlan(header, below, numbersResponses ? { ...who, id: undefined } : who);
  if (!plan || header.headed('cardnumber') === undefined) return plan;
  return { ...plan, layout: 'Plickers', hasNamelessKey: true };
};

/** The last resort: the same, when no heading says which column names the pupils. */
export const namesInFirstColumn: Recogniser = (header, below) => {
  const holdsDates = (column: number) => below.some((row) => A_DATE.test(row[column] ?? ''));
  const name = header.cells.findIndex(
    (cell, column) => (cell !== '' || below.some((row) => row[column])) && !holdsDates(column),
  );
  const rest = header.cells.slice(name + 1).filter(Boolean);
  // A row of answers must not pass for a header, or its pupil would vanish.
  if (
    /\d|\p{Lu}\S* \p{Lu}/u.test(header.at(name)) ||
    rest.filter(asksSomething).length * 2 <= rest.length
  )
    return null;
  const plan = widePlan(header, below, { name });
  const column = header.at(name) ? `"${header.at(name)}"` : 'the first one';
  plan?.notes?.push(`No column is headed "Name", so ${column} was taken to name the pupils.`);
  return plan && { ...plan, slots: plan.slots.filter(({ answer }) => answer > name) };
};

/** For a teacher to correct, where no layout fits. */
export const anyTable: Recogniser = (header) => ({
  layout: UNKNOWN_LAYOUT,
  who: { name: 0 },
  slots: header.cells
    .map((label, answer) => ({ answer, label: label || `Column ${answer + 1}`, text: '' }))
    .slice(1),
  notes: ['Whywrong does not know this layout. Say what each column is before you save.'],
});

function widePlan(header: Header, below: string[][], who: WhoColumns): ColumnPlan | null {
  const others = header.columns(
    (column) => column !== who.name && header.roles[column] === undefined,
  );
  const isHeaded = (column: number) => header.plain[column] !== '';
  const slots = others.filter(isHeaded).map((answer) => {
    return { answer, label: header.at(answer), text: questionIn(header.at(answer)) };
  });
  if (slots.length === 0 || header.roles.includes('question')) return null;

  const notes = others
    .filter((column) => !isHeaded(column) && below.some((row) => row[column]))
    .map((column) => `Column ${column + 1} has no heading, so it was left out.`);
  const attempt = header.withRole('attempt');
  return { layout: 'Table with a row for each pupil', who, slots, attempt, notes };
}

function asksSomething(cell: string): boolean {
  // In two steps, since one pattern for a word and then a number takes minutes on a long essay.
  const afterFirstWord = /\p{L}{3}\S*(.*)/u.exec(cell)?.[1] ?? '';
  return /\d/.test(afterFirstWord) || /^q\D*\d+$|\d \S \d|\?$/i.test(cell);
}
