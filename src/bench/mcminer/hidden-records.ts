import type { StudentProgram } from '../../domain/mining';
import { seededRandom } from '../../domain/random';
import { injectBelief, mine, type PythonTools } from '../../explain/mine';
import type { Problem } from '../../formats/mcminer-files';
import { groupRepairs } from '../../methods/mcminer/recurring-repairs';
import { PYTHON_CATALOGUE } from '../../misconceptions/python/catalogue';
import type { OnProgress } from '../../ports/job';
import { passesEveryTest } from './real-programs';

const HIDDEN = 10;
const HOLDERS = 4;
const OTHERS = 4;

type Written = StudentProgram & { exercise: string };

/** The failing programs that a pupil with this belief would write. */
async function writtenWith(
  misconception: string,
  problems: Problem[],
  tools: PythonTools,
): Promise<Written[]> {
  const written: Written[] = [];
  for (const { id, ...problem } of problems) {
    if (written.length === HOLDERS) break;
    const { code } = await injectBelief({ ...problem, misconception }, tools);
    if (code !== null && !(await passesEveryTest({ ...problem, code }, tools)))
      written.push({ ...problem, code, exercise: id });
  }
  return written;
}

/**
 * Hides one harmful record at a time from a class in which some pupils hold it and the rest hold others.
 * Holders take the exercises in turn, so a pattern has to join programs that are not copies of each other.
 */
export async function measureDiscovery(
  problems: Problem[],
  tools: PythonTools,
  { seed, limit = HIDDEN }: { seed: number; limit?: number },
  onProgress: OnProgress,
) {
  const random = seededRandom(seed);
  const usable: { id: string; written: Written[] }[] = [];
  for (const { id } of PYTHON_CATALOGUE.filter(({ harmful }) => harmful)) {
    const written = await writtenWith(id, random.shuffle(problems), tools);
    if (written.length > 1) usable.push({ id, written });
  }

  const trials: { id: string; pattern: string | null; repairs: (string | null)[] }[] = [];
  const drawn = random.shuffle(usable).slice(0, limit);
  for (const hidden of drawn) {
    const records = PYTHON_CATALOGUE.filter(({ id }) => id !== hidden.id);
    const holders = hidden.written;
    const others = random.shuffle(usable.filter((one) => one !== hidden)).slice(0, OTHERS);
    const programs = [...holders, ...others.map(({ written }) => random.pick(written))];
    const handedIn = [];
    for (const [pupil, program] of programs.entries()) {
      const { programs: reports } = await mine([program], { ...tools, records });
      handedIn.push({ pupil, exercise: program.exercise, repair: reports[0]?.repair });
    }
    const found = groupRepairs(handedIn).find(
      ({ recurs, pupils }) => recurs && pupils.every((pupil) => pupil < holders.length),
    );
    const repairs = handedIn.slice(0, holders.length).map(({ repair }) => repair?.pattern ?? null);
    trials.push({ id: hidden.id, pattern: found?.pattern ?? null, repairs });
    onProgress({ done: trials.length, total: drawn.length });
  }
  return { usable: usable.length, found: trials.filter(({ pattern }) => pattern).length, trials };
}
