// Function notation is written like a product, so f(2) is held as one until the definitions are known.
import { substitute } from '../moves/algebra';
import {
  applyFunction,
  composeFunctions,
  invertFunction,
  outputOf,
  type Definition,
} from '../moves/functions';
import { actionsOn, undoMachine } from '../moves/machines';
import { brackets, operation, productOf } from '../notation/build';
import { isProduct, type Expr } from '../notation/tree';
import {
  childrenOf,
  lettersIn,
  mapChildren,
  withChildren,
  withoutBrackets,
} from '../notation/walk';
import { giveUp } from '../unworkable';
import { asQuantity } from '../value/quantity';
import type { Place, Work } from './work';

/** Long chains grow exponentially, and no school question has more. */
const MOST_CALLS = 6;

/** Puts each function's output in the place of f(2), fg(x), f(g(x)), f^-1(x) and (f + g)(x). */
export function withOutputs(expr: Expr, definitions: Definition[], work: Work, place: Place<Expr>) {
  return new Caller(definitions, work).replaced(expr, place);
}

class Caller {
  private calls = 0;

  constructor(
    private readonly definitions: Definition[],
    private readonly work: Work,
  ) {}

  replaced(expr: Expr, place: Place<Expr>): Expr {
    if (!this.mentionsFunction(expr)) return expr;
    if (expr.kind === 'letter') giveUp();
    const factors = sideBySide(expr);
    const at = factors.findIndex((factor) => this.isFunction(factor));
    const end = factors.findIndex((factor, index) => index > at && !this.isFunction(factor));
    if (at < 0 || end < 0) return this.inEachPart(expr, place);

    const input = factors[end] as Expr;
    if (input.kind !== 'brackets') giveUp();
    const within = (part: Expr) => productOf(factors.toSpliced(at, end + 1 - at, part), 'next-to');
    const output = this.called(factors.slice(at, end), input.inside, (part) => place(within(part)));
    return this.replaced(within(factors.length > end + 1 - at ? brackets(output) : output), place);
  }

  private inEachPart(expr: Expr, place: Place<Expr>): Expr {
    const parts = [...childrenOf(expr)] as Expr[];
    parts.forEach((part, at) => {
      parts[at] = this.replaced(part, (done) => place(withChildren(expr, parts.with(at, done))));
    });
    return withChildren(expr, parts);
  }

  /** The functions are written outermost first. */
  private called([first, ...rest]: Expr[], written: Expr, place: Place<Expr>): Expr {
    if (!first) return this.replaced(written, place);
    const nested = sideBySide(written);
    const last = nested.pop();
    if (
      nested.length > 0 &&
      last?.kind === 'brackets' &&
      nested.every((it) => this.isFunction(it))
    ) {
      return this.called([first, ...rest, ...nested], last.inside, place);
    }

    const [outer, inner] = [this.named(first), rest.length === 1 && this.named(rest[0] as Expr)];
    const strayed =
      outer &&
      inner &&
      !this.mentionsFunction(written) &&
      this.work.offer(composeFunctions({ outer, inner, input: written }), place);
    if (strayed) return strayed;
    const waiting = (part: Expr) => place(operation(first, 'next-to', brackets(part)));
    return this.output(first, this.called(rest, written, waiting), place);
  }

  private output(written: Expr, input: Expr, place: Place<Expr>): Expr {
    if (++this.calls > MOST_CALLS) giveUp();
    const { work } = this;
    const f = this.named(written);
    if (f) {
      const bindings = new Map([[f.letter, input]]);
      return (
        work.offer(applyFunction({ f, input }), place) ??
        work.do(substitute({ expr: f.rule, bindings }), place)
      );
    }
    if (written.kind === 'power')
      return this.inverse(this.named(written.base) ?? giveUp(), input, place);

    const combined = mapChildren(withoutBrackets(written), (part) =>
      brackets(outputOf(this.named(part) ?? giveUp(), input)),
    );
    work.show(combined, 'Put the input into each function.', place);
    return combined;
  }

  private inverse(f: Definition, input: Expr, place: Place<Expr>): Expr {
    const actions = actionsOn(f.letter, f.rule);
    // A square has two ways back.
    if (!actions || actions.some(({ kind }) => kind === 'square')) giveUp();
    return (
      this.work.offer(invertFunction({ f, input }), place) ??
      this.work.do(undoMachine({ value: input, actions }), place)
    );
  }

  private named(expr: Expr): Definition | undefined {
    return this.definitions.find(({ name }) => expr.kind === 'letter' && expr.name === name);
  }

  /** f, f^-1 or (f + g). */
  private isFunction(expr: Expr): boolean {
    if (expr.kind === 'power') {
      return (
        this.named(expr.base) !== undefined && asQuantity(expr.exponent)?.value.is(-1n) === true
      );
    }
    const bare = withoutBrackets(expr);
    if (bare === expr) return this.named(expr) !== undefined;
    const isPair = bare.kind === 'operation' || bare.kind === 'fraction';
    return isPair && childrenOf(bare).every((part) => this.named(part as Expr));
  }

  private mentionsFunction(expr: Expr): boolean {
    const letters = lettersIn(expr);
    return this.definitions.some(({ name }) => letters.has(name));
  }
}

function sideBySide(expr: Expr): Expr[] {
  const isImplied = isProduct(expr) && expr.operator === 'next-to';
  return isImplied ? [...sideBySide(expr.left), expr.right] : [expr];
}
