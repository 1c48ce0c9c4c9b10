// The tutor gave one mistake different names, depending on its own state, which is not logged.
// Left alone, the model learns by heart which equation had which name. So when it is shown the
// replay, a step mostly borrows its label from the steps that the replay cannot tell from it.
import type { LabelledStep } from '../../domain/logged-step';
import type { Random } from '../../domain/random';
import { isErrorClass } from './error-class';
import { replayStep } from './replay-step';

const BORROWED_SHARE = 0.9;
/** The rules' own proposal counts for as much as this many steps. */
const PROPOSAL_VOTES = 3;

/** For each step, a way to draw its label. A school's own classes are never borrowed. */
export function poolLabels(steps: LabelledStep[]): ((random: Random) => string)[] {
  const pools = new Map<string, string[]>();
  return steps.map((step) => {
    const replay = isErrorClass(step.label) ? replayStep(step) : null;
    if (!replay) return () => step.label;

    const key = [replay.proposal, ...replay.facts].join();
    const pool = pools.get(key) ?? Array<string>(PROPOSAL_VOTES).fill(replay.proposal);
    pools.set(key, pool);
    pool.push(step.label);
    return (random) => (random.next() < BORROWED_SHARE ? random.pick(pool) : step.label);
  });
}
