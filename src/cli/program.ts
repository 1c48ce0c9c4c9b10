import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import * as classroom from './areas/classroom';
import * as lab from './areas/lab';
import * as python from './areas/python';
import * as working from './areas/working';
import type { CommandEntry } from './entries';
import { describeFailure, EXIT } from './failure';
import { warn } from './io/output';

const COMMANDS: CommandEntry[] = [
  ['diagnose', 'say why an answer is wrong', () => import('./commands/diagnose')],
  ['rank', 'rank your own catalogue for each wrong answer', () => import('./commands/rank')],
  ...[working, python, classroom, lab].flatMap((area) => area.COMMANDS),
  ['catalogue', 'list the built-in misconceptions', () => import('./commands/catalogue')],
  ['models', 'download, list or remove models', () => import('./commands/models')],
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
