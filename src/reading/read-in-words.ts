import { unlessStuck } from '../maths/unworkable';
import { doubtAbout } from './check-reading';
import { WHICH_OF_THESE } from './claims/which-of-these';
import { WHO_IS_RIGHT } from './claims/who-is-right';
import { takeDemands } from './demands';
import type { Topic } from './proposal';
import type { Candidate } from './settle';
import type { Source } from './source';
import { COMPARISONS } from './stories/comparisons';
import { EQUAL_GROUPS } from './stories/equal-groups';
import { HAVING } from './stories/having';
import { HEIGHTS } from './stories/heights';
import { INTEREST } from './stories/interest';
import { CONVERTING, RESIZED_RECIPE } from './stories/one-amount';
import { PERCENTAGE_CHANGES } from './stories/percentage-changes';
import { RATES_OF_CHANGE } from './stories/rates-of-change';
import { SCALING } from './stories/scaling';
import { SHARES_OF_A_GROUP } from './stories/shares-of-a-group';
import { SHOPPING } from './stories/shopping';
import { TEMPERATURES } from './stories/temperatures';
import { TOTALS } from './stories/totals';
import { ANGLES } from './topics/angles';
import { CLOCK_TIMES } from './topics/clock-times';
import { COORDINATES } from './topics/coordinates';
import { EQUATIONS_IN_CONTEXT } from './topics/equations-in-context';
import { ESTIMATING } from './topics/estimating';
import { FIRST_OPERATION } from './topics/first-operation';
import { FREQUENCY_TABLES } from './topics/frequency-tables';
import { FUNCTION_MACHINES } from './topics/function-machines';
import { FUNCTIONS } from './topics/functions';
import { ITERATION } from './topics/iteration';
import { MATCHING_FORMS } from './topics/matching-forms';
import { MEASURING_SHAPES } from './topics/measuring-shapes';
import { MEASURING_SOLIDS } from './topics/measuring-solids';
import { NUMBER_FACTS } from './topics/number-facts';
import { ORDERING } from './topics/ordering';
import { PERCENTAGE_PROBLEMS } from './topics/percentage-problems';
import { POLYGONS } from './topics/polygons';
import { PROBABILITY } from './topics/probability';
import { PROPORTION } from './topics/proportion';
import { QUADRATIC_GRAPHS } from './topics/quadratic-graphs';
import { QUADRATIC_INEQUALITIES } from './topics/quadratic-inequalities';
import { RATIO_PROBLEMS } from './topics/ratio-problems';
import { REARRANGING } from './topics/rearranging';
import { SEQUENCES } from './topics/sequences';
import { SIMULTANEOUS } from './topics/simultaneous';
import { STRAIGHT_LINES } from './topics/straight-lines';
import { TRANSFORMATIONS } from './topics/transformations';
import { TRIGONOMETRY } from './topics/trigonometry';
import { UNIT_CONVERSIONS } from './topics/unit-conversions';
import { VALUE_TABLES } from './topics/value-tables';
import { VARIATION } from './topics/variation';
import { wordingOf } from './wording';

export const TOPICS: Topic[] = [
  WHO_IS_RIGHT,
  WHICH_OF_THESE,
  VALUE_TABLES,
  ITERATION,
  FUNCTIONS,
  VARIATION,
  FREQUENCY_TABLES,
  SEQUENCES,
  MATCHING_FORMS,
  FUNCTION_MACHINES,
  REARRANGING,
  SIMULTANEOUS,
  QUADRATIC_GRAPHS,
  QUADRATIC_INEQUALITIES,
  UNIT_CONVERSIONS,
  CLOCK_TIMES,
  TRIGONOMETRY,
  MEASURING_SHAPES,
  MEASURING_SOLIDS,
  ANGLES,
  POLYGONS,
  TRANSFORMATIONS,
  COORDINATES,
  STRAIGHT_LINES,
  RATIO_PROBLEMS,
  PROPORTION,
  PERCENTAGE_PROBLEMS,
  PROBABILITY,
  ORDERING,
  NUMBER_FACTS,
  FIRST_OPERATION,
  ESTIMATING,
  EQUATIONS_IN_CONTEXT,
  HAVING,
  EQUAL_GROUPS,
  SCALING,
  SHOPPING,
  TEMPERATURES,
  INTEREST,
  PERCENTAGE_CHANGES,
  RATES_OF_CHANGE,
  SHARES_OF_A_GROUP,
  HEIGHTS,
  TOTALS,
  COMPARISONS,
  CONVERTING,
  RESIZED_RECIPE,
];

/** Each task that a topic finds in the question, with any doubt about it. */
export function* readInWords(source: Source, options: readonly string[]): Generator<Candidate> {
  const { wording, demands, doubt: aboutDemands } = takeDemands(wordingOf(source, options));
  for (const topic of TOPICS) {
    const proposal = topic.mentions.test(wording.all) && unlessStuck(() => topic.read(wording));
    if (!proposal) continue;
    const doubt = aboutDemands ?? doubtAbout(proposal, topic, wording);
    const task = demands ? { ...proposal.task, ...demands } : proposal.task;
    yield { task, doubt, isStory: topic.isStory };
  }
}
