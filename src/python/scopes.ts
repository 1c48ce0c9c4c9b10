import { isBuiltin } from './builtins';
import type { Node, Scope, Tree, Variable, Write, WriteKind } from './tree';

export interface Scopes {
  byNode: Map<Node, Scope>;
  variables: Variable[];
  /** Reads of names that are neither defined nor built in. */
  unresolved: Node[];
}

const COMPREHENSION = /_comprehension$|^generator_expression$/;
const TARGET_GROUPS =
  /^(pattern_list|tuple_pattern|list_pattern|list_splat_pattern|as_pattern_target|tuple|list|parenthesized_expression)$/;

/** Resolves every name by Python's own rules, and links each identifier to its variable. */
export function analyseScopes({ root }: Tree): Scopes {
  const scopes: Scopes = { byNode: new Map(), variables: [], unresolved: [] };
  const reads: [Node, Scope][] = [];
  const writes: [Write, Scope][] = [];

  function open(node: Node, parent?: Scope): Scope {
    const scope = { node, parent, variables: new Map(), shared: new Map() };
    scopes.byNode.set(node, scope);
    return scope;
  }

  function bind(target: Node | undefined, scope: Scope, kind: WriteKind, at: number, value?: Node) {
    if (!target) return;
    if (target.type === 'identifier')
      writes.push([{ kind, name: target, start: at, value }, scope]);
    else if (!TARGET_GROUPS.test(target.type)) visit(target, scope);
    else for (const part of target.children) bind(part, scope, kind, at);
  }

  function visitDefinition(node: Node, outer: Scope) {
    const inner = open(node, outer);
    for (const child of node.children) {
      const kind = node.type === 'class_definition' ? 'class' : 'def';
      if (child.field === 'name') bind(child, outer, kind, child.start, node);
      else if (child.field === 'body') visit(child, inner);
      else if (child.field !== 'parameters') visit(child, outer);
      else for (const parameter of child.children) visitParameter(parameter, inner, outer);
    }
  }

  function visitParameter(parameter: Node, inner: Scope, outer: Scope) {
    const [name, ...rest] = parameter.children;
    if (parameter.type === 'identifier') bind(parameter, inner, 'parameter', parameter.start);
    else if (name) visitParameter(name, inner, outer);
    for (const part of rest) visit(part, outer);
  }

  function visitAssignment(node: Node, scope: Scope) {
    const [left] = node.children;
    let value = node.child('right');
    if (node.type === 'augmented_assignment' && left?.type === 'identifier') {
      reads.push([left, scope]);
    }
    while (value?.type === 'assignment') value = value.child('right');
    bind(left, scope, node.type === 'assignment' ? 'assign' : 'update', node.end, value);
    for (const child of node.children) if (child !== left) visit(child, scope);
  }

  function visit(node: Node, scope: Scope): void {
    const { type, children } = node;
    switch (type) {
      case 'identifier':
        if (node.field === 'attribute' || node.field === 'name') return;
        return void reads.push([node, scope]);
      case 'function_definition':
      case 'class_definition':
      case 'lambda':
        return visitDefinition(node, scope);
      case 'assignment':
      case 'augmented_assignment':
        return visitAssignment(node, scope);
      case 'for_statement':
      case 'for_in_clause': {
        const over = node.child('right');
        bind(children[0], scope, 'loop', over?.end ?? node.start, over);
        return children.slice(1).forEach((child) => visit(child, scope));
      }
      case 'named_expression': {
        let home = scope;
        while (home.parent && COMPREHENSION.test(home.node.type)) home = home.parent;
        bind(children[0], home, 'other', node.end);
        break;
      }
      case 'as_pattern_target':
        return bind(node, scope, 'other', node.end);
      case 'case_pattern':
        return namesIn(node).forEach((name) => bind(name, scope, 'other', node.end));
      case 'global_statement':
      case 'nonlocal_statement':
        for (const name of children) {
          scope.shared.set(name.text, type === 'global_statement' ? 'global' : 'nonlocal');
        }
        return;
      case 'future_import_statement':
        return;
      case 'import_statement':
      case 'import_from_statement':
        for (const part of children.filter(({ field }) => field === 'name')) {
          bind(part.child('alias') ?? part.children[0], scope, 'import', node.end, part);
        }
        return;
    }
    const inner = children.length > 1 && COMPREHENSION.test(type) ? open(node, scope) : scope;
    for (const child of children) visit(child, inner);
  }

  const module = open(root);
  visit(root, module);

  // Declared names come last, as a `nonlocal` needs the outer variable to exist.
  const isShared = ([{ name }, scope]: [Write, Scope]) => scope.shared.has(name.text);
  for (const [write, scope] of [
    ...writes.filter((w) => !isShared(w)),
    ...writes.filter(isShared),
  ]) {
    const name = write.name.text;
    const home = scope.shared.has(name) ? (lookUp(name, scope)?.scope ?? module) : scope;
    let variable = home.variables.get(name);
    if (!variable) {
      variable = { name, scope: home, writes: [], reads: [] };
      home.variables.set(name, variable);
      scopes.variables.push(variable);
    }
    variable.writes.push(write);
    write.name.variable = variable;
  }
  for (const variable of scopes.variables) variable.writes.sort((a, b) => a.start - b.start);
  for (const [node, scope] of reads) {
    const name = node.text;
    node.variable = lookUp(name, scope);
    if (node.variable) node.variable.reads.push(node);
    else if (!isBuiltin(name)) scopes.unresolved.push(node);
  }
  return scopes;
}

export function lookUp(name: string, from: Scope): Variable | undefined {
  const isGlobal = from.shared.get(name) === 'global';
  for (let scope: Scope | undefined = from; scope; scope = scope.parent) {
    // A method cannot see the names in its class's body.
    const isHidden = scope !== from && scope.node.type === 'class_definition';
    if (isHidden || (isGlobal && scope.parent)) continue;
    const variable = scope.variables.get(name);
    if (variable) return variable;
  }
  return undefined;
}

function namesIn(node: Node): Node[] {
  if (node.type === 'identifier') return [node];
  if (node.type === 'dotted_name' && node.children.length > 1) return [];
  return node.children.slice(Number(node.type === 'class_pattern')).flatMap(namesIn);
}
