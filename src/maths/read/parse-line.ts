import { checkSymbolCount } from '../limits';
import { list, ratio } from '../notation/build';
import { isExpr, type Expr, type Line, type List, type RelationSign } from '../notation/tree';
import type { Choices } from './choices';
import { ExpressionParser } from './parse-expression';
import { Unreadable, type ReadingContext } from './reading-context';
import { TokenStream } from './token-stream';
import { tokenise } from './tokens';

/** One reading of plain symbols: expressions, joined into ratios, relations and lists. */
export function parseLine(text: string, context: ReadingContext, choices: Choices): Line {
  const symbols = tokenise(text, context, choices);
  checkSymbolCount(symbols.length);
  const tokens = new TokenStream(symbols);
  const parser = new ExpressionParser(tokens, choices, context.colonDivides === true);

  function ratioOrExpression(): Line {
    const first = parser.sum();
    const parts = [first];
    while (tokens.take(':')) parts.push(parser.sum());
    return parts.length > 1 ? ratio(parts) : first;
  }

  function item(): Line {
    const first = ratioOrExpression();
    const sides = [first];
    const signs: RelationSign[] = [];
    for (let sign; (sign = tokens.take('=', '<', '>', '≤', '≥'));) {
      signs.push(sign);
      sides.push(ratioOrExpression());
    }
    if (signs.length === 0) return first;
    if (!sides.every(isExpr)) throw new Unreadable('Please give just one ratio.');
    return { kind: 'relation', sides: sides as Expr[], signs };
  }

  const items = [item()];
  let joiner: List['joiner'] = ',';
  while (tokens.peek()) {
    let separator = tokens.take(',', ';', 'or', 'and');
    if (!separator) throw tokens.unexpected();
    for (; separator; separator = tokens.take(';', 'or', 'and')) {
      if (separator === 'or' || separator === 'and') joiner = separator;
    }
    items.push(item());
  }
  return list(items, joiner);
}
