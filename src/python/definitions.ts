import { functionAround } from './flow';
import type { Scopes } from './scopes';
import type { Call } from './shapes';
import type { Node, Scope, Tree } from './tree';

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

export function findDefinitions(tree: Tree, scopes: Scopes): Map<Node, Definition> {
  const all = (type: string) => tree.byType.get(type) ?? [];
  const definitions = new Map<Node, Definition>();
  for (const node of all('function_definition')) {
    const [nameNode, body] = [node.child('name'), node.child('body')];
    const scope = scopes.byNode.get(node);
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
  for (const statement of all('return_statement')) {
    const [value] = statement.children;
    around(statement)?.returns.push(statement);
    if (value && value.type !== 'none') around(statement)?.results.push(value);
  }
  for (const definition of all('yield').map(around)) {
    if (definition) definition.isGenerator = true;
  }
  return definitions;
}

function parameterName(parameter: Node): Node {
  const [first] = parameter.children;
  return first ? parameterName(first) : parameter;
}
