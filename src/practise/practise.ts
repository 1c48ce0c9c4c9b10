import type { ReadingSettings } from '../domain/attempt';
import { InputError } from '../domain/input-error';
import { findGaps } from './find-gaps';
import { wholeText } from './source';
import { Tutor, type Judged } from './tutor';

const LONGEST_HISTORY = 200;

export interface PractiseRequest {
  /** The catalogue's names for them. With none, it is all of maths, or all of the year's. */
  topics: string[];
  /** Oldest first. An empty answer, or "I don't know", counts neither for a belief nor against it. */
  history?: { question: string; answer: string }[];
  /** The school year, as England counts them. It keeps out what is taught later. */
  year?: number;
}

export interface PractiseOptions {
  settings?: ReadingSettings;
  seed?: number;
}

export interface PractiseResult {
  /** Null when there is no more to learn. */
  next: string | null;
  /** The beliefs that at least two answers show, and that no other belief explains as well. */
  held: string[];
  /** Those that are likelier than not, but are not yet shown. */
  possible: string[];
}

const tutors = new Map<ReadingSettings['decimal'], Tutor>();

/**
 * The question that will reveal most about a student, and what their answers show so far. The same
 * request and seed always give the same result.
 * @throws InputError for an unknown topic, a question that cannot be worked out, or input past a limit.
 */
export function practise(request: PractiseRequest, options: PractiseOptions = {}): PractiseResult {
  const { topics, history = [], year } = checked(request);
  const { seed = 1, settings: { decimal } = {} } = options;
  const tutor = tutors.get(decimal) ?? Tutor.with({ decimal });
  tutors.set(decimal, tutor);

  const judged = history.map(({ question: text, answer }, index): Judged => {
    const question = tutor.recognise(text);
    if (!question)
      throw new InputError(`Question ${index + 1} of the history cannot be worked out.`);
    return tutor.judge({ question, answer });
  });
  const { next, held, possible } = findGaps(tutor, { topics, year }, judged, seed);
  return { next: next && wholeText(next), held, possible };
}

/** Callers in plain JavaScript have no compiler to tell them. */
function checked(request: PractiseRequest): PractiseRequest {
  const { topics, history = [] } = request ?? {};
  const isText = (value: unknown) => typeof value === 'string';
  if (!Array.isArray(topics) || !topics.every(isText))
    throw new InputError('The topics must be a list of texts.');
  if (
    !Array.isArray(history) ||
    !history.every((one) => isText(one?.question) && isText(one.answer))
  ) {
    throw new InputError(
      'The history must be a list, with a question and an answer as text in each item.',
    );
  }
  if (history.length > LONGEST_HISTORY) {
    throw new InputError(`The history is past the limit of ${LONGEST_HISTORY} answers.`);
  }
  return request;
}
