import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { InputError } from '../../domain/input-error';
import type { LoggedStep } from '../../domain/logged-step';
import { classifyStep, type Classification } from '../../methods/algebra-errors/classify-step';
import { addExamples, addSharedFlags, allowLeadingMinus, type SharedFlags } from '../flags';
import { handleFile, handleOne, type LineHandler } from '../io/json-lines';
import { loggedStepSchema } from '../io/step-fields';
import { formatTable } from '../io/table';
import { openClassifier } from '../models/classifier';

interface Flags extends SharedFlags {
  action?: string;
  textOnly?: true;
  classifier?: string;
}

const CLASSES_SHOWN = 3;

export function define(command: Command): void {
  command
    .description('Names the kind of mistake in a step that is known to be wrong or unhelpful.')
    .usage('<before> <after> [options]\n       whywrong classify <file> [options]')
    .argument('<before|file>', 'the earlier line; or JSON Lines, with - for standard input')
    .argument('[after]', "the student's line")
    .option('--action <text>', 'what the student chose or noted')
    .option('--text-only', 'show the model only the text, and not what the replay found')
    .option('--classifier <dir>', 'a model from "train classifier", in place of the shipped one')
    .action(run);
  addSharedFlags(command, ['json']);
  allowLeadingMinus(command);
  addExamples(command, [
    'whywrong classify "x + 4 = 8" "x + 4 + 4 = 8 + 4"',
    `echo '{"before": "y = -6/2", "after": "y = 3"}' | whywrong classify - --json`,
  ]);
}

async function run(first: string, after: string | undefined, flags: Flags): Promise<void> {
  if (after === undefined && first !== '-' && !existsSync(first)) {
    throw new InputError(`There is no such file as "${first}". If it is a line, add the next one.`);
  }
  if (after === undefined && flags.action !== undefined) {
    throw new InputError('With a file, give "action" on each line, not as a flag.');
  }
  const classifier = await openClassifier(flags.classifier);
  const handler: LineHandler<LoggedStep, Classification> = {
    schema: loggedStepSchema,
    handle: (step) => classifyStep(step, classifier, { textOnly: flags.textOnly }),
    describe,
    json: flags.json,
  };
  if (after === undefined) return handleFile(first, handler);
  const step = { before: first.trim(), after: after.trim(), action: flags.action?.trim() };
  return handleOne(step, handler);
}

function describe({ scores, confident }: Classification): string {
  const likeliest = Object.entries(scores).slice(0, CLASSES_SHOWN);
  const table = formatTable(
    likeliest.map(([name, score]) => [name, `${Math.round(100 * score)}%`]),
  );
  return confident ? table : `${table}\nThe model is not sure.`;
}
