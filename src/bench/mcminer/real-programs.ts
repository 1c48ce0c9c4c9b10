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

/** How many times longer a class of one program takes than that program alone. */
export async function measureScaling(program: StudentProgram, tools: PythonTools, clock: Clock) {
  async function time(copies: number) {
    const start = clock.now();
    await mine(
      Array.from({ length: copies }, (_, copy) => ({
        ...program,
        code: `${program.code}\n# ${copy}\n`,
      })),
      tools,
    );
    return clock.now() - start;
  }
  const oneMs = await time(1);
  return { programs: CLASS_SIZE, oneMs, ratio: (await time(CLASS_SIZE)) / oneMs };
}
