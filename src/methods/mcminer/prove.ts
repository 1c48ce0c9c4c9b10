import type { Testing } from '../../domain/mining';
import type { PythonRunner, RunResult } from '../../ports/python-runner';
import type { Sighting } from './detect';

// A repair can make a loop endless, so each trial gets far fewer steps than a real run.
const MIN_TRIAL_STEPS = 50_000;
const MAX_TRIALS = 120;

export interface Prover {
  runner: PythonRunner;
  testing: Testing;
  signal?: AbortSignal;
}

export function passes({ tests }: RunResult): boolean[] {
  return tests.map(({ ending }) => ending.kind === 'finished');
}

const count = (passed: boolean[]) => passed.filter(Boolean).length;

/** Whether the run says anything about the student's own code. */
export function isFair({ ending, tests, testsError }: RunResult): boolean {
  const endings = [ending, ...tests.map((test) => test.ending)];
  return !testsError && !endings.some(({ kind }) => kind === 'missing-package');
}

function givenThatTestsPass(sighting: Sighting): Sighting {
  const isDoubtful = sighting.record.mayBeMeant && sighting.strength === 'clear';
  return isDoubtful ? { ...sighting, strength: 'faint', harmful: false } : sighting;
}

/**
 * Repairs one belief at a time and runs the tests again. A pattern that the code shows is proved if
 * more tests pass and none breaks. A mere suspect has to make them all pass, as chance can fix one.
 */
export async function prove(
  sightings: Sighting[],
  first: { source: string; result: RunResult; isMisindented?: boolean },
  { runner, testing, signal }: Prover,
): Promise<Sighting[]> {
  if (!isFair(first.result) || first.result.tests.length === 0) return sightings;
  if (passes(first.result).every(Boolean)) return sightings.map(givenThatTestsPass);
  // Any repair that rewrote or dropped the badly indented lines would seem to work.
  if (first.isMisindented) return sightings;
  const maxSteps = Math.max(MIN_TRIAL_STEPS, first.result.steps * 4);
  const known = new Map([[first.source, passes(first.result)]]);

  let isExhausted = false;

  async function outcomeOf(code: string): Promise<boolean[]> {
    let outcome = known.get(code);
    if (!outcome && known.size <= MAX_TRIALS) {
      const result = await runner.run({ code, ...testing, maxSteps }, signal);
      outcome = passes(result);
      known.set(code, outcome);
      // A trial that had to be killed is too costly to risk again.
      if (result.ending.kind === 'stopped' && result.ending.limit === 'time') isExhausted = true;
    }
    return outcome ?? [];
  }

  async function tryRepairs(sighting: Sighting): Promise<Sighting> {
    const before = await outcomeOf(sighting.base);
    let best = sighting;
    for (const { code, lines } of sighting.repairs()) {
      if (isExhausted) break;
      const after = await outcomeOf(code);
      const isCured = after.length > 0 && after.every(Boolean);
      const breaksNone = before.every((passed, index) => !passed || after[index]);
      const isBetter = count(after) > (best.proof?.passedAfter ?? count(before));
      if (!isBetter || !breaksNone || !(isCured || sighting.strength === 'clear')) continue;
      const proof = {
        repaired: code,
        passedBefore: count(before),
        passedAfter: count(after),
        tests: after.length,
      };
      best = { ...sighting, harmful: true, lines, proof };
      if (isCured) break;
    }
    return best;
  }

  const shown: Sighting[] = [];
  for (const one of sightings.filter(({ strength }) => strength === 'clear'))
    shown.push(await tryRepairs(one));
  const isExplained = shown.some(({ proof }) => proof && proof.passedAfter === proof.tests);
  for (const one of sightings.filter(({ strength }) => strength !== 'clear')) {
    shown.push(isExplained ? one : await tryRepairs(one));
  }
  return shown;
}
