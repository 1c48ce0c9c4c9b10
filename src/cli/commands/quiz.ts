import type { Command } from 'commander';
import { InputError } from '../../domain/input-error';
import { fullCatalogue } from '../../explain/full-catalogue';
import {
  MOST_QUESTIONS,
  optionLetter,
  wordingOf,
  type QuizQuestion,
} from '../../formats/quiz/quiz';
import { quizToFile } from '../../formats/quiz/quiz-file';
import { makeQuestions, quizTopics } from '../../quiz/make-questions';
import { addExamples, addSharedFlags, wholeNumber, type SharedFlags } from '../flags';
import { print, printText, warn } from '../io/output';

interface Flags extends SharedFlags {
  belief?: string[];
  topic?: string[];
  count?: number;
  title: string;
  typed?: true;
}

const USUAL_LENGTH = 10;

export function define(command: Command): void {
  command
    .description('Writes a quiz in which each wrong option reveals a belief.')
    .option('--belief <id...>', 'the beliefs to test, as `whywrong catalogue` lists them')
    .option('--topic <name...>', 'the topics to test')
    .option(
      '--count <n>',
      `how many questions; unset, one for each belief, or ${USUAL_LENGTH} for topics`,
      wholeNumber(1, MOST_QUESTIONS),
    )
    .option('--title <text>', 'the quiz’s title', 'Quiz')
    .option('--typed', 'pupils write their maths answers, and see no options')
    .action(run);
  addSharedFlags(command, ['json', 'seed', 'decimal']);
  addExamples(command, [
    'whywrong quiz --belief adds-tops-and-bottoms works-left-to-right',
    'whywrong quiz --topic Fractions --json > quiz.json',
  ]);
}

async function run({ belief = [], topic = [], ...flags }: Flags): Promise<void> {
  const named = [...new Set(belief)].map(knownBelief);
  const ids = [...new Set([...named, ...beliefsOfTopics(topic)])];
  if (ids.length === 0) throw new InputError('Say what to test, with --belief or --topic.');
  const count = flags.count ?? named.length + (topic.length > 0 ? USUAL_LENGTH : 0);
  if (count > MOST_QUESTIONS)
    throw new InputError(`A quiz can have up to ${MOST_QUESTIONS} questions.`);

  const settings = { decimal: flags.decimal };
  const made = await makeQuestions({ ids, count, seed: flags.seed, settings });
  for (const id of made.untested) warn(`No question could be made for ${id}.`);
  if (made.questions.length === 0) throw new InputError('No question could be made.');
  const questions = made.questions.map((one) =>
    flags.typed && one.code === undefined ? { ...one, typed: flags.typed } : one,
  );
  if (flags.json) return print(JSON.stringify(quizToFile({ title: flags.title, questions })));
  return printText([flags.title, ...questions.map(describeQuestion)].join('\n\n'));
}

function knownBelief(id: string): string {
  if (fullCatalogue().some((entry) => entry.id === id)) return id;
  throw new InputError(`No misconception has the id "${id}". Run whywrong catalogue for the list.`);
}

/** The topics take turns, so that a short quiz reaches them all. */
function beliefsOfTopics(names: string[]): string[] {
  const all = quizTopics();
  const lists = names.map((name) => {
    const found = all.filter(({ topic }) => topic.toLowerCase() === name.trim().toLowerCase());
    if (found.length > 0) return found.flatMap(({ ids }) => ids);
    const topics = all.map(({ topic }) => topic).join('; ');
    throw new InputError(`There is no topic called "${name}". The topics are: ${topics}.`);
  });
  const placed = lists.flatMap((ids) => ids.map((id, place) => ({ id, place })));
  return placed.sort((a, b) => a.place - b.place).map(({ id }) => id);
}

function describeQuestion(question: QuizQuestion, index: number): string {
  const options = question.options.map(({ text, isCorrect, belief }, place) => {
    const label = question.typed ? '-' : optionLetter(place);
    const meaning = isCorrect ? 'right' : belief?.id;
    return `   ${label}  ${text.replaceAll('\n', '\n      ')}  (${meaning})`;
  });
  return [`${index + 1}. ${wordingOf(question)}`, ...options].join('\n');
}
