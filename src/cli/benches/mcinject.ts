import { writeFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { beliefsWithRules, buildBags, withRecords } from '../../bench/mcminer/bags';
import { EXAMPLE_PROBLEMS } from '../../bench/mcminer/example-problems';
import { repeatable } from '../../bench/mcminer/rule-checks';
import { summarise } from '../../bench/mcminer/score';
import { InputError } from '../../domain/input-error';
import { describeError } from '../../domain/model-error';
import { decodeText } from '../../formats/decode-text';
import { readBeliefs, readProblems } from '../../formats/mcminer-files';
import { wholeNumber } from '../flags';
import { importFile } from '../io/files';
import { showProgress, warn } from '../io/output';
import { formatTable } from '../io/table';
import { withPython } from '../python/with-python';
import {
  addMinerFlags,
  checkMinerFlags,
  describeSetting,
  mineBags,
  summaryRows,
  type MinerFlags,
} from './bag-figures';
import type { RunBench } from './bench';

interface Flags extends MinerFlags {
  problems?: string;
  misconceptions?: string;
  bags: number;
  out?: string;
}

export function define(command: Command): void {
  addMinerFlags(command)
    .option(
      '--problems <file>',
      "JSON Lines of code, problem and tests, or McMiner's problems (default: built in)",
    )
    .option(
      '--misconceptions <file>',
      "an id or a sentence on each line, or McMiner's bank (default: all with a rule)",
    )
    .option('--bags <n>', 'how many students to simulate', wholeNumber(1, 100_000), 40)
    .option('--out <file>', 'save the bags as JSON Lines, which `mine` can read');
}

export const run: RunBench = async (given) => {
  const flags = given as Flags;
  checkMinerFlags(flags);
  const problems = flags.problems
    ? await importFile(flags.problems, readProblems)
    : EXAMPLE_PROBLEMS;
  const beliefs = flags.misconceptions
    ? await importFile(flags.misconceptions, (bytes) => withRecords(readBeliefs(decodeText(bytes))))
    : beliefsWithRules();

  return withPython(flags, async (opened) => {
    const tools = { ...opened, runner: repeatable(opened.runner) };
    const leftOut = tools.model ? 0 : beliefs.filter(({ id }) => id === undefined).length;
    if (leftOut > 0 && leftOut < beliefs.length)
      warn(`${leftOut} of the beliefs have no rule, and are left out. A model could inject them.`);
    const bags = await buildBags(problems, beliefs, {
      ...tools,
      bags: flags.bags,
      seed: flags.seed,
      onProgress: showProgress('Injecting'),
    });
    if (flags.out !== undefined) {
      await writeFile(flags.out, bags.map((bag) => `${JSON.stringify(bag)}\n`).join('')).catch(
        (error) => {
          throw new InputError(`Cannot write ${flags.out}: ${describeError(error)}`);
        },
      );
    }
    const summary = summarise(await mineBags(bags, flags, tools));
    const table = formatTable(summaryRows(summary, !!tools.model));
    return {
      figures: {
        setting: flags.open ? 'open-set' : 'closed-set',
        mode: flags.mode,
        seed: flags.seed,
        ...summary,
      },
      text: `${describeSetting(flags, tools)}, on ${bags.length} bags from ${problems.length} problems\n${table}`,
    };
  });
};
