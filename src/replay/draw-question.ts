import type { Random } from '../domain/random';
import { SOLVER } from '../maths/work/solved';
import type { CatalogueRecord } from '../misconceptions/maths/misconception';
import { drawWith } from './simulate';

/** A question on which the belief gives a wrong answer, for a belief on any topic. */
export function drawQuestion(record: CatalogueRecord, random: Random) {
  return drawWith(SOLVER, record, random);
}
