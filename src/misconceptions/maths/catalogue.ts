import { ABSOLUTE_VALUES } from './algebra/absolute-values';
import { ALGEBRAIC_FRACTIONS } from './algebra/algebraic-fractions';
import { CANCELLING_TERMS } from './algebra/cancelling-terms';
import { COLLECTING } from './algebra/collecting';
import { COMPLETING_THE_SQUARE } from './algebra/completing-the-square';
import { EQUATIONS } from './algebra/equations';
import { EXPANDING } from './algebra/expanding';
import { EXPANDING_TWO_BRACKETS } from './algebra/expanding-two-brackets';
import { FACTORISING } from './algebra/factorising';
import { FACTORISING_QUADRATICS } from './algebra/factorising-quadratics';
import { MACHINES } from './algebra/function-machines';
import { FUNCTION_BELIEFS } from './algebra/functions';
import { INDEX_LAWS } from './algebra/index-laws';
import { INEQUALITIES } from './algebra/inequalities';
import { KINDS_OF_SEQUENCE } from './algebra/kinds-of-sequence';
import { QUADRATIC_GRAPH_BELIEFS } from './algebra/quadratic-graphs';
import { QUADRATICS } from './algebra/quadratics';
import { RADICALS } from './algebra/radicals';
import { SEQUENCE_BELIEFS } from './algebra/sequences';
import { SIMULTANEOUS_BELIEFS } from './algebra/simultaneous';
import { SUBSTITUTION } from './algebra/substitution';
import { SURDS } from './algebra/surds';
import { VARIATION_BELIEFS } from './algebra/variation';
import { ARITHMETIC_TOPICS } from './arithmetic-catalogue';
import { COMPARING } from './arithmetic/comparing';
import { DIVISIBILITY } from './arithmetic/divisibility';
import { FACTORS } from './arithmetic/factors';
import { NUMBER_FACT_BELIEFS } from './arithmetic/number-facts';
import { PLACE_VALUE } from './arithmetic/place-value';
import { POWERS_AND_ROOTS } from './arithmetic/powers-and-roots';
import { ROUNDING } from './arithmetic/rounding';
import { CONVERTING } from './fractions/converting';
import { SIMPLIFYING_FRACTIONS } from './fractions/simplifying';
import { ANGLE_BELIEFS } from './geometry/angles';
import { AREA } from './geometry/area';
import { CIRCLES_AND_SOLIDS } from './geometry/circles-and-solids';
import { COORDINATE_BELIEFS } from './geometry/coordinates';
import { TRANSFORMATION_BELIEFS } from './geometry/transformations';
import { TRIGONOMETRY_BELIEFS } from './geometry/trigonometry';
import { TIME } from './measures/time';
import { UNITS } from './measures/units';
import type { CatalogueRecord, Misconception } from './misconception';
import { PERCENTAGE_CHANGE } from './proportion/percentage-change';
import { PERCENTAGE_SLIPS } from './proportion/percentage-slips';
import { PERCENTAGES } from './proportion/percentages';
import { RATIO } from './proportion/ratio';
import { RATIO_PROBLEM_BELIEFS } from './proportion/ratio-problems';
import { RuleBook } from './rule-book';
import { AVERAGES } from './statistics/averages';
import { FREQUENCY_TABLE_BELIEFS } from './statistics/frequency-tables';
import { PROBABILITY_BELIEFS } from './statistics/probability';
import { EVERYDAY } from './stories/everyday';
import { STORIES } from './stories/stories';

const TOPICS: Record<string, Misconception[][]> = {
  ...ARITHMETIC_TOPICS,
  Fractions: [...ARITHMETIC_TOPICS.Fractions, SIMPLIFYING_FRACTIONS],
  Decimals: [...ARITHMETIC_TOPICS.Decimals, CONVERTING],
  'Word problems': [STORIES, EVERYDAY],
  'Place value': [PLACE_VALUE],
  'Comparing numbers': [COMPARING],
  'Number facts': [NUMBER_FACT_BELIEFS],
  'Absolute values': [ABSOLUTE_VALUES],
  'Factors and multiples': [FACTORS, DIVISIBILITY],
  Percentages: [PERCENTAGES, PERCENTAGE_CHANGE, PERCENTAGE_SLIPS],
  'Ratio and proportion': [RATIO, RATIO_PROBLEM_BELIEFS, VARIATION_BELIEFS],
  Rounding: [ROUNDING],
  'Powers and roots': [POWERS_AND_ROOTS, INDEX_LAWS, SURDS, RADICALS],
  Substitution: [SUBSTITUTION],
  'Collecting terms': [COLLECTING, CANCELLING_TERMS],
  Expanding: [EXPANDING, EXPANDING_TWO_BRACKETS],
  Factorising: [FACTORISING, FACTORISING_QUADRATICS],
  'Algebraic fractions': [ALGEBRAIC_FRACTIONS],
  Equations: [EQUATIONS],
  Inequalities: [INEQUALITIES],
  'Function machines and formulae': [MACHINES],
  'Function notation': [FUNCTION_BELIEFS],
  'Simultaneous equations': [SIMULTANEOUS_BELIEFS],
  Quadratics: [QUADRATICS, COMPLETING_THE_SQUARE, QUADRATIC_GRAPH_BELIEFS],
  Sequences: [SEQUENCE_BELIEFS, KINDS_OF_SEQUENCE],
  'Coordinates and lines': [COORDINATE_BELIEFS],
  Units: [UNITS],
  Time: [TIME],
  'Area and perimeter': [AREA],
  'Circles, solids and Pythagoras': [CIRCLES_AND_SOLIDS],
  Trigonometry: [TRIGONOMETRY_BELIEFS],
  Angles: [ANGLE_BELIEFS],
  Transformations: [TRANSFORMATION_BELIEFS],
  Averages: [AVERAGES, FREQUENCY_TABLE_BELIEFS],
  Probability: [PROBABILITY_BELIEFS],
};

export const MATHS_RULES = RuleBook.ofTopics(TOPICS);
export const MATHS_CATALOGUE = MATHS_RULES.records;

export function recordById(id: string): CatalogueRecord {
  return MATHS_RULES.record(id);
}
