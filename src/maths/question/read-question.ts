import type { ReadingSettings } from '../../domain/attempt';
import { checkQuestionLength } from '../limits';
import { groupsThousandsInLatex } from '../read/latex';
import { plainSymbols } from '../read/plain-symbols';
import type { Read } from '../read/read-maths';
import { readProblem } from '../topics/read-problem';
import { wordingOf } from '../topics/wording';
import { NOT_UNDERSTOOD, readCalculation } from './read-calculation';
import type { Task } from './task';

// A point between digits, a price in pounds or dollars, or a number with two commas.
const SHOWS_COMMA_GROUPS = /\d\.\d|[£$]\s?\d|\d,\d{3},\d{3}/;
// A picture, a table or someone's claim.
const NEVER_BARE = /!\[|\\begin\{tabular|\bsays\b/;

export type QuestionReading = Read<Task> & {
  /** The question settles that its commas group thousands, so the answer's do too. */
  groupsThousands: boolean;
  /** Another way to read a bare calculation, for when it has no method as it stands. */
  inWords?: () => Task | null;
};

/** Each ordinary reading of a question, as a task. */
export function readQuestion(
  question: string,
  settings: ReadingSettings = {},
  options: readonly string[] = [],
): QuestionReading {
  checkQuestionLength(question);
  const plain = plainSymbols(question).replace(/ {2,}/g, ' ');
  const groupsThousands =
    /\d,\d{3}(?!\d)/.test(plain) &&
    (SHOWS_COMMA_GROUPS.test(plain) || groupsThousandsInLatex(question));
  const context = { decimal: settings.decimal, groupsThousands };
  const inWords = () => readProblem(wordingOf(question, plain, options, context));

  const bare = NEVER_BARE.test(plain) ? NOT_UNDERSTOOD : readCalculation(plain, context);
  if (bare.kind === 'read')
    return { kind: 'read', readings: bare.readings, groupsThousands, inWords };
  const problem = inWords();
  return problem
    ? { kind: 'read', readings: [problem], groupsThousands }
    : { ...bare, groupsThousands };
}
