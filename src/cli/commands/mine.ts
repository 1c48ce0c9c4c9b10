import type { Command } from 'commander';
import * as v from 'valibot';
import { InputError } from '../../domain/input-error';
import { hasStarted, type Mining, type MiningMode, type StudentProgram } from '../../domain/mining';
import { mine, traceRun } from '../../explain/mine';
import { isProgramFile } from '../../formats/notebook';
import { addExamples, addSharedFlags, type SharedFlags } from '../flags';
import { handleFile, handleOne, type LineHandler } from '../io/json-lines';
import { warn } from '../io/output';
import { LINES_AT_ONCE } from '../models/open';
import { describeMining } from '../python/describe-mining';
import { modeOption, programFields, testingFields } from '../python/options';
import { addTestingFlags, readTesting, type TestingFlags } from '../python/testing-flags';
import { readProgram, withPython } from '../python/with-python';

interface Flags extends SharedFlags, TestingFlags {
  mode: MiningMode;
  problem?: string;
  /** Unset, only programs with tests are run. */
  run?: boolean;
  trace?: boolean;
}

const schema = v.object({
  programs: v.array(
    v.object({ ...programFields, ...testingFields }, 'must be an object with "code".'),
    'must be a list of programs.',
  ),
});

export function define(command: Command): void {
  command
    .description("Finds the misconceptions in one student's Python programs.")
    .argument(
      '<files...>',
      '.py and .ipynb files; or JSON Lines of programs, with - for standard input',
    )
    .addOption(modeOption())
    .option('--problem <text>', 'the exercise, in words')
    .option('--run', 'also run programs that have no tests')
    .option('--no-run', 'never run a program')
    .option('--trace', 'list each step of a failing run, with its variables')
    .action(run);
  addTestingFlags(command);
  addSharedFlags(command, ['json', 'endpoint', 'model', 'seed']);
  addExamples(command, [
    'whywrong mine total.py --tests test_total.py',
    'whywrong mine average.py --cases cases.csv',
    `echo '{"programs": [{"code": "s = input()\\ns.upper()\\nprint(s)"}]}' | whywrong mine - --json`,
  ]);
}

async function run(files: [string, ...string[]], flags: Flags): Promise<void> {
  const isLines = files.length === 1 && !isProgramFile(files[0]);
  const { tests, cases, solution, exact, problem } = flags;
  if (isLines && (tests ?? cases ?? solution ?? exact ?? problem) !== undefined) {
    throw new InputError(
      'With JSON Lines, give "tests", "cases", "solution" and "problem" in each program, not as flags.',
    );
  }
  const testing = await readTesting(flags);
  const codes = isLines ? [] : await Promise.all(files.map(readProgram));

  await withPython(flags, (tools) => {
    const runner = flags.run === false ? undefined : tools.runner;
    const handler: LineHandler<{ programs: StudentProgram[] }, Mining> = {
      schema,
      async handle({ programs }) {
        const mining = await mine(programs, {
          ...tools,
          runner,
          mode: flags.mode,
          alwaysRun: flags.run,
        });
        if (flags.trace) await addTraces(mining, programs, tools);
        if (mining.model?.failure) warn(mining.model.failure);
        return mining;
      },
      describe: (mining, { programs }) => describeMining(mining, programs, isLines ? [] : files),
      json: flags.json,
      concurrency: tools.model ? LINES_AT_ONCE : 1,
    };
    if (isLines) return handleFile(files[0], handler);
    return handleOne({ programs: codes.map((code) => ({ code, ...testing, problem })) }, handler);
  });
}

async function addTraces(
  mining: Mining,
  programs: StudentProgram[],
  tools: Parameters<typeof traceRun>[2],
) {
  for (const [index, program] of programs.entries()) {
    const report = mining.programs[index];
    if (report?.cause && hasStarted(report))
      report.trace = await traceRun(program, report.run?.smallestFailure ?? 0, tools);
  }
}
