import * as v from 'valibot';
import { InputError } from '../../domain/input-error';
import { describeFailure, EXIT } from '../failure';
import { streamFile } from './files';
import { printJson, printText, warn } from './output';
import { splitLines, type Line } from './split-lines';

/** What a command does with one input. */
export interface LineHandler<Input, Output> {
  schema: v.GenericSchema<unknown, Input>;
  handle(input: Input): Output | Promise<Output>;
  /** The result for people, when `--json` is not given. */
  describe(output: Output, input: Input): string;
  json?: boolean;
  /** How many lines may be under way at once. Results still come in order. */
  concurrency?: number;
}

type Write = () => Promise<void>;

/** Handles each line of a JSON Lines file. A line that fails does not stop the rest. */
export async function handleFile<Input, Output>(path: string, handler: LineHandler<Input, Output>) {
  if (path === '-' && process.stdin.isTTY) warn('Reading JSON Lines. Press Ctrl+D to finish.');
  const underWay: Promise<void>[] = [];
  let written = Promise.resolve();

  for await (const line of splitLines(streamFile(path))) {
    if ('text' in line && line.text.trim() === '') continue;
    const result = settle(handler, () => parseLine(line), line.number);
    written = written.then(async () => (await result)());
    underWay.push(written);
    if (underWay.length >= (handler.concurrency ?? 1)) await underWay.shift();
  }
  await written;
}

/** Handles one input that was given as arguments. */
export async function handleOne<Input, Output>(value: object, handler: LineHandler<Input, Output>) {
  const write = await settle(handler, () => value);
  await write();
}

async function settle<Input, Output>(
  handler: LineHandler<Input, Output>,
  read: () => object,
  line?: number,
): Promise<Write> {
  try {
    const input = validate(handler.schema, read());
    const output = await handler.handle(input);
    if (handler.json) return () => printJson(output);
    const text = handler.describe(output, input);
    return () => printText(line === undefined ? text : `${text}\n`);
  } catch (failure) {
    process.exitCode = EXIT.someLinesFailed;
    const error = describeFailure(failure);
    if (handler.json) return () => printJson({ error, line });
    return async () => warn(line === undefined ? error : `Line ${line}: ${error}`);
  }
}

function parseLine(line: Line): object {
  if ('problem' in line) throw new InputError(line.problem);
  let value: unknown;
  try {
    value = JSON.parse(line.text);
  } catch (error) {
    const hasLoneBackslash = /\\[^"/nu]/.test(line.text.replaceAll('\\\\', ''));
    const hint = hasLoneBackslash ? 'Write each backslash twice.' : 'Put one object on each line.';
    throw new InputError(`The line is not JSON (${(error as Error).message}). ${hint}`);
  }
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value;
  throw new InputError('The line must be one JSON object, in curly brackets.');
}

function validate<Input>(schema: v.GenericSchema<unknown, Input>, value: object): Input {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const complaint = issue.input === undefined ? 'is missing.' : issue.message;
  throw new InputError(`"${v.getDotPath(issue)}" ${complaint}`);
}
