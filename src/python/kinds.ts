import {
  DICT_METHODS,
  LIST_METHODS,
  SPLITTING_METHODS,
  TEXT_METHODS,
  TEXT_TESTS,
} from './builtins';
import { reachingWrites } from './flow';
import { asBuiltinCall, asCall, asOperation, type Call } from './shapes';
import type { Node, Write } from './tree';

export type Kind = 'int' | 'float' | 'bool' | 'str' | 'list' | 'tuple' | 'dict' | 'set' | 'range';

const table = (rows: Partial<Record<Kind, string>>) =>
  new Map(
    Object.entries(rows).flatMap(([kind, names]) =>
      names.split(' ').map((name) => [name, kind as Kind] as const),
    ),
  );

const OF_SYNTAX = table({
  int: 'integer',
  float: 'float',
  bool: 'true false comparison_operator not_operator',
  str: 'string concatenated_string',
  list: 'list list_comprehension',
  tuple: 'tuple expression_list',
  dict: 'dictionary dictionary_comprehension',
  set: 'set set_comprehension',
});

const OF_BUILTIN = table({
  int: 'int len ord',
  float: 'float',
  bool: 'bool isinstance all any',
  str: 'str input chr repr bin hex format',
  list: 'list sorted',
  tuple: 'tuple divmod',
  dict: 'dict',
  set: 'set',
  range: 'range',
});

/** Infers the type of an expression. It answers only when every path agrees. */
export class Kinds {
  private readonly known = new Map<Write, Kind | undefined>();
  private depth = 0;

  /** `argumentsFor` gives what callers pass for a parameter. */
  constructor(private readonly argumentsFor: (parameter: Node) => Node[]) {}

  of(candidate: Node | undefined): Kind | undefined {
    const node = candidate?.bare;
    if (!node) return undefined;
    switch (node.type) {
      case 'identifier':
        return this.ofName(node);
      case 'call':
        return this.ofCall(asCall(node));
      case 'unary_operator':
        return this.of(node.children[0]);
      case 'subscript':
        return this.ofSubscript(node);
      case 'boolean_operator':
        return agreed(node.children.map((side) => this.of(side)));
      case 'binary_operator': {
        const { left, right } = asOperation(node) ?? {};
        return combine(this.of(left), node.operator, this.of(right));
      }
    }
    return OF_SYNTAX.get(node.type);
  }

  /** The type of the items that looping over an expression gives. */
  ofItems(candidate: Node | undefined): Kind | undefined {
    const node = candidate?.bare;
    const kind = this.of(node);
    if (kind === 'range') return 'int';
    if (kind === 'str' || SPLITTING_METHODS.has(asCall(node)?.name ?? '')) return 'str';
    const [write, ...others] = node?.variable?.writes ?? [];
    const isParameter = write?.kind === 'parameter' && others.length === 0;
    const lists = isParameter ? this.argumentsFor(write.name) : [node];
    if (lists.some((list) => list?.type !== 'list' && list?.type !== 'tuple')) return undefined;
    return agreed(
      lists.flatMap((list) => list?.children ?? []).map(({ type }) => OF_SYNTAX.get(type)),
    );
  }

  /** The inferred type, or else the one that the methods called on the name point to. */
  likely(node: Node | undefined): Kind | undefined {
    const kind = this.of(node);
    if (kind) return kind;
    for (const { parent, index } of node?.bare.variable?.reads.slice(0, 32) ?? []) {
      const method = parent?.type === 'attribute' && index === 0 ? parent.children[1]?.text : '';
      if (!method) continue;
      if (LIST_METHODS.has(method)) return 'list';
      if (DICT_METHODS.has(method)) return 'dict';
      if (TEXT_METHODS.has(method) || TEXT_TESTS.has(method) || method === 'split') return 'str';
    }
    return undefined;
  }

  private ofName(read: Node): Kind | undefined {
    const writes = reachingWrites(read) ?? [];
    // An update keeps the type of the other writes, if its own arithmetic does.
    const kind = agreed(
      writes.filter((write) => write.kind !== 'update').map((w) => this.ofWrite(w)),
    );
    const isKept = (write: Write) => {
      if (write.kind !== 'update' || kind === 'list' || kind === 'str') return true;
      const operator = write.name.parent?.operator.slice(0, -1) ?? '';
      return combine(kind, operator, this.ofWrite(write)) === kind;
    };
    return kind && writes.every(isKept) ? kind : undefined;
  }

  private ofWrite(write: Write): Kind | undefined {
    if (this.known.has(write) || this.depth > 20) return this.known.get(write);
    // Unknown until settled, which ends the cycle in `x = x + 1`.
    this.known.set(write, undefined);
    this.depth++;
    let kind: Kind | undefined;
    if (write.kind === 'assign' || write.kind === 'update') kind = this.of(write.value);
    else if (write.kind === 'loop') kind = this.ofItems(write.value);
    else if (write.kind === 'parameter') kind = this.ofParameter(write.name);
    this.depth--;
    this.known.set(write, kind);
    return kind;
  }

  private ofParameter(name: Node): Kind | undefined {
    const annotation = name.parent
      ?.child('type')
      ?.text.replace(/\[[^]*/, '')
      .toLowerCase();
    const annotated = OF_BUILTIN.get(annotation ?? '');
    if (annotated && annotated === annotation) return annotated;
    return agreed(this.argumentsFor(name).map((argument) => this.of(argument)));
  }

  private ofCall(call: Call | undefined): Kind | undefined {
    if (!call) return undefined;
    const { node, name, receiver, args } = call;
    if (!receiver) {
      if (asBuiltinCall(node, 'abs')) return this.of(args[0]);
      return call.callee.variable ? undefined : OF_BUILTIN.get(name);
    }
    if (receiver.variable?.writes[0]?.kind === 'import') {
      return receiver.text === 're' && name === 'sub' ? 'str' : undefined;
    }
    if (TEXT_METHODS.has(name)) return 'str';
    if (SPLITTING_METHODS.has(name)) return 'list';
    if (TEXT_TESTS.has(name)) return 'bool';
    if (name === 'copy') return this.of(receiver);
    return ['count', 'index', 'find'].includes(name) ? 'int' : undefined;
  }

  private ofSubscript({ children: [subject, index] }: Node): Kind | undefined {
    const kind = this.of(subject);
    if (index?.type === 'slice' || kind === 'str') return kind;
    return kind === 'list' || kind === 'tuple' ? this.ofItems(subject) : undefined;
  }
}

function agreed(kinds: (Kind | undefined)[]): Kind | undefined {
  return kinds.every((kind) => kind === kinds[0]) ? kinds[0] : undefined;
}

export function isNumber(kind: Kind | undefined): boolean {
  return kind === 'int' || kind === 'float';
}

export function isSequence(kind: Kind | undefined): boolean {
  return kind === 'list' || kind === 'str' || kind === 'tuple';
}

function combine(left: Kind | undefined, operator: string, right: Kind | undefined) {
  if (isNumber(left) && isNumber(right)) {
    if (operator === '**') return undefined;
    return operator === '/' || left === 'float' || right === 'float' ? 'float' : 'int';
  }
  if (operator === '+' || operator === '*') return [left, right].find(isSequence);
  return operator === '%' && left === 'str' ? left : undefined;
}
