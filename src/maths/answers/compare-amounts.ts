// A unit may be left to the question, a wrong unit is wrong, and a conversion has to be done.
import { operation, simplest } from '../notation/build';
import { isExpr, type Expr } from '../notation/tree';
import { contains } from '../notation/walk';
import { decimalValue } from '../number/decimal';
import { Rational } from '../number/rational';
import { print } from '../print/print';
import { isMoney, readUnit, unitNamed, type Unit } from '../read/units';
import { operate, rationalValue } from '../value/exact-value';
import { asQuantity, decimalIfExact } from '../value/quantity';
import { bestOf, rightIf, rightUnless, says, wordingOf } from './kind';
import type { Asked, Item, Mark } from './kind';
import { compareNumbers } from './rounding';

const WRONG_UNIT: Mark = { verdict: 'incorrect', message: 'Check the unit.' };
const LARGER_COINS: Record<string, string> = { p: '£', '¢': '$' };
const FACTORS = [3, 7, 10, 12, 16, 24, 60, 100, 1000, 3600];
const MOST_NUMBERS = 8;
const ASKS_FOR_UNIT =
  /\b(?:in|into|to|how many) (?=((?:(?:square|cubic|degrees) )?[a-z°£$][a-z/]*(?:\^\{?\d\}?)?(?: per \w+)?)(?! ?\d))/gi;
const UNIT_IN_USE = /([£$€])\s?\d|\d ?([a-z¢]+(?:\^\{?\d\}?)?(?:\/\w+)?)/gi;

export function compareAmounts(given: Item, expected: Item, asked: Asked): Mark {
  const [line, wanted] = [given.line, expected.line];
  if (!isExpr(line) || !isExpr(wanted)) {
    return rightIf(print(line).toLowerCase() === print(wanted).toLowerCase());
  }
  const { unit } = given;
  if (!expected.unit) {
    if (!unit && asked.method)
      return withNoUnit(line, wanted, { line, unit: unitOfMethod(asked) }, asked);
    const units = unit && asked.question ? impliedUnits(unit, wanted, asked) : [];
    if (units.length > 0) {
      return bestOf(units.map((one) => compareAmounts(given, { line: wanted, unit: one }, asked)));
    }
    return compareNumbers(line, wanted, asked, unit && isMoney(unit));
  }
  if (!unit) return withNoUnit(line, wanted, expected, asked);

  const [from, to] = [withoutRate(unit, asked), withoutRate(expected.unit, asked)];
  if (from.measure !== to.measure) {
    // "5 degrees" leaves the scale to the question.
    const isVague = [from, to].some(({ symbol }) => symbol === '°');
    const isLeft = asked.unitIsDoubtful || (isVague && from.symbol[0] === to.symbol[0]);
    return isLeft ? compareNumbers(line, wanted, asked) : WRONG_UNIT;
  }

  let mark = compareNumbers(converted(line, from, to), wanted, asked, isMoney(to));
  if (from.symbol === to.symbol && !given.largerUnit === !expected.largerUnit) return mark;
  if (mark.verdict !== 'correct' && asked.source !== 'key') {
    mark = bestOf([mark, compareNumbers(line, converted(wanted, to, from), asked, isMoney(from))]);
  }
  if (mark.verdict !== 'correct') return mark;
  const { largerUnit } = expected;
  const isAsked = unitAsked(asked)?.symbol === (largerUnit ?? to).symbol;
  const names = largerUnit ? `${largerUnit.name}s and ${to.name}s` : to.symbol;
  return rightUnless(isAsked && `The amount is right, but the question wants it in ${names}.`);
}

function withNoUnit(line: Expr, wanted: Expr, { unit, largerUnit }: Item, asked: Asked): Mark {
  const mark = compareNumbers(line, wanted, asked, unit && isMoney(unit));
  if (!unit || mark.verdict === 'correct' || asked.source === 'belief') return mark;
  // 2.40 is plainly in pounds.
  const pounds =
    asQuantity(line)?.places === 2 ? unitNamed(LARGER_COINS[unit.symbol] ?? '') : undefined;
  // A story that mixes units, and asks for neither, may be answered in either.
  const mixed =
    asked.method && unitsInUse(asked).find((one) => one.measure === unit.measure && one !== unit);
  const other = largerUnit ?? unitAsked(asked) ?? pounds ?? mixed;
  if (other?.measure !== unit.measure) return mark;
  return bestOf([mark, compareNumbers(converted(line, other, unit), wanted, asked)]);
}

