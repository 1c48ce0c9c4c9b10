/** A named node of the syntax tree, copied out of WASM so that reading it costs nothing. */
export class Node {
  readonly children: Node[] = [];
  /** The position among the parent's children. */
  readonly index: number;
  /** Such as `+`, `+=`, `or` or `not in`. A chained comparison has them all, with commas between. */
  operator = '';
  /** On an identifier that names a variable of this program. */
  variable: Variable | undefined = undefined;

  private ownText: string | undefined = undefined;

  constructor(
    /** As in tree-sitter-python's grammar. */
    readonly type: string,
    /** The role in the parent, such as `left` or `body`. */
    readonly field: string | null,
    readonly start: number,
    readonly end: number,
    readonly parent: Node | undefined,
    readonly source: string,
  ) {
    this.index = parent ? parent.children.push(this) - 1 : 0;
  }

  get text(): string {
    return (this.ownText ??= this.source.slice(this.start, this.end));
  }

  get next(): Node | undefined {
    return this.parent?.children[this.index + 1];
  }

  get previous(): Node | undefined {
    return this.index > 0 ? this.parent?.children[this.index - 1] : undefined;
  }

  child(field: string): Node | undefined {
    for (const child of this.children) if (child.field === field) return child;
    return undefined;
  }

  contains(other: Node): boolean {
    return this.start <= other.start && other.end <= this.end;
  }

  /** The nearest ancestor of one of these types. */
  enclosing(...types: string[]): Node | undefined {
    let node = this.parent;
    while (node && !types.includes(node.type)) node = node.parent;
    return node;
  }

  /** This node, or the nearest ancestor, that is a whole statement. */
  get statement(): Node {
    const { parent } = this;
    return !parent || parent.type === 'block' || parent.type === 'module' ? this : parent.statement;
  }

  /** What is inside any round brackets. */
  get bare(): Node {
    const [inner] = this.children;
    return this.type === 'parenthesized_expression' && inner ? inner.bare : this;
  }

  /** This node with any round brackets around it. */
  get wrapped(): Node {
    return this.parent?.type === 'parenthesized_expression' ? this.parent.wrapped : this;
  }
}

export type WriteKind =
  'parameter' | 'assign' | 'update' | 'loop' | 'def' | 'class' | 'import' | 'other';

/** One place where a variable gets a value. */
export interface Write {
  kind: WriteKind;
  name: Node;
  /** Where it takes effect, which for an assignment is after its right side. */
  start: number;
  /** What is assigned, looped over or defined. Unset when the name is only part of the target. */
  value: Node | undefined;
}

export interface Variable {
  name: string;
  scope: Scope;
  /** In the order that they take effect. */
  writes: Write[];
  /** In source order. The target of `+=` is both a write and a read. */
  reads: Node[];
}

export interface Scope {
  /** The module, or a function, class, lambda or comprehension. */
  node: Node;
  parent: Scope | undefined;
  variables: Map<string, Variable>;
  /** Names declared `global` or `nonlocal`. */
  shared: Map<string, 'global' | 'nonlocal'>;
}

export interface Tree {
  root: Node;
  /** Every node of each type, in source order. */
  byType: Map<string, Node[]>;
  /** Where the parser first lost its way. */
  errorAt: number | undefined;
}

export interface PythonParser {
  parse(source: string): Tree;
  /** Parses and throws the result away: the yardstick for the speed of detection. */
  parseOnly(source: string): void;
}

/** The part of a list in source order that starts between two offsets. */
export function between<T extends { start: number }>(
  items: readonly T[],
  from: number,
  to: number,
) {
  return items.slice(firstFrom(items, from), firstFrom(items, to));
}

/** The position of the first item that starts at or after an offset. */
export function firstFrom(items: readonly { start: number }[], offset: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((items[middle]?.start ?? offset) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Whether two nodes are written alike, apart from spaces and outer brackets. */
export function sameCode(a: Node | undefined, b: Node | undefined): boolean {
  if (!a || !b) return false;
  const [left, right] = [a.bare, b.bare];
  if (left.type !== right.type || left.operator !== right.operator) return false;
  if (left.children.length !== right.children.length) return false;
  if (left.children.length === 0 || left.type === 'string' || left.type === 'slice') {
    return left.text === right.text;
  }
  return left.children.every((child, index) => sameCode(child, right.children[index]));
}
