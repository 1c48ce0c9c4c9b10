import type { StudentProgram } from '../../domain/mining';
import { injectBelief, mine, type PythonTools } from '../../explain/mine';
import type { Problem } from '../../formats/mcminer-files';
import { detect } from '../../methods/mcminer/detect';
import { rewrites } from '../../methods/mcminer/inject-by-rule';
import { readProgram } from '../../methods/mcminer/read-program';
import { PYTHON_CATALOGUE } from '../../misconceptions/python/catalogue';
import type { Clock } from '../../ports/clock';
import type { OnProgress } from '../../ports/job';
import type { PythonRunner, RunResult } from '../../ports/python-runner';
import type { PythonParser } from '../../python/tree';

const BENCH_STEPS = 200_000;

/** Stops by steps, not by the clock, so that a busy machine gives the same figures. Runs are remembered. */
export function repeatable(runner: PythonRunner): PythonRunner {
  const known = new Map<string, RunResult>();
  return {
    async run(request, signal) {
      const bounded = { ...request, maxSteps: Math.min(request.maxSteps ?? Infinity, BENCH_STEPS) };
      const key = JSON.stringify(bounded);
      const result = known.get(key) ?? { ...(await runner.run(bounded, signal)), output: '' };
      known.set(key, result);
      return result;
    },
  };
}

/** The ids that each program gets when it is mined alone, best first. */
export async function mineEach(
  programs: StudentProgram[],
  tools: PythonTools,
  onProgress: OnProgress,
) {
  const results: { all: string[]; harmful: string[] }[] = [];
  for (const program of programs) {
    const { findings } = await mine([program], tools);
    results.push({
      all: findings.map(({ id }) => id),
      harmful: findings.filter(({ harmful }) => harmful).map(({ id }) => id),
    });
    onProgress({ done: results.length, total: programs.length });
  }
  return results;
}

interface Tally {
  injected: number;
  foundAgain: number;
  harmful: number;
  changedTests: number;
}

/** Injects every belief into every problem. `unjudged` scores each rule's first rewrite, with no judge. */
export async function measureInjection(
  problems: Problem[],
  tools: PythonTools,
  onProgress: OnProgress,
) {
  const empty = (): Tally => ({ injected: 0, foundAgain: 0, harmful: 0, changedTests: 0 });
  const [judged, unjudged] = [empty(), empty()];
  const applied = new Set<string>();
  const outcome = async (program: StudentProgram) => {
    const { findings, programs } = await mine([program], tools);
    return { findings, passed: programs[0]?.run?.tests.map(({ passed }) => passed).join() };
  };

  for (const [index, problem] of problems.entries()) {
    const before = await outcome(problem);
    for (const record of PYTHON_CATALOGUE) {
      const [first] = rewrites(problem.code, problem.tests, record, tools);
      if (first === undefined) continue;
      const { code: accepted } = await injectBelief(
        { ...problem, misconception: record.id },
        tools,
      );
      if (accepted !== null) applied.add(record.id);
      for (const [tally, code] of [
        [judged, accepted],
        [unjudged, first],
      ] as const) {
        if (code === null) continue;
        const after = await outcome({ ...problem, code });
        tally.injected++;
        tally.foundAgain += Number(after.findings.some(({ id }) => id === record.id));
        tally.harmful += Number(record.harmful);
        tally.changedTests += Number(record.harmful && after.passed !== before.passed);
      }
    }
    onProgress({ done: index + 1, total: problems.length });
  }
  return { problems: problems.length, beliefsApplied: applied.size, judged, unjudged };
}

const ROUNDS = 5;

/**
 * Everything from source to sightings, which includes a parse, against tree-sitter's parse alone.
 * Each program counts with its best time, so that other work on the machine disturbs neither side.
 */
export function measureDetection(programs: StudentProgram[], parser: PythonParser, clock: Clock) {
  function time(work: () => unknown): number {
    const start = clock.now();
    work();
    return clock.now() - start;
  }
  const best = programs.map((program) => ({ program, parse: Infinity, whole: Infinity }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const own of best)
      own.parse = Math.min(
        own.parse,
        time(() => parser.parseOnly(own.program.code)),
      );
    for (const own of best)
      own.whole = Math.min(
        own.whole,
        time(() => detect(readProgram(parser, own.program))),
      );
  }
  const mean = (side: 'parse' | 'whole') =>
    best.reduce((sum, own) => sum + own[side], 0) / best.length;
  const [parseMs, wholeMs] = [mean('parse'), mean('whole')];
  return { programs: programs.length, parseMs, wholeMs, ratio: (wholeMs - parseMs) / parseMs };
}
