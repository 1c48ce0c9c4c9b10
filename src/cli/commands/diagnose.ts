import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import type { Attempt } from '../../domain/attempt';
import type { Explanation } from '../../domain/explanation';
import { InputError } from '../../domain/input-error';
import { explain } from '../../explain/explain';
import type { Ranker } from '../../explain/ranking';
import { modelReader } from '../../explain/read-by-model';
import { describeExplanation } from '../describe-explanation';
import { addExamples, addSharedFlags, allowLeadingMinus, type SharedFlags } from '../flags';
import { attemptSchema } from '../io/fields';
import { handleFile, handleOne, type LineHandler } from '../io/json-lines';
import { warn } from '../io/output';
import { isClearedBy } from '../models/cleared';
import { LINES_AT_ONCE, openLanguageModel, openLocalRanker } from '../models/open';

interface Flags extends SharedFlags {
  correct?: string;
  method?: string;
  topic?: string;
  scorecard?: string;
}

export function define(command: Command): void {
  command
    .description('Marks an answer and says why it is wrong.')
    .usage('<question> <answer> [options]\n       whywrong diagnose <file> [options]')
    .argument('<question|file>', 'typed or LaTeX; or JSON Lines, with - for standard input')
    .argument('[answer]', "the student's answer")
    .option('--correct <answer>', 'the right answer, for a question that cannot be worked out')
    .option('--method <calculation>', 'the calculation or equation behind a question in words')
    .option('--topic <text>', 'what the question is about, to improve suggestions')
    .option('--scorecard <file>', 'from `whywrong scorecard`: a model that passed may name beliefs')
    .action(run);
  addSharedFlags(command, ['json', 'decimal', 'models', 'endpoint', 'model', 'seed']);
  allowLeadingMinus(command);
  addExamples(command, [
    'whywrong diagnose "3/4 + 1/8" "4/12"',
    'whywrong diagnose "How many centimetres are in 3 metres?" 30 --correct 300',
    'whywrong diagnose "An £80 coat has 15% off. What does it cost?" 12 --method "80 - 15% of 80"',
    `echo '{"question": "2/3 + 1/4", "answer": "3/7"}' | whywrong diagnose - --json`,
  ]);
}

async function run(first: string, answer: string | undefined, flags: Flags): Promise<void> {
  const handler = await createHandler(flags);
  if (answer !== undefined) {
    const { correct, method, topic } = flags;
    const attempt = { question: first.trim(), answer: answer.trim(), correct: correct?.trim() };
    return handleOne({ ...attempt, method, topic }, handler);
  }
  if (first !== '-' && !existsSync(first)) {
    throw new InputError(
      `There is no such file as "${first}". If it is a question, add the answer.`,
    );
  }
  if ([flags.correct, flags.method, flags.topic].some((flag) => flag !== undefined)) {
    throw new InputError(
      'With a file, give "correct", "method" and "topic" on each line, not as flags.',
    );
  }
  return handleFile(first, handler);
}

async function createHandler(flags: Flags): Promise<LineHandler<Attempt, Explanation>> {
  const model = await openLanguageModel(flags);
  // Rules explain most answers, so the embedding model waits until one needs it.
  let opened: Promise<Ranker> | undefined;
  const ranker = () => (opened ??= openLocalRanker(flags));
  const asking = { settings: { decimal: flags.decimal }, seed: flags.seed };
  const reader = model && modelReader(model, asking);
  const isCleared = await isClearedBy(flags.scorecard, model);
  const options = { ...asking, model, ranker, reader, isCleared };

  return {
    schema: attemptSchema,
    async handle(attempt) {
      const explanation = await explain(attempt, options);
      if (explanation.model?.failure) warn(explanation.model.failure);
      return explanation;
    },
    describe: describeExplanation,
    json: flags.json,
    concurrency: model ? LINES_AT_ONCE : 1,
  };
}
