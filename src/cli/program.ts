import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import type { CommandEntry } from './entries';
import { describeFailure, EXIT } from './failure';
import { warn } from './io/output';

const COMMANDS: CommandEntry[] = [
  ['diagnose', 'say why an answer is wrong', () => import('./commands/diagnose')],
  ['rank', 'rank your own catalogue for each wrong answer', () => import('./commands/rank')],
  ['steps', 'check working line by line', () => import('./commands/steps')],
  ['classify', 'name the kind of mistake in a wrong step', () => import('./commands/classify')],
  ['train', 'train a model on this machine', () => import('./commands/train')],
  ['mine', "find the misconceptions in a student's Python", () => import('./commands/mine')],
  ['inject', 'write a misconception into a Python program', () => import('./commands/inject')],
  [
    'class',
    'find who holds what in a quiz export or a zip of programs',
    () => import('./commands/class'),
  ],
  [
    'distractors',
    'write wrong options that each reveal a belief',
    () => import('./commands/distractors'),
  ],
  ['quiz', 'write a quiz on chosen beliefs or topics', () => import('./commands/quiz')],
  ['practise', "choose a student's next question", () => import('./commands/practise')],
  ['simulate', 'answer as a student who has a misconception', () => import('./commands/simulate')],
  ['generate', "make a data set with MISTAKE's cycle", () => import('./commands/generate')],
  ['catalogue', 'list the built-in misconceptions', () => import('./commands/catalogue')],
  ['models', 'download, list or remove models', () => import('./commands/models')],
  ['scorecard', 'what a language model is good enough for', () => import('./commands/scorecard')],
  ['serve', 'serve the app from this machine', () => import('./commands/serve')],
  ['kit', 'write the app and models for a school server', () => import('./commands/kit')],
  ['bench', 'measure accuracy and speed', () => import('./commands/bench')],
];

export async function runProgram(args: string[]): Promise<void> {
  const program = new Command('whywrong')
    .description(description)
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError('Add --help to see how to call it.')
    .addHelpText('after', '\nExample:\n  whywrong diagnose "3/4 + 1/8" "4/12"');

  try {
    for (const [name, summary, load] of COMMANDS) {
      const command = program.command(name).summary(summary);
      if (args.includes(name)) await (await load()).define(command, args);
    }
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    // Commander has already written its own message.
    if (!(error instanceof CommanderError)) warn(describeFailure(error));
    else if (error.exitCode === 0) return;
    process.exitCode = EXIT.wrongCall;
  }
}
