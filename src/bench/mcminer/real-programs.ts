import { worthShowing, type StudentProgram } from '../../domain/mining';
import { mine, type PythonTools } from '../../explain/mine';
import { isOwnFault } from '../../methods/mcminer/find-cause';
import type { Clock } from '../../ports/clock';
import { lineChanges } from '../../python/line-changes';
import { prepare } from '../../python/prepare';

const MOST_LINES_CHANGED = 3;
const CLASS_SIZE = 30;

export type ProgramScore = Awaited<ReturnType<typeof scoreProgram>>;

/** What one real program is told. A repair counts only once a fresh run has passed with it. */
export async function scoreProgram(program: StudentProgram, tools: PythonTools, clock: Clock) {
  const start = clock.now();
  const { findings, top, programs } = await mine([program], tools);
  const ms = clock.now() - start;
  const { repair, notes = [], cause } = programs[0] ?? {};
  const isSmall =
    !!repair && lineChanges(prepare(program.code).source, repair.code).size <= MOST_LINES_CHANGED;
  return {
    ms,
    cause,
    pattern: repair?.pattern,
    ids: worthShowing(findings).map(({ id }) => id),
    isHarmful: findings.some(({ harmful }) => harmful),
    hasVerdict: top !== null,
    isRepaired: isSmall && (await passesEveryTest({ ...program, code: repair.code }, tools)),
    hasError: notes.some((note) => isOwnFault(note) && note.line !== undefined),
  };
}

export async function passesEveryTest(program: StudentProgram, tools: PythonTools) {
  const { programs } = await mine([program], { ...tools, skipsSearch: true });
  const tests = programs[0]?.run?.tests ?? [];
  return tests.length > 0 && tests.every(({ passed }) => passed);
}

export interface Restartable extends PythonTools {
  /** The next run starts it again. */
  stopPython(): void;
}

/** How many times longer a class's programs take together than one of them takes alone. */
export async function measureScaling(all: StudentProgram[], tools: Restartable, clock: Clock) {
  async function time(work: () => Promise<unknown>) {
    const start = clock.now();
    await work();
    return clock.now() - start;
  }
  const programs = all.slice(0, CLASS_SIZE);
  tools.stopPython();
  const startMs = await time(async () => tools.runner?.run({ code: '' }));
  const togetherMs = await time(() => mine(programs, tools));
  let oneMs = 0;
  for (const program of programs)
    oneMs += (await time(() => mine([program], tools))) / programs.length;
  return {
    programs: programs.length,
    oneMs,
    ratio: togetherMs / oneMs,
    withStart: (startMs + togetherMs) / (startMs + oneMs),
  };
}
