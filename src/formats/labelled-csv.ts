import type { LabelledAnswer } from '../domain/belief-record';
import { InputError } from '../domain/input-error';
import { labelledAnswersOf, readEediTable } from './eedi-csv';
import { readTable, tableText, type Layout, type Row } from './read-table';

type Field = 'question' | 'answer' | 'misconception' | 'correct' | 'topic';

const LAYOUT: Layout<Field> = {
  required: {
    question: ['question', 'QuestionText'],
    answer: ['wrong answer', 'incorrect answer', 'student answer', 'answer', 'response'],
    misconception: ['MisconceptionId', 'misconception', 'label', 'belief', 'id'],
  },
  optional: {
    correct: ['correct', 'correct answer', 'right answer', 'key'],
    topic: ['topic', 'SubjectName', 'strand'],
  },
};

/** Reads wrong answers with known causes, one a row or in Eedi's layout. Unlabelled ones are left out. */
export function readLabelledCsv(bytes: Uint8Array): LabelledAnswer[] {
  const text = tableText(bytes);
  const answers =
    readEediTable(text)?.flatMap(labelledAnswersOf) ?? readTable(text, LAYOUT)?.flatMap(toAnswer);
  if (!answers) {
    throw new InputError(
      'No header was found. Labelled answers need the columns "question", "answer" and ' +
        '"misconception", or the layout of Eedi\'s train.csv.',
    );
  }
  if (answers.length === 0) throw new InputError('No answer in the file has a misconception.');
  return answers;
}

function toAnswer({ number, cells }: Row<Field>): LabelledAnswer[] {
  const { question, answer, misconception, correct, topic } = cells;
  if (misconception === '') return [];
  if (question === '') throw new InputError(`Row ${number} has no question.`);
  if (answer === '') throw new InputError(`Row ${number} has no answer.`);
  return [
    { question, answer, misconception, ...(correct && { correct }), ...(topic && { topic }) },
  ];
}
