import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import * as v from 'valibot';
import type { Question } from '../../domain/attempt';
import { InputError } from '../../domain/input-error';
import type { Distractor } from '../../explain/distractors';
import { bestDistractors } from '../../quiz/build-question';
import { addExamples, addSharedFlags, allowLeadingMinus, type SharedFlags } from '../flags';
import { attemptSchema } from '../io/fields';
import { handleFile, handleOne, type LineHandler } from '../io/json-lines';
import { formatTable } from '../io/table';

interface Flags extends SharedFlags {
  correct?: string;
}

const A_FILE_NAME = /\.(?:jsonl?|ndjson|txt)$/i;

export function define(command: Command): void {
  command
    .description(
      'Writes up to three wrong answers to a question, each with the belief that leads to it.',
    )
    .argument('<question|file>', 'typed or LaTeX; or JSON Lines, with - for standard input')
    .option('--correct <answer>', 'the right answer')
    .action(run);
  addSharedFlags(command, ['json', 'decimal']);
  allowLeadingMinus(command);
  addExamples(command, [
    'whywrong distractors "Expand 3(x + 4)"',
    `echo '{"question": "2/3 + 1/4"}' | whywrong distractors - --json`,
  ]);
}

async function run(argument: string, flags: Flags): Promise<void> {
  const handler: LineHandler<Question, { distractors: Distractor[] }> = {
    schema: v.omit(attemptSchema, ['answer']),
    handle: (question) => ({ distractors: bestDistractors(question, { decimal: flags.decimal }) }),
    describe: ({ distractors }, { question }) => {
      const rows = distractors.map(({ answer, belief }) => ['', answer, belief]);
      return `${question}\n${formatTable(rows) || '  No rule covers this question.'}`;
    },
    json: flags.json,
  };
  const isFile = argument === '-' || A_FILE_NAME.test(argument) || existsSync(argument);
  if (!isFile)
    return handleOne({ question: argument.trim(), correct: flags.correct?.trim() }, handler);
  if (flags.correct !== undefined)
    throw new InputError('With a file, give "correct" on each line, not as a flag.');
  return handleFile(argument, handler);
}
