// What a teacher prints or projects to reteach one belief.
import type { Random } from '../domain/random';
import { drawExample, type Example } from './lesson';
import { wholeText, type PractiseQuestion } from './source';
import type { Tutor } from './tutor';

const PRACTICE = 6;

export interface SetQuestion {
  question: PractiseQuestion;
  expected: string;
  /** What a pupil with the belief would answer. */
  believed: string;
}

export interface Pack {
  example: Example;
  discussion: SetQuestion;
  /** Six, unless the belief has too few different questions. */
  practice: SetQuestion[];
  exit: SetQuestion;
}

export function packOn(tutor: Tutor, id: string, random: Random): Pack {
  const example = drawExample(tutor, id, [], random);
  const fresh = freshQuestions(tutor, id, PRACTICE + 2, [wholeText(example.question)], random);
  const again = {
    question: example.question,
    expected: example.expected,
    believed: example.answer,
  };
  const [exit = again, ...rest] = fresh;
  // Where questions run short, the example can be discussed as well as any other.
  return { example, discussion: rest[PRACTICE] ?? again, practice: rest.slice(0, PRACTICE), exit };
}

/** Up to `count`, all different, and none of them among `taken`. */
export function freshQuestions(
  tutor: Tutor,
  id: string,
  count: number,
  taken: string[],
  random: Random,
): SetQuestion[] {
  const asked = [...taken];
  const questions: SetQuestion[] = [];
  for (let tries = 0; tries < 2 * count && questions.length < count; tries++) {
    const question = tutor.drawFresh(id, asked, random);
    const shown = asked.includes(wholeText(question)) ? null : tutor.demonstrate(id, question);
    asked.push(wholeText(question));
    if (shown) questions.push({ question, expected: shown.expected, believed: shown.answer });
  }
  return questions;
}
