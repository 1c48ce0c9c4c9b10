import type { Definition } from './definitions';
import { changeAt, functionAround } from './flow';
import type { Program } from './program';
import { asBuiltinCall, asCall, baseName, isDiscarded, type Call } from './shapes';
import { between, type Node } from './tree';

/** Whether calling it gives nothing but `None`. False where a syntax error hides the answer. */
export function givesNothing(
  program: Program,
  { results, isGenerator, node }: Definition,
): boolean {
  const isPlain = node.parent?.type !== 'decorated_definition' && !node.text.startsWith('async');
  return results.length === 0 && !isGenerator && isPlain && program.isSound;
}

/** Whether a caller, the tests or the exercise expect a value from it. */
export function isValueWanted(program: Program, definition: Definition): boolean {
  const calls = [...definition.calls, ...program.exercise.callsTo(definition.name)];
  const isUsed = ({ node }: Call) =>
    !isDiscarded(node) &&
    !['lambda', 'return_statement', 'boolean_operator'].includes(node.wrapped.parent?.type ?? '');
  if (calls.some(isUsed)) return true;
  const isMain = definition.calls.length === 0 && definition.scope.parent?.node === program.root;
  return (
    isMain &&
    (program.exercise.asksToReturn ||
      /^(?!None)/.test(definition.node.child('return_type')?.text ?? 'None'))
  );
}

/** Whether it assigns to, or changes, something that outlives the call. */
export function changesOutside(program: Program, { body, scope }: Definition): boolean {
  if (scope.shared.size > 0) return true;
  return program.within(body, 'identifier').some((name) => {
    const { variable } = name;
    const isOwn = variable?.scope === scope && variable.writes[0]?.kind !== 'parameter';
    return !isOwn && changeAt(name) !== undefined;
  });
}

export function callsIn(program: Program, { start, end }: Node): Call[] {
  return between(program.calls, start, end).filter(({ node }) => node.end <= end);
}

/** Whether calling it does more than give a value. */
export function hasEffects(program: Program, definition: Definition): boolean {
  const talks = ({ node }: Call) => asBuiltinCall(node, 'print', 'input', 'open', 'next');
  return changesOutside(program, definition) || callsIn(program, definition.body).some(talks);
}

/** Whether there can be no reason to call it but for its value. */
export function isPure(program: Program, definition: Definition): boolean {
  const { body, scope } = definition;
  const checks = ['raise_statement', 'assert_statement'].some(
    (type) => program.within(body, type).length > 0,
  );
  const mayAct = ({ node, receiver }: Call) => {
    const changed = baseName(receiver)?.variable;
    const isOwn =
      changed?.scope === scope &&
      changed.writes[0]?.kind === 'assign' &&
      program.kinds.of(receiver);
    return isDiscarded(node) && !isOwn && !program.functionNamed(node.children[0]);
  };
  return !checks && !hasEffects(program, definition) && !callsIn(program, body).some(mayAct);
}

export function selfCalls({ calls, node }: Definition): Call[] {
  return calls.filter((call) => functionAround(call.node) === node);
}

/** The class that a call makes an object of, if the program defines it. */
export function classCalled(node: Node | undefined): Node | undefined {
  const [write] = asCall(node)?.callee.variable?.writes ?? [];
  return write?.kind === 'class' ? write.value : undefined;
}
