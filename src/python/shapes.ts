import type { Node } from './tree';

export interface Call {
  node: Node;
  start: number;
  /** The function's or the method's name. Empty for anything else that is called. */
  name: string;
  callee: Node;
  /** What a method is called on. */
  receiver: Node | undefined;
  /** Those without a keyword. */
  args: Node[];
  keywords: Node[];
}

export function asCall(candidate: Node | undefined): Call | undefined {
  const node = candidate?.bare;
  if (node?.type !== 'call') return undefined;
  const [callee] = node.children;
  const list = node.children.at(-1);
  if (!callee || !list) return undefined;
  const all = list.type === 'argument_list' ? list.children : [list];
  const isMethod = callee.type === 'attribute';
  const named = isMethod ? callee.children.at(-1) : callee;
  return {
    node,
    start: node.start,
    name: named?.type === 'identifier' ? named.text : '',
    callee,
    receiver: isMethod ? callee.children[0] : undefined,
    args: all.filter(({ type }) => type !== 'keyword_argument'),
    keywords: all.filter(({ type }) => type === 'keyword_argument'),
  };
}

/** The call, if it is to one of these built-in functions and the program has not redefined it. */
export function asBuiltinCall(node: Node | undefined, ...names: string[]): Call | undefined {
  const call = asCall(node);
  const isBuiltin = call && !call.receiver && !call.callee.variable;
  return isBuiltin && names.includes(call.name) ? call : undefined;
}

export interface Operation {
  node: Node;
  left: Node;
  operator: string;
  right: Node;
}

/** An operator, an assignment or a comparison with two sides. With no operators given, any will do. */
export function asOperation(node: Node | undefined, ...operators: string[]): Operation | undefined {
  if (!node || node.children.length < 2) return undefined;
  const isAssignment = node.type === 'assignment';
  const operator = isAssignment ? '=' : node.operator;
  const left = node.children[0];
  const right = isAssignment ? node.child('right') : node.children.at(-1);
  if (!operator || !left || !right || operator.includes(',')) return undefined;
  if (operators.length > 0 && !operators.includes(operator)) return undefined;
  return { node, left, operator, right };
}

/** The assignment that is a statement's whole content. */
export function assignmentIn(statement: Node | undefined): Operation | undefined {
  const inner = statement?.type === 'expression_statement' ? statement.children[0] : undefined;
  return inner?.type.endsWith('assignment') ? asOperation(inner) : undefined;
}

export interface Indexing {
  node: Node;
  start: number;
  subject: Node;
  index: Node;
}

/** `x[i]`, but not a slice. */
export function asIndexing(node: Node | undefined): Indexing | undefined {
  if (node?.type !== 'subscript' || node.children.length !== 2) return undefined;
  const [subject, index] = node.children;
  return subject && index && index.type !== 'slice'
    ? { node, start: node.start, subject, index }
    : undefined;
}

export interface ForLoop {
  node: Node;
  target: Node;
  over: Node;
  body: Node;
}

export function asForLoop(node: Node | undefined): ForLoop | undefined {
  if (node?.type !== 'for_statement') return undefined;
  const [target, over, body] = [node.child('left'), node.child('right'), node.child('body')];
  return target && over && body && { node, target, over, body };
}

/** An `if` or a `while`. */
export interface Conditional {
  node: Node;
  condition: Node;
  body: Node;
  /** Its `elif` and `else` clauses. */
  alternatives: Node[];
  /** The block of its `else`. */
  otherwise: Node | undefined;
}

export function asConditional(
  node: Node | undefined,
  type = 'if_statement',
): Conditional | undefined {
  if (node?.type !== type) return undefined;
  const condition = node.child('condition');
  const body = node.child('consequence') ?? node.child('body');
  const alternatives = node.children.filter(({ field }) => field === 'alternative');
  const last = alternatives.at(-1);
  const otherwise = last?.type === 'else_clause' ? last.child('body') : undefined;
  return condition && body && { node, condition, body, alternatives, otherwise };
}

export function integerOf(node: Node | undefined): number | undefined {
  const bare = node?.bare;
  if (bare?.type === 'integer') return Number(bare.text.replaceAll('_', ''));
  if (bare?.type !== 'unary_operator' || bare.operator !== '-') return undefined;
  const inner = integerOf(bare.children[0]);
  return inner === undefined ? undefined : -inner;
}

const CONSTANTS = ['integer', 'float', 'string', 'true', 'false', 'none'];
const CONTAINERS = ['list', 'tuple', 'dictionary', 'set', 'pair', 'unary_operator'];

/** A value written out in full. */
export function isLiteral(node: Node | undefined): boolean {
  const bare = node?.bare;
  if (!bare) return false;
  if (CONSTANTS.includes(bare.type)) return bare.children.length === 0;
  return CONTAINERS.includes(bare.type) && bare.children.every(isLiteral);
}

export function isTrueOrFalse(node: Node | undefined): boolean {
  return node?.bare.type === 'true' || node?.bare.type === 'false';
}

/** What is between the quotes of a plain string. */
export function contentOf(node: Node | undefined): string | undefined {
  if (node?.type !== 'string') return undefined;
  return /^(?:"""|'''|["'])([^]*?)(?:"""|'''|["'])$/.exec(node.text)?.[1];
}

/** An expression whose value is thrown away. */
export function isDiscarded(node: Node): boolean {
  const { parent } = node.wrapped;
  return parent?.type === 'expression_statement' && parent.children.length === 1;
}

/** A docstring, `...` or `pass`. */
export function isFiller({ type, children }: Node): boolean {
  if (type === 'pass_statement') return true;
  return (
    type === 'expression_statement' && ['string', 'ellipsis'].includes(children[0]?.type ?? '')
  );
}

export function statementsOf(block: Node | undefined): Node[] {
  return block?.children.filter((statement) => !isFiller(statement)) ?? [];
}

/** The name at the start of `a.b[c].d`. */
export function baseName(node: Node | undefined): Node | undefined {
  if (node?.type === 'identifier') return node;
  const isPart = node?.type === 'subscript' || node?.type === 'attribute';
  return isPart ? baseName(node.children[0]) : undefined;
}

/** Whether this is the left side of an assignment, or what `del` removes. */
export function isTarget(node: Node): boolean {
  const { parent } = node;
  if (parent?.type === 'pattern_list' || parent?.type === 'delete_statement') return true;
  return node.field === 'left' && (parent?.type.endsWith('assignment') ?? false);
}

/** Whether only the truth of this expression matters. */
export function isCondition(node: Node): boolean {
  const { field, parent, index } = node.wrapped;
  if (!parent) return false;
  if (field === 'condition' || parent.type === 'if_clause') return true;
  if (parent.type === 'conditional_expression') return index === 1;
  return (
    parent.type === 'not_operator' || (parent.type === 'boolean_operator' && isCondition(parent))
  );
}

/** `x += step` or `x = x + step`, with any operator. */
export function asUpdate(statement: Node | undefined): Operation | undefined {
  const assignment = assignmentIn(statement);
  if (assignment?.left.type !== 'identifier') return undefined;
  const { node, left, operator, right } = assignment;
  if (operator !== '=') return { node, left, operator: operator.slice(0, -1), right };
  const sum = right.bare.type === 'binary_operator' ? asOperation(right.bare) : undefined;
  if (!sum || sum.left.variable !== left.variable) return undefined;
  return { node, left, operator: sum.operator, right: sum.right };
}
