import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { describeFailure, EXIT } from './failure';
import { warn } from './io/output';

type LoadCommand = () => Promise<{ define(command: Command): void }>;

/** A command's code is loaded only when it is called. */
const COMMANDS: [name: string, summary: string, load: LoadCommand][] = [
  ['diagnose', 'say why an answer is wrong', () => import('./commands/diagnose')],
  ['rank', 'rank your own catalogue for each wrong answer', () => import('./commands/rank')],
  ['catalogue', 'list the built-in misconceptions', () => import('./commands/catalogue')],
  ['models', 'download, list or remove models', () => import('./commands/models')],
  ['serve', 'serve the app from this machine', () => import('./commands/serve')],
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
      if (args.includes(name)) (await load()).define(command);
    }
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    // Commander has already written its own message.
    if (!(error instanceof CommanderError)) warn(describeFailure(error));
    else if (error.exitCode === 0) return;
    process.exitCode = EXIT.wrongCall;
  }
}
