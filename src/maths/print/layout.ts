import { LimitError } from '../../domain/input-error';
import type { Call, Expr, Line, Operation } from '../notation/tree';
import { withoutBrackets } from '../notation/walk';
import { readMaths } from '../read/read-maths';

export type Box =
  | { kind: 'number' | 'letter' | 'operator' | 'word'; text: string }
  | { kind: 'fraction'; top: Box[]; bottom: Box[] }
  | { kind: 'power'; base: Box[]; exponent: Box[] }
  | { kind: 'root'; inside: Box[]; index?: number }
  | { kind: 'brackets'; inside: Box[] }
  | { kind: 'bars'; inside: Box[] };

/**
 * Lays out maths that the engine printed as a textbook would, with stacked fractions and raised
 * powers. Null for anything else, such as text with two readings, which is best shown as it is.
 */
export function layOut(typed: string): Box[] | null {
  // Printed numbers are never grouped, so a comma between digits is a decimal comma.
  const decimal = /\d,\d/.test(typed) ? 'comma' : 'point';
  try {
    const result = readMaths(typed, { decimal });
    if (result.kind !== 'read' || result.readings.length > 1) return null;
    return new Layout(decimal === 'comma' ? ',' : '.').boxes(result.readings[0]);
  } catch (error) {
    if (error instanceof LimitError) return null;
    throw error;
  }
}

function operator(text: string): Box {
  return { kind: 'operator', text: text === '-' ? '−' : text };
}

function number(digits: bigint): Box[] {
  return [{ kind: 'number', text: String(digits) }];
}

class Layout {
  constructor(private readonly decimalMark: string) {}

  boxes(line: Line): Box[] {
    switch (line.kind) {
      case 'number':
        return [{ kind: 'number', text: line.text.replace('.', this.decimalMark) }];
      case 'letter':
        return [{ kind: 'letter', text: line.name }];
      case 'mixed':
        return [
          ...number(line.whole),
          { kind: 'fraction', top: number(line.top), bottom: number(line.bottom) },
        ];
      case 'fraction':
        return [{ kind: 'fraction', top: this.boxes(line.top), bottom: this.boxes(line.bottom) }];
      case 'operation':
        return this.operation(line);
      case 'power':
        return [
          { kind: 'power', base: this.boxes(line.base), exponent: this.boxes(line.exponent) },
        ];
      case 'root':
        return [this.root(line.inside, line.index)];
      case 'call':
        return this.call(line);
      case 'negative':
        return [operator('-'), ...this.boxes(line.inside)];
      case 'percent':
        return [...this.boxes(line.inside), { kind: 'number', text: '%' }];
      case 'brackets':
        return [{ kind: 'brackets', inside: this.boxes(line.inside) }];
      case 'relation':
        return this.joined(line.sides, (index) => operator(line.signs[index] ?? '='));
      case 'ratio':
        return this.joined(line.parts, () => operator(':'));
      case 'list':
        return this.joined(line.items, () => this.separator(line.joiner));
      case 'phrase':
        return [{ kind: 'word', text: line.meaning }];
    }
  }

  private root(inside: Expr, index: number): Box {
    return { kind: 'root', inside: this.boxes(inside), ...(index !== 2 && { index }) };
  }

  private call({ name, inside, isInverse }: Call): Box[] {
    if (name === 'abs') return [{ kind: 'bars', inside: this.boxes(inside) }];
    const word: Box = { kind: 'word', text: name };
    if (!isInverse) return [word, ...this.boxes(inside), { kind: 'number', text: '°' }];
    return [
      { kind: 'power', base: [word], exponent: [operator('-'), ...number(1n)] },
      { kind: 'brackets', inside: this.boxes(inside) },
    ];
  }

  private separator(joiner: string): Box {
    if (joiner !== ',') return { kind: 'word', text: joiner };
    return operator(this.decimalMark === ',' ? ';' : ',');
  }

  private joined(items: Line[], between: (index: number) => Box): Box[] {
    return items.flatMap((item, index) => {
      return index === 0 ? this.boxes(item) : [between(index - 1), ...this.boxes(item)];
    });
  }

  private operation({ operator: sign, left, right }: Operation): Box[] {
    if (sign === 'of') return this.joined([left, right], () => ({ kind: 'word', text: 'of' }));
    if (sign !== 'next-to') return this.joined([left, right], () => operator(sign));
    // A stacked fraction needs none of the brackets that typing (1/2)x does.
    const bare = withoutBrackets(left);
    return [...this.boxes(bare.kind === 'fraction' ? bare : left), ...this.boxes(right)];
  }
}
