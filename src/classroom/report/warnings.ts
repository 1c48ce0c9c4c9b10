// Signs that a file, a key or a question was misread. They come before anything that rests on it.
import type { ReadingSettings } from '../../domain/attempt';
import { groupBy } from '../../domain/group-by';
import { sameAnswer } from '../../maths/answers/same-answer';
import { isOptionLetter, markAnswer, rightAnswerTo } from '../marking/mark-answer';
import type { MarkedAnswer, MarkedQuestion } from '../marking/mark-sitting';

const A_MARK = /^(?:[0-5](?:[.,](?:0+|50*))?|[✓✔✗✘xyn]|(?:in)?correct|right|wrong)$/i;
const LONGEST_QUOTE = 60;
const MOST_NAMED = 3;

/** One question, with its answers that are not blank. */
interface Column {
  question: MarkedQuestion;
  answers: MarkedAnswer[];
}

const pupilsGiving = (answers: MarkedAnswer[]) =>
  answers.reduce((sum, { responses }) => sum + responses.length, 0);

/** For maths. A program's faults are reported with its tests. */
export function warningsAbout(marked: MarkedAnswer[], settings: ReadingSettings): string[] {
  const columns = [...groupBy(marked, ({ question }) => question)]
    .map(([question, all]) => ({ question, answers: all.filter((one) => one.verdict !== 'blank') }))
    .filter(({ answers }) => answers.length > 0);
  if (columns.filter(looksLikeMarks).length > columns.length / 2) {
    return [
      'These columns look like marks, and not like what the pupils answered. ' +
        'Download the report of their responses instead.',
    ];
  }

  const lettered = columns.filter(holdsLetters);
  const others = columns.filter((column) => !lettered.includes(column));
  const mostly = (...verdicts: string[]) =>
    others.filter((column) => isMostly(column, ({ verdict }) => verdicts.includes(verdict)));
  return [
    ...columns.flatMap(({ question }) => keyFault(question, settings) ?? []),
    ...about(
      columns.filter(({ question }) => question.restsOnPicture),
      (names) =>
        `The key for ${names} is from the question bank, where it has a picture. ` +
        'If your class had another diagram, give its key.',
    ),
    ...about(
      lettered,
      (names) =>
        `The answers to ${names} are letters, which say nothing without their options. ` +
        'If the quiz was made in Whywrong, say which it is.',
    ),
    ...about(
      mostly('unreadable', 'ambiguous'),
      (names) => `Most answers to ${names} could not be read, and were not marked.`,
    ),
    ...about(
      mostly('unmarked'),
      (names) => `With no right answer given, the answers to ${names} were not marked.`,
    ),
    ...others.flatMap((column) => sharedWrongAnswer(column, settings) ?? []),
  ];
}

function isMostly({ answers }: Column, test: (answer: MarkedAnswer) => boolean): boolean {
  return pupilsGiving(answers.filter(test)) > pupilsGiving(answers) / 2;
}

function looksLikeMarks({ question, answers }: Column): boolean {
  if (question.options || pupilsGiving(answers) < 2) return false;
  return (
    answers.every(({ answer }) => A_MARK.test(answer)) && !A_MARK.test(question.expected ?? '')
  );
}

function holdsLetters(column: Column): boolean {
  return !column.question.fromQuiz && isMostly(column, ({ answer }) => isOptionLetter(answer));
}

function keyFault(question: MarkedQuestion, settings: ReadingSettings): string | undefined {
  const { correct, label, fromQuiz } = question;
  if (!correct?.trim() || isOptionLetter(correct)) return undefined;
  const alone = {
    label,
    question: question.question,
    fromQuiz: fromQuiz && { ...fromQuiz, typed: true as const, options: [] },
  };
  const expected = rightAnswerTo(alone, settings);
  if (expected === null || markAnswer(alone, correct, settings).verdict !== 'incorrect')
    return undefined;
  return `The key gives ${correct} for ${quoted(question)}, but it works out as ${expected}. Check the key.`;
}

function sharedWrongAnswer(column: Column, settings: ReadingSettings): string | undefined {
  const { question, answers } = column;
  if (question.correct) return undefined;
  const wrong = answers.filter(({ verdict }) => verdict === 'incorrect');
  const [shared] = wrong.toSorted((a, b) => b.responses.length - a.responses.length);
  if (!shared || !isMostly(column, ({ verdict }) => verdict === 'incorrect')) return undefined;
  // "16" and "16 cm²" agree with each other.
  const agreeing = new Set(
    wrong.filter((one) => one === shared || sameAnswer(one.answer, shared.answer, settings)),
  );
  if (pupilsGiving(answers) < 2 || !isMostly(column, (one) => agreeing.has(one))) return undefined;
  return (
    `Most of the class gave ${shared.answer} for ${quoted(question)}. ` +
    `There is no key, so check that ${question.expected} is the answer you wanted.`
  );
}

function about(columns: Column[], say: (names: string) => string): string[] {
  const names = [...new Set(columns.map(({ question }) => quoted(question)))];
  if (names.length === 0) return [];
  const more = names.length - MOST_NAMED;
  return [say(names.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : ''))];
}

function quoted({ question, label }: MarkedQuestion): string {
  const text = question || label;
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}
