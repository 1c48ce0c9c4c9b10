// What each key means in a cell of the answer grid.
import { placeOfLetter, type QuizQuestion } from '../../../../formats/quiz/quiz';

/** As it is shown in a cell. */
export const NO_ANSWER = '–';

export type Stroke = { kind: 'answer'; answer: string } | { kind: 'absent' } | { kind: 'refused' };

export function strokeFor(key: string, { options }: QuizQuestion): Stroke {
  // Digits suit a number pad: 1 is A.
  const place = /^[1-9]$/.test(key) ? Number(key) - 1 : placeOfLetter(key);
  const option = options[place ?? -1];
  if (option) return { kind: 'answer', answer: option.text };
  if (/^[ 0\-–]$/.test(key)) return { kind: 'answer', answer: '' };
  return /^x$/i.test(key) ? { kind: 'absent' } : { kind: 'refused' };
}

/** Rows down and columns across. */
export const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
