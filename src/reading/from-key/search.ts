// Every short calculation on a story's numbers that gives its key, with how unlikely each is.
import type { Remainder } from '../../maths/task/goal';
import type { Sign } from './cues';
import type { Ingredient } from './ingredients';

/** A calculation, kept as numbers until it is known to be wanted. */
export interface Sum {
  value: number;
  /** Its value with every number nudged. Sums that share this are one method, written differently. */
  nudged: number;
  cost: number;
  isRate: boolean;
  shape: { ingredient: Ingredient; ofWhole?: '+' | '-' } | { left: Sum; sign: Sign; right: Sum };
}

export interface Hit {
  sum: Sum;
  cost: number;
  /** The ingredients that it does without. */
  unused: Ingredient[];
  remainder?: Remainder;
}

export interface Search {
  key: number;
  signs: Record<Sign, number>;
  remainders: [Remainder, number][];
  /** Anything that costs more than this is not worth finding. */
  budget: number;
}

const MOST_USED = 4;
const MOST_ADDED = 7;
/** There are more ways to join more numbers, so each one is less likely. */
const COST_OF_SIZE = [0, 0, 0, 0.9, 2.3];
const COST_OF_USING_AGAIN = 2.3;
const COST_OF_PART_ON_THE_WAY = 1.5;
/** Settles only which writing of a method is shown. */
const OUT_OF_ORDER = 0.001;

export function searchFor(stated: Ingredient[], search: Search): Hit[] {
  const again = stated.length > 3 ? [] : stated.filter(({ isStated }) => isStated);
  const ingredients = [
    ...stated,
    ...again.map((one) => ({ ...one, ifUsed: COST_OF_USING_AGAIN, ifLeftOut: 0 })),
  ];
  const sums = new Sums(ingredients, search.signs);
  const hits: Hit[] = [];

  // Each bit of a choice says whether that ingredient is used.
  for (let choice = 3; choice < 2 ** ingredients.length; choice++) {
    let [size, cost] = [0, 0];
    for (const [index, one] of ingredients.entries()) {
      const isUsed = (choice >> index) & 1;
      size += isUsed;
      cost += isUsed ? one.ifUsed : one.ifLeftOut;
    }
    if (size < 2 || size > MOST_ADDED || cost + 0.8 * (Math.min(size, 4) - 1) > search.budget)
      continue;

    const unused = () => stated.filter((_, index) => !((choice >> index) & 1));
    const found = (sum: Sum, extra: number, remainder?: Remainder) =>
      hits.push({ sum, cost: cost + sum.cost + extra, unused: unused(), remainder });
    if (size > MOST_USED) {
      const total = sums.total(choice);
      if (isNear(total.value, search.key)) found(total, 0);
      continue;
    }

    const ofSize = COST_OF_SIZE[size] as number;
    sums.eachJoin(choice, (value, left, sign, right) => {
      if (isNear(value, search.key)) found(sums.join(value, left, sign, right), ofSize);
      if (sign !== '÷' || size > 3 || !leavesRemainder(left.value, right.value)) return;
      for (const [way, extra] of search.remainders) {
        if (settled(left.value, right.value, way) !== search.key) continue;
        found(sums.join(value, left, sign, right), ofSize + extra, way);
      }
    });
  }
  // `a + b - a` only picks out b.
  const alone = stated.map(({ value }) => nudge(value));
  const calculates = ({ nudged }: Sum) => !alone.some((one) => isNear(one, nudged));
  return hits.filter(({ cost, sum }) => cost <= search.budget && calculates(sum));
}

type Visit = (value: number, left: Sum, sign: Sign, right: Sum) => void;

/** The calculations on each choice of ingredients, each worked out once. */
class Sums {
  private readonly known = new Map<number, Sum[]>();
  private readonly areWhole: boolean;

