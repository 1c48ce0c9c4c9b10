import { Option, type Command } from 'commander';
import * as v from 'valibot';
import { systemClock } from '../../adapters/clock';
import { EXAMPLE_PROBLEMS } from '../../bench/mcminer/example-problems';
import { measureDiscovery } from '../../bench/mcminer/hidden-records';
import {
  measureScaling,
  scoreProgram,
  type ProgramScore,
  type Restartable,
} from '../../bench/mcminer/real-programs';
import { repeatable } from '../../bench/mcminer/rule-checks';
import { median, quantile } from '../../bench/statistics';
import { InputError } from '../../domain/input-error';
import type { StudentProgram } from '../../domain/mining';
import { seededRandom } from '../../domain/random';
import type { PythonTools } from '../../explain/mine';
import { showProgress } from '../io/output';
import { formatTable } from '../io/table';
import { withPython } from '../python/with-python';
import { share, type BenchFlags, type RunBench } from './bench';
import { readSplit, splitOf, type LineSet } from './held-back';
import { readMcMiner, readRefactory } from './mcminer-data';

const SAMPLE = 150;
const EXERCISES = 40;
const PARTS = ['novices', 'refactory', 'discovery'] as const;

type Labelled = StudentProgram & { right: boolean };
type Scored = ProgramScore & { program: Labelled };

const NOVICES: LineSet<Labelled & { exercise: string }> = {
  name: 'novices',
  file: 'programs.jsonl',
  row: v.object({ exercise: v.string(), right: v.boolean(), code: v.string(), tests: v.string() }),
  needs: '"exercise", "right", "code" and "tests"',
  keyOf: ({ exercise }) => exercise,
};

/** Whole exercises are kept for validation, since programs for one exercise are much alike. */
async function readPrograms(name: string, { data, split }: BenchFlags): Promise<Labelled[]> {
  if (!data) throw new InputError('Give --data the folder that holds novices and refactory.');
  if (name === 'novices') return readSplit(NOVICES, data, split);
  const all = await readRefactory(data);
  if (!all) throw new InputError(`There is no refactory folder in ${data}.`);
  return all
    .filter(({ question }) => splitOf(String(question)) === split)
    .map(({ correct, ...program }) => ({ ...program, right: correct }));
}

function tally(scored: Scored[]) {
  const failing = scored.filter(({ program }) => !program.right);
  const passing = scored.filter(({ program }) => program.right);
  const isMended = ({ isHarmful, isRepaired }: Scored) => isHarmful || isRepaired;
  const searched = failing.filter(({ cause }) => cause?.kind !== 'belief').map(({ ms }) => ms);
  return {
    failing: failing.length,
    harmful: failing.filter(({ isHarmful }) => isHarmful).length,
    harmfulOrRepaired: failing.filter(isMended).length,
    orExplainedError: failing.filter((one) => isMended(one) || one.hasError).length,
    withCause: failing.filter(({ cause }) => cause).length,
    passing: passing.length,
    accused: passing.filter(({ isHarmful, hasVerdict }) => isHarmful || hasVerdict).length,
    anyFinding: passing.filter(({ ids }) => ids.length > 0).length,
    medianMs: median(searched),
    p90Ms: quantile(searched, 0.9),
  };
}

async function measureSet(name: string, flags: BenchFlags, tools: Restartable) {
  const all = seededRandom(flags.seed).shuffle(await readPrograms(name, flags));
  const sampleOf = (right: boolean) =>
    all.filter((one) => one.right === right).slice(0, flags.limit ?? SAMPLE);
  // Passing programs go first, so that Python's start is in no search's time.
  const programs = [...sampleOf(true), ...sampleOf(false)];
  const onProgress = showProgress(`Mining ${name}`);
  const scored: Scored[] = [];
  for (const program of programs) {
    const runner = tools.runner && repeatable(tools.runner);
    scored.push({ program, ...(await scoreProgram(program, { ...tools, runner }, systemClock)) });
    onProgress({ done: scored.length, total: programs.length });
  }
  const failing = programs.filter(({ right }) => !right);
  const scaling = await measureScaling(failing, tools, systemClock);
  const own = tally(scored);
  const rows = [
    [`${name}: failing programs with a harmful belief`, share(own.harmful, own.failing)],
    ['  or a repair of at most three lines', share(own.harmfulOrRepaired, own.failing)],
    ['  or an explained error', share(own.orExplainedError, own.failing)],
    ['  with a cause of any kind', share(own.withCause, own.failing)],
    ['Passing programs with a harmful finding or a verdict', share(own.accused, own.passing)],
    ['  with any finding shown', share(own.anyFinding, own.passing)],
    [
      'A searched program, median and 90th centile',
      `${own.medianMs.toFixed(0)} ms, ${own.p90Ms.toFixed(0)} ms`,
    ],
    [`${scaling.programs} programs together ÷ the mean for one alone`, scaling.ratio.toFixed(1)],
    ['  counting Python’s start in both', scaling.withStart.toFixed(1)],
  ];
  const failures = scored
    .filter(({ program, isHarmful, ids }) => (program.right ? ids.length > 0 : !isHarmful))
    .map(({ program, cause, pattern, ids }) =>
      [
        cause?.kind ?? (program.right ? 'passing' : 'none'),
        pattern ?? cause?.message ?? ids.join(' '),
        JSON.stringify(program.code),
      ].join('\t'),
    );
  return { figures: { ...own, scaling }, rows, failures };
}

/** McMiner's right programs, or with no data the project's own few. */
async function rightPrograms({ data, split, seed }: BenchFlags) {
  if (!data) return EXAMPLE_PROBLEMS;
  const { problems } = await readMcMiner(data, false);
  const inSplit = problems.filter(({ id }) => splitOf(id) === split);
  return seededRandom(seed).shuffle(inSplit).slice(0, EXERCISES);
}

async function measureHidden(flags: BenchFlags, tools: PythonTools) {
  const runner = tools.runner && repeatable(tools.runner);
  const figures = await measureDiscovery(
    await rightPrograms(flags),
    { ...tools, runner },
    flags,
    showProgress('Hiding records'),
  );
  const rows = [
    [
      `Hidden records with a pattern, drawn from ${figures.usable}`,
      share(figures.found, figures.trials.length),
    ],
    ...figures.trials.map(({ id, pattern }) => [`  ${id}`, pattern ?? 'none']),
  ];
  const failures = figures.trials
    .filter(({ pattern }) => !pattern)
    .map(({ id, repairs }) => [id, ...repairs.map((one) => one ?? 'none')].join('\t'));
  return { figures, rows, failures };
}

export function define(command: Command): void {
  command.addOption(new Option('--only <parts...>', 'measure just these').choices(PARTS));
}

export const run: RunBench = (flags: BenchFlags & { only?: string[] }) =>
  withPython(flags, async ({ parser, runner }) => {
    const figures: Record<string, object> = {};
    const [rows, failures]: [string[][], string[]] = [[], []];
    for (const name of flags.only ?? PARTS) {
      const tools = { parser, runner, stopPython: () => runner.close() };
      const part = await (name === 'discovery'
        ? measureHidden(flags, tools)
        : measureSet(name, flags, tools));
      figures[name] = part.figures;
      rows.push(...part.rows, []);
      if (flags.failures) failures.push(...part.failures);
    }
    return {
      figures: { ...figures, ...(flags.failures && { failures }) },
      text: [formatTable(rows).trimEnd(), ...failures].join('\n'),
    };
  });
