import {
  insertAfter,
  insertBefore,
  linesOf,
  remove,
  replace,
  replaceKeyword,
  replaceOperator,
} from '../../../python/edits';
import { alwaysReturns, loopAround } from '../../../python/flow';
import type { Program } from '../../../python/program';
import {
  asBuiltinCall,
  asCall,
  assignmentIn,
  asUpdate,
  isDiscarded,
  isFiller,
} from '../../../python/shapes';
import type { Node } from '../../../python/tree';
import { change, type Change } from './change';
import { namesAt } from './name-changes';

const MOST_LINES_MOVED = 3;

function statementsIn(program: Program): Node[] {
  return [program.root, ...program.all('block')]
    .flatMap(({ children }) => children)
    .filter((node) => !isFiller(node) && !/definition|import/.test(node.type));
}

function described(statement: Node): string {
  if (assignmentIn(statement)) return 'An assignment';
  if (asBuiltinCall(statement.children[0], 'print') && statement.type === 'expression_statement')
    return 'A `print`';
  const word = statement.type.replace('_statement', '');
  return word === 'expression' ? 'A call' : `${/^[aeiou]/.test(word) ? 'An' : 'A'} \`${word}\``;
}

const blockName = ({ type }: Node) => (/^(for|while)_/.test(type) ? 'a loop' : 'a branch');

export function* movingChanges(program: Program): Generator<Change> {
  for (const statement of statementsIn(program)) {
    const lines = linesOf(statement);
    if (lines.length > MOST_LINES_MOVED) continue;
    const { previous, next } = statement;
    const what = described(statement);
    const owner = statement.parent?.parent?.statement;
    const loop = loopAround(statement);
    for (const outer of new Set([owner, loop])) {
      if (!outer || outer.type.includes('definition')) continue;
      yield change(
        `${what} moves to after ${blockName(outer)}`,
        remove(statement),
        insertAfter(outer, ...lines),
      );
      yield change(
        `${what} moves to before ${blockName(outer)}`,
        insertBefore(outer, ...lines),
        remove(statement),
      );
    }
    const [above, below] = [previous, next].map(
      (one) => one?.child('body') ?? one?.child('consequence'),
    );
    const [last, first] = [above?.children.at(-1), below?.children[0]];
    if (previous && last && !previous.type.includes('definition'))
      yield change(
        `${what} moves into ${blockName(previous)}`,
        insertAfter(last, ...lines),
        remove(statement),
      );
    if (next && first && !next.type.includes('definition'))
      yield change(
        `${what} moves into ${blockName(next)}`,
        remove(statement),
        insertBefore(first, ...lines),
      );
    if (next)
      yield change('Two statements change places', remove(statement), insertAfter(next, ...lines));
    yield change(`${what} is dropped`, remove(statement));
  }
  for (const clause of program.all('else_clause')) {
    if (clause.previous)
      yield change(
        'An `else` is dropped',
        replace({ start: clause.previous.end, end: clause.end }, ''),
      );
  }
}

export function* keywordChanges(program: Program): Generator<Change> {
  for (const { node, alternatives } of program.ifs) {
    if (node.previous?.type === 'if_statement')
      yield change('`if` becomes `elif`', replaceKeyword(node, 'if', 'elif'));
    if (alternatives.length === 0)
      yield change('`if` becomes `while`', replaceKeyword(node, 'if', 'while'));
  }
  for (const node of program.all('elif_clause'))
    yield change('`elif` becomes `if`', replaceKeyword(node, 'elif', 'if'));
  for (const { node } of program.whileLoops)
    yield change('`while` becomes `if`', replaceKeyword(node, 'while', 'if'));
  for (const node of program.all('break_statement'))
    yield change('`break` becomes `continue`', replace(node, 'continue'));
  for (const node of program.all('continue_statement'))
    yield change('`continue` becomes `break`', replace(node, 'break'));
  for (const node of program.all('return_statement')) {
    const [value] = node.children;
    if (value) yield change('`return` becomes `print`', replace(node, `print(${value.bare.text})`));
    for (const name of value ? [] : namesAt(program, node))
      yield change('A value is returned', replace(node, `return ${name}`));
  }
  for (const node of program.all('expression_statement')) {
    if (assignmentIn(node) || isFiller(node)) continue;
    const printed = asBuiltinCall(node.children[0], 'print')?.args[0];
    if (program.definitionAround(node)) {
      yield printed
        ? change('`print` becomes `return`', replace(node, `return ${printed.text}`))
        : change('A value that was thrown away is returned', replace(node, `return ${node.text}`));
    }
    if (printed) continue;
    yield change('A value that was thrown away is printed', replace(node, `print(${node.text})`));
    for (const { name } of program.variablesIn(node))
      yield change(
        'A value that was thrown away is stored',
        replace(node, `${name} = ${node.text}`),
      );
  }
}

/** A statement that was meant to store a value and does not, or the other way round. */
export function* storingChanges(program: Program): Generator<Change> {
  for (const { node, operator } of program.comparisons) {
    if (operator === '==' && isDiscarded(node))
      yield change('`==` becomes `=`', replaceOperator(node, '='));
  }
  for (const node of program.all('assignment').filter((one) => !one.child('right')))
    yield change('`:` becomes `=`', replaceOperator(node, '='));
  for (const { node, right } of program.assignments) {
    if (asCall(right)?.receiver)
      yield change('A method’s result is no longer stored', replace(node, right.text));
  }
  for (const {
    name,
    writes: [first],
  } of program.scopes.variables) {
    if (!first || first.kind === 'parameter' || !assignmentIn(first.name.statement)) continue;
    const { statement } = first.name;
    const outer = outermostAround(statement);
    if (outer === statement && !asUpdate(statement)) continue;
    for (const value of ['0', "''", '[]', '1', 'False', 'True'])
      yield change(
        'A variable is given a starting value',
        insertBefore(outer, `${name} = ${value}`),
      );
  }
}

/** The statement that holds this one, at the top of its function or of the program. */
function outermostAround(statement: Node): Node {
  const owner = statement.parent?.parent?.statement;
  return !owner || owner.type.includes('definition') ? statement : outermostAround(owner);
}

export function* addingChanges(program: Program): Generator<Change> {
  for (const { body, parameters, name } of program.functions) {
    const [first, last] = [body.children[0], body.children.at(-1)];
    if (!first || !last) continue;
    const lengths = parameters.map(({ text }) => `len(${text})`);
    const values = alwaysReturns(body)
      ? []
      : [...namesAt(program, last), 'False', 'True', '0', ...lengths];
    for (const value of values)
      yield change('A `return` is added at the end', insertAfter(last, `return ${value}`));
    for (const { text } of parameters) {
      for (const value of ['0', '[]', "''", 'False', 'True', '1'])
        yield change(
          'A case is added for an empty or zero value',
          insertBefore(first, `if not ${text}: return ${value}`),
        );
    }
    const end = program.root.children.at(-1);
    if (end && parameters.length === 0)
      yield change('A function is called', insertAfter(end, `${name}()`));
  }
  for (const { body } of program.ifs) {
    const last = body.children.at(-1);
    if (last && loopAround(last)) yield change('A `break` is added', insertAfter(last, 'break'));
  }
  for (const { body, condition } of program.whileLoops) {
    const last = body.children.at(-1);
    for (const { name } of program.variablesIn(condition)) {
      for (const step of last ? ['+=', '-='] : [])
        yield change(
          'A `while` loop’s counter is moved on',
          insertAfter(last ?? body, `${name} ${step} 1`),
        );
    }
  }
}
