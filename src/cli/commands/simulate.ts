import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import * as v from 'valibot';
import { InputError } from '../../domain/input-error';
import type { Ranker } from '../../explain/ranking';
import { simulate, type SimulatedAnswer } from '../../explain/simulate';
import type { SimulationRequest } from '../../explain/simulate-by-rule';
import { addExamples, addSharedFlags, allowLeadingMinus, type SharedFlags } from '../flags';
import { attemptSchema } from '../io/fields';
import { handleFile, handleOne, type LineHandler } from '../io/json-lines';
import { formatTable } from '../io/table';
import { LINES_AT_ONCE, openLanguageModel, openLocalRanker } from '../models/open';

interface Flags extends SharedFlags {
  correct?: string;
  options?: string[];
  modelOnly?: boolean;
}

const requestSchema = v.object({
  ...v.omit(attemptSchema, ['answer']).entries,
  misconception: v.string('must be text: an id from the catalogue, or a sentence.'),
});

export function define(command: Command): void {
  command
    .description('Answers a question as a student who has a misconception.')
    .argument('<question|file>', 'typed or LaTeX; or JSON Lines, with - for standard input')
    .argument('[misconception]', 'an id from the catalogue, or any sentence')
    .option('--correct <answer>', 'the right answer, for a question that cannot be worked out')
    .option('--options <answers...>', 'the answers to choose from')
    .option('--model-only', 'have the model play each belief, even one that is near to a rule')
    .action(run);
  addSharedFlags(command, ['json', 'decimal', 'models', 'endpoint', 'model', 'seed']);
  allowLeadingMinus(command);
  addExamples(command, [
    'whywrong simulate "2/3 + 1/4" "Adds the numerators and adds the denominators"',
    'whywrong simulate questions.jsonl --json',
  ]);
}

async function run(first: string, misconception: string | undefined, flags: Flags): Promise<void> {
  const handler = await createHandler(flags);
  const correct = flags.correct?.trim();
  const options = flags.options?.map((option) => option.trim());
  if (misconception !== undefined) {
    return handleOne({ question: first.trim(), misconception, correct, options }, handler);
  }
  if (first !== '-' && !existsSync(first)) {
    throw new InputError(
      `There is no such file as "${first}". If it is a question, add the misconception.`,
    );
  }
  if (correct !== undefined || options) {
    throw new InputError('With a file, give "correct" and "options" on each line, not as flags.');
  }
  return handleFile(first, handler);
}

async function createHandler(
  flags: Flags,
): Promise<LineHandler<SimulationRequest, SimulatedAnswer>> {
  const model = await openLanguageModel(flags);
  if (flags.modelOnly && !model) throw new InputError('--model-only needs --endpoint.');
  const shared = {
    modelOnly: flags.modelOnly,
    settings: { decimal: flags.decimal },
    seed: flags.seed,
    model: async () => model,
  };
  let ranker: Promise<Ranker> | undefined;
  return {
    schema: requestSchema,
    async handle(request) {
      ranker ??= openLocalRanker(flags);
      return simulate(request, { ...shared, ranker: await ranker });
    },
    describe,
    json: flags.json,
    concurrency: model ? LINES_AT_ONCE : 1,
  };
}

function describe(result: SimulatedAnswer, { question, misconception }: SimulationRequest): string {
  const { answer, id, belief, evidence, model, steps } = result;
  if (answer === null) {
    return `${question}\n  ${result.whyNot} Give options, or name a model with --endpoint.`;
  }
  const working = formatTable(
    steps.map(({ maths, note, mistake }) => [mistake ? '!' : ' ', maths, note]),
  );
  const source = model ? `written by ${model}, unchecked` : evidence;
  const isAsAsked = id === undefined || [id, belief].includes(misconception);
  return [
    question,
    `${isAsAsked ? 'Belief' : 'Nearest rule'}: ${belief}`,
    working,
    `Answer: ${answer} (${source})`,
  ]
    .filter(Boolean)
    .join('\n');
}
