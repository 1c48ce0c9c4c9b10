import { seededRandom, type Random } from '../../domain/random';
import type { Identity, Results } from '../../formats/results/results';
import { recordById } from '../../misconceptions/maths/catalogue';
import { simulateQuiz, simulateResults } from './simulate-class';

const SEED = 8;
const FIRST_NAMES =
  'Aisha Ben Carmen Dev Elif Finn Grace Hamza Isla Jakub Keisha Leo Maya Noah Olu Priya Quinn Rosa Sam Tariq Una Viktor Wren Xin Yusuf Zara';

/** The share of the class that holds each belief at first. */
const MATHS_BELIEFS = {
  'adds-tops-and-bottoms': 0.4,
  'multiplies-only-the-first-term': 0.3,
  'subtracting-a-negative-subtracts': 0.25,
  'works-left-to-right': 0.15,
  'point-separates-two-numbers': 0.1,
};
const KEEPS_BELIEF = 0.65;

export interface DemoSitting {
  title: string;
  results: Results;
}

export function demoPupils(): Identity[] {
  return FIRST_NAMES.split(' ').map((name) => ({ name }));
}

/** Each belief, by its share. */
export function drawBeliefs(shares: Record<string, number>, random: Random): string[] {
  return Object.keys(shares).filter((id) => random.next() < (shares[id] ?? 0));
}

/** Two quizzes by one simulated class, which lets go of some of its beliefs between them. */
export function mathsDemo(): DemoSitting[] {
  const random = seededRandom(SEED);
  const records = Object.keys(MATHS_BELIEFS).map(recordById);
  const before = demoPupils().map((identity) => ({
    identity,
    beliefs: drawBeliefs(MATHS_BELIEFS, random).map(recordById),
  }));
  const after = before.map((pupil) => ({
    ...pupil,
    beliefs: pupil.beliefs.filter(() => random.next() < KEEPS_BELIEF),
  }));
  return [before, after].map((pupils, index) => ({
    title: `Quiz ${index + 1}`,
    results: simulateResults(simulateQuiz(records, random), pupils, 'wide', random),
  }));
}