  constructor(
    private readonly ingredients: Ingredient[],
    private readonly signs: Record<Sign, number>,
  ) {
    this.areWhole = ingredients.every(({ value }) => Number.isInteger(value));
    ingredients.forEach((one, index) => this.known.set(1 << index, formsOf(one)));
  }

  /** Every way to join two calculations that between them use just these, staying positive as a story does. */
  eachJoin(choice: number, visit: Visit): void {
    const lowest = choice & -choice;
    for (let part = (choice - 1) & choice; part > 0; part = (part - 1) & choice) {
      if (!(part & lowest)) continue;
      for (const a of this.of(part)) {
        for (const b of this.of(choice ^ part)) {
          // A percentage is not added to an amount.
          if (a.isRate === b.isRate || (!isPercentage(a) && !isPercentage(b))) {
            visit(a.value + b.value, a, '+', b);
            if (a.value > b.value) visit(a.value - b.value, a, '-', b);
            else if (b.value > a.value) visit(b.value - a.value, b, '-', a);
          }
          visit(a.value * b.value, a, '×', b);
          visit(a.value / b.value, a, '÷', b);
          visit(b.value / a.value, b, '÷', a);
        }
      }
    }
  }

  join(value: number, left: Sum, sign: Sign, right: Sum): Sum {
    const cost =
      left.cost + right.cost + this.signs[sign] + ('sign' in right.shape ? OUT_OF_ORDER : 0);
    const nudged = APPLY[sign](left.nudged, right.nudged);
    return {
      value,
      nudged,
      cost,
      isRate: left.isRate && right.isRate,
      shape: { left, sign, right },
    };
  }

  /** With many numbers, only their total is tried. */
  total(choice: number): Sum {
    const terms = this.ingredients.flatMap((_, index) =>
      ((choice >> index) & 1) === 1 ? this.of(1 << index).slice(0, 1) : [],
    );
    return terms.reduce((sum, next) => this.join(sum.value + next.value, sum, '+', next));
  }

  private of(choice: number): Sum[] {
    const known = this.known.get(choice);
    if (known) return known;
    const sums: Sum[] = [];
    this.eachJoin(choice, (value, left, sign, right) => {
      const sum = this.join(value, left, sign, right);
      if (this.areWhole && !Number.isInteger(value)) sum.cost += COST_OF_PART_ON_THE_WAY;
      sums.push(sum);
    });
    this.known.set(choice, sums);
    return sums;
  }
}

const APPLY: Record<Sign, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '×': (a, b) => a * b,
  '÷': (a, b) => a / b,
};

/** A rate may stand for itself, for what it leaves of the whole, or for the whole and itself. */
function formsOf(ingredient: Ingredient): Sum[] {
  const { value, isRate } = ingredient;
  const nudged = nudge(value);
  const own = { value, nudged, cost: 0, isRate, shape: { ingredient } };
  if (!isRate) return [own];
  const withWhole = (ofWhole: '+' | '-') => ({
    value: APPLY[ofWhole](1, value),
    nudged: APPLY[ofWhole](1, nudged),
    cost: 0.3,
    isRate,
    shape: { ingredient, ofWhole },
  });
  return [own, withWhole('+'), ...(value < 1 ? [withWhole('-')] : [])];
}

/** Equal numbers are nudged alike, since no one could tell which of them was meant. */
function nudge(value: number): number {
  return value * (1 + Math.sin(value * 12.9898 + 1) / 7);
}

function isPercentage({ shape }: Sum): boolean {
  return 'ingredient' in shape && shape.ingredient.expr.kind === 'percent';
}

function leavesRemainder(top: number, bottom: number): boolean {
  return Number.isInteger(top) && Number.isInteger(bottom) && top > bottom && top % bottom !== 0;
}

function settled(top: number, bottom: number, way: Remainder): number {
  if (way === 'left over') return top % bottom;
  return way === 'round up' ? Math.ceil(top / bottom) : Math.floor(top / bottom);
}

export function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-9 * Math.abs(b);
}
