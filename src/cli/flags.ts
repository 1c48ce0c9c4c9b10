import { InvalidArgumentError, Option, type Command } from 'commander';
import type { DecimalMark } from '../domain/attempt';

export interface SharedFlags {
  json?: true;
  seed: number;
  decimal?: DecimalMark;
  endpoint?: string;
  model?: string;
  models?: string;
}

export function wholeNumber(low: number, high: number): (text: string) => number {
  return (text) => {
    if (/^\s*-?\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${low} to ${high}.`);
  };
}

/**
 * Every command accepts every shared flag, so that a script can pass one set to all of them.
 * Its help lists only those that it uses.
 */
export function addSharedFlags(command: Command, used: (keyof SharedFlags)[]): Command {
  const options: Record<keyof SharedFlags, Option> = {
    json: new Option('--json', 'write JSON, one line for each result'),
    seed: new Option('--seed <n>', 'make anything random repeatable')
      .argParser(wholeNumber(0, 2 ** 32 - 1))
      .default(1),
    decimal: new Option('--decimal <mark>', 'the decimal mark; unset, both are read').choices([
      'point',
      'comma',
    ]),
    endpoint: new Option('--endpoint <url>', 'an OpenAI-compatible server to send answers to'),
    model: new Option('--model <name>', "the language model's name on that server"),
    models: new Option('--models <dir>', 'the folder of downloaded models').env('WHYWRONG_MODELS'),
  };
  for (const [name, option] of Object.entries(options)) {
    command.addOption(option.hideHelp(!used.includes(name as keyof SharedFlags)));
  }
  return command;
}

export function addExamples(command: Command, examples: string[]): Command {
  const heading = examples.length === 1 ? 'Example' : 'Examples';
  return command.addHelpText('after', `\n${heading}:\n  ${examples.join('\n  ')}`);
}

/**
 * Lets maths such as `-5 - 3` or `-x` be an argument. Only `-h` and `--words` stay flags.
 * The rest get a space in front, which hides the minus sign from the parser: trim it off.
 */
export function allowLeadingMinus(command: Command): Command {
  const parseOptions = command.parseOptions.bind(command);
  const isMaths = (arg: string) => arg.startsWith('-') && !/^(--?$|-h$|--[a-z]{2})/.test(arg);
  command.parseOptions = (args) =>
    parseOptions(args.map((arg) => (isMaths(arg) ? ` ${arg}` : arg)));
  return command;
}
