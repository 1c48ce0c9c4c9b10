import type { Chance } from '../moves/move';
import { phrase } from '../notation/build';
import type { Expr } from '../notation/tree';
import type { Bindings, Problem, Task } from '../question/task';
import { present } from '../work/calculate';
import { reduce, settle } from '../work/reduce';
import { wholeLine, Work } from '../work/work';
import type { Wording } from './wording';

/** Reads some kinds of question. */
export interface Topic {
  /** A quick test, since every topic is tried on every question in words. */
  mentions: RegExp;
  /** Set when the reader itself deals with words such as "not", which otherwise rule a question out. */
  isCareful?: true;
  /** Null, or an `Unworkable`, unless it is sure what is asked. */
  read(wording: Wording): Task | null;
}

type Extras = Omit<Task, 'goal'> & Pick<Problem, 'readAnswer' | 'formFault'>;

export function problem(summary: string, solve: Problem['solve'], extras: Extras = {}): Task {
  const { readAnswer, formFault, ...demands } = extras;
  return { ...demands, goal: { kind: 'problem', summary, solve, readAnswer, formFault } };
}

/** One move that sets up a calculation, in which the usual slips can then be made. */
export function byCalculation(summary: string, chance: Chance<Expr>, extras?: Extras): Task {
  return problem(summary, (work, task) => calculateAfter(chance, work, task), extras);
}

export function calculateAfter(chance: Chance<Expr>, work: Work, task: Task): Expr {
  return present(resultOf(chance, work), task, work, wholeLine);
}

/** Makes the move and works out what it leaves. */
export function resultOf(chance: Chance<Expr>, work: Work): Expr {
  const before = work.mistakes;
  const calculation = work.do(chance, wholeLine);
  return (work.mistakes > before ? settle : reduce)(calculation, work, wholeLine);
}

/** One move that gives the answer itself. */
export function byMove(summary: string, chance: Chance, extras?: Extras): Task {
  return problem(summary, (work) => work.do(chance, wholeLine), extras);
}

/** For a question that comes down to a bare calculation. */
export function calculating(expr: Expr, bindings: Bindings = new Map()): Task {
  return { goal: { kind: 'calculate', expr, bindings } };
}

/** Reads an answer that is one of a few set words. Each pattern is tried in turn. */
export function oneOf(words: Record<string, RegExp>): NonNullable<Problem['readAnswer']> {
  return (plain) => {
    const text = plain.replace(/\s+/g, ' ');
    const [meaning] = Object.entries(words).find(([, spelling]) => spelling.test(text)) ?? [];
    return meaning === undefined ? null : phrase(meaning);
  };
}
