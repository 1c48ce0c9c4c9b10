import {
  absolute,
  brackets,
  fraction,
  letter,
  mixed,
  negative,
  operation,
  power,
  root,
  wholeFraction,
} from '../notation/build';
import type { Expr } from '../notation/tree';
import { factorsIn, hasLetters, withoutBrackets } from '../notation/walk';
import type { Choices } from './choices';
import { FRAC } from './latex';
import { parseTrig, TRIG_NAMES } from './parse-trig';
import { Unreadable } from './reading-context';
import type { TokenStream } from './token-stream';

const CLOSERS = { '(': ')', '[': ']', '{': '}' } as const;
const STARTS_FACTOR = ['(', '[', '{', '√', FRAC, 'abs', ...TRIG_NAMES];

/**
 * From loosest to tightest: `+ -`, then `× ÷ of`, a minus sign, `/`, standing side by side, and `^`.
 * A slash binds tighter than `÷` so that `2/3 ÷ 1/4` divides one fraction by another.
 */
export class ExpressionParser {
  /** Whether the next bar would close an absolute value, and not open one. */
  private isBetweenBars = false;

  constructor(
    private readonly tokens: TokenStream,
    private readonly choices: Choices,
    private readonly colonDivides: boolean,
  ) {}

  sum(): Expr {
    let left = this.product();
    for (let sign; (sign = this.tokens.take('+', '-'));) {
      left = operation(left, sign, this.product());
    }
    return left;
  }

  private product(): Expr {
    let left = this.signed();
    for (;;) {
      const sign = this.tokens.take('×', 'of');
      if (sign) left = operation(left, sign, this.signed());
      else if (this.takeDivisionSign()) left = this.divided(left, this.signed());
      else return left;
    }
  }

  private takeDivisionSign(): boolean {
    if (this.tokens.take('÷', '/')) return true;
    return this.colonDivides && this.tokens.take(':') !== null;
  }

  /** `÷ 4x` divides by all of 4x. People disagree over `÷ 2(1 + 2)`. */
  private divided(left: Expr, right: Expr): Expr {
    const [first, ...rest] = factorsIn(right);
    const disputed = first && rest.length > 0 && !hasLetters(left) && rest[0]?.kind === 'brackets';
    if (!disputed || this.choices.takesOther('product-after-division')) {
      return operation(left, '÷', right);
    }
    const quotient = brackets(operation(left, '÷', first));
    return rest.reduce((product, factor) => operation(product, '×', factor), quotient);
  }

  private signed(): Expr {
    const sign = this.tokens.take('-', '+');
    if (!sign) return this.slashed();
    const inside = this.tokens.nested(() => this.signed());
    return sign === '-' ? negative(inside) : inside;
  }

  private slashed(): Expr {
    const top = this.slashedMixedNumber() ?? this.sideBySide(this.powered());
    // A slash after a fraction is left for `product` to take as a division: 1/2 / 3/4.
    if (top.kind === 'fraction' || top.kind === 'mixed') return top;
    return this.tokens.take('/') ? this.over(top) : top;
  }

  private over(top: Expr): Expr {
    const bare = withoutBrackets(top);
    if (this.tokens.take('-')) {
      return fraction(bare, negative(withoutBrackets(this.sideBySide(this.powered()))));
    }
    const first = this.powered();
    if (first.kind === 'percent' && top.kind === 'number') {
      return { kind: 'percent', inside: fraction(top, first.inside) };
    }
    // Nobody who writes 6x/2x means (6x/2)x, but 1/2x is meant both ways.
    const disputed = this.factorFollows() && !hasLetters(top) && first.kind === 'number';
    if (disputed && !this.choices.takesOther('product-after-division')) {
      return this.sideBySide(fraction(bare, first));
    }
    return fraction(bare, withoutBrackets(this.sideBySide(first)));
  }

  /** `3/1/4` is how some students try to type three and a quarter. */
  private slashedMixedNumber(): Expr | null {
    const { tokens } = this;
    if (tokens.symbolAt(1) !== '/' || tokens.symbolAt(3) !== '/') return null;
    const [wholes, top, bottom] = [tokens.wholeAt(0), tokens.wholeAt(2), tokens.wholeAt(4)];
    if (wholes === null || top === null || bottom === null) return null;
    const spaced = tokens.peek(3)?.spaceBefore;
    if (spaced || top >= bottom || tokens.symbolAt(5) === '/') return null;
    if (!this.choices.takesOther('repeated-slash')) return null;
    tokens.skip(5);
    return mixed(wholes, top, bottom);
  }

  private factorFollows(): boolean {
    const symbol = this.tokens.symbolAt();
    if (symbol === '|') return !this.isBetweenBars;
    return symbol ? STARTS_FACTOR.includes(symbol) : this.tokens.peek()?.kind === 'letter';
  }

  private sideBySide(first: Expr): Expr {
    let product = first;
    let last = first;
    while (this.factorFollows() || this.numberFollows(last)) {
      last = this.powered();
      product = operation(product, 'next-to', last);
    }
    return product;
  }