export function converted(expr: Expr, from: Unit, to: Unit): Expr {
  if (from.symbol === to.symbol) return expr;
  const scale = from.size.over(to.size);
  const value = rationalValue(expr);
  return value ? decimalIfExact(value.times(scale)) : operation(expr, '×', simplest(scale));
}

/** "How far does she walk each day?" supplies the "per day". */
function withoutRate(unit: Unit, asked: Asked): Unit {
  const [, per] = unit.name.split(' per ');
  const top = per ? unitNamed(unit.symbol.split('/')[0] ?? '') : undefined;
  if (!top || says(asked, /speed|density|convert/i)) return unit;
  const isSupplied = says(asked, new RegExp(`\\b(?:per|each|every|an?|one) ${per}`, 'i'));
  return isSupplied || isMoney(top) ? top : unit;
}

/** The unit that the question's last sentences name with no number: "in metres", "how many kg". */
export function unitAsked(asked: Asked): Unit | undefined {
  if (asked.wantsUnit || !asked.question) return asked.wantsUnit;
  const names = [...wordingOf(asked).slice(-160).matchAll(ASKS_FOR_UNIT)].map(([, name]) => name);
  const units = names.map((name = '') => {
    return name.length > 3 ? readUnit(name, unitsInUse(asked)[0]) : unitNamed(name);
  });
  return units.findLast((unit) => unit !== undefined);
}

function unitsInUse(asked: Asked): Unit[] {
  const found = [...wordingOf(asked).slice(0, 2000).matchAll(UNIT_IN_USE)];
  return found.flatMap(([, sign, name]) => unitNamed(sign ?? name ?? '') ?? []);
}

/** What a right answer with no unit may be measured in, given that the student's is in this. */
function impliedUnits(unit: Unit, wanted: Expr, asked: Asked): Unit[] {
  const named = unitAsked(asked);
  const own = asked.method && unitOfMethod(asked);
  if (own?.measure === unit.measure) return [own];
  if (named?.measure === unit.measure && !asked.method) return [named];
  const units = unitsInUse(asked).filter(({ measure }) => measure === unit.measure);
  if (named?.measure === unit.measure) return [named, ...units];
  if (named && units.length === 0 && unit.symbol !== '°' && !asked.method) return [named];
  // A method may have turned 90p into 0.90.
  const coin = asked.method && unitNamed(LARGER_COINS[unit.symbol] ?? '');
  if (coin && units.length > 0) units.push(coin);
  return units.length === 0 || (!asked.method && isOneStep(wanted, asked))
    ? units
    : [unit, ...units];
}

function numbersIn(asked: Asked): Rational[] {
  const written = wordingOf(asked).match(/\d{1,12}(?:\.\d{1,12})?(?!\.?\d| ?%)/g) ?? [];
  return written.slice(0, MOST_NUMBERS).map(decimalValue);
}

/** A key that comes straight from two of the question's numbers is in their unit. */
function isOneStep(wanted: Expr, asked: Asked): boolean {
  const [numbers, value] = [numbersIn(asked), rationalValue(wanted)];
  const gives = (a: Rational, b: Rational) =>
    (['+', '-', '×', '÷'] as const).some((sign) => !b.isZero && value?.equals(operate(a, sign, b)));
  return numbers.some((a) => numbers.some((b) => a !== b && gives(a, b)));
}

/** The question's only unit, unless a number in the method shows that it converts to another. */
function unitOfMethod(asked: Asked): Unit | undefined {
  const [unit, ...others] = unitsInUse(asked);
  if (!asked.method || others.some(({ symbol }) => symbol !== unit?.symbol)) return undefined;
  const numbers = numbersIn(asked);
  const converts = contains(asked.method, (part) => {
    if (part.kind !== 'number' || numbers.some((one) => one.equals(part.value))) return false;
    return [Rational.ONE, ...numbers].some((one) => {
      const scale = one.toNumber() / part.value.toNumber();
      return FACTORS.some(
        (factor) => Math.abs(Math.abs(Math.log(scale)) - Math.log(factor)) < 1e-9,
      );
    });
  });
  return converts ? undefined : unit;
}
