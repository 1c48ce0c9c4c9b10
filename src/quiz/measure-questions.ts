import { distractors } from '../explain/distractors';
import type { QuizQuestion } from '../formats/quiz/quiz';
import { understand } from '../reading/understand';
import { checkQuestion } from './check-question';
import { luckyBeliefs } from './draw-question';
import { makeQuestions, quizTopics } from './make-questions';

export type Fault = 'none' | 'unsound' | 'lucky' | 'harmless' | 'shared' | 'fewOptions';

export function faultsIn(question: QuizQuestion | undefined): Fault[] {
  if (!question) return ['none'];
  const { stem, options } = question;
  const lucky = understand({ question: stem }).readings.flatMap(luckyBeliefs);
  const offered = distractors({ question: stem }).filter(({ answer }) =>
    options.some(({ text }) => text === answer),
  );
  const checks: [Fault, boolean][] = [
    ['unsound', checkQuestion(question).length > 0],
    ['lucky', options.some(({ belief }) => belief && lucky.includes(belief.id))],
    ['harmless', lucky.length > 0],
    ['shared', offered.some(({ rivals }) => rivals.length > 0)],
    ['fewOptions', options.length < 4 && !question.typed],
  ];
  return checks.filter(([, holds]) => holds).map(([fault]) => fault);
}

/** Draws a question for every maths belief, and lists the beliefs whose question has each fault. */
export async function measureQuestions(seed: number) {
  const ids = quizTopics().flatMap(({ subject, ids }) => (subject === 'maths' ? ids : []));
  const faults: Partial<Record<string, string[]>> = {};
  for (const id of ids) {
    const { questions } = await makeQuestions({ ids: [id], count: 1, seed });
    for (const fault of faultsIn(questions[0])) (faults[fault] ??= []).push(id);
  }
  return { beliefs: ids.length, faults };
}
