import type { Pair } from '../moves/arithmetic';
import { roundingOf } from '../moves/place-value';
import { operation, power, whole } from '../notation/build';
import type { Expr, Operator } from '../notation/tree';
import { withoutBrackets } from '../notation/walk';
import { Rational } from '../number/rational';
import { print } from '../print/print';
import type { Task } from '../task/task';
import { rationalValue } from '../value/exact-value';
import { asQuantity, decimalIfExact, writtenLike, type Quantity } from '../value/quantity';

const HALF = Rational.of(1n, 2n);
const INVERSES: Partial<Record<Operator, Operator>> = { '+': '-', '-': '+', '×': '÷', '÷': '×' };
const EFFECTS: Record<Operator, (number: string) => string> = {
  '+': (number) => `Adding ${number}`,
  '-': (number) => `Taking away ${number}`,
  '×': (number) => `Multiplying by ${number}`,
  'next-to': (number) => `Multiplying by ${number}`,
  '÷': (number) => `Dividing by ${number}`,
  of: (number) => `Finding ${number} of it`,
};

/** The sense checks for a question that has only numbers. */
export function againstCalculation(question: Expr, given: Quantity, task: Task): string | null {
  const number = asQuantity(question);
  if (number)
    return task.accuracy ? againstRounding(number, given, task) : againstLandmarks(number, given);
  if (task.accuracy) return null;

  if (question.kind === 'root') {
    const back = power(given.expr, whole(BigInt(question.index)));
    return undoing(back, question.inside, given);
  }
  if (question.kind !== 'operation') return null;
  const [left, right] = [question.left, question.right].map((side) =>
    asQuantity(withoutBrackets(side)),
  );
  if (!left || !right) return null;
  return (
    bySize({ left, right }, question.operator, given) ??
    byInverse({ left, right }, question.operator, given)
  );
}

function againstRounding(
  number: Quantity,
  given: Quantity,
  { accuracy, notation }: Task,
): string | null {
  if (!accuracy || notation) return null;
  const reach = roundingOf(number.value, accuracy).unit.times(HALF);
  if (given.value.minus(number.value).abs().compare(reach) <= 0) return null;
  return `Rounding like this moves a number by at most ${print(decimalIfExact(reach))}, and ${text(given)} is further than that from ${text(number)}.`;
}

function againstLandmarks(number: Quantity, given: Quantity): string | null {
  const landmarks = [
    [Rational.ONE, 'one whole'],
    [HALF, 'a half'],
    [Rational.of(1n, 10n), 'a tenth'],
  ] as const;
  for (const [landmark, name] of landmarks) {
    const side = number.value.compare(landmark);
    if (side * given.value.compare(landmark) >= 0) continue;
    const [is, isNot] = side > 0 ? ['more', 'less'] : ['less', 'more'];
    return `${text(number)} is ${is} than ${name}, but ${text(given)} is ${isNot}.`;
  }
  return null;
}

/** Whether the answer is on the wrong side of a number that it started from. */
function bySize({ left, right }: Pair, operator: Operator, given: Quantity): string | null {
  const [start, change] = operator === 'of' ? [right, left] : [left, right];
  const isSum = operator === '+' || operator === '-';
  if (!change.value.isPositive || (!isSum && !start.value.isPositive)) return null;

  let direction = isSum ? 1 : change.value.compare(Rational.ONE);
  if (operator === '-' || operator === '÷') direction = -direction;
  const went = given.value.compare(start.value);
  if (direction === 0 || went === direction) return null;

  const compared = ['less than', 'the same as', 'more than'][went + 1];
  const effect = `${EFFECTS[operator](text(change))} should make it ${direction > 0 ? 'bigger' : 'smaller'}.`;
  return `${text(given)} is ${compared} the ${text(start)} that you started with. ${effect}`;
}

function byInverse({ left, right }: Pair, operator: Operator, given: Quantity): string | null {
  const inverse = INVERSES[operator];
  if (!inverse || right.value.isZero) return null;
  return undoing(operation(given.expr, inverse, right.expr), left.expr, given);
}

function undoing(back: Expr, start: Expr, given: Quantity): string | null {
  const [value, original] = [rationalValue(back), asQuantity(start)];
  if (!value || !original || value.equals(original.value)) return null;
  const result = print(writtenLike(value, given, original));
  return `Work backwards: ${print(back)} is ${result}, not the ${print(start)} that you started with.`;
}

function text(number: Quantity): string {
  return print(number.expr);
}
