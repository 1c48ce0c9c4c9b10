import { ComputeEngine } from '@cortex-js/compute-engine';
import fc from 'fast-check';
import { all, create } from 'mathjs';
import { expect, test } from 'vitest';
import { InputError } from '../../src/domain/input-error';
import { diagnose } from '../../src/explain/diagnose';
import { sameValue } from '../../src/maths/value/same-value';
import {
  decimal,
  fraction,
  letter,
  negative,
  operation,
  power,
  whole,
} from '../../src/maths/notation/build';
import type { Expr } from '../../src/maths/notation/tree';
import { Rational } from '../../src/maths/number/rational';
import { print } from '../../src/maths/print/print';
import { readMaths } from '../../src/maths/read/read-maths';
import { unlessStuck } from '../../src/maths/unworkable';
import { exactValue, rationalValue } from '../../src/maths/value/exact-value';

const RUNS = { seed: 20, numRuns: 300 };
const fractions = create(all, { number: 'Fraction' });

const numbers = fc.oneof(
  fc.integer({ min: 0, max: 99 }).map((n) => whole(BigInt(n))),
  fc.integer({ min: 1, max: 999 }).map((n) => decimal(Rational.of(BigInt(n), 100n))),
);

function expressions(leaves: fc.Arbitrary<Expr>, signs: ('+' | '-' | '×' | '÷')[]) {
  return fc.letrec<{ expr: Expr }>((tie) => ({
    expr: fc.oneof(
      { maxDepth: 3 },
      leaves,
      fc
        .tuple(tie('expr'), fc.constantFrom(...signs), tie('expr'))
        .map((parts) => operation(...parts)),
      fc
        .tuple(tie('expr'), fc.integer({ min: 1, max: 9 }))
        .map(([top, n]) => fraction(top, whole(BigInt(n)))),
      fc.tuple(tie('expr'), fc.constantFrom(2n, 3n)).map(([base, n]) => power(base, whole(n))),
      tie('expr').map(negative),
    ),
  })).expr;
}

const arithmetic = expressions(numbers, ['+', '-', '×', '÷']);
const algebra = expressions(fc.oneof(numbers, fc.constantFrom('x', 'y').map(letter)), [
  '+',
  '-',
  '×',
]);
const inAscii = (text: string) => text.replaceAll('×', '*').replaceAll('÷', '/');

/** Bracketed throughout, so that the other library's precedence cannot matter. */
function spelt(expr: any): string {
  if (expr.kind === 'operation')
    return `(${spelt(expr.left)} ${inAscii(expr.operator)} ${spelt(expr.right)})`;
  if (expr.kind === 'fraction') return `(${spelt(expr.top)} / ${spelt(expr.bottom)})`;
  if (expr.kind === 'power') return `(${spelt(expr.base)} ^ ${spelt(expr.exponent)})`;
  return expr.kind === 'negative' ? `(-${spelt(expr.inside)})` : print(expr);
}

test('what is printed reads back in one way, with the same text and value', () => {
  fc.assert(
    fc.property(fc.oneof(arithmetic, algebra), (expr) => {
      fc.pre(unlessStuck(() => exactValue(expr)) !== null);
      const read: any = readMaths(print(expr), { decimal: 'point' });
      expect(read.readings.map(print)).toEqual([print(expr)]);
      expect(sameValue(read.readings[0], expr)).toBe(true);
    }),
    RUNS,
  );
});

test('the worked answer to a calculation is the one that mathjs gives', () => {
  fc.assert(
    fc.property(arithmetic, numbers, (left, right) => {
      const expr = operation(left, '+', right);
      fc.pre(unlessStuck(() => rationalValue(expr)) !== null);
      const theirs = fractions.evaluate(spelt(expr)).toFraction();
      expect(diagnose({ question: print(expr), answer: theirs })).toMatchObject({
        verdict: 'correct',
        findings: [],
      });
    }),
    RUNS,
  );
});

test('an expansion has the value that Compute Engine gives to the question', () => {
  const engine = new ComputeEngine();
  const valueAt = (text: string) => {
    const latex = text.replaceAll('×', '\\times ').replace(/\^(\d+)/g, '^{$1}');
    return engine.parse(latex).subs({ x: 1.25, y: -0.5 }).N().re;
  };
  const bracket = fc.tuple(
    fc.integer({ min: 1, max: 9 }),
    fc.constantFrom('x', 'y'),
    fc.constantFrom('+', '-'),
    fc.integer({ min: 1, max: 9 }),
  );
  fc.assert(
    fc.property(fc.array(bracket, { minLength: 2, maxLength: 3 }), (brackets) => {
      const question = brackets.map((parts) => `(${parts.join('')})`).join('');
      const { expected } = diagnose({ question: `Expand and simplify ${question}`, answer: '' });
      expect(valueAt(expected!)).toBeCloseTo(valueAt(question), 6);
    }),
    { ...RUNS, numRuns: 60 },
  );
});

const PIECES =
  String.raw`0 1 2 7 10 .5 , . + - × ÷ / ^ ( ) { } = < ≥ : % √ x y π □ ★ ± … £ \frac \( \) ½ ² cm of
  Solve Expand Round Simplify mean ratio area rectangle angle triangle sequence next term reflect gradient
  probability which says Jo Sam Who is correct? order sign hours 12:30 (1,2) → input output ![ ]()`.split(
    /\s+/,
  );
const soup = fc
  .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom('', ' ', ' ', '\n')), {
    maxLength: 14,
  })
  .map((parts) => parts.flat().join(''));

test('any text gets a verdict or a clear error', () => {
  fc.assert(
    fc.property(soup, soup, fc.option(soup, { nil: undefined }), (question, answer, correct) => {
      try {
        expect(diagnose({ question, answer, correct }).verdict).toBeTypeOf('string');
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { ...RUNS, numRuns: 3000 },
  );
});
