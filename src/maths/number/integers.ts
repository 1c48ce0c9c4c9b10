import { spend } from './effort';

// Past this, factors are not searched for, so that a 1,000-digit number cannot stall the engine.
const LARGEST_TRIAL_DIVISOR = 10_000n;

export function abs(n: bigint): bigint {
  return n < 0n ? -n : n;
}

export function gcd(first: bigint, second: bigint): bigint {
  let a = abs(first);
  let b = abs(second);
  let steps = 0;
  for (; b !== 0n; steps++) {
    const remainder = a % b;
    a = b;
    b = remainder;
  }
  // The more steps, the longer the numbers in each.
  spend(steps + Math.floor((steps * steps) / 150));
  return a;
}

export function lcm(a: bigint, b: bigint): bigint {
  return a === 0n || b === 0n ? 0n : abs(a * b) / gcd(a, b);
}

const SMALL_POWERS = Array.from({ length: 16 }, (_, exponent) => 10n ** BigInt(exponent));

export function tenTo(exponent: number): bigint {
  return SMALL_POWERS[exponent] ?? 10n ** BigInt(exponent);
}

/** The whole number whose `index`th power is `n`, if there is one. */
export function exactRoot(n: bigint, index: number): bigint | null {
  if (n < 0n) {
    const root = index % 2 === 1 ? exactRoot(-n, index) : null;
    return root === null ? null : -root;
  }
  if (n < 2n) return n;
  const bits = n.toString(2).length;
  if (index >= bits) return null;

  // Newton's method, from above.
  const k = BigInt(index);
  let guess = 1n << BigInt(Math.ceil(bits / index));
  for (;;) {
    const next = ((k - 1n) * guess + n / guess ** (k - 1n)) / k;
    if (next >= guess) return guess ** k === n ? guess : null;
    guess = next;
  }
}

type Split = Readonly<{ outside: bigint; inside: bigint }>;

// Every replay of a question meets the same surds, and a large one takes thousands of divisions.
const recentSplits = new Map<bigint, Split>();
const MOST_SPLITS_KEPT = 500;

/** 48 → 4 outside the root and 3 inside. */
export function splitSquare(n: bigint): Split {
  const split = recentSplits.get(n) ?? splitByTrial(n);
  if (recentSplits.size >= MOST_SPLITS_KEPT) recentSplits.clear();
  recentSplits.set(n, split);
  return split;
}

function splitByTrial(n: bigint): Split {
  let outside = 1n;
  let inside = n;
  for (let factor = 2n; factor * factor <= inside && factor <= LARGEST_TRIAL_DIVISOR; factor++) {
    while (inside % (factor * factor) === 0n) {
      inside /= factor * factor;
      outside *= factor;
    }
  }
  spend(3 * Math.min(Math.sqrt(Number(abs(n))), Number(LARGEST_TRIAL_DIVISOR)));
  const rest = exactRoot(inside, 2);
  return rest === null ? { outside, inside } : { outside: outside * rest, inside: 1n };
}

/** The positive factors, smallest first. Complete up to 100 million. */
export function factorsOf(number: bigint): bigint[] {
  const n = abs(number);
  const small: bigint[] = [];
  const large: bigint[] = [];
  for (let factor = 1n; factor * factor <= n && factor <= LARGEST_TRIAL_DIVISOR; factor++) {
    if (n % factor !== 0n) continue;
    small.push(factor);
    if (factor * factor !== n) large.unshift(n / factor);
  }
  spend(Math.min(Math.sqrt(Number(n)), Number(LARGEST_TRIAL_DIVISOR)));
  return [...small, ...large];
}
