import { inverseTrig, trig } from '../notation/build';
import type { Expr, TrigRatio } from '../notation/tree';
import { contains } from '../notation/walk';
import { Unreadable } from './reading-context';
import type { TokenStream } from './token-stream';

export const TRIG_NAMES = ['sin', 'cos', 'tan', 'arcsin', 'arccos', 'arctan'];

/** With no degree sign, a smaller angle may be in radians. */
const LEAST_BARE_ANGLE = 7;
const ONLY_DEGREES = 'I can read sin, cos and tan only of a number of degrees.';

/** What follows one of `TRIG_NAMES`. `atom` parses a number or a pair of brackets. */
export function parseTrig(name: string, tokens: TokenStream, atom: () => Expr): Expr {
  const ratio = name.slice(-3) as TrigRatio;
  if (ratio === name && !tokens.take('^')) return trig(ratio, angle(tokens));

  if (ratio === name) {
    const opener = tokens.take('{', '(');
    if (!tokens.take('-') || tokens.wholeAt(0) !== 1n) throw new Unreadable(ONLY_DEGREES);
    tokens.next();
    if (opener) tokens.close(opener === '{' ? '}' : ')');
  }
  const inside = atom();
  if (contains(inside, ({ kind }) => kind === 'letter')) throw new Unreadable(ONLY_DEGREES);
  return inverseTrig(ratio, inside);
}

function angle(tokens: TokenStream): Expr {
  const opener = tokens.take('{', '(');
  const token = tokens.next();
  if (token?.kind !== 'number') throw new Unreadable(ONLY_DEGREES);
  const { numeral } = token;
  if (!tokens.take('°')) {
    const mayBeRadians = !numeral.value.isZero && numeral.value.toNumber() < LEAST_BARE_ANGLE;
    if (mayBeRadians || tokens.peek()?.kind === 'letter') throw new Unreadable(ONLY_DEGREES);
  }
  if (opener) tokens.close(opener === '{' ? '}' : ')');
  return numeral;
}
