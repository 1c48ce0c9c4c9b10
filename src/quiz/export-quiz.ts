import { InputError } from '../domain/input-error';
import { writeGift } from '../formats/quiz/gift';
import { riskWithKahoot, whyNotForKahoot, writeKahoot } from '../formats/quiz/kahoot';
import { writeMoodleXml } from '../formats/quiz/moodle-xml';
import { writeQti } from '../formats/quiz/qti';
import type { Quiz, QuizQuestion } from '../formats/quiz/quiz';
import { quizToFile } from '../formats/quiz/quiz-file';
import { firstGap } from './check-question';

interface Writer {
  /** For the file's name. */
  ending: string;
  write(quiz: Quiz): string | Uint8Array | Promise<Uint8Array>;
  /** Why the format cannot hold a question, if it cannot. */
  whyNot?(question: QuizQuestion): string | null;
  risk?(question: QuizQuestion): string | null;
}

function whyNotForPlatforms(question: QuizQuestion): string | null {
  if (firstGap(question)) return 'it is not finished';
  return question.picture ? 'it has a picture, which you must add on the platform' : null;
}

const WRITERS = {
  whywrong: { ending: '.quiz.json', write: (quiz) => JSON.stringify(quizToFile(quiz), null, 2) },
  gift: { ending: '.gift.txt', write: writeGift, whyNot: whyNotForPlatforms },
  'moodle-xml': { ending: '.moodle.xml', write: writeMoodleXml, whyNot: whyNotForPlatforms },
  qti: { ending: '.qti.zip', write: writeQti, whyNot: whyNotForPlatforms },
  kahoot: {
    ending: '.kahoot.xlsx',
    write: writeKahoot,
    whyNot: (question) => whyNotForPlatforms(question) ?? whyNotForKahoot(question),
    risk: riskWithKahoot,
  },
} satisfies Record<string, Writer>;

export type QuizFormat = keyof typeof WRITERS;

export interface ExportedQuiz {
  ending: string;
  bytes: Uint8Array;
  /** A sentence for each question that was left out, or that the platform may refuse. */
  remarks: string[];
}

/** @throws InputError when the format can hold none of the questions. */
export async function exportQuiz(quiz: Quiz, format: QuizFormat): Promise<ExportedQuiz> {
  if (quiz.questions.length === 0) throw new InputError('The quiz has no questions.');
  const writer: Writer = WRITERS[format];
  const reasons = quiz.questions.map((question) => writer.whyNot?.(question));
  const questions = quiz.questions.filter((_, index) => !reasons[index]);
  if (questions.length === 0)
    throw new InputError(`No question can be exported. For question 1, ${reasons[0]}.`);

  const remarks = quiz.questions.flatMap((question, index) => {
    if (reasons[index]) return `Question ${index + 1} was left out: ${reasons[index]}.`;
    const risk = writer.risk?.(question);
    return risk ? `Question ${index + 1} may be cut short or refused: ${risk}.` : [];
  });
  const written = await writer.write({ title: quiz.title, questions });
  const bytes = typeof written === 'string' ? new TextEncoder().encode(written) : written;
  return { ending: writer.ending, bytes, remarks };
}
