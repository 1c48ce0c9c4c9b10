import { relation } from '../../maths/notation/build';
import { isExpr, type Expr, type Line, type Ratio } from '../../maths/notation/tree';
import type { SideMove } from '../../methods/algebra-errors/both-sides';

/** `written` has the units in it, and `value` is the same tree without them. */
export interface Side {
  value: Expr | Ratio;
  written: Expr | Ratio;
}

export type Statement =
  /** One expression or ratio, or several with equals signs between them. */
  | { kind: 'chain'; sides: [Side, ...Side[]] }
  /** An inequality, several cases, or a phrase such as "no solution". */
  | { kind: 'condition'; value: Line; written: Line };

/** One statement, with the words around it. A line of working may hold several. */
export interface Clause {
  /** What joins it to the clause before, such as "so" or an arrow. */
  joiner: string;
  /** The words in front, with any equals sign or colon that ends them. */
  label: string;
  /** Every ordinary reading. There are none for a formula in words, or what cannot be read. */
  readings: Statement[];
  /** Why it cannot be read. */
  reason?: string;
  /** It starts with an equals sign, and so carries on from the line before. */
  continues: boolean;
  /** An arrow or a clock time, which says less than an equals sign between numbers does. */
  isLoose: boolean;
}

export interface ReadLine {
  /** The maths as it was typed. */
  text: string;
  note: string;
  /** There are none in a note or a blank line. */
  clauses: Clause[];
  /** The move that led here, where a note names it. */
  move: SideMove | null;
  /** Every note that may bear on this line. */
  said: string;
  /** It is labelled as the next part of a question, so nothing above need bear on it. */
  startsAPart: boolean;
}

/** Where the statement ends up: `x = 8/2 = 4` → `x = 4`. */
export function upshotOf(statement: Statement): Line {
  if (statement.kind === 'condition') return statement.value;
  const [{ value: first }, ...rest] = statement.sides;
  const last = rest.at(-1)?.value;
  return last && isExpr(first) && isExpr(last) ? relation(first, '=', last) : first;
}
