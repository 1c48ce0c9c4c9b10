// Questions on bare algebra. Each builder gives the sentence and the task from the same notation.
import { solving, type Demands } from '../../../maths/task/goal';
import type { Task } from '../../../maths/task/task';
import { exprFrom, relationFrom } from '../from-notation';
import type { Posed } from '../misconception';

function rewriting(kind: 'expand' | 'factorise', maths: string, demands?: Demands): Task {
  return { goal: { kind, expr: exprFrom(maths), bindings: new Map() }, ...demands };
}

export function expand(maths: string): Posed {
  return { question: `Expand ${maths}`, task: rewriting('expand', maths) };
}

export function expandAndSimplify(maths: string): Posed {
  const task = rewriting('expand', maths, { simplest: true });
  return { question: `Expand and simplify ${maths}`, task };
}

export function factorise(maths: string): Posed {
  return { question: `Factorise ${maths}`, task: rewriting('factorise', maths) };
}

export function factoriseFully(maths: string): Posed {
  return { question: `Factorise fully ${maths}`, task: rewriting('factorise', maths) };
}

/** For an equation or an inequality in x. */
export function solve(maths: string): Posed {
  return { question: `Solve ${maths}`, task: solving(relationFrom(maths), 'x') };
}

export function solveToPlaces(maths: string, count: number): Posed {
  const { question, task } = solve(maths);
  return {
    question: `${question} to ${count} decimal places`,
    task: { ...task, accuracy: { kind: 'places', count } },
  };
}
