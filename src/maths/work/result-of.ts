import type { Chance } from '../moves/move';
import type { Expr } from '../notation/tree';
import { reduce, settle } from './reduce';
import { wholeLine, Work } from './work';

/** Makes the move and works out what it leaves. */
export function resultOf(chance: Chance<Expr>, work: Work): Expr {
  const before = work.mistakes;
  const calculation = work.do(chance, wholeLine);
  return (work.mistakes > before ? settle : reduce)(calculation, work, wholeLine);
}
