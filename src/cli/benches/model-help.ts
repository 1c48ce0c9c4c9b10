import { Option, type Command } from 'commander';
import { measureExactCheck, measureReading, type Asking } from '../../bench/model-help';
import { isSameMethod } from '../../bench/word-problems';
import { InputError } from '../../domain/input-error';
import { labelledAnswersOf } from '../../formats/eedi-csv';
import { plainText } from '../../retrieval/plain-text';
import { showProgress } from '../io/output';
import { formatTable } from '../io/table';
import { LINES_AT_ONCE, openLanguageModel } from '../models/open';
import { share, type BenchFlags, type RunBench } from './bench';
import { readChosenQuestions, readEediNames } from './eedi-data';
import { readSplit } from './held-back';
import { PROBLEMS } from './word-problems';

type Flags = BenchFlags & { part: keyof typeof PARTS; hideKey?: true };
type Part = (flags: Flags, asking: Asking) => ReturnType<RunBench>;

const wordProblems: Part = async (flags, asking) => {
  const problems = await readSplit(PROBLEMS, flags.data ?? '', flags.split);
  const keyed = problems.map((problem) => ({ ...problem, correct: problem.key }));
  const result = await measureReading(keyed, asking, Boolean(flags.hideKey));
  const books = result.readings.filter(({ method, source }) =>
    isSameMethod(method, source.calculation),
  );
  return reportReading(result, books.length);
};

const eediReading: Part = async (flags, asking) => {
  const questions = await readChosenQuestions({ ...flags, limit: undefined });
  return reportReading(await measureReading(questions, asking, Boolean(flags.hideKey)));
};

function reportReading(result: Awaited<ReturnType<typeof measureReading>>, books?: number) {
  const { readings, ...counts } = result;
  const givingKey = readings.filter(({ givesKey }) => givesKey).length;
  const text = formatTable([
    ['Read with no model', share(counts.readWithNoModel, counts.questions)],
    ['Unread, and perhaps a calculation', counts.forModel],
    ['Of those asked, the model has a reading', share(readings.length, counts.asked)],
    ['Of those, it gives the key', share(givingKey, readings.length)],
    ...(books === undefined ? [] : [["Of those, it is the book's", share(books, readings.length)]]),
  ]);
  const listed = readings.map(({ source, method, givesKey }) => {
    return { question: plainText(source.question), key: source.correct, method, givesKey };
  });
  return { figures: { ...counts, givingKey, books, readings: listed }, text };
}

/** Whether a belief is true takes a reader, so the JSON lists each beside Eedi's own label. */
const eediBeliefs: Part = async (flags, asking) => {
  const questions = await readChosenQuestions({ ...flags, limit: undefined });
  const names = new Map((await readEediNames(flags)).map(({ id, belief }) => [id, belief]));
  const { real, arbitrary, ...counts } = await measureExactCheck(
    questions.flatMap(labelledAnswersOf),
    asking,
  );
  const passes = (results: typeof real) =>
    results.flatMap(({ attempt, checked }) => {
      if (typeof checked === 'string') return [];
      const { question, answer, misconception } = attempt;
      const [working, label] = [checked.steps[0]?.maths, names.get(misconception)];
      return [{ question: plainText(question), answer, working, belief: checked.belief, label }];
    });
  const [passed, falsePasses] = [passes(real), passes(arbitrary)];
  const text = formatTable([
    ['Wrong answers that no rule explains', share(counts.unexplained, counts.answers)],
    ['Of those, the right method is a calculation', counts.checkable],
    ['Of those asked, the check passes', share(passed.length, real.length)],
    ['Arbitrary answers that pass', share(falsePasses.length, arbitrary.length)],
  ]);
  const asked = { real: real.length, arbitrary: arbitrary.length };
  return { figures: { ...counts, asked, passed, falsePasses }, text };
};

const PARTS = { 'svamp-reading': wordProblems, 'eedi-reading': eediReading, beliefs: eediBeliefs };

export function define(command: Command): void {
  const part = new Option('--part <name>', 'what to measure').choices(Object.keys(PARTS));
  command.addOption(part.default('svamp-reading'));
  command.option('--hide-key', 'read each question without its key');
}

export const run: RunBench = async (given) => {
  const flags = given as Flags;
  if (flags.data === undefined) throw new InputError('Give the data set with --data.');
  const model = await openLanguageModel(flags);
  if (!model) throw new InputError('Give the language model with --endpoint.');
  const { seed, limit } = flags;
  const onProgress = showProgress('Asking the model');
  return PARTS[flags.part](flags, { model, seed, limit, atOnce: LINES_AT_ONCE, onProgress });
};
