import { MATHS_CATALOGUE } from '../misconceptions/maths/catalogue';
import type { Match } from './marking/marking';

/**
 * Bayes' rule for each pupil and belief. The prior is the belief's share of the rest of the class,
 * so one matching answer counts for more when classmates show the belief too. The numbers are
 * judgements, checked on simulated classes by `bench class`.
 */
const WITH_BELIEF = { matching: 0.75, right: 0.2, otherWrong: 0.05 };
const WITHOUT_BELIEF = { right: 0.85, otherWrong: 0.1 };
/** The prior starts as if this many classmates had been seen, with this share of them holding it. */
const IMAGINED = { pupils: 8, share: { rare: 0.025, usual: 0.04, common: 0.07 } };
const FREQUENCIES = new Map(MATHS_CATALOGUE.map(({ id, frequency }) => [id, frequency]));
const ROUNDS = 5;
const HELD_FROM = 0.5;
const PATTERN_FROM = 0.9;

/** One answer that says something: it is neither blank nor unreadable. */
export interface Observation {
  isRight: boolean;
  matches: Match[];
  exposed: ReadonlySet<string>;
}

/** A `pattern` is two or more matching answers. A `slip` is likelier chance than belief, and is not counted. */
export type Strength = 'pattern' | 'weak' | 'slip';

export interface Holding {
  id: string;
  strength: Strength;
  probability: number;
  /** Answers that match, out of the questions on which it could have shown. */
  matches: number;
  chances: number;
  /** Other beliefs that fit the same answers just as well. */
  rivals: string[];
}

/** What one pupil's answers say about one belief. */
interface Case {
  id: string;
  matched: Set<Observation>;
  chances: number;
  logOdds: number;
  /** The part of the odds that comes from the answers, and not from the prior. */
  logRatio: number;
}

export const isHeld = ({ strength }: Holding) => strength !== 'slip';

/**
 * Each pupil's holdings, strongest first. `areRivals` says that an answer has only one cause, as in
 * maths. A program can show several beliefs at once.
 */
export function weighEvidence(pupils: Observation[][], areRivals: boolean): Holding[][] {
  const tested = countTested(pupils);
  let holdings: Holding[][] = pupils.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    const totals = new Map<string, number>();
    for (const { id, probability } of holdings.flat())
      totals.set(id, (totals.get(id) ?? 0) + probability);

    holdings = pupils.map((observations, index) => {
      function prior(id: string): number {
        // Leaving the pupil out stops their own answer from counting twice.
        const own = holdings[index]?.find((holding) => holding.id === id)?.probability ?? 0;
        const others = (tested.get(id) ?? pupils.length) - 1;
        const holders = Math.min((totals.get(id) ?? 0) - own, others);
        return (
          (IMAGINED.pupils * IMAGINED.share[FREQUENCIES.get(id) ?? 'usual'] + holders) /
          (IMAGINED.pupils + others)
        );
      }
      return weighPupil(observations, prior, areRivals);
    });
  }
  return holdings;
}

/** For a pupil alone, the chance of a belief that none of their answers has matched. */
export function chanceIfUnmatched(id: string, observations: Observation[]): number {
  const prior = IMAGINED.share[FREQUENCIES.get(id) ?? 'usual'];
  let odds = prior / (1 - prior);
  for (const { isRight, exposed } of observations) {
    const outcome = isRight ? 'right' : 'otherWrong';
    if (exposed.has(id)) odds *= WITH_BELIEF[outcome] / WITHOUT_BELIEF[outcome];
  }
  return odds / (1 + odds);
}

function countTested(pupils: Observation[][]): Map<string, number> {
  const tested = new Map<string, number>();
  for (const observations of pupils) {
    const ids = new Set<string>();
    for (const { exposed } of observations) for (const id of exposed) ids.add(id);
    for (const id of ids) tested.set(id, (tested.get(id) ?? 0) + 1);
  }
  return tested;
}

/** Takes the likeliest belief, lets it explain its answers, and weighs the rest on what is left. */
function weighPupil(
  observations: Observation[],
  prior: (id: string) => number,
  areRivals: boolean,
): Holding[] {
  const cases = new Map<string, Case>();
  for (const { id } of observations.flatMap(({ matches }) => matches)) {
    const logOdds = Math.log(prior(id) / (1 - prior(id)));
    cases.set(id, { id, matched: new Set(), chances: 0, logOdds, logRatio: 0 });
  }
  if (cases.size === 0) return [];
  for (const observation of observations) count(cases, observation, 1);

  const holdings: Holding[] = [];
  for (;;) {
    const open = [...cases.values()].filter(({ matched }) => matched.size > 0);
    // Rounded, so that a tie keeps the engine's own order of rivals.
    const [best, ...others] = open.sort((a, b) => rounded(b.logOdds - a.logOdds));
    if (!best) return holdings;
    if (!areRivals) return open.map((one) => holdingOf(one, []));

    const explained = [...best.matched];
    const fitsAsWell = ({ matched, logRatio }: Case) =>
      rounded(logRatio - best.logRatio) >= 0 && explained.every((one) => matched.has(one));
    holdings.push(holdingOf(best, others.filter(fitsAsWell)));
    for (const observation of explained) count(cases, observation, -1);
  }
}

const rounded = (value: number) => Math.round(value * 1e6);

/** Adds an answer to the case for each belief that it bears on, or takes it away again. */
function count(cases: Map<string, Case>, observation: Observation, sign: 1 | -1): void {
  const { isRight, matches, exposed } = observation;
  const outcome = isRight ? 'right' : 'otherWrong';
  for (const id of new Set([...matches.map((match) => match.id), ...exposed])) {
    const one = cases.get(id);
    if (!one) continue;
    const match = matches.find((candidate) => candidate.id === id);
    const ratio = match
      ? WITH_BELIEF.matching / match.coincidence
      : WITH_BELIEF[outcome] / WITHOUT_BELIEF[outcome];
    one.chances += sign;
    one.logRatio += sign * Math.log(ratio);
    one.logOdds += sign * Math.log(ratio);
    if (match && sign > 0) one.matched.add(observation);
    else one.matched.delete(observation);
  }
}

function holdingOf({ id, logOdds, matched, chances }: Case, rivals: Case[]): Holding {
  const probability = 1 / (1 + Math.exp(-logOdds));
  let strength: Strength = 'slip';
  if (probability >= HELD_FROM)
    strength = matched.size > 1 && probability >= PATTERN_FROM ? 'pattern' : 'weak';
  return {
    id,
    strength,
    probability,
    matches: matched.size,
    chances,
    rivals: rivals.map((rival) => rival.id),
  };
}
