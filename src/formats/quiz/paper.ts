// The quiz as a pupil's device gets it. It travels in a link or a file, and holds no pupil's data.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { ReadingSettings } from '../../domain/attempt';
import { InputError } from '../../domain/input-error';
import { fingerprint } from './fingerprint';
import { keyOf, MOST_OPTIONS, MOST_QUESTIONS, type Quiz, type QuizQuestion } from './quiz';
import { StoredPicture } from './stored-question';

const VERSION = '1';
const MOST_BYTES = 45_000_000;

const PaperQuestion = v.object({
  stem: v.string(),
  code: v.optional(v.string()),
  picture: v.optional(StoredPicture),
  /** Absent where the answer is typed. */
  options: v.optional(v.pipe(v.array(v.string()), v.maxLength(MOST_OPTIONS))),
  /** Present only if the teacher lets pupils see their diagnosis. */
  review: v.optional(
    v.object({
      key: v.string(),
      wrong: v.array(v.object({ text: v.string(), feedback: v.string() })),
    }),
  ),
});
const Paper = v.object({
  title: v.string(),
  decimal: v.optional(v.picklist(['point', 'comma'])),
  questions: v.pipe(v.array(PaperQuestion), v.minLength(1), v.maxLength(MOST_QUESTIONS)),
  mark: v.number(),
});

export type PaperQuestion = v.InferOutput<typeof PaperQuestion>;
export type Paper = v.InferOutput<typeof Paper>;

interface PaperChoices extends ReadingSettings {
  showsDiagnosis?: boolean;
}

export function paperOf(quiz: Quiz, { showsDiagnosis, decimal }: PaperChoices = {}): Paper {
  const questions = quiz.questions.map((question) => ({
    stem: question.stem,
    code: question.code,
    picture: question.picture,
    options: question.typed ? undefined : question.options.map(({ text }) => text),
    review: showsDiagnosis ? reviewOf(question) : undefined,
  }));
  return { title: quiz.title, decimal, questions, mark: markOf(questions) };
}

function reviewOf(question: QuizQuestion): PaperQuestion['review'] {
  const key = keyOf(question);
  const wrong = question.options.flatMap(({ text, isCorrect, feedback }) =>
    feedback && !isCorrect ? [{ text, feedback }] : [],
  );
  return key ? { key, wrong } : undefined;
}

/** It rests on what pupils see, so that a key or its feedback can be mended after they have sat it. */
function markOf(questions: PaperQuestion[]): number {
  return fingerprint(JSON.stringify(questions.map((one) => [one.stem, one.code, one.options])));
}

/** As text that is safe in an address and in HTML. */
export function packPaper(paper: Paper): string {
  const packed = deflateSync(strToU8(JSON.stringify(paper)), { level: 9 });
  const base64 = btoa(strFromU8(packed, true));
  return VERSION + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** @throws InputError when the text was cut short or changed on its way. */
export function unpackPaper(text: string): Paper {
  if (/^[2-9]/.test(text)) {
    throw new InputError('This quiz needs a later version of Whywrong. Ask your teacher for it.');
  }
  try {
    const packed = strToU8(atob(text.slice(1).replaceAll('-', '+').replaceAll('_', '/')), true);
    const json = strFromU8(inflateSync(packed, { out: new Uint8Array(MOST_BYTES) }));
    const paper = v.parse(Paper, JSON.parse(json));
    if (paper.mark === markOf(paper.questions)) return paper;
  } catch {
    // Whichever step failed, the pupil can do only one thing about it.
  }
  throw new InputError('Part of this quiz is missing. Ask your teacher to send it again.');
}
