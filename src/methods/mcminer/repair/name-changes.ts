import { operand, replace } from '../../../python/edits';
import type { Program } from '../../../python/program';
import { asCall, contentOf, isDiscarded, isTarget } from '../../../python/shapes';
import type { Node } from '../../../python/tree';
import { change, type Change } from './change';

const MOST_NAMES = 8;
const MIXED_UP = [
  ['min', 'max'],
  ['int', 'float', 'str', 'round'],
  ['upper', 'lower', 'title'],
  ['isupper', 'islower'],
  ['append', 'extend'],
  ['pop', 'remove'],
  ['any', 'all'],
  ['sum', 'len'],
  ['index', 'count', 'find'],
  ['keys', 'values', 'items'],
];
const CONVERSIONS = ['str', 'int', 'float', 'list', 'len', 'abs'];

/** The variables that could be written here, those of the nearest scope first. */
export function namesAt(program: Program, node: Node): string[] {
  const visible = program.scopes.variables.filter(
    (variable) =>
      !['def', 'class', 'import'].includes(variable.writes[0]?.kind ?? '') &&
      variable.scope.node.contains(node),
  );
  const nearest = visible.toSorted((a, b) => b.scope.node.start - a.scope.node.start);
  return [...new Set(nearest.map(({ name }) => name))].slice(0, MOST_NAMES);
}

/** Names that nothing defines, and functions that the tests call by another name. */
export function* spellingChanges(program: Program): Generator<Change> {
  const defined = program.scopes.variables.map(({ name }) => name);
  for (const node of program.scopes.unresolved) {
    const lower = node.text.toLowerCase();
    const isCalled = node.field === 'function';
    const others = isCalled
      ? [lower, ...program.functions.map(({ name }) => name)]
      : namesAt(program, node);
    const uses = program.scopes.unresolved.filter(({ text }) => text === node.text);
    const groups = uses[0] === node ? [uses, [node]] : [[node]];
    for (const name of new Set([
      ...defined.filter((one) => one.toLowerCase() === lower),
      ...others,
    ])) {
      for (const group of groups)
        yield change(
          'A name that does not exist is put right',
          ...group.map((use) => replace(use, name)),
        );
    }
    // A name that the program sets somewhere else was not meant as text.
    if (!isCalled && !defined.includes(node.text))
      yield change('A word is put in quotes', replace(node, `'${node.text}'`));
    if (node.field === 'object')
      yield change('A module is imported', replace({ start: 0, end: 0 }, `import ${node.text}\n`));
  }
  const wanted = [...program.exercise.names].filter(
    (name) => !defined.includes(name) && program.exercise.callsTo(name).length > 0,
  );
  for (const { nameNode, calls, name, node } of program.functions) {
    const uses = [nameNode, ...calls.map(({ callee }) => callee)];
    for (const other of wanted.slice(0, MOST_NAMES))
      yield change(
        'A function is given the name that the tests use',
        ...uses.map((use) => replace(use, other)),
      );
    const [call] = program.exercise.callsTo(name);
    const list = node.child('parameters');
    if (!call || !list || call.args.length >= list.children.length) continue;
    const kept = list.children.slice(0, call.args.length).map(({ text }) => text);
    yield change('A parameter is dropped', replace(list, `(${kept.join(', ')})`));
  }
}

/** Brackets of the wrong shape, or none, after a name. */
export function* bracketChanges(program: Program): Generator<Change> {
  for (const { node, callee, receiver, args } of program.calls) {
    const isData = !receiver && callee.variable && !program.functionNamed(callee);
    if (isData && args.length === 1)
      yield change(
        'Round brackets become square',
        replace(node, `${callee.text}[${args[0]?.text}]`),
      );
  }
  for (const { children, start, end } of program.all('subscript')) {
    const [subject] = children;
    if (!subject || (subject.variable && !program.functionNamed(subject))) continue;
    const open = program.source.indexOf('[', subject.end);
    if (open > start && /^(identifier|attribute)$/.test(subject.type))
      yield change(
        'Square brackets become round',
        replace({ start: open, end: open + 1 }, '('),
        replace({ start: end - 1, end }, ')'),
      );
  }
  const functions = program
    .all('identifier')
    .filter((node) => program.functionNamed(node) ?? (node.text === 'input' && !node.variable));
  for (const node of [...functions, ...program.all('attribute')]) {
    if (node.field !== 'function' && node.field !== 'name' && !isTarget(node))
      yield change(
        'A function or method is called, with brackets',
        replace(node, `${node.text}()`),
      );
  }
}

export function* nameChanges(program: Program): Generator<Change> {
  for (const { name, callee, receiver } of program.calls) {
    const named = receiver ? callee.children.at(-1) : callee;
    for (const other of MIXED_UP.find((group) => group.includes(name)) ?? [])
      if (named) yield change(`\`${name}\` becomes \`${other}\``, replace(named, other));
  }
  for (const node of program.all('identifier')) {
    if (
      !node.variable ||
      node.field === 'function' ||
      node.field === 'name' ||
      node.enclosing('parameters')
    )
      continue;
    for (const name of namesAt(program, node))
      yield change('One variable is used in place of another', replace(node, name));
  }
  for (const node of program.all('integer')) {
    for (const name of namesAt(program, node))
      yield change('A fixed number becomes a variable', replace(node, name));
  }
  for (const node of program.all('string')) {
    const content = contentOf(node) ?? '';
    if (/^[\w[\]().:+*-]+$/.test(content))
      yield change('Quotes are taken off', replace(node, content));
  }
}

export function* conversionChanges(program: Program): Generator<Change> {
  const sides = [...program.arithmetic, ...program.comparisons].flatMap(({ left, right }) => [
    left,
    right,
  ]);
  const results = program.functions.flatMap(({ results }) => results);
  const values = new Set([
    ...[...program.assignments, ...program.updates].map(({ right }) => right),
    ...results,
    ...sides,
    ...program.calls.flatMap(({ args }) => args),
    ...program.indexings.flatMap(({ subject, index }) => [subject, index]),
    ...program.forLoops.map(({ over }) => over),
  ]);
  for (const node of values) {
    if (
      /^(string|true|false|none|integer|list|comparison_operator|boolean_operator)$/.test(node.type)
    )
      continue;
    for (const name of CONVERSIONS.filter((one) => one !== asCall(node)?.name))
      yield change(
        `A value is passed through \`${name}()\``,
        replace(node, `${name}(${node.text})`),
      );
  }
  for (const { node, name, receiver, args } of program.calls) {
    const inner = receiver ?? args[0];
    if (!inner || isDiscarded(node)) continue;
    const what = program.functionCalled(asCall(node)) ? 'a function' : `\`${name}\``;
    yield change(`A call to ${what} is dropped`, replace(node, operand(inner)));
  }
  for (const { left, right } of program.comparisons) {
    if (/^(int|float|str|list|bool)$/.test(right.text))
      yield change('A value is passed through `type()`', replace(left, `type(${left.text})`));
  }
  for (const { left, right } of [...program.updates, ...program.arithmetic]) {
    for (const side of [left, right].filter((one) => !isTarget(one)))
      yield change('An item is put in a list', replace(side, `[${side.text}]`));
  }
  for (const node of results) {
    yield change('What is returned is reversed', replace(node, `${operand(node)}[::-1]`));
    for (const { text } of program.definitionAround(node)?.parameters ?? [])
      yield change('What is returned is cut short', replace(node, `${operand(node)}[:${text}]`));
  }
}
