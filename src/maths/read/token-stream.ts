import { MAX_DEPTH, tooDeep } from '../limits';
import { Unreadable } from './reading-context';
import type { Token } from './tokens';

/** The parser's place in the tokens. */
export class TokenStream {
  private position = 0;
  private depth = 0;

  constructor(private readonly tokens: Token[]) {}

  peek(ahead = 0): Token | undefined {
    return this.tokens[this.position + ahead];
  }

  next(): Token | undefined {
    return this.tokens[this.position++];
  }

  skip(count: number): void {
    this.position += count;
  }

  symbolAt(ahead = 0): string | undefined {
    const token = this.peek(ahead);
    return token?.kind === 'symbol' ? token.text : undefined;
  }

  /** The value of a token that is just digits. */
  wholeAt(ahead: number): bigint | null {
    const token = this.peek(ahead);
    if (token?.kind !== 'number' || token.numeral.text.includes('.')) return null;
    return token.numeral.value.top;
  }

  /** Moves past the next symbol if it is one of these, and says which it was. */
  take<Text extends string>(...symbols: Text[]): Text | null {
    const symbol = this.symbolAt() as Text | undefined;
    if (symbol === undefined || !symbols.includes(symbol)) return null;
    this.position++;
    return symbol;
  }

  close(symbol: string): void {
    if (this.take(symbol)) return;
    throw this.peek() ? this.unexpected() : new Unreadable('A bracket is opened but not closed.');
  }

  nested<Result>(parse: () => Result): Result {
    if (++this.depth > MAX_DEPTH) throw tooDeep();
    const result = parse();
    this.depth--;
    return result;
  }

  unexpected(): Unreadable {
    const token = this.peek();
    if (!token) return new Unreadable('It looks unfinished.');
    if (token.kind === 'number') return new Unreadable('Two numbers have no sign between them.');
    if (')]}'.includes(token.text)) return new Unreadable('A bracket closes too soon.');
    return new Unreadable(`Something is missing next to “${token.text}”.`);
  }
}
