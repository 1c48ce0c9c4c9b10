// When each topic is usually taught. The mapping is Whywrong's own and model-labelled: no
// curriculum body has checked it.
import type { CatalogueEntry } from '../domain/catalogue-entry';

/** The first and the last year, as England counts them. */
type Years = readonly [from: number, to: number];

const PYTHON_YEARS: Years = [7, 11];
const MATHS_YEARS: Partial<Record<string, Years>> = {
  'Written arithmetic': [3, 7],
  'Negative numbers': [6, 9],
  'Order of operations': [6, 8],
  Fractions: [4, 9],
  'Mixed numbers': [5, 9],
  Decimals: [4, 8],
  'Word problems': [3, 9],
  'Place value': [3, 9],
  'Comparing numbers': [4, 7],
  'Number facts': [4, 9],
  'Absolute values': [7, 11],
  'Factors and multiples': [5, 9],
  Percentages: [6, 11],
  'Ratio and proportion': [6, 11],
  Rounding: [4, 10],
  'Powers and roots': [7, 11],
  Substitution: [6, 9],
  'Collecting terms': [7, 9],
  Expanding: [7, 11],
  Factorising: [8, 11],
  'Algebraic fractions': [10, 11],
  Equations: [7, 11],
  Inequalities: [8, 11],
  'Function machines and formulae': [6, 9],
  'Function notation': [10, 11],
  'Simultaneous equations': [9, 11],
  Quadratics: [10, 11],
  Sequences: [6, 11],
  'Coordinates and lines': [7, 11],
  Units: [4, 9],
  Time: [3, 7],
  'Area and perimeter': [4, 9],
  'Circles, solids and Pythagoras': [8, 11],
  Trigonometry: [9, 11],
  Angles: [5, 11],
  Transformations: [6, 10],
  Averages: [6, 10],
  Probability: [7, 11],
  'Graphs and functions': [9, 11],
  'Symmetry and similarity': [5, 11],
  'Charts and diagrams': [3, 11],
  'Algebraic language': [6, 9],
  'Properties of shapes': [3, 8],
  Constructions: [8, 10],
};

export const SCHOOL_YEARS = [3, 4, 5, 6, 7, 8, 9, 10, 11];

type Topic = Pick<CatalogueEntry, 'subject' | 'topic'>;

export function yearsOf({ subject, topic }: Topic): Years | undefined {
  return subject === 'python' ? PYTHON_YEARS : MATHS_YEARS[topic];
}

/** A topic that a teacher has named is in every year. */
export function isTaughtIn(year: number, topic: Topic): boolean {
  const [from = year, to = year] = yearsOf(topic) ?? [];
  return from <= year && year <= to;
}

/** Pupils of the same age are one number lower in the United States. */
export function yearName(year: number): string {
  return `Year ${year} (US grade ${year - 1})`;
}
