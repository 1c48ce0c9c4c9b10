import { CHANGING_METHODS } from './builtins';
import { asCall, asConditional, isTarget } from './shapes';
import { between, firstFrom, type Node, type Variable, type Write } from './tree';

const LOOPS = ['for_statement', 'while_statement'];
const DEFINITIONS = ['function_definition', 'lambda', 'class_definition'];
// Keeps the work in step with the size of the program. Past this, a value counts as unknown.
const MAX_WRITES = 32;

export function functionAround(node: Node): Node | undefined {
  const found = node.enclosing(...DEFINITIONS);
  return found?.type === 'class_definition' ? undefined : found;
}

/** The innermost loop that runs this node on each turn. */
export function loopAround(node: Node): Node | undefined {
  for (let inner = node; inner.parent; inner = inner.parent) {
    const { type } = inner.parent;
    if (DEFINITIONS.includes(type)) break;
    if (LOOPS.includes(type) && (inner.field === 'body' || inner.field === 'condition')) {
      return inner.parent;
    }
  }
  return undefined;
}

export function readsIn(variable: Variable | undefined, { start, end }: Node): Node[] {
  return between(variable?.reads ?? [], start, end);
}

export function writesIn(variable: Variable | undefined, { start, end }: Node): Write[] {
  return between(variable?.writes ?? [], start + 1, end + 1);
}

/** Whether every path to a node goes through this write. */
function dominates({ kind, name }: Write, node: Node): boolean {
  if (kind === 'parameter') return true;
  const region =
    kind === 'loop' ? name.enclosing('for_statement', 'for_in_clause') : name.statement.parent;
  return (region?.type === 'for_in_clause' ? region.parent : region)?.contains(node) ?? false;
}

/** The writes whose value a read may see. Undefined when there are too many to follow. */
export function reachingWrites(read: Node): Write[] | undefined {
  const writes = read.variable?.writes ?? [];
  if (writes.length === 1) return writes;
  const isNonLocal = functionAround(read) !== functionAround(writes[0]?.name ?? read);
  if (isNonLocal) return writes.length > MAX_WRITES ? undefined : writes;

  const found: Write[] = [];
  let dominator: Write | undefined;
  for (let index = firstFrom(writes, read.start + 1) - 1; index >= 0 && !dominator; index--) {
    const write = writes[index] as Write;
    if (found.push(write) > MAX_WRITES) return undefined;
    if (dominates(write, read)) dominator = write;
  }
  // A later write comes round again, unless each turn of the loop starts afresh.
  let loop: Node | undefined;
  for (let outer = loopAround(read); outer; outer = loopAround(outer)) {
    if (dominator && outer.contains(dominator.name)) break;
    loop = outer;
  }
  if (!loop) return found;
  const [from, to] = [firstFrom(writes, read.start + 1), firstFrom(writes, loop.end + 1)];
  return to - from > MAX_WRITES ? undefined : [...found, ...writes.slice(from, to)];
}

export function soleWrite(read: Node | undefined): Write | undefined {
  const writes = read?.type === 'identifier' ? reachingWrites(read) : undefined;
  return writes?.length === 1 ? writes[0] : undefined;
}

/** The expression that a name stands for, where one assignment settles it. Otherwise the node. */
export function resolve(node: Node): Node {
  const write = soleWrite(node.bare);
  return write?.kind === 'assign' && write.value ? write.value.bare : node.bare;
}

/** Whether any read may see the value of this write. */
export function isRead(write: Write): boolean {
  const reads = write.name.variable?.reads ?? [];
  if (reads.length > MAX_WRITES) return true;
  return reads.some((read) => reachingWrites(read)?.includes(write) ?? true);
}

export function isReadAfter(variable: Variable | undefined, node: Node): boolean {
  return (variable?.reads.at(-1)?.start ?? -1) >= node.end;
}

/** The call or the assignment by which this read changes the object that it names. */
export function changeAt(read: Node): Node | undefined {
  let part = read;
  while (
    part.index === 0 &&
    (part.parent?.type === 'subscript' || part.parent?.type === 'attribute')
  ) {
    part = part.parent;
  }
  if (part === read) return undefined;
  if (isTarget(part)) return part.parent;
  const call = part.field === 'function' ? asCall(part.parent) : undefined;
  return call && CHANGING_METHODS.has(call.name) ? call.node : undefined;
}

const everChanged = new WeakMap<Variable, boolean>();

/** Whether the object that a variable names is changed through it, anywhere. */
export function isEverChanged(variable: Variable | undefined): boolean {
  if (!variable) return false;
  if (!everChanged.has(variable)) everChanged.set(variable, variable.reads.some(changeAt));
  return everChanged.get(variable) ?? false;
}

/** The next few reads of a variable below a node. */
export function readsAfter(variable: Variable | undefined, { end }: Node): Node[] {
  const reads = variable?.reads ?? [];
  const first = firstFrom(reads, end);
  return reads.slice(first, first + MAX_WRITES);
}

/** Whether a variable is assigned, or its object changed, inside a node. */
export function changesIn(variable: Variable | undefined, node: Node): boolean {
  return writesIn(variable, node).length > 0 || readsIn(variable, node).some(changeAt);
}

const RETURNS = ['return_statement', 'raise_statement'];
const JUMPS = [...RETURNS, 'break_statement', 'continue_statement'];

function alwaysEndsWith(types: string[], node: Node | undefined): boolean {
  if (!node) return false;
  if (node.type === 'block') return node.children.some((child) => alwaysEndsWith(types, child));
  const branches = asConditional(node);
  if (!branches) return types.includes(node.type);
  const blocks = [branches.body, ...branches.alternatives.map(({ children }) => children.at(-1))];
  return !!branches.otherwise && blocks.every((block) => alwaysEndsWith(types, block));
}

/** Whether no path through a statement or block reaches the line below it. */
export function alwaysLeaves(node: Node | undefined): boolean {
  return alwaysEndsWith(JUMPS, node);
}

export function alwaysReturns(node: Node | undefined): boolean {
  return alwaysEndsWith(RETURNS, node);
}

/** Whether nothing but jumps can follow a statement before `region` ends. */
export function isLastIn(statement: Node, region: Node): boolean {
  for (let node = statement; node !== region && node.parent; node = node.parent) {
    const { next } = node;
    if (node.parent.type !== 'block' || !next) continue;
    const isBareJump = JUMPS.includes(next.type) && next.children.length === 0;
    if (!isBareJump && next.type !== 'pass_statement') return false;
    if (next.type === 'return_statement') return true;
  }
  return true;
}
