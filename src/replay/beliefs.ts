import type { BeliefStatus } from '../domain/inquiry';

/**
 * A simple model of a student, in which at most one suspected belief is held. The numbers are
 * judgements, set so that one more matching answer confirms a belief and two right ones clear it.
 */
const STARTING_CHANCE = 0.65;
const CHANCE_OF_NEWCOMER = 0.05;
/** Each question follows feedback, after which the student may have let the belief go. */
const KEEPS_BELIEF = 0.7;
const WITH_BELIEF = { matching: 0.8, right: 0.12, other: 0.08 };
const WITHOUT_BELIEF = { matching: 0.02, right: 0.85, other: 0.13 };
const CONFIRMED_FROM = 0.9;
const CLEARED_BELOW = 0.05;

/** The chance of each belief, by id. What is left over is the chance that it was just a slip. */
export type Chances = ReadonlyMap<string, number>;

export interface Observation {
  isRight: boolean;
  /** The beliefs that give this very answer. */
  matching: ReadonlySet<string>;
  /** The beliefs that would have given some wrong answer to this question. */
  exposed: ReadonlySet<string>;
}

export function startingChances(weights: ReadonlyMap<string, number>): Chances {
  const total = sum(weights.values());
  return new Map([...weights].map(([id, weight]) => [id, (STARTING_CHANCE * weight) / total]));
}

/** Bayes' rule, after one more answer. */
export function updatedChances(
  before: Chances,
  { isRight, matching, exposed }: Observation,
): Chances {
  // A question that could not show a belief gave the student no reason to drop it.
  const priors = new Map(
    [...before].map(([id, p]) => [id, exposed.has(id) ? p * KEEPS_BELIEF : p]),
  );
  const unclaimed = 1 - sum(priors.values());
  const newcomers = [...matching].filter((id) => !before.has(id));
  for (const id of newcomers) priors.set(id, (unclaimed * CHANCE_OF_NEWCOMER) / newcomers.length);

  let bySlip = matching.size > 0 ? WITHOUT_BELIEF.matching : WITHOUT_BELIEF.other;
  if (isRight) bySlip = WITHOUT_BELIEF.right;
  const likelihood = (id: string) => {
    if (matching.has(id)) return WITH_BELIEF.matching;
    if (!exposed.has(id)) return bySlip;
    return isRight ? WITH_BELIEF.right : (bySlip * WITH_BELIEF.other) / WITHOUT_BELIEF.other;
  };

  const joint = [...priors].map(([id, prior]) => [id, prior * likelihood(id)] as const);
  const total = sum(joint.map(([, p]) => p)) + (1 - sum(priors.values())) * bySlip;
  return new Map(joint.map(([id, p]) => [id, p / total]));
}

export function statusOf(chance: number): BeliefStatus {
  if (chance >= CONFIRMED_FROM) return 'confirmed';
  return chance < CLEARED_BELOW ? 'cleared' : 'open';
}

function sum(values: Iterable<number>): number {
  return [...values].reduce((total, value) => total + value, 0);
}
