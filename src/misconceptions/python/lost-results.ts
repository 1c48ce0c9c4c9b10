import { insertBefore, replace, type Edit } from '../../python/edits';
import { isReadAfter, loopAround } from '../../python/flow';
import type { Program } from '../../python/program';
import { asCall, assignmentIn, baseName, isDiscarded, type Call } from '../../python/shapes';
import { sameCode, type Node } from '../../python/tree';
import { clear, collect, everywhere, type PythonMisconception } from './misconception';

/** Given a call that gives a new value, the thing that a student may expect it to change. */
export type SubjectOf = (call: Call, program: Program) => Node | undefined;

/** A window's `title('Game')` and a table's `replace(inplace=True)` do change something. */
function fitsAString({ name, args, keywords, receiver }: Call): boolean {
  const made = asCall(receiver?.variable?.writes[0]?.value);
  if (/^[A-Z]/.test(made?.name ?? '') || keywords.some(({ text }) => text.startsWith('inplace')))
    return false;
  return name === 'replace'
    ? args.length > 1
    : args.length === 0 || !/^(title|upper|lower)$/.test(name);
}

export const method =
  (...names: string[]): SubjectOf =>
  (call, program) =>
    names.includes(call.name) && program.isBuiltinMethod(call) && fitsAString(call)
      ? call.receiver
      : undefined;

export const builtin =
  (...names: string[]): SubjectOf =>
  ({ name, receiver, callee, args }) =>
    names.includes(name) && !receiver && !callee.variable ? args[0] : undefined;

/** Whether an expression stands in a `try`, where it may be there only to see if it fails. */
export function isTried({ statement }: Node): boolean {
  return statement.parent?.parent?.type === 'try_statement';
}

/** In a notebook or at the prompt, a bare expression is a way to look at a value. */
export function isOnlyLookedAt(expression: Node, subject: Node): boolean {
  const isTopLevel = expression.statement.parent?.type === 'module';
  return isTopLevel && !isReadAfter(baseName(subject)?.variable, expression);
}

/** The rules for a belief that some call changes a value in place, when it gives a new one. */
export function changesInPlace(
  subjectOf: SubjectOf,
): Pick<PythonMisconception, 'detect' | 'usedRightly' | 'inject'> {
  function innermost(call: Call, program: Program): Node | undefined {
    let subject = subjectOf(call, program);
    while (asCall(subject)?.receiver) subject = asCall(subject)?.receiver;
    return baseName(subject) && subject;
  }

  function withoutKeeping(call: Call, program: Program): Edit[] | undefined {
    const { node } = call;
    const subject = subjectOf(call, program);
    const { statement } = node;
    if (!subject?.variable || isDiscarded(node)) return undefined;
    const assignment = assignmentIn(statement);
    if (assignment?.right === node && sameCode(assignment.left, subject)) {
      return [replace(assignment.node, node.text)];
    }
    const isPlain =
      subject.variable.scope.node.contains(statement) && loopAround(node) !== statement;
    return isPlain ? [insertBefore(statement, node.text), replace(node, subject.text)] : undefined;
  }

  return {
    detect: (program) =>
      collect(program.discarded, (call) => {
        const { node } = call;
        const subject = innermost(call, program);

        const isTest = isTried(node) && !call.receiver;
        if (!subject || isTest || isOnlyLookedAt(node, subject)) return null;
        const kept = call.name === 'reversed' ? `list(${node.text})` : node.text;
        return clear(node, () => [[replace(node, `${subject.text} = ${kept}`)]]);
      }),
    usedRightly: (program) =>
      program.calls.some((call) => subjectOf(call, program) && !isDiscarded(call.node)),
    inject: (program) =>
      everywhere(collect(program.calls, (call) => withoutKeeping(call, program))),
  };
}
