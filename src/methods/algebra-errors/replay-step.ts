import type { LoggedStep } from '../../domain/logged-step';
import { isExpr, isSum, type Expr } from '../../maths/notation/tree';
import { withoutBrackets } from '../../maths/notation/walk';
import { print } from '../../maths/print/print';
import { readMaths } from '../../maths/read/read-maths';
import { unlessStuck } from '../../maths/unworkable';
import { classOfMove, factsOfMove, type SideMove } from './both-sides';
import type { ErrorClass } from './error-class';
import { applyMove, movesBetween } from './infer-move';
import {
  changedPart,
  classOfRewrite,
  factsOfRewrite,
  type Rewrite,
  type RewriteFact,
} from './rewrite';
import { agree } from './sampling';
import { splitStep } from './step-text';

/** What doing the step again shows, and the class that our rules would give it. */
export interface StepReplay {
  facts: string[];
  proposal: ErrorClass;
  isSure: boolean;
  change: Rewrite | (SideMove & { main: Expr; other: Expr });
}

const OPERATORS = { '+': '+', '-': '-', '*': '×', '/': '÷' } as const;

// These classes say something about the numbers, which is true only with one of these facts.
const CLAIMS: Partial<Record<ErrorClass, RewriteFact[]>> = {
  CHECK_SIGN: ['negative'],
  DIVIDE_MULTIPLY_OPP_SIGNS: ['negative'],
  FORGOT_NEGATIVE: ['negative'],
  FORGOT_VARIABLE: ['drop'],
  REVERSED_SIDES: ['negative', 'turn', 'inverse'],
  WRONG_OPERATION: ['swap'],
};

export function isBorneOut(name: ErrorClass, { facts, change }: StepReplay): boolean {
  const needed = CLAIMS[name];
  if (!needed || 'operand' in change) return !needed;
  const isScaling = /[×÷/(]/.test(print(changedPart(change).from));
  if (name === 'DIVIDE_MULTIPLY_OPP_SIGNS' && !isScaling) return false;
  return needed.some((fact) => facts.includes(fact));
}

/** Null when the lines do not parse. */
export function replayStep(step: LoggedStep): StepReplay | null {
  return unlessStuck(() => replayParsed(step));
}

function replayParsed(step: LoggedStep): StepReplay | null {
  const { main, other, appended } = splitStep(step);
  const [from, otherFrom] = [readSide(main.before), readSide(other.before)];
  if (!from) return null;

  // A tutor's log leaves out the brackets, so the second line does not mean what it says.
  if (appended) {
    const operator = OPERATORS[appended[0] as keyof typeof OPERATORS];
    const operand = readSide(appended.slice(1));
    return otherFrom && operand && replayMove(from, otherFrom, { operator, operand });
  }

  const [to, otherTo] = [readSide(main.after), readSide(other.after)];
  if (!to) return null;
  if (!otherFrom || !otherTo || agree(otherFrom, otherTo)) {
    return replayRewrite({ from, to }, step.action, otherFrom);
  }
  if (agree(from, to)) return replayRewrite({ from: otherFrom, to: otherTo }, step.action, from);

  // Both sides changed. One shows the move, and the other how it was carried out.
  const moves = movesBetween({ from, to });
  const shared = moves.find((move) => agree(applyMove(otherFrom, move), otherTo));
  if (shared) return replayMove(from, otherFrom, shared);
  const [move] = moves;
  if (!move) return replayRewrite({ from, to }, step.action, otherFrom);
  return replayRewrite({ from: applyMove(otherFrom, move), to: otherTo });
}

function replayMove(main: Expr, other: Expr, move: SideMove): StepReplay {
  const facts = factsOfMove(main, other, move);
  const { name, isSure } = classOfMove(facts);
  return { facts, proposal: name, isSure, change: { ...move, main, other } };
}

function replayRewrite(rewrite: Rewrite, action?: string, other?: Expr | null): StepReplay {
  const facts = factsOfRewrite(rewrite, other ?? undefined);
  const isNamed = action === 'COMBINE_ADD' || action === 'COMBINE_MUL';
  const looksAdded = isSum(withoutBrackets(changedPart(rewrite).from));
  const proposal = classOfRewrite(facts, isNamed ? action === 'COMBINE_ADD' : looksAdded);
  return { facts, proposal, isSure: true, change: rewrite };
}

function readSide(text: string): Expr | null {
  if (text === '') return null;
  const read = readMaths(text, { decimal: 'point' });
  const line = read.kind === 'read' ? read.readings[0] : null;
  return line && isExpr(line) ? line : null;
}
