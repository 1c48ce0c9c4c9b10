import type { LabelledAnswer } from '../domain/belief-record';
import { InputError } from '../domain/input-error';
import { readTable, type Layout, type Row } from './read-table';

/** One row of Eedi's layout: a question with four options, and labels on some of the wrong ones. */
export interface EediQuestion {
  id: string;
  constructId: string;
  question: string;
  topic: string;
  correct: string;
  options: string[];
  wrong: { answer: string; misconception?: string }[];
}

const LETTERS = ['A', 'B', 'C', 'D'] as const;
type Letter = (typeof LETTERS)[number];
type Field =
  | `${'answer' | 'label'}${Letter}`
  | ('id' | 'constructId' | 'subject' | 'construct' | 'question' | 'key');

const LAYOUT: Layout<Field> = {
  required: {
    question: ['QuestionText'],
    key: ['CorrectAnswer'],
    ...Object.fromEntries(LETTERS.map((letter) => [`answer${letter}`, [`Answer${letter}Text`]])),
  },
  optional: {
    id: ['QuestionId'],
    constructId: ['ConstructId'],
    subject: ['SubjectName'],
    construct: ['ConstructName'],
    ...Object.fromEntries(
      LETTERS.map((letter) => [`label${letter}`, [`Misconception${letter}Id`]]),
    ),
  },
};

/** Null when the table is in some other layout. */
export function readEediTable(text: string): EediQuestion[] | null {
  return readTable(text, LAYOUT)?.map(toQuestion) ?? null;
}

export function labelledAnswersOf(source: EediQuestion): LabelledAnswer[] {
  const { question, topic, correct, options } = source;
  return source.wrong.flatMap(({ answer, misconception }) =>
    misconception ? [{ question, topic, correct, options, answer, misconception }] : [],
  );
}

function toQuestion({ number, cells }: Row<Field>): EediQuestion {
  const key = LETTERS.find((letter) => letter === cells.key.toUpperCase());
  if (!key) {
    throw new InputError(`Row ${number}: CorrectAnswer must be A, B, C or D, not "${cells.key}".`);
  }
  return {
    id: cells.id,
    constructId: cells.constructId,
    question: cells.question,
    topic: [cells.subject, cells.construct].filter(Boolean).join(': '),
    correct: cells[`answer${key}`],
    options: LETTERS.map((letter) => cells[`answer${letter}`]),
    wrong: LETTERS.filter((letter) => letter !== key).map((letter) => ({
      answer: cells[`answer${letter}`],
      misconception: readLabel(cells[`label${letter}`]),
    })),
  };
}

// A column of whole numbers with gaps leaves pandas as "1672.0" and "NaN".
function readLabel(cell: string): string | undefined {
  if (/^(nan|n\/?a|null|)$/i.test(cell)) return undefined;
  return cell.replace(/^(\d+)[.,]0{1,2}$/, '$1');
}
