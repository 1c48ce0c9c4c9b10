// A language model as a reader. It writes the calculation behind a question, and is never shown the
// key or the options, so that agreeing with them is evidence.
import type { Question, ReadingSettings } from '../domain/attempt';
import type { ModelReading } from '../domain/explanation';
import { InputError } from '../domain/input-error';
import { sameAnswer } from '../maths/answers/same-answer';
import { soleTask } from '../maths/answers/understood';
import { withDecimalMark } from '../maths/print/decimal-mark';
import { ask, type Prompt, type Run } from '../methods/mistake/ask';
import { describeTask } from '../methods/mistake/prompts';
import type { LanguageModel } from '../ports/language-model';
import {
  LONGEST_PROPOSAL,
  missesAHalving,
  ownNumbers,
  printProposal,
  proposedMaths,
} from '../reading/from-model/proposed-maths';
import { understand } from '../reading/understand';
import { plainText } from '../retrieval/plain-text';
import { diagnose } from './diagnose';

const READING: Prompt<'calculation'> = {
  instruction:
    'Write the calculation that answers the question, using its own numbers. ' +
    'Do not work it out. Reply in JSON.',
  examples: [
    [
      'Question: A shelf has 34 books and 9 maps. 12 books are borrowed. How many books are left?',
      { calculation: '34 - 12' },
    ],
    [
      'Question: 5 friends each bring 6 cakes. They share them on 3 plates. How many are on a plate?',
      { calculation: '(5 * 6) / 3' },
    ],
    [
      'Question: After Mo spent £7, he had £16. How much did he have at first?',
      { calculation: '16 + 7' },
    ],
  ],
};

/** The likeliest reply first, and then some that are drawn. */
const TEMPERATURES = [0, 0.8, 0.8];
/** One number, perhaps with a unit. No calculation gives any other kind of answer. */
const ONE_NUMBER = /^[£$€]?\s*-?\s*\d[\d.,/ ]*\s*(?:%|p|[a-z]{2,}[a-z /]*|[mgl])?(?:\^\d)?$/i;

type Reading = Run & { settings?: ReadingSettings };

/** Whether no reader knows the question, and a calculation might be what it asks for. */
export function isForModel(question: Question, settings?: ReadingSettings): boolean {
  const { correct, options = [] } = question;
  const answers = correct?.trim() ? [correct] : options;
  if (answers.length > 0 && !answers.some((one) => ONE_NUMBER.test(plainText(one)))) return false;
  const understood = understand(question, settings);
  const isRead = understood.readings.length > 0 || soleTask(understood) !== undefined;
  return !isRead && ownNumbers(question.question).length > 0;
}

/** Null if the question needs no reading, or the model has none that its key or options allow. */
export async function readByModel(model: LanguageModel, question: Question, run: Reading = {}) {
  return isForModel(question, run.settings) ? proposeReading(model, question, run) : null;
}

/** The same, whether or not a reader knows the question. */
export async function proposeReading(
  model: LanguageModel,
  question: Question,
  { settings, seed = 1, signal }: Reading = {},
): Promise<ModelReading | null> {
  const task = describeTask({ question: question.question });
  const fields = { calculation: { maxLength: LONGEST_PROPOSAL } };
  // Stories seldom say that something is doubled or halved: "all the way round", "a triangular sail".
  const allowed = [...ownNumbers(question.question), 2];
  for (const [attempt, temperature] of TEMPERATURES.entries()) {
    const run = { seed: (seed + attempt) % 2 ** 31, temperature, signal };
    const reply = await ask(model, READING, task, fields, run);
    const line = reply && proposedMaths(reply.calculation, allowed);
    if (!line || missesAHalving(line, question.question)) continue;
    const method = withDecimalMark(printProposal(line, question.question), settings ?? {});
    const reading = weigh(method, question, settings);
    if (reading) return reading;
  }
  return null;
}

function weigh(
  method: string,
  question: Question,
  settings?: ReadingSettings,
): ModelReading | null {
  const { correct, options = [] } = question;
  const marked = (answer: string) =>
    diagnose({ question: question.question, method, answer }, settings);
  const gives = (answer: string) => ['correct', 'wrong-form'].includes(marked(answer).verdict);
  try {
    const { expected } = marked('');
    if (expected === null) return null;
    if (correct?.trim()) {
      // Marking allows for rounding, and all sorts of calculations round to a key of 2.
      const isExact = gives(correct) && sameAnswer(expected, correct, settings) !== false;
      return isExact ? { method, expected, isConfirmed: true } : null;
    }
    // An option can rule a reading out, but not in: wrong options are what wrong methods give.
    return options.length < 2 || options.some(gives)
      ? { method, expected, isConfirmed: false }
      : null;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

export type Reader = (question: Question) => Promise<ModelReading | null>;

/** Reads each question once, however many answers it has. A failure is not remembered. */
export function modelReader(model: LanguageModel, run: Reading = {}): Reader {
  const known = new Map<string, Promise<ModelReading | null>>();
  return ({ question, correct, method, options }) => {
    const key = JSON.stringify([question, correct, method, options]);
    const reading =
      known.get(key) ?? readByModel(model, { question, correct, method, options }, run);
    known.set(key, reading);
    reading.catch(() => known.delete(key));
    return reading;
  };
}
