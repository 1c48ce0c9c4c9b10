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

interface Case extends Omit<Holding, 'strength' | 'rivals'> {
  matched: Observation[];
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
  const holdings: Holding[] = [];
  let open = observations;
  for (;;) {
    const cases = casesIn(open, prior).sort((a, b) => b.probability - a.probability);
    const [best, ...others] = cases;
    if (!best) return holdings;
    if (!areRivals) return cases.map((one) => holdingOf(one, []));

    const fitsAsWell = ({ matched, logRatio }: Case) =>
      logRatio >= best.logRatio - Number.EPSILON * 64 &&
      best.matched.every((one) => matched.includes(one));
    holdings.push(holdingOf(best, others.filter(fitsAsWell)));
    const explained = new Set(best.matched);
    open = open.filter((one) => !explained.has(one));
  }
}

function casesIn(observations: Observation[], prior: (id: string) => number): Case[] {
  const ids = new Set(observations.flatMap(({ matches }) => matches.map(({ id }) => id)));
  return [...ids].map((id) => {
    const matched: Observation[] = [];
    let logRatio = 0;
    let chances = 0;
    for (const observation of observations) {
      const match = observation.matches.find((one) => one.id === id);
      if (!match && !observation.exposed.has(id)) continue;
      chances++;
      if (match) matched.push(observation);
      const outcome = observation.isRight ? 'right' : 'otherWrong';
      logRatio += Math.log(
        match
          ? WITH_BELIEF.matching / match.coincidence
          : WITH_BELIEF[outcome] / WITHOUT_BELIEF[outcome],
      );
    }
    const before = prior(id);
    const probability = 1 / (1 + ((1 - before) / before) * Math.exp(-logRatio));
    return { id, matched, matches: matched.length, chances, logRatio, probability };
  });
}

function holdingOf({ id, probability, matches, chances }: Case, rivals: Case[]): Holding {
  let strength: Strength = 'slip';
  if (probability >= HELD_FROM)
    strength = matches > 1 && probability >= PATTERN_FROM ? 'pattern' : 'weak';
  return { id, strength, probability, matches, chances, rivals: rivals.map((rival) => rival.id) };
}
