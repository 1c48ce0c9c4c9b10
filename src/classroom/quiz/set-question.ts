import { keyOf, wordingOf, type QuizQuestion } from '../../formats/quiz/quiz';
import type { SetQuestion } from '../../formats/results/results';

/** A quiz's question as a class keeps it, so that the answers outlive any change to the quiz. */
export function setQuestionOf(question: QuizQuestion, place: number): SetQuestion {
  const correct = keyOf(question);
  return {
    label: `Question ${place + 1}`,
    question: wordingOf(question),
    ...(correct && { correct }),
    ...(!question.typed && { options: question.options.map(({ text }) => text) }),
    fromQuiz: question,
  };
}
