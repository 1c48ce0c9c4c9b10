import { InputError } from '../domain/input-error';
import { writeGift } from '../formats/quiz/gift';
import { whyNotForKahoot, writeKahoot } from '../formats/quiz/kahoot';
import { writeMoodleXml } from '../formats/quiz/moodle-xml';
import { writeQti } from '../formats/quiz/qti';
import type { Quiz } from '../formats/quiz/quiz';
import { checkQuestion } from './check-question';

export type QuizFormat = 'gift' | 'moodle-xml' | 'qti' | 'kahoot';

export interface QuizFile {
  /** For the file's name, such as `.gift.txt`. */
  ending: string;
  bytes: Uint8Array;
  /** A sentence for each question that the format cannot hold. */
  leftOut: string[];
}

/** @throws InputError naming the first question that is unfinished. */
export async function exportQuiz(quiz: Quiz, format: QuizFormat): Promise<QuizFile> {
  if (quiz.questions.length === 0) throw new InputError('The quiz has no questions.');
  quiz.questions.forEach((question, index) => {
    const problem = checkQuestion(question).find(({ stopsExport }) => stopsExport);
    if (problem) throw new InputError(`Question ${index + 1} is not finished. ${problem.message}`);
  });

  const asText = (ending: string, text: string) => ({
    ending,
    bytes: new TextEncoder().encode(text),
    leftOut: [],
  });
  switch (format) {
    case 'gift':
      return asText('.gift.txt', writeGift(quiz));
    case 'moodle-xml':
      return asText('.moodle.xml', writeMoodleXml(quiz));
    case 'qti':
      return { ending: '.qti.zip', bytes: writeQti(quiz), leftOut: [] };
    case 'kahoot':
      return forKahoot(quiz);
  }
}

async function forKahoot(quiz: Quiz): Promise<QuizFile> {
  const reasons = quiz.questions.map(whyNotForKahoot);
  const questions = quiz.questions.filter((_, index) => reasons[index] === null);
  if (questions.length === 0)
    throw new InputError(`No question fits Kahoot. For question 1, ${reasons[0]}.`);
  const leftOut = reasons.flatMap((reason, index) =>
    reason ? [`Question ${index + 1} was left out: ${reason}.`] : [],
  );
  return { ending: '.kahoot.xlsx', bytes: await writeKahoot({ ...quiz, questions }), leftOut };
}
