import { InputError } from '../../domain/input-error';
import { ALGEBRAIC_FRACTIONS } from './algebra/algebraic-fractions';
import { COLLECTING } from './algebra/collecting';
import { EQUATIONS } from './algebra/equations';
import { EXPANDING } from './algebra/expanding';
import { FACTORISING } from './algebra/factorising';
import { INDEX_LAWS } from './algebra/index-laws';
import { INEQUALITIES } from './algebra/inequalities';
import { QUADRATICS } from './algebra/quadratics';
import { SUBSTITUTION } from './algebra/substitution';
import { ADDING_AND_SUBTRACTING } from './arithmetic/adding-and-subtracting';
import { DECIMALS } from './arithmetic/decimals';
import { FACTORS } from './arithmetic/factors';
import { MULTIPLYING_AND_DIVIDING } from './arithmetic/multiplying-and-dividing';
import { NEGATIVES } from './arithmetic/negatives';
import { ORDER_OF_OPERATIONS } from './arithmetic/order-of-operations';
import { PLACE_VALUE } from './arithmetic/place-value';
import { POWERS_AND_ROOTS } from './arithmetic/powers-and-roots';
import { ROUNDING } from './arithmetic/rounding';
import { WRONG_OPERATION } from './arithmetic/wrong-operation';
import { ADDING_FRACTIONS } from './fractions/adding';
import { CONVERTING } from './fractions/converting';
import { MIXED_NUMBERS } from './fractions/mixed-numbers';
import { MULTIPLYING_FRACTIONS } from './fractions/multiplying';
import { SIMPLIFYING_FRACTIONS } from './fractions/simplifying';
import { PERCENTAGES } from './proportion/percentages';
import { RATIO } from './proportion/ratio';
import { AVERAGES } from './statistics/averages';
import type { CatalogueRecord, Misconception } from './misconception';

const TOPICS: Record<string, Misconception[][]> = {
  'Written arithmetic': [ADDING_AND_SUBTRACTING, MULTIPLYING_AND_DIVIDING, WRONG_OPERATION],
  'Place value': [PLACE_VALUE],
  'Negative numbers': [NEGATIVES],
  'Order of operations': [ORDER_OF_OPERATIONS],
  'Factors and multiples': [FACTORS],
  Fractions: [ADDING_FRACTIONS, MULTIPLYING_FRACTIONS, SIMPLIFYING_FRACTIONS],
  'Mixed numbers': [MIXED_NUMBERS],
  Decimals: [DECIMALS, CONVERTING],
  Percentages: [PERCENTAGES],
  Ratio: [RATIO],
  Rounding: [ROUNDING],
  'Powers and roots': [POWERS_AND_ROOTS, INDEX_LAWS],
  Substitution: [SUBSTITUTION],
  'Collecting terms': [COLLECTING],
  Expanding: [EXPANDING],
  Factorising: [FACTORISING],
  'Algebraic fractions': [ALGEBRAIC_FRACTIONS],
  Equations: [EQUATIONS],
  Inequalities: [INEQUALITIES],
  Quadratics: [QUADRATICS],
  Averages: [AVERAGES],
};

export const MATHS_CATALOGUE: readonly CatalogueRecord[] = Object.entries(TOPICS).flatMap(
  ([topic, lists]) => lists.flat().map((misconception) => ({ ...misconception, topic })),
);

const BY_ID = new Map(MATHS_CATALOGUE.map((record) => [record.id, record]));

export function recordById(id: string): CatalogueRecord {
  const record = BY_ID.get(id);
  if (!record) throw new InputError(`There is no misconception with the id “${id}”.`);
  return record;
}
