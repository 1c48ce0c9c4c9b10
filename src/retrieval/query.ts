import type { Attempt } from '../domain/attempt';
import type { Finding } from '../domain/finding';
import { LimitError } from '../domain/input-error';
import { contrast } from './contrast';
import { plainText } from './plain-text';

type Replayed = Pick<Finding, 'id' | 'belief' | 'combinedWith'>;

/** A wrong answer, with whatever the rules and a language model made of it. */
export interface Query extends Attempt {
  /** The beliefs that replay it, best first. */
  replayed?: Replayed[];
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
    replayed: query.replayed?.slice(0, MOST_RIVALS).map(inTeachersWords) ?? [],
    written: plain(query.written, 'belief'),
  };
}

/** Our beliefs are worded for students. Other catalogues are written by teachers, and tersely, as our ids are. */
function inTeachersWords({ id, belief, combinedWith }: Replayed): string {
  return `${id.replaceAll('-', ' ')}. ${belief} ${combinedWith?.belief ?? ''}`
    .replace(/\btop(?=s?\b)/g, 'numerator')
    .replace(/\bbottom(?=s?\b)/g, 'denominator')
    .replace(/\bletter(?=s?\b)/g, 'variable')
    .trim();
}

function plain(text: string | undefined, name: string): string {
  if (text === undefined) return '';
  if (text.length <= MAX_CHARACTERS) return plainText(text);
  throw new LimitError(`The ${name} is over the limit of 10,000 characters.`);
}
