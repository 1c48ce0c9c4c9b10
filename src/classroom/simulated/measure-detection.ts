import { seededRandom, type Random } from '../../domain/random';
import { MATHS_CATALOGUE } from '../../misconceptions/maths/catalogue';
import { analyseSitting } from '../analyse-sitting';
import { markSitting, type MarkingOptions } from '../marking/mark-sitting';
import { isHeld } from '../weigh-evidence';
import { simulateQuiz, simulateResults, type Slips } from './simulate-class';

const BELIEFS_IN_A_QUIZ = 5;

export interface Scenario {
  classes: number;
  pupils: number;
  /** The chance that a pupil holds any one of the quiz's five beliefs. */
  prevalence: number;
  slips: Slips;
}

/** Ten questions on five beliefs drawn from the whole catalogue, and a class that sits them. */
export function plantedClass(
  { pupils: size, prevalence, slips }: Omit<Scenario, 'classes'>,
  random: Random,
) {
  const beliefs = random.shuffle(MATHS_CATALOGUE).slice(0, BELIEFS_IN_A_QUIZ);
  const quiz = simulateQuiz(beliefs, random);
  const pupils = Array.from({ length: size }, (_, index) => ({
    identity: { name: `Pupil ${index + 1}` },
    beliefs: beliefs.filter(() => random.next() < prevalence),
  }));
  return { quiz, pupils, results: simulateResults(quiz, pupils, slips, random) };
}

/** Plants beliefs in simulated classes, and counts how many come back and how many are made up. */
export async function measureDetection(scenario: Scenario, seed: number, options: MarkingOptions) {
  const random = seededRandom(seed);
  const counts = {
    planted: 0,
    reported: 0,
    namedFirst: 0,
    clean: 0,
    accused: 0,
    accusedOfPattern: 0,
  };

  for (let round = 0; round < scenario.classes; round++) {
    const { quiz, pupils, results } = plantedClass(scenario, random);
    const analysis = analyseSitting(
      { pupils: [], rulings: [] },
      'maths',
      await markSitting(results, options),
    );

    pupils.forEach(({ beliefs }, index) => {
      const held = analysis.pupils.get(index)?.holdings.filter(isHeld) ?? [];
      if (beliefs.length === 0) {
        counts.clean++;
        if (held.length > 0) counts.accused++;
        if (held.some(({ strength }) => strength === 'pattern')) counts.accusedOfPattern++;
      }
      for (const { id } of beliefs) {
        if (quiz.filter(({ wrong }) => wrong.has(id)).length < 2) continue;
        counts.planted++;
        if (held.some((holding) => holding.id === id)) counts.namedFirst++;
        if (held.some((holding) => holding.id === id || holding.rivals.includes(id)))
          counts.reported++;
      }
    });
  }
  return counts;
}
