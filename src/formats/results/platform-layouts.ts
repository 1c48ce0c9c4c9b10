import { groupBy } from '../../domain/group-by';
import { InputError } from '../../domain/input-error';
import { numberIn, whoIn, type Recogniser, type Slot } from './column-plan';
import { questionIn, roleOf, type Header } from './headings';

function slotAt(answer: number, heading: string): Slot {
  return { answer, label: heading, text: questionIn(heading), points: answer + 1 };
}

const squashed = (text: string) => text.toLowerCase().replace(/[\s_]/g, '');

/**
 * The questions of a form, each of which has columns for its points and feedback, in any order.
 * `extraHeading` finds the question in such a column's heading, and the word added, in any language.
 */
function formSlots(header: Header, extraHeading: RegExp): Slot[] {
  const headings = header.cells.map(squashed);
  const parts = headings.map((heading) => extraHeading.exec(heading)?.groups);
  const extras = groupBy(headings.keys(), (column) => parts[column]?.question);

  return (
    header
      .columns((column) => extras.has(headings[column]))
      // A form asks for the pupil's name and class as questions like any other.
      .filter((column) => roleOf(questionIn(header.at(column))) === undefined)
      .map((column) => {
        const candidates = extras
          .get(headings[column])
          ?.filter((other) => !parts[other]?.word?.startsWith('feedback'));
        // Two questions may have the same words, so the next such column is preferred.
        const points = candidates?.find((other) => other > column) ?? candidates?.at(-1);
        return { ...slotAt(column, header.at(column)), points };
      })
  );
}

export const googleForms: Recogniser = (header) => {
  const slots = formSlots(header, /^(?<question>.+)\[(?<word>\p{L}{4,})\]$/u);
  return slots.length > 0 ? { layout: 'Google Forms quiz', who: whoIn(header), slots } : null;
};

// Where Microsoft Forms puts them, for a language whose headings are not known.
const MICROSOFT_COLUMNS = { email: 3, name: 4 };

export const microsoftForms: Recogniser = (header, below) => {
  const slots = formSlots(
    header,
    /^(?<word>(?:points|feedback)[-–—:]?|\p{L}{4,}[-–—:])(?<question>.+)$/u,
  );
  if (slots.length === 0) return null;
  // Its ID numbers the responses, not the pupils.
  const who = { ...whoIn(header), id: undefined };
  if (below.some((row) => row[MICROSOFT_COLUMNS.email]?.includes('@'))) {
    who.email ??= MICROSOFT_COLUMNS.email;
    if (below.some((row) => /\p{L}/u.test(row[MICROSOFT_COLUMNS.name] ?? '')))
      who.name ??= MICROSOFT_COLUMNS.name;
  }
  // When the form is open to anyone, its own Name is empty and a question asks for the name.
  const isFilled = (column: number) => below.some((row) => row[column]);
  const [name] = header.columns((column) => header.roles[column] === 'name' && isFilled(column));
  return { layout: 'Microsoft Forms quiz', who: { ...who, name: name ?? who.name }, slots };
};

export const zipGrade: Recogniser = (header) => {
  const slots = header.plain.flatMap((plain, answer): Slot[] => {
    const number = /^stu(\d+)$/.exec(plain)?.[1];
    if (!number) return [];
    const [key, points] = ['prikey', 'points'].map((word) => header.headed(word + number));
    return [{ answer, label: `Question ${number}`, text: '', key, points }];
  });
  return slots.length > 0 ? { layout: 'ZipGrade', who: whoIn(header), slots } : null;
};

const CANVAS_QUESTION = /^\d+:\s+/;

export const canvasClassic: Recogniser = (header) => {
  const isNumbered = (column: number) => CANVAS_QUESTION.test(header.at(column));
  const isPoints = (column: number) => /^[\d.,]+$/.test(header.at(column));
  if (header.columns((column) => isNumbered(column) && isPoints(column + 1)).length === 0)
    return null;
  // Either sign will do, so that one edited heading does not lose a question.
  const slots = header
    .columns(
      (column) =>
        isNumbered(column) || (isPoints(column + 1) && !isPoints(column) && !header.roles[column]),
    )
    .map((column) => ({
      answer: column,
      label: header.at(column),
      text: questionIn(header.at(column).replace(CANVAS_QUESTION, '')),
      ...(isPoints(column + 1) && {
        points: column + 1,
        fullPoints: numberIn(header.at(column + 1)),
      }),
    }));
  return {
    layout: 'Canvas student analysis',
    who: whoIn(header),
    slots,
    attempt: header.withRole('attempt'),
    readAnswer: (cell) => cell.replaceAll('\\,', ','),
    omitsUnasked: true,
  };
};

export const canvasNewQuizzes: Recogniser = (header) => {
  const items = header.columns((column) => header.plain[column] === 'itemtype');
  if (items.length === 0 || header.headed('earnedpoints') === undefined) return null;
  // Its headings repeat, so only their order says which belong together.
  if (items.some((column) => header.plain[column + 2] !== 'earnedpoints')) {
    throw new InputError('This Canvas report has had columns moved or removed. Download it again.');
  }
  const slots = items.map((column) => slotAt(column + 1, header.at(column + 1)));
  const attempt = header.withRole('attempt');
  return { layout: 'Canvas New Quizzes', who: whoIn(header), slots, attempt, omitsUnasked: true };
};
