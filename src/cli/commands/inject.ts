import type { Command } from 'commander';
import * as v from 'valibot';
import { InputError } from '../../domain/input-error';
import { injectBelief, type Injection, type InjectionRequest } from '../../explain/mine';
import { isProgramFile } from '../../formats/notebook';
import { addExamples, addSharedFlags, type SharedFlags } from '../flags';
import { handleFile, handleOne, type LineHandler } from '../io/json-lines';
import { LINES_AT_ONCE } from '../models/open';
import { programFields, text } from '../python/options';
import { readProgram, readTests, withPython } from '../python/with-python';

interface Flags extends SharedFlags {
  tests?: string;
}

export function define(command: Command): void {
  command
    .description('Rewrites a correct Python program as a student with a misconception would.')
    .argument('<file>', 'a .py or .ipynb file; or JSON Lines, with - for standard input')
    .argument('[misconception]', 'an id from the catalogue, or a sentence for a language model')
    .option('--tests <file>', 'asserts, which a harmful belief has to change the results of')
    .action(run);
  addSharedFlags(command, ['json', 'endpoint', 'model', 'seed']);
  addExamples(command, [
    'whywrong inject total.py return-waits-for-the-loop',
    `echo '{"code": "s = s.upper()\\nprint(s)", "misconception": "upper-changes-the-string"}' | whywrong inject - --json`,
  ]);
}

async function run(file: string, misconception: string | undefined, flags: Flags): Promise<void> {
  if (misconception === undefined && isProgramFile(file))
    throw new InputError('Add the misconception to inject, after the file.');
  if (misconception === undefined && flags.tests !== undefined) {
    throw new InputError('With JSON Lines, give "tests" on each line, not as a flag.');
  }
  const one = misconception !== undefined && {
    code: await readProgram(file),
    tests: await readTests(flags.tests),
    misconception,
  };

  await withPython(flags, (tools) => {
    const handler: LineHandler<InjectionRequest, Injection> = {
      schema: v.object({ ...programFields, misconception: text }),
      handle: (request) => injectBelief(request, tools),
      describe: ({ code }) =>
        code?.trimEnd() ?? 'That misconception does not apply to this program.',
      json: flags.json,
      concurrency: tools.model ? LINES_AT_ONCE : 1,
    };
    return one ? handleOne(one, handler) : handleFile(file, handler);
  });
}
