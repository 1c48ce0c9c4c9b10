import { findDefinitions, type Definition } from './definitions';
import type { Exercise } from './exercise';
import { functionAround } from './flow';
import { Kinds } from './kinds';
import { analyseScopes, lookUp, type Scopes } from './scopes';
import { asCall, asConditional, asForLoop, asIndexing, asOperation, isDiscarded } from './shapes';
import type { Call, Conditional, ForLoop, Indexing, Operation } from './shapes';
import { between, type Node, type Tree, type Variable } from './tree';

const NONE: readonly never[] = [];

/** One parsed program with the analysis that every detector shares. It is worked out once. */
export class Program {
  readonly root: Node;
  readonly source: string;
  readonly scopes: Scopes;
  readonly kinds = new Kinds((parameter) => this.argumentsFor(parameter));
  readonly functions: Definition[];
  readonly calls: Call[];
  /** The calls whose value is thrown away. */
  readonly discarded: Call[];
  /** Plain assignments, with `=`. */
  readonly assignments: Operation[];
  /** Those such as `+=`. */
  readonly updates: Operation[];
  readonly arithmetic: Operation[];
  readonly comparisons: Operation[];
  readonly logic: Operation[];
  readonly indexings: Indexing[];
  readonly forLoops: ForLoop[];
  readonly whileLoops: Conditional[];
  readonly ifs: Conditional[];
  private usedNames: Set<string> | undefined;
  private readonly calledNames: Set<string>;
  private readonly definitions: Map<Node, Definition>;
  private readonly methods = new Map<string, Definition | undefined>();

  constructor(
    private readonly tree: Tree,
    readonly exercise: Exercise,
    /** False when a syntax error remains, so that the absence of something proves nothing. */
    readonly isSound: boolean,
  ) {
    this.root = tree.root;
    this.source = tree.root.source;
    this.scopes = analyseScopes(tree);
    this.calls = this.each('call', asCall);
    this.calledNames = new Set(this.calls.map(({ name }) => name));
    this.discarded = this.calls.filter(({ node }) => isDiscarded(node));
    this.assignments = this.each('assignment', asOperation);
    this.updates = this.each('augmented_assignment', asOperation);
    this.arithmetic = this.each('binary_operator', asOperation);
    this.comparisons = this.each('comparison_operator', asOperation);
    this.logic = this.each('boolean_operator', asOperation);
    this.indexings = this.each('subscript', asIndexing);
    this.forLoops = this.each('for_statement', asForLoop);
    this.whileLoops = this.each('while_statement', (node) => asConditional(node, node.type));
    this.ifs = this.each('if_statement', asConditional);

    this.definitions = findDefinitions(tree, this.scopes);
    this.functions = [...this.definitions.values()];
    for (const method of this.functions.filter(({ owner }) => owner)) {
      this.methods.set(method.name, this.methods.has(method.name) ? undefined : method);
    }
    for (const call of this.calls) this.functionCalled(call)?.calls.push(call);
  }

  all(type: string): readonly Node[] {
    return this.tree.byType.get(type) ?? NONE;
  }

  within(node: Node, type: string): Node[] {
    return between(this.all(type), node.start, node.end).filter(({ end }) => end <= node.end);
  }

  /** The program's variables that an expression reads. */
  variablesIn(node: Node): Variable[] {
    return [...new Set(this.within(node, 'identifier').flatMap(({ variable }) => variable ?? []))];
  }

  builtinCalls(...names: string[]): Call[] {
    return this.callsNamed(names).filter(({ receiver, callee }) => !receiver && !callee.variable);
  }

  /** Calls to these methods, unless the program has its own method of that name. */
  methodCalls(...names: string[]): Call[] {
    return this.callsNamed(names).filter((call) => this.isBuiltinMethod(call));
  }

  isBuiltinMethod({ receiver, name }: Pick<Call, 'receiver' | 'name'>): boolean {
    return !!receiver && !this.methods.has(name) && receiver.variable?.writes[0]?.kind !== 'import';
  }

  functionNamed(name: Node | undefined): Definition | undefined {
    const writes = name?.variable?.writes ?? NONE;
    const value =
      writes[0]?.kind === 'def' && writes.at(-1)?.kind === 'def' && writes.at(-1)?.value;
    return value ? this.definitions.get(value) : undefined;
  }

  functionCalled(call: Call | undefined): Definition | undefined {
    if (!call?.receiver) return this.functionNamed(call?.callee);
    return this.kinds.of(call.receiver) ? undefined : this.methods.get(call.name);
  }

  definitionAround(node: Node): Definition | undefined {
    return this.definitions.get(functionAround(node) ?? this.root);
  }

  /** The variable that a name would mean if it were written at this place. */
  lookUp(name: string, at: Node): Variable | undefined {
    for (let node: Node | undefined = at; node; node = node.parent) {
      const scope = this.scopes.byNode.get(node);
      if (scope) return lookUp(name, scope);
    }
    return undefined;
  }

  /** The first of these names that the program does not use. */
  freshName(...choices: string[]): string {
    const used = (this.usedNames ??= new Set(this.all('identifier').map(({ text }) => text)));
    let name = choices.find((choice) => !used.has(choice)) ?? choices[0] ?? 'value';
    while (used.has(name)) name += '2';
    return name;
  }

  private callsNamed(names: string[]): readonly Call[] {
    return names.some((name) => this.calledNames.has(name))
      ? this.calls.filter(({ name }) => names.includes(name))
      : NONE;
  }

  private each<T>(type: string, shape: (node: Node) => T | undefined): T[] {
    const shapes: T[] = [];
    for (const node of this.all(type)) {
      const found = shape(node);
      if (found) shapes.push(found);
    }
    return shapes;
  }

  /** What the program and its tests pass for a parameter. */
  argumentsFor(parameter: Node): Node[] {
    const definition = this.definitionAround(parameter);
    if (!definition || definition.owner || parameter.parent?.type.includes('splat')) return [];
    const position = definition.parameters.indexOf(parameter);
    const outside = definition.calls.filter(({ node }) => !definition.node.contains(node));
    const calls = [...this.exercise.callsTo(definition.name), ...outside].slice(0, 32);
    return calls.flatMap(({ args }) => args[position] ?? []);
  }
}
