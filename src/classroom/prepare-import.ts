import { completed, knownAbout } from '../department/diagnose-known';
import { NO_KNOWLEDGE } from '../department/knowledge';
import type { Question, ReadingSettings } from '../domain/attempt';
import { groupBy } from '../domain/group-by';
import { InputError } from '../domain/input-error';
import type { ImportedResponse, Results, SetQuestion, Skipped } from '../formats/results/results';
import { sameText } from '../maths/answers/kinds/word';
import { isOptionLetter, isSpoiled, rightAnswerTo } from './marking/mark-answer';

/** `apart` says that rows with one name are different pupils. */
export type Attempts = 'first' | 'last' | 'all' | 'apart';

const EXAMPLES = 3;

/** Keeps the chosen attempts, and lists the rest as skipped. */
export function withAttempts(results: Results, attempts: Attempts): Results {
  if (attempts === 'all') return results;
  if (attempts === 'apart') return withNamesakes(results);
  const isChosen = (one: ImportedResponse) =>
    attempts === 'first' ? one.attempt === 1 : one.isLastAttempt;
  const others = groupBy(
    results.responses.filter((one) => !isChosen(one)),
    ({ source }) => source,
  );
  const skipped = [...others].map(([source, [{ pupil }]]): Skipped => {
    const which = attempts === 'first' ? 'A later' : 'An earlier';
    return {
      source: `${source} (${results.pupils[pupil]?.name})`,
      reason: `${which} attempt, or a second pupil with that name`,
    };
  });
  return {
    ...results,
    responses: results.responses.filter(isChosen),
    skipped: [...results.skipped, ...skipped],
  };
}

function withNamesakes(results: Results): Results {
  const pupils = [...results.pupils];
  const places = new Map<string, number>();
  const responses = results.responses.map((response) => {
    const identity = results.pupils[response.pupil];
    if (response.attempt === 1 || !identity) return response;
    const key = `${response.pupil} ${response.attempt}`;
    const pupil = places.get(key) ?? pupils.push(identity) - 1;
    places.set(key, pupil);
    return { ...response, pupil };
  });
  return { ...results, pupils, responses };
}

/** Fills in missing questions by their order, and missing keys by the question's wording. */
export function withQuestions(questions: SetQuestion[], given: Question[]): SetQuestion[] {
  const missing = questions.filter(({ question }) => question === '');
  // A column may stand for several questions, where each version of a sheet has its own key.
  const labelsOf = (sets: SetQuestion[]) => [...new Set(sets.map(({ label }) => label))];
  const all = labelsOf(questions);
  const inOrder = given.length === all.length ? all : labelsOf(missing);
  if (missing.length > 0 && given.length !== inOrder.length) {
    throw new InputError(
      `The answers are to ${all.length} questions, but ${given.length} were given.`,
    );
  }
  return questions.map((set) => {
    const match = set.question
      ? given.find(({ question }) => sameText(question, set.question))
      : given[inOrder.indexOf(set.label)];
    // Letters can be marked only by a letter.
    const key = isOptionLetter(set.correct ?? '') ? set.correct : match?.correct;
    const [correct, topic] = [key ?? set.correct, match?.topic ?? set.topic];
    return {
      ...set,
      question: set.question || (match?.question ?? ''),
      ...(correct && { correct }),
      ...(topic && { topic }),
    };
  });
}

/** An answer sheet's letters can be marked by its key, even if nobody gives the questions. */
export function withLabelsForLetters(questions: SetQuestion[]): SetQuestion[] {
  return questions.map((set) =>
    set.question.trim() === '' && isOptionLetter(set.correct ?? '')
      ? { ...set, question: set.label }
      : set,
  );
}

export interface QuestionStatus {
  /** What the teacher has yet to give. */
  needs?: 'question' | 'key';
  /** The engine's own answer. */
  expected?: string;
}

export function statusOf(
  asked: SetQuestion,
  settings: ReadingSettings,
  knowledge = NO_KNOWLEDGE,
): QuestionStatus {
  if (asked.question.trim() === '') return { needs: 'question' };
  const question = completed(asked, knownAbout(asked, knowledge), settings);
  const expected = rightAnswerTo(question, settings);
  if (expected !== null) return { expected };
  return question.correct?.trim() ? {} : { needs: 'key' };
}

/** By question, the answer that the platform most often gave full marks. Only ever a suggestion. */
export function acceptedAnswers({ responses }: Results): Map<number, string> {
  const accepted = responses.filter(
    ({ platform, answer }) => platform === 'right' && answer !== '',
  );
  const groups = [...groupBy(accepted, ({ question, answer }) => `${question} ${answer}`).values()];
  return new Map(
    groups.sort((a, b) => a.length - b.length).map(([{ question, answer }]) => [question, answer]),
  );
}

/** The importer's own notes, and a warning about any answers that a spreadsheet has made into dates. */
export function notesOn({ subject, notes, responses, questions }: Results): string[] {
  if (subject === 'python') return notes;
  const dates = responses.filter(({ answer, question }) =>
    isSpoiled(questions[question] as SetQuestion, answer, {}),
  );
  if (dates.length === 0) return notes;
  const examples = dates.slice(0, EXAMPLES).map(({ answer, source }) => `"${answer}" (${source})`);
  return [
    ...notes,
    `Answers that look like dates or times were not marked (${dates.length}), such as ${examples.join(', ')}. ` +
      'A spreadsheet turns 2/5 into a date when it opens a file. Import the platform’s own file, unopened.',
  ];
}
