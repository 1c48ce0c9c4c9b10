import type { Attempt } from '../domain/attempt';
import { LimitError } from '../domain/input-error';
import { disputeIn, sidesTaken } from '../maths/answers/dispute';
import { contrast } from './contrast';
import { plainText } from './plain-text';

/** One of our own beliefs that the rules point to. */
export interface Lead {
  id: string;
  belief: string;
  symptom: string;
  /** The step that goes wrong, which may name this question's own numbers. */
  slip: string;
}

/** A wrong answer, with whatever the rules and a language model made of it. */
export interface Query extends Attempt {
  /** The beliefs that replay it, best first. */
  replayed?: Lead[];
  /** Beliefs that explain only a part of it, or that a search of its numbers found. */
  hinted?: Lead[];
  /** The belief that a model wrote for it. */
  written?: string;
}

/** A query as plain text. A missing part is empty. */
export interface Clues {
  topic: string;
  question: string;
  answer: string;
  correct: string;
  contrast: string;
  /** In "who is right?", the false claim that the student agreed with, and the true one that they did not. */
  accepted: string;
  rejected: string;
  replayed: Lead[];
  hinted: Lead[];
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
    contrast: contrast(correct, answer).join('; '),
    ...misjudgedClaims(question, correct, answer),
    replayed: query.replayed?.slice(0, MOST_RIVALS) ?? [],
    hinted: query.hinted?.slice(0, MOST_RIVALS) ?? [],
    written: plain(query.written, 'belief'),
  };
}

function misjudgedClaims(question: string, correct: string, answer: string) {
  const dispute = disputeIn(question);
  const [truths, taken] = [correct, answer].map(
    (text) => dispute && sidesTaken(dispute.claims, text),
  );
  const misjudged = (truth: boolean) =>
    (dispute?.claims ?? [])
      .filter((_, index) => truths?.[index] === truth && taken?.[index] === !truth)
      .map(({ text }) => text)
      .join(' ');
  return { accepted: misjudged(false), rejected: misjudged(true) };
}

function plain(text: string | undefined, name: string): string {
  if (text === undefined) return '';
  if (text.length <= MAX_CHARACTERS) return plainText(text);
  throw new LimitError(`The ${name} is over the limit of 10,000 characters.`);
}
