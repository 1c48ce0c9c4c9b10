import type { Edit } from '../../../python/edits';
import { isCondition } from '../../../python/shapes';
import type { Node } from '../../../python/tree';

/** One small change that might mend a program. */
export interface Change {
  /** What it does, with no name or number of the program's. Named repairs are stored by these words, so never reword one. */
  pattern: string;
  edits: Edit[];
}

export const change = (pattern: string, ...edits: Edit[]): Change => ({ pattern, edits });

/** Where an expression stands, for a pattern's words. */
export function placeOf(node: Node): string {
  const { statement } = node;
  for (let part: Node | undefined = node; part && part !== statement; part = part.parent) {
    const { parent } = part;
    if (parent?.type === 'slice') return 'in a slice';
    if (part.field === 'subscript') return 'in a position';
    if (parent?.type === 'argument_list' && parent.previous?.text === 'range')
      return 'in a `range`';
    if (isCondition(part) || /^(comparison|boolean)_operator$/.test(part.type))
      return statement.type === 'while_statement' ? 'in a `while` test' : 'in a test';
  }
  return 'in a calculation';
}
