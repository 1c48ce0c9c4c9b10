import type { BeliefWithoutRule } from '../misconception';
import { ALGEBRA_WITHOUT_RULES } from './algebra';
import { ANGLES_AND_SHAPES_WITHOUT_RULES } from './angles-and-shapes';
import { MEANINGS_WITHOUT_RULES } from './meanings';
import { NUMBER_WITHOUT_RULES } from './number';
import { STATISTICS_WITHOUT_RULES } from './statistics';
import { TRANSFORMING_AND_MEASURING_WITHOUT_RULES } from './transforming-and-measuring';

const LISTS = [
  NUMBER_WITHOUT_RULES,
  MEANINGS_WITHOUT_RULES,
  ALGEBRA_WITHOUT_RULES,
  ANGLES_AND_SHAPES_WITHOUT_RULES,
  TRANSFORMING_AND_MEASURING_WITHOUT_RULES,
  STATISTICS_WITHOUT_RULES,
];

/** A function, so that the rules worker, which never calls it, is built without these records. */
export function beliefsWithoutRules(): (BeliefWithoutRule & { topic: string })[] {
  return LISTS.flatMap((list) => Object.entries(list)).flatMap(([topic, records]) =>
    records.map((record) => ({ ...record, topic })),
  );
}
