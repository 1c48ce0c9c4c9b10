import type { PlainRecord } from './misconception';
import { PLAIN_ALGEBRA } from './plain/algebra';
import { PLAIN_ANGLES_AND_SHAPES } from './plain/angles-and-shapes';
import { PLAIN_NUMBER } from './plain/number';
import { PLAIN_STATISTICS } from './plain/statistics';
import { PLAIN_TRANSFORMING_AND_MEASURING } from './plain/transforming-and-measuring';

const LISTS = [
  PLAIN_NUMBER,
  PLAIN_ALGEBRA,
  PLAIN_ANGLES_AND_SHAPES,
  PLAIN_TRANSFORMING_AND_MEASURING,
  PLAIN_STATISTICS,
];

/** A function, so that the rules worker, which never calls it, is built without these records. */
export function plainCatalogue(): (PlainRecord & { topic: string })[] {
  return LISTS.flatMap((list) => Object.entries(list)).flatMap(([topic, records]) =>
    records.map((record) => ({ ...record, topic })),
  );
}
