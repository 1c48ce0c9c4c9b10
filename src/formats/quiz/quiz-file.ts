// Whywrong's own quiz file. docs/formats.md describes it.
import * as v from 'valibot';
import { InputError } from '../../domain/input-error';
import { taskFromRecord } from '../../maths/task/record/read-record';
import { decodeText } from '../decode-text';
import {
  MOST_OPTIONS,
  MOST_QUESTIONS,
  stemIn,
  wordingOf,
  type Quiz,
  type QuizQuestion,
} from './quiz';
import { StoredPicture, StoredTask } from './stored-question';

const VERSION = 1;

const text = v.nullish(v.string());
const FileOption = v.object({
  text: v.string(),
  correct: v.nullish(v.boolean()),
  belief: text,
  statement: text,
  tagged: v.nullish(v.boolean()),
  feedback: text,
});
const FileQuestion = v.object({
  question: v.string(),
  code: text,
  picture: v.nullish(StoredPicture),
  target: text,
  typed: v.nullish(v.boolean()),
  task: v.nullish(StoredTask),
  options: v.pipe(
    v.array(FileOption),
    v.maxLength(MOST_OPTIONS, `has over ${MOST_OPTIONS} options.`),
  ),
});
const QuizFile = v.object({
  title: text,
  questions: v.pipe(
    v.array(FileQuestion),
    v.minLength(1, 'has none.'),
    v.maxLength(MOST_QUESTIONS, `has over ${MOST_QUESTIONS}.`),
  ),
});

export function quizToFile({ title, questions }: Quiz) {
  return {
    version: VERSION,
    title,
    questions: questions.map((question) => ({
      question: wordingOf(question),
      code: question.code,
      picture: question.picture,
      target: question.target,
      typed: question.typed,
      options: question.options.map(({ text, isCorrect, belief, tagged, feedback }) => ({
        text,
        correct: isCorrect,
        belief: belief?.id,
        statement: belief?.belief,
        tagged,
        feedback,
      })),
      task: question.task,
    })),
  };
}

export function looksLikeQuizFile(text: string): boolean {
  return /^\s*\{/.test(text) && /"questions"\s*:\s*\[/.test(text);
}

/** @throws InputError naming the first part that is wrong. */
export function readOwnQuiz(bytes: Uint8Array): Quiz {
  const parsed = parseJson(decodeText(bytes));
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), parsed)) {
    throw new InputError('This quiz is from a later version of Whywrong. Update to open it.');
  }
  const file = v.safeParse(QuizFile, parsed);
  if (file.success) {
    const { title, questions } = file.output;
    return { title: title || 'Quiz', questions: questions.map(questionFrom) };
  }
  const [issue] = file.issues;
  const fault = issue.message.startsWith('has ') ? issue.message : 'is missing or not valid.';
  throw new InputError(`In this quiz file, "${v.getDotPath(issue) ?? 'questions'}" ${fault}`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const message = 'This is not a whole Whywrong quiz file. Export the quiz again as one.';
    throw new InputError(message, { cause });
  }
}

function questionFrom(given: v.InferOutput<typeof FileQuestion>): QuizQuestion {
  const { question, code, picture, target, typed, task, options } = given;
  // A damaged task is refused now, and not once for each answer.
  if (task) taskFromRecord(task);
  return {
    stem: stemIn(question, code ?? undefined),
    ...(code && { code }),
    ...(picture && { picture }),
    ...(target && { target }),
    ...(task && { task }),
    ...(typed && { typed }),
    options: options.map(({ text, correct, belief, statement, tagged, feedback }) => ({
      text,
      isCorrect: correct === true,
      ...(belief && { belief: { id: belief, belief: statement ?? belief } }),
      ...(tagged && { tagged }),
      ...(feedback && { feedback }),
    })),
  };
}
