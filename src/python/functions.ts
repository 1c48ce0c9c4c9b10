import { changeAt, functionAround } from './flow';
import type { Program } from './program';
import type { Scope } from './scopes';
import { asBuiltinCall, asCall, baseName, isDiscarded, type Call } from './shapes';
import { between, type Node } from './tree';

/** A function or method that the program defines. */
export interface Definition {
  node: Node;
  name: string;
  nameNode: Node;
  body: Node;
  scope: Scope;
  /** The name of each, with `self`. */
  parameters: Node[];
  /** The class, for a method. */
  owner: Node | undefined;
  returns: Node[];
  /** The expressions that it returns, apart from `None`. */
  results: Node[];
  isGenerator: boolean;
  /** The calls to it in the program. */
  calls: Call[];
}

export function findDefinitions(program: Program): Map<Node, Definition> {
  const definitions = new Map<Node, Definition>();
  for (const node of program.all('function_definition')) {
    const [nameNode, body] = [node.child('name'), node.child('body')];
    const scope = program.scopes.byNode.get(node);
    if (!nameNode || !body || !scope) continue;
    const parameters = (node.child('parameters')?.children ?? []).map(parameterName);
    definitions.set(node, {
      node,
      name: nameNode.text,
      nameNode,
      body,
      scope,
      parameters: parameters.filter(({ type }) => type === 'identifier'),
      owner: scope.parent?.node.type === 'class_definition' ? scope.parent.node : undefined,
      returns: [],
      results: [],
      isGenerator: false,
      calls: [],
    });
  }
  const around = (node: Node) => definitions.get(functionAround(node) ?? node);
  for (const statement of program.all('return_statement')) {
    const [value] = statement.children;
    around(statement)?.returns.push(statement);
    if (value && value.type !== 'none') around(statement)?.results.push(value);
  }
  for (const definition of program.all('yield').map(around)) {
    if (definition) definition.isGenerator = true;
  }
  return definitions;
}

function parameterName(parameter: Node): Node {
  const [first] = parameter.children;
  return first ? parameterName(first) : parameter;
}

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
