import type { Attempt } from '../domain/attempt';
import { LimitError } from '../domain/input-error';
import { contrast } from './contrast';
import { plainText } from './plain-text';

/** A wrong answer, with whatever the rules and a language model made of it. */
export interface Query extends Attempt {
  /** The beliefs that replay it, best first. */
  replayed?: string[];
  /** The belief that a model wrote for it. */
  written?: string;
}

/** A query as plain text. What is missing is empty. */
export interface Clues {
  topic: string;
  question: string;
  answer: string;
  correct: string;
  /** How the answer differs from the right one, in words. */
  contrast: string;
  replayed: string[];
  written: string;
}

const MAX_CHARACTERS = 10_000;
const MOST_RIVALS = 3;

export function cluesOf(query: Query): Clues {
  const question = plain(query.question, 'question');
  const answer = plain(query.answer, 'answer');
  const correct = plain(query.correct, 'right answer');
  return {
    topic: plain(query.topic, 'topic'),
    question,
    answer,
    correct,
    contrast: contrast(question, correct, answer).join('; '),
    replayed: query.replayed?.slice(0, MOST_RIVALS) ?? [],
    written: plain(query.written, 'belief'),
  };
}

function plain(text: string | undefined, name: string): string {
  if (text === undefined) return '';
  if (text.length <= MAX_CHARACTERS) return plainText(text);
  throw new LimitError(`The ${name} is over the limit of 10,000 characters.`);
}
