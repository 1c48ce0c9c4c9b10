import { numberIn, whoIn, type Recogniser, type Slot } from './column-plan';
import { questionIn, roleOf, type Header } from './headings';

function slotAt(answer: number, heading: string): Slot {
  return { answer, label: heading, text: questionIn(heading), points: answer + 1 };
}

/** Questions that are followed by two columns of their own. The added words may be in any language. */
function triples(header: Header, extends_: (longer: string, question: string) => boolean): Slot[] {
  const isFollowed = (column: number, by: number) =>
    header.at(column + by) !== header.at(column) &&
    extends_(header.at(column + by), header.at(column));
  return (
    header
      .columns(
        (column) => header.at(column) !== '' && isFollowed(column, 1) && isFollowed(column, 2),
      )
      // A form asks for the pupil's name and class as questions like any other.
      .filter((column) => roleOf(questionIn(header.at(column))) === undefined)
      .map((column) => slotAt(column, header.at(column)))
  );
}

const squashed = (text: string) => text.toLowerCase().replace(/[\s_]/g, '');

export const googleForms: Recogniser = (header) => {
  const slots = triples(header, (longer, question) =>
    squashed(longer).startsWith(`${squashed(question)}[`),
  );
  return slots.length > 0 ? { layout: 'Google Forms quiz', who: whoIn(header), slots } : null;
};

// Where Microsoft Forms puts them, for a language whose headings are not known.
const MICROSOFT_COLUMNS = { email: 3, name: 4 };

export const microsoftForms: Recogniser = (header, below) => {
  const slots = triples(header, (longer, question) => /[-–—:]$/.test(before(longer, question)));
  if (slots.length === 0) return null;
  // Its ID numbers the responses, not the pupils.
  const who = { ...whoIn(header), id: undefined };
  if (below.some((row) => row[MICROSOFT_COLUMNS.email]?.includes('@'))) {
    who.email ??= MICROSOFT_COLUMNS.email;
    who.name ??= MICROSOFT_COLUMNS.name;
  }
  // When the form is open to anyone, its own Name is empty and a question asks for the name.
  const isFilled = (column: number) => below.some((row) => row[column]);
  const [name] = header.columns((column) => header.roles[column] === 'name' && isFilled(column));
  return { layout: 'Microsoft Forms quiz', who: { ...who, name: name ?? who.name }, slots };
};

function before(longer: string, ending: string): string {
  const [whole, end] = [squashed(longer), squashed(ending)];
  return whole.endsWith(end) ? whole.slice(0, -end.length) : '';
}

const MOODLE = {
  question: ['question', 'frage', 'pregunta', 'vraag'],
  answer: ['response', 'answer', 'antwort', 'réponse', 'respuesta', 'antwoord'],
  key: ['rightanswer', 'correctanswer', 'richtigeantwort', 'bonneréponse', 'respuestacorrecta'],
};

export const moodle: Recogniser = (header) => {
  const slots = header.plain.flatMap((plain, answer): Slot[] => {
    const [, word = '', number] = /^(\D+)(\d+)$/.exec(plain) ?? [];
    if (!MOODLE.answer.includes(word)) return [];
    const column = (words: string[]) =>
      words.map((one) => header.headed(one + number)).find((at) => at !== undefined);
    return [
      {
        answer,
        label: header.at(answer),
        text: '',
        question: column(MOODLE.question),
        key: column(MOODLE.key),
      },
    ];
  });
  // "Answer 1" to "Answer 4" beside one "Question" are a quiz's options.
  if (slots.length === 0 || header.roles.includes('question')) return null;

  const column = header.withRole('total');
  const full = column === undefined ? NaN : numberIn(header.at(column).split('/')[1] ?? '');
  return {
    layout: 'Moodle responses',
    who: whoIn(header),
    slots,
    attempt: header.withRole('attempt'),
    total: column !== undefined && full > 0 ? { column, full } : undefined,
    readAnswer: (cell) => (cell === '-' ? '' : cell),
    listsOptions: true,
  };
};

const CANVAS_QUESTION = /^\d+:\s+/;

export const canvasClassic: Recogniser = (header) => {
  const slots = header
    .columns(
      (column) =>
        CANVAS_QUESTION.test(header.at(column)) && /^[\d.,]+$/.test(header.at(column + 1)),
    )
    .map((column) => ({
      ...slotAt(column, header.at(column)),
      text: questionIn(header.at(column).replace(CANVAS_QUESTION, '')),
      fullPoints: numberIn(header.at(column + 1)),
    }));
  if (slots.length === 0) return null;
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
  const slots = header
    .columns(
      (column) =>
        header.plain[column - 1] === 'itemtype' && header.plain[column + 1] === 'earnedpoints',
    )
    .map((column) => slotAt(column, header.at(column)));
  if (slots.length === 0) return null;
  const attempt = header.withRole('attempt');
  return { layout: 'Canvas New Quizzes', who: whoIn(header), slots, attempt, omitsUnasked: true };
};
