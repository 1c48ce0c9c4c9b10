import { operand, replace, replaceOperator, shifted } from '../../../python/edits';
import type { Program } from '../../../python/program';
import {
  asOperation,
  integerOf,
  isLiteral,
  isTarget,
  type Operation,
} from '../../../python/shapes';
import type { Node } from '../../../python/tree';
import { change, placeOf, type Change } from './change';

const INSTEAD_OF: Record<string, string[]> = {
  '<': ['<=', '>', '>=', '==', '!='],
  '<=': ['<', '>=', '>', '=='],
  '>': ['>=', '<', '<=', '==', '!='],
  '>=': ['>', '<=', '<', '=='],
  '==': ['!=', '<=', '>=', '<', '>'],
  '!=': ['==', '<', '>'],
  in: ['not in', '=='],
  'not in': ['in'],
  is: ['=='],
  'is not': ['!='],
  and: ['or'],
  or: ['and'],
  '+': ['-', '*'],
  '-': ['+'],
  '*': ['+', '/', '//'],
  '/': ['//', '%', '*'],
  '//': ['/', '%'],
  '%': ['//'],
  '**': ['*'],
  '^': ['**'],
  '&': ['and'],
  '|': ['or'],
  '+=': ['-=', '=', '*='],
  '-=': ['+=', '='],
  '*=': ['+=', '='],
  '/=': ['//='],
  '//=': ['/=', '%='],
  '%=': ['//='],
};

export function* operatorChanges(operations: Operation[]): Generator<Change> {
  for (const { node, operator, left, right } of operations) {
    if (operator === '=' && (left.variable?.writes.length ?? 0) > 1)
      yield change('`=` becomes `+=`', replaceOperator(node, '+='));
    const others = INSTEAD_OF[operator] ?? [];
    // A power of anything but a small number could take for ever to work out.
    const mayBePower = operator === '*' && (integerOf(right) ?? integerOf(left) ?? 99) <= 10;
    // The same wrong sign in a `while` and in an `if` has different causes. In arithmetic it has one.
    const place = /^(comparison|boolean)_/.test(node.type) ? ` ${placeOf(node)}` : '';
    for (const other of mayBePower ? [...others, '**'] : others)
      yield change(`\`${operator}\` becomes \`${other}\`${place}`, replaceOperator(node, other));
  }
}

export function* truthChanges(program: Program): Generator<Change> {
  for (const node of [...program.all('true'), ...program.all('false'), ...program.all('none')]) {
    for (const other of ['True', 'False'].filter((one) => one !== node.text))
      yield change(`\`${node.text}\` becomes \`${other}\``, replace(node, other));
  }
  for (const node of program.all('not_operator'))
    yield change('A `not` is dropped', replace(node, node.children[0]?.text ?? ''));
}

/** Numbers, and whatever stands where being out by one is likely. */
function bounds(program: Program): Node[] {
  const sides = [...program.comparisons, ...program.arithmetic].flatMap(({ left, right }) => [
    left,
    right,
  ]);
  const nodes = [
    ...program.builtinCalls('range').flatMap(({ args }) => args),
    ...program.indexings.map(({ index }) => index),
    ...program.all('slice').flatMap(({ children }) => children),
    ...program.all('integer'),
    ...program.functions.flatMap(({ results }) => results),
    ...program.builtinCalls('len').map(({ node }) => node),
    ...sides.filter(({ type }) => type === 'identifier'),
  ];
  const mayBeNumber = (node: Node) => ['int', undefined].includes(program.kinds.of(node));
  return [...new Set(nodes)].filter((node) => mayBeNumber(node) && !isTarget(node));
}

function roleOf(node: Node): string {
  const place = placeOf(node);
  const list = node.parent;
  if (list?.type === 'argument_list' && place === 'in a `range`') {
    const role = list.children.length === 1 ? 'end' : ['start', 'end', 'step'][node.index];
    return `The ${role} of a \`range\``;
  }
  if (list?.type === 'slice')
    return `The ${node.start === list.start ? 'start' : 'end'} of a slice`;
  if (node.field === 'subscript') return 'A position';
  if (list?.type === 'assignment') return 'A starting value';
  return list?.type === 'return_statement' ? 'What is returned' : `A number ${place}`;
}

export function* boundChanges(program: Program): Generator<Change> {
  for (const node of bounds(program)) {
    const isTight = /^(binary|unary)_operator$/.test(node.parent?.type ?? '');
    for (const by of [1, -1]) {
      const text = shifted(node, by);
      const pattern = `${roleOf(node)} goes ${by > 0 ? 'up' : 'down'} by one`;
      yield change(pattern, replace(node, isTight && /\W/.test(text) ? `(${text})` : text));
    }
  }
  for (const { node, args } of program.builtinCalls('range')) {
    const [first, second, step] = args;
    if (first && !second) {
      yield change('A `range` starts at one', replace(first, `1, ${first.text}`));
      yield change(
        'A `range` counts from one to its end',
        replace(first, `1, ${shifted(first, 1)}`),
      );
    }
    if (second && !step)
      yield change('A `range` counts down', replace(second, `${second.text}, -1`));
    if (second) yield change('A `range` is turned round', replace(node, `reversed(${node.text})`));
  }
  for (const node of program.all('slice').flatMap(({ children }) => children))
    yield change(`${roleOf(node)} is dropped`, replace(node, ''));
  for (const { index } of program.indexings) {
    yield change('A position becomes the first', replace(index, '0'));
    yield change('A position becomes the last', replace(index, '-1'));
    yield change('A position becomes a slice', replace(index, `:${index.text}`));
    yield change('A position becomes a slice', replace(index, `${index.text}:`));
  }
  for (const { right } of program.assignments.filter(({ right }) => isLiteral(right))) {
    for (const start of ['0', "''", '[]'])
      yield change(`A starting value becomes \`${start}\``, replace(right, start));
  }
}

export function* operandChanges(program: Program): Generator<Change> {
  for (const { node, left, operator, right } of [...program.logic, ...program.arithmetic]) {
    const isLogic = node.type === 'boolean_operator';
    const [first, second] = [left, right].map((side) => (isLogic ? side.text : operand(side)));
    const swapped = replace(node, `${second} ${operator} ${first}`);
    if (operator !== '*' && operator !== '**')
      yield change(`The two sides of \`${operator}\` change places`, swapped);
    for (const kept of [left, right])
      yield change(`One side of \`${operator}\` is dropped`, replace(node, kept.text));
    const [before, after] = [asOperation(left), asOperation(right)];
    if (before && operator !== '**') {
      const span = { start: before.right.start, end: node.end };
      yield change(
        'Brackets are added',
        replace(span, `(${program.source.slice(span.start, span.end)})`),
      );
    }
    if (after && after.operator !== '**') {
      const span = { start: node.start, end: after.left.end };
      yield change(
        'Brackets are added',
        replace(span, `(${program.source.slice(span.start, span.end)})`),
      );
    }
  }
  for (const { condition } of [...program.ifs, ...program.whileLoops])
    yield change(
      'A test is turned round with `not`',
      replace(condition, `not ${operand(condition)}`),
    );
}