  private numberFollows(last: Expr): boolean {
    const token = this.tokens.peek();
    if (token?.kind !== 'number') return false;
    // In `x^2 3y` the power has ended, and a new term has begun.
    const startsTerm = this.tokens.peek(1)?.kind === 'letter' || this.tokens.symbolAt(1) === '^';
    if (last.kind === 'power' && startsTerm && hasLetters(last)) return true;
    return last.kind === 'brackets' || (last.kind === 'letter' && !token.spaceBefore);
  }

  private powered(): Expr {
    const isBraced = this.tokens.symbolAt() === '{';
    let base = this.atom();
    if (this.tokens.take('^') || this.digitIsPower(base)) {
      const exponent = this.tokens.nested(() => this.exponent(base));
      base = isBraced ? lastFactorRaised(base, exponent) : power(base, exponent);
    }
    return this.tokens.take('%') ? { kind: 'percent', inside: base } : base;
  }

  /** Pasting often flattens x² to x2. */
  private digitIsPower(base: Expr): boolean {
    const touching = this.tokens.wholeAt(0) !== null && !this.tokens.peek()?.spaceBefore;
    return base.kind === 'letter' && touching && !this.choices.takesOther('digit-after-letter');
  }

  private exponent(base: Expr): Expr {
    const { tokens } = this;
    if (tokens.take('-')) return negative(tokens.nested(() => this.exponent(base)));

    const [top, bottom] = [tokens.wholeAt(0), tokens.wholeAt(2)];
    if (top !== null && bottom !== null && tokens.symbolAt(1) === '/') {
      const disputed = !tokens.peek(1)?.spaceBefore && tokens.symbolAt(3) !== '^';
      const likely = base.kind === 'number' || top === 1n;
      if (disputed && likely && this.choices.takesOther('slash-after-power')) {
        tokens.skip(3);
        return wholeFraction(top, bottom);
      }
    }
    const first = this.numeral() ?? this.atom();
    if (!tokens.take('^')) return withoutBrackets(first);
    return power(
      first,
      tokens.nested(() => this.exponent(first)),
    );
  }

  private atom(): Expr {
    const { tokens } = this;
    const number = this.mixedNumber() ?? this.numeral();
    if (number) return number;

    const token = tokens.peek();
    if (token?.kind === 'letter') {
      tokens.next();
      return letter(token.text);
    }
    if (tokens.take(FRAC)) return fraction(this.group(), this.group());
    if (tokens.take('√')) return tokens.nested(() => this.root());

    const opener = tokens.take('(', '[', '{');
    if (!opener) return this.call();
    const inside = this.enclosed(CLOSERS[opener]);
    return opener === '{' ? inside : brackets(inside);
  }

  private enclosed(closer: string): Expr {
    const wasBetweenBars = this.isBetweenBars;
    this.isBetweenBars = closer === '|';
    const inside = this.tokens.nested(() => this.sum());
    this.tokens.close(closer);
    this.isBetweenBars = wasBetweenBars;
    return inside;
  }

  private call(): Expr {
    const { tokens } = this;
    if (tokens.take('|')) return absolute(this.enclosed('|'));
    if (tokens.take('abs')) return absolute(withoutBrackets(this.atom()));
    const name = tokens.take(...TRIG_NAMES);
    if (!name) throw tokens.unexpected();
    return parseTrig(name, tokens, () => withoutBrackets(tokens.nested(() => this.atom())));
  }

  private numeral(): Expr | null {
    const token = this.tokens.peek();
    if (token?.kind !== 'number') return null;
    this.tokens.next();
    return token.numeral;
  }

  private group(): Expr {
    if (this.tokens.symbolAt() !== '{')
      throw new Unreadable('A fraction needs a top and a bottom.');
    return withoutBrackets(this.atom());
  }

  private root(): Expr {
    const { tokens } = this;
    const index = tokens.symbolAt() === '[' && tokens.symbolAt(2) === ']' && tokens.wholeAt(1);
    if (index) tokens.skip(3);
    const inside = tokens.take('-') ? negative(this.atom()) : this.atom();
    return root(withoutBrackets(inside), index ? Number(index) : 2);
  }

  /** `1 1/2`, or a whole number in front of a LaTeX fraction of whole numbers. */
  private mixedNumber(): Expr | null {
    const { tokens } = this;
    const wholes = tokens.wholeAt(0);
    if (wholes === null) return null;

    const isLatex = tokens.symbolAt(1) === FRAC && tokens.symbolAt(4) === '}';
    const matches = isLatex ? tokens.symbolAt(7) === '}' : tokens.symbolAt(2) === '/';
    const top = tokens.wholeAt(isLatex ? 3 : 1);
    const bottom = tokens.wholeAt(isLatex ? 6 : 3);
    if (!matches || top === null || bottom === null) return null;
    tokens.skip(isLatex ? 8 : 4);
    return mixed(wholes, top, bottom);
  }
}

/** LaTeX does not show braces, so whoever reads `{xy}^2` sees xy². */
function lastFactorRaised(base: Expr, exponent: Expr): Expr {
  const isSideBySide = base.kind === 'operation' && base.operator === 'next-to';
  return isSideBySide ? { ...base, right: power(base.right, exponent) } : power(base, exponent);
}
