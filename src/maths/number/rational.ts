import { MAX_DIGITS, tooManyDigits } from '../limits';
import { Unworkable } from '../unworkable';
import { spend } from './effort';
import { abs, exactRoot, gcd, tenTo } from './integers';

// Inclusive, since a decimal of 1,000 digits has this as its denominator.
const LARGEST = tenTo(MAX_DIGITS);
const LONG = tenTo(200);
const HEX_DIGITS_PER_DIGIT = Math.log(10) / Math.log(16);

/** An exact number in lowest terms. It refuses to grow past the limit on digits. */
export class Rational {
  static readonly ZERO = new Rational(0n, 1n);
  static readonly ONE = new Rational(1n, 1n);
  static readonly HUNDRED = new Rational(100n, 1n);

  private constructor(
    readonly top: bigint,
    readonly bottom: bigint,
  ) {}

  static of(top: bigint, bottom = 1n): Rational {
    if (bottom === 0n) throw new Unworkable('It divides by zero, so it has no answer.');
    if (bottom !== 1n) {
      const common = bottom < 0n ? -gcd(top, bottom) : gcd(top, bottom);
      top /= common;
      bottom /= common;
    }
    const size = abs(top);
    if (size >= LARGEST || bottom > LARGEST) throw tooManyDigits();
    spend(size < LONG ? 12 : 200);
    return new Rational(top, bottom);
  }

  get isWhole(): boolean {
    return this.bottom === 1n;
  }

  get isZero(): boolean {
    return this.top === 0n;
  }

  get isNegative(): boolean {
    return this.top < 0n;
  }

  get isPositive(): boolean {
    return this.top > 0n;
  }

  /** The part before the decimal point, with its sign. */
  get wholePart(): bigint {
    return this.top / this.bottom;
  }

  is(whole: bigint): boolean {
    return this.bottom === 1n && this.top === whole;
  }

  equals(other: Rational): boolean {
    return this.top === other.top && this.bottom === other.bottom;
  }

  /** Negative, zero or positive, as `Array.sort` expects. */
  compare(other: Rational): number {
    const difference = this.top * other.bottom - other.top * this.bottom;
    if (difference === 0n) return 0;
    return difference < 0n ? -1 : 1;
  }

  plus(other: Rational): Rational {
    const top = this.top * other.bottom + other.top * this.bottom;
    return Rational.of(top, this.bottom * other.bottom);
  }

  minus(other: Rational): Rational {
    return this.plus(other.negated());
  }

  times(other: Rational): Rational {
    return Rational.of(this.top * other.top, this.bottom * other.bottom);
  }

  over(other: Rational): Rational {
    return Rational.of(this.top * other.bottom, this.bottom * other.top);
  }

  negated(): Rational {
    return new Rational(-this.top, this.bottom);
  }

  abs(): Rational {
    return this.isNegative ? this.negated() : this;
  }

  /** Null when the result is not rational. */
  toThe(exponent: Rational): Rational | null {
    if (this.isZero && exponent.isZero) throw new Unworkable('0 to the power 0 has no value.');
    const base = exponent.isWhole ? this : this.root(Number(exponent.bottom));
    if (base === null) return null;

    const count = abs(exponent.top);
    const top = boundedPower(base.top, count);
    const bottom = boundedPower(base.bottom, count);
    return exponent.isNegative ? Rational.of(bottom, top) : Rational.of(top, bottom);
  }

  /** Null when the root is not rational. */
  root(index: number): Rational | null {
    const top = exactRoot(this.top, index);
    const bottom = exactRoot(this.bottom, index);
    return top === null || bottom === null ? null : Rational.of(top, bottom);
  }

  toNumber(): number {
    return Number(this.top) / Number(this.bottom);
  }
}

/** Refuses before calculating, as 9^387420489 would take minutes. */
function boundedPower(base: bigint, count: bigint): bigint {
  if (count === 0n) return 1n;
  if (abs(base) <= 1n) return count % 2n === 0n ? base * base : base;
  const hexDigitsAtLeast = Math.max(abs(base).toString(16).length - 1, 0.25) * Number(count);
  if (hexDigitsAtLeast > MAX_DIGITS * HEX_DIGITS_PER_DIGIT) throw tooManyDigits();
  return base ** count;
}
