// Ties the columns of any export to the questions of a quiz that Whywrong holds.
import { groupBy } from '../../domain/group-by';
import { InputError } from '../../domain/input-error';
import { only } from '../../domain/only';
import { wordingOf, type Quiz, type QuizQuestion } from '../../formats/quiz/quiz';
import { questionIn } from '../../formats/results/headings';
import type { Results, SetQuestion } from '../../formats/results/results';
import { optionReader, optionWithText, squashed } from './option-chosen';
import { setQuestionOf } from './set-question';

/** One of the export's questions, with the different answers that it got. */
interface Column {
  set: SetQuestion;
  cells: string[];
}

const isUsed = ({ cells }: Column) => cells.some((cell) => cell !== '');
const bare = (wording: string) => squashed(questionIn(wording)).replace(/\s|[.?]$/g, '');

/**
 * The same results, with the quiz's own questions, and each chosen option as its text.
 * @throws InputError when they cannot be answers to this quiz.
 */
export function withQuiz(results: Results, quiz: Quiz): Results {
  if (results.subject === 'python')
    throw new InputError('These are programs, and not the answers to a quiz.');
  const columns = columnsOf(results);
  const places = placesInQuiz(columns, quiz);
  const strangers = columns.filter((one, index) => places[index] === undefined && isUsed(one));
  if (places.every((place) => place === undefined)) throw new InputError(whyNoMatch(columns, quiz));

  const asked = [...new Set(places)].filter((place) => place !== undefined).sort((a, b) => a - b);
  const questions = [
    ...asked.map((place) => setQuestionOf(quiz.questions[place] as QuizQuestion, place)),
    ...strangers.map(({ set }) => set),
  ];
  const readers = columns.map((column, index) => {
    if (places[index] === undefined && !isUsed(column)) return undefined;
    const place = places[index];
    const question = quiz.questions[place ?? -1];
    return place === undefined || !question
      ? { place: asked.length + strangers.indexOf(column), read: (cell: string) => cell }
      : { place: asked.indexOf(place), read: optionReader(question, column.cells) };
  });
  const responses = results.responses.flatMap((response) => {
    const reader = readers[response.question];
    if (!reader) return [];
    return { ...response, question: reader.place, answer: reader.read(response.answer) };
  });
  const notes = [...results.notes, ...notesOn(strangers, asked, quiz)];
  return { ...results, questions, responses, notes };
}

/** The quiz whose wording most of the export's questions have. Letters alone could be for any. */
export function likeliestQuiz<Saved extends Quiz>(results: Results, quizzes: Saved[]) {
  if (results.subject === 'python') return undefined;
  const columns = columnsOf(results);
  const fits = quizzes.map((quiz) => ({
    quiz,
    found: columns.filter((column) => byWording(column, quiz).length > 0).length,
  }));
  const [best] = fits.sort((a, b) => b.found - a.found);
  return best && best.found > columns.length / 2 ? best.quiz : undefined;
}

function columnsOf({ questions, responses }: Results): Column[] {
  const given = groupBy(responses, ({ question }) => question);
  return questions.map((set, place) => ({
    set,
    cells: [...new Set(given.get(place)?.map(({ answer }) => answer))],
  }));
}

function placesInQuiz(columns: Column[], quiz: Quiz): (number | undefined)[] {
  const count = quiz.questions.length;
  const taken = new Set<number>();
  const worded = columns.map((column) => {
    // Questions that read alike and have the same options can only go in order.
    const candidates = byWording(column, quiz);
    const place = candidates.find((one) => !taken.has(one)) ?? candidates[0];
    if (place !== undefined) taken.add(place);
    return place;
  });
  if (taken.size > 0) return worded;

  // A heading with real wording that is not the quiz's means that this is another quiz.
  const numbers = columns.map(({ set }) => numberIn(set));
  const isNumbered = numbers.every((number) => number !== undefined);
  if (!isNumbered) return worded;
  const areOwnNumbers =
    new Set(numbers).size === numbers.length && numbers.every((one) => one >= 1 && one <= count);
  if (areOwnNumbers) return numbers.map((number) => number - 1);
  if (columns.length === count) return [...columns.keys()];
  // An answer sheet may have more rows than the quiz has questions, which are then left empty.

  if (columns.length < count || columns.slice(count).some(isUsed)) return worded;
  return columns.map((_, place) => (place < count ? place : undefined));
}

/** The number in a heading such as "Q3", "Stu3" or "Response 3". */
function numberIn({ question, label }: SetQuestion): number | undefined {
  const digits = question
    ? /^[a-z]{0,10}[\s._#-]*(\d{1,3})[.):]?$/i.exec(question)?.[1]
    : /\d+/.exec(label)?.[0];
  if (digits === undefined) return question ? undefined : 0;
  return Number(digits);
}

/** The places of the quiz's questions that have this wording, and best fit its options and answers. */
function byWording({ set, cells }: Column, { questions }: Quiz): number[] {
  const wording = bare(set.question);
  if (!wording) return [];
  const places = [...questions.keys()];
  const where = (test: (question: QuizQuestion) => boolean) =>
    places.filter((place) => test(questions[place] as QuizQuestion));
  const [same = []] = [
    where((one) => bare(wordingOf(one)) === wording),
    where((one) => bare(one.stem) === wording),
    // Moodle lists the options after a colon, and they are not always told from the question.
    where((one) => wording.startsWith(`${bare(wordingOf(one))}:`)),
    where((one) => wording.startsWith(`${squashed(wordingOf(one)).replace(/\s/g, '')}:`)),
  ].filter((found) => found.length > 0);
  if (only(same) !== undefined) return same;

  const seen = [...(set.options ?? []), ...cells];
  const fits = same.map((place) => {
    const texts = questions[place]?.options.map(({ text }) => text) ?? [];
    return seen.filter((text) => optionWithText(texts, text) !== undefined).length;
  });
  return same.filter((_, index) => fits[index] === Math.max(...fits));
}

function whyNoMatch(columns: Column[], { title, questions }: Quiz): string {
  const worded = columns.find(({ set }) => numberIn(set) === undefined);
  if (worded) {
    return `These do not look like answers to "${title}", which does not ask "${worded.set.question}".`;
  }
  return `The answers are to ${columns.length} questions, but "${title}" has ${questions.length}.`;
}

function notesOn(strangers: Column[], asked: number[], { questions }: Quiz): string[] {
  const extra = strangers.map(({ set }) => `"${set.question || set.label}"`);
  const missing = [...questions.keys()].filter((place) => !asked.includes(place));
  const numbers = missing.map((place) => place + 1).join(', ');
  return [
    ...(extra.length > 0 ? [`Not in the quiz, so marked as written: ${extra.join(', ')}.`] : []),
    ...(missing.length > 0 ? [`The file has no answers to these questions: ${numbers}.`] : []),
  ];
}
