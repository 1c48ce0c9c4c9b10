// A question that no reader knows still has numbers and a key. A short calculation that joins the
// two is probably its method, if it is likelier than any other, and than a coincidence.
import { only } from '../../domain/only';
import { readKey } from '../../maths/answers/key';
import type { Setting } from '../../maths/answers/kind';
import { DURATION } from '../../maths/answers/kinds/duration';
import { NUMBER } from '../../maths/answers/kinds/number';
import { PERCENTAGE } from '../../maths/answers/kinds/percentage';
import { QUANTITY } from '../../maths/answers/kinds/quantity';
import type { Recovered } from '../../maths/answers/understood';
import { operation, percent, whole } from '../../maths/notation/build';
import type { Expr } from '../../maths/notation/tree';
import { plainSymbols } from '../../maths/read/plain-symbols';
import { withPlainNumbers } from '../../maths/read/tidied';
import { calculating, type BareGoal, type Story } from '../../maths/task/goal';
import { keywordsIn } from '../../maths/task/keywords';
import type { Task } from '../../maths/task/task';
import { giveUp, unlessStuck } from '../../maths/unworkable';
import type { Quantity } from '../../maths/value/quantity';
import { solveTask } from '../../maths/work/solved';
import { askingPart, numbersIn } from '../phrases';
import { withPriceLast } from '../price-last';
import { chanceOfNoCalculation, costsOfRemainders, costsOfSigns } from './cues';
import { ingredientsOf, type Ingredient } from './ingredients';
import { isNear, searchFor, type Hit, type Sum } from './search';

/** From this chance on, a calculation is taken for the question's method. */
const LIKELY_FROM = 0.6;
/** And from this one, what it leads to is a replay and not just a suggestion. */
const SURE_FROM = 0.8;
const WORTH_ASKING_FROM = 0.15;
const MOST_ASKED = 3;
/** A calculation this much less likely than a coincidence changes no decision. */
const NEGLIGIBLE = 1.5;

/** Undefined when nothing is worth offering. */
export function recoverMethod(
  plain: string,
  keyText: string,
  setting: Setting,
): Recovered | undefined {
  const story = inPlainNumbers(plain);
  const key = only(numbersIn(inPlainNumbers(plainSymbols(keyText)).replace(/\^\S*/g, '')));
  if (!key?.value.isPositive) return undefined;

  const ingredients = ingredientsOf(story, keyText);
  const value = key.value.toNumber();
  const coincidence = costOfCoincidence(story, key, ingredients);
  const hits = searchFor(ingredients, {
    key: value,
    signs: costsOfSigns(story),
    remainders: key.value.isWhole ? costsOfRemainders(askingPart(story)) : [],
    budget: coincidence + NEGLIGIBLE,
  });

  const methods = distinct(hits);
  const total = methods.reduce((sum, { cost }) => sum + Math.exp(-cost), Math.exp(-coincidence));
  const chanceOf = ({ cost }: Hit) => Math.exp(-cost) / total;
  const worthAsking = methods
    .filter((hit) => chanceOf(hit) >= WORTH_ASKING_FROM)
    .slice(0, MOST_ASKED);
  const [best] = worthAsking;
  if (!best) return undefined;

  // A key may be words or a time with one number in it, which no calculation gives.
  const [{ kind, value: written } = giveUp()] = readKey(keyText, setting);
  if (![NUMBER, QUANTITY, PERCENTAGE, DURATION].some((amount) => amount === kind)) return undefined;
  const solve = (hit: Hit) =>
    unlessStuck(() => solveTask({ ...taskOf(hit, story), unit: written.unit })) ?? [];
  if (chanceOf(best) < LIKELY_FROM) return { isSure: false, rivals: worthAsking.flatMap(solve) };
  const [solved] = [best].flatMap(solve);
  return solved && { solved, isSure: chanceOf(best) >= SURE_FROM, rivals: [] };
}

function inPlainNumbers(plain: string): string {
  return withPlainNumbers(plain, { groupsThousands: true });
}

/** A key with more digits is less likely to be met by accident. */
function costOfCoincidence(story: string, key: Quantity, ingredients: Ingredient[]): number {
  const value = key.value.toNumber();
  const digits = key.form === 'whole' ? value : Number(key.top) * (key.form === 'decimal' ? 2 : 4);
  const neighbours = 3 * Math.min(digits, 1e4) + 10;
  // A key that the story states may just have to be picked out.
  const isStated = ingredients.some((one) => one.isStated && isNear(one.value, value));
  const odds = chanceOfNoCalculation(story) / (1 - chanceOfNoCalculation(story));
  return Math.log(neighbours / odds) - (isStated ? 1 : 0);
}

/** The likeliest writing of each method, likeliest first. */
function distinct(hits: Hit[]): Hit[] {
  const methods: Hit[] = [];
  for (const hit of hits.toSorted((a, b) => a.cost - b.cost)) {
    const isSame = (other: Hit) =>
      other.remainder === hit.remainder && isNear(other.sum.nudged, hit.sum.nudged);
    if (!methods.some(isSame)) methods.push(hit);
  }
  return methods;
}

function taskOf({ sum, unused, remainder }: Hit, text: string): Task {
  const spare = unused.filter(({ isStated }) => isStated).map(({ expr }) => expr);
  const story: Story = { spare, keywords: keywordsIn(text), ...(remainder && { remainder }) };
  const goal = changeIn(sum) ?? calculating(exprFor(sum)).goal;
  return withPriceLast({ goal, inWords: true, story }, text);
}

/** A rise or a fall by a percentage has beliefs of its own. */
function changeIn({ shape }: Sum): BareGoal | null {
  if (!('sign' in shape) || shape.sign !== '×') return null;
  const [rate, amount] = shape.left.isRate ? [shape.left, shape.right] : [shape.right, shape.left];
  if (!('ingredient' in rate.shape) || !('ingredient' in amount.shape) || amount.isRate)
    return null;
  const { ingredient, ofWhole } = rate.shape;
  if (!ofWhole || ingredient.expr.kind !== 'percent') return null;
  const direction = ofWhole === '+' ? 'increase' : 'decrease';
  return { kind: 'change', direction, amount: amount.shape.ingredient.expr, rate: ingredient.expr };
}

function exprFor({ shape }: Sum): Expr {
  if ('ingredient' in shape) {
    const { expr } = shape.ingredient;
    const all = expr.kind === 'percent' ? percent(whole(100n)) : whole(1n);
    return shape.ofWhole ? operation(all, shape.ofWhole, expr) : expr;
  }
  const { left, sign, right } = shape;
  if (sign !== '×' || left.isRate === right.isRate)
    return operation(exprFor(left), sign, exprFor(right));
  const [rate, amount] = left.isRate ? [left, right] : [right, left];
  return operation(exprFor(rate), 'of', exprFor(amount));
}
