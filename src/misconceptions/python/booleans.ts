import { indented, operand, replace, replaceWithLines } from '../../python/edits';
import { resolve } from '../../python/flow';
import type { Program } from '../../python/program';
import {
  asOperation,
  isCondition,
  isLiteral,
  isTrueOrFalse,
  statementsOf,
} from '../../python/shapes';
import type { Operation } from '../../python/shapes';
import { sameCode, type Node } from '../../python/tree';
import {
  clear,
  collect,
  everywhere,
  faint,
  suspect,
  type PythonMisconception,
} from './misconception';

function conditionsIn(program: Program): Node[] {
  const clauses = collect(program.all('elif_clause'), (clause) => clause.child('condition'));
  return [...[...program.ifs, ...program.whileLoops].map(({ condition }) => condition), ...clauses];
}

function booleanResults(program: Program): Node[] {
  return program.functions
    .flatMap(({ results }) => results)
    .filter(
      (value) =>
        !isTrueOrFalse(value) && !value.bare.variable && program.kinds.of(value) === 'bool',
    );
}

/** `true` or `false`, if that is all that a block or a statement returns. */
function returnedTruth(node: Node | undefined): string | undefined {
  const [only, ...rest] = node?.type === 'block' ? statementsOf(node) : [node];
  const value =
    only?.type === 'return_statement' && rest.length === 0 ? only.children[0] : undefined;
  return isTrueOrFalse(value) ? value?.bare.type : undefined;
}

/** The comparison that stands just left of an `and` or an `or`, perhaps past other bare values. */
function comparisonBefore({ left, operator }: Operation): Operation | undefined {
  if (left.type === 'comparison_operator') return asOperation(left);
  const inner = left.type === 'boolean_operator' ? asOperation(left) : undefined;
  if (inner?.right.type === 'comparison_operator') return asOperation(inner.right);
  return inner?.operator === operator ? comparisonBefore(inner) : undefined;
}

export const BOOLEANS: PythonMisconception[] = [
  {
    id: 'conditions-need-comparing-with-true',
    sameAs: 4,
    belief: 'A condition only works if it is compared with `True` or `False`.',
    feedback: 'A comparison is already `True` or `False`, so `if` can use it as it is.',
    teacherNote:
      'Print `3 > 2` on its own. Then ask whether `(x == True) == True` would be safer still.',
    harmful: false,
    ordinary: true,
    example: "age = 15\nif «(age > 12) == True¦age > 12»:\n    print('Teenager')",
    prediction: ["ready = 3 > 2\nif ready:\n    print('go')", 'go', 'SyntaxError'],
    detect: (program) =>
      collect(program.comparisons, ({ node, left, operator, right }) => {
        if (!['==', '!='].includes(operator) || !isTrueOrFalse(right)) return null;
        // Elsewhere it may compare a whole column of a table, item by item.
        if (
          !isCondition(node) &&
          (program.kinds.of(left) !== 'bool' || node.statement.type !== 'return_statement')
        )
          return null;
        const isKept = (right.type === 'true') === (operator === '==');
        const report = program.kinds.of(left) === 'bool' ? clear : faint;
        return report(node, () => [[replace(node, isKept ? left.text : `not ${left.text}`)]]);
      }),
    usedRightly: (program) => conditionsIn(program).some((condition) => !isLiteral(condition)),
    inject: (program) =>
      everywhere(
        conditionsIn(program)
          .filter((condition) => !isLiteral(condition) && program.kinds.of(condition) === 'bool')
          .map((condition) => replace(condition, `${operand(condition)} == True`)),
      ),
  },
  {
    id: 'booleans-are-returned-through-if',
    sameAs: 26,
    belief:
      'To return the truth of a condition, you need an `if` that returns `True` and an `else` that returns `False`.',
    feedback: 'The condition is already `True` or `False`, so you can return it directly.',
    teacherNote:
      'Show that a comparison is a value like any other: store one in a variable, and print it.',
    harmful: false,
    ordinary: true,
    example:
      'def is_even(number):\n    «if number % 2 == 0:\n        return True\n    else:\n        return False¦return number % 2 == 0»',
    prediction: ['def is_big(n):\n    return n > 9\n\nprint(is_big(12))', 'True', 'SyntaxError'],
    detect: (program) =>
      collect(program.ifs, ({ node, condition, body, alternatives, otherwise }) => {
        if (alternatives.length > Number(!!otherwise)) return null;
        const [first, second] = [returnedTruth(body), returnedTruth(otherwise ?? node.next)];
        if (!first || !second || first === second) return null;
        const direct = first === 'true' ? condition.bare.text : `not ${operand(condition)}`;
        const whole = { start: node.start, end: (otherwise ?? node.next ?? node).end };
        return (otherwise ? clear : faint)(node, () => [[replace(whole, `return ${direct}`)]]);
      }),
    usedRightly: (program) => booleanResults(program).length > 0,
    inject: (program) =>
      everywhere(
        booleanResults(program).map(({ statement, bare }) =>
          replaceWithLines(
            statement,
            `if ${bare.text}:`,
            ...indented(['return True']),
            'else:',
            ...indented(['return False']),
          ),
        ),
      ),
  },
  {
    id: 'booleans-are-returned-through-a-ternary',
    sameAs: 27,
    belief: 'To use the truth of a condition as a value, you need `True if … else False`.',
    feedback: 'The condition is already `True` or `False`, so the rest adds nothing.',
    teacherNote:
      'Make a table of the condition and the whole expression. The two columns are the same.',
    harmful: false,
    example:
      'def is_even(number):\n    return «True if number % 2 == 0 else False¦number % 2 == 0»',
    prediction: ['passed = 7 > 5\nprint(passed)', 'True', '7 > 5'],
    detect: (program) =>
      collect(program.all('conditional_expression'), (node) => {
        const [yes, condition, no] = node.children;
        if (!condition || !isTrueOrFalse(yes) || !isTrueOrFalse(no) || sameCode(yes, no))
          return null;
        const direct = yes?.type === 'true' ? condition.text : `not ${operand(condition)}`;
        return clear(node, () => [[replace(node, direct)]]);
      }),
    usedRightly: (program) => booleanResults(program).length > 0,
    inject: (program) =>
      everywhere(
        booleanResults(program).map((value) =>
          replace(value, `True if ${value.bare.text} else False`),
        ),
      ),
  },
  {
    id: 'comparison-reaches-across-or',
    sameAs: 18,
    belief: '`x == a or b` compares `x` with both `a` and `b`.',
    feedback:
      'Each side of `or` is a condition of its own, and `b` alone counts as true. Write `x == a or x == b`, or `x in (a, b)`.',
    teacherNote:
      'English lets us leave out the second “x is”. Put brackets round each side of the `or`, and work each out alone.',
    harmful: true,
    example: "day = 'Mon'\nif day == 'Sat' or «¦day == »'Sun':\n    print('Weekend')",
    prediction: ["n = 5\nif n == 1 or 2:\n    print('yes')\nelse:\n    print('no')", 'yes', 'no'],
    detect: (program) =>
      collect(program.logic, (logic) => {
        const { node, left, operator, right } = logic;
        const outer = asOperation(node.wrapped.parent, '==', '!=');
        if (outer && operator === 'or' && isLiteral(left) && isLiteral(right)) {
          const among = `${outer.left.text} ${outer.operator === '==' ? 'in' : 'not in'} (${left.text}, ${right.text})`;
          return clear(node, () => [[replace(outer.node, among)]]);
        }
        const test = comparisonBefore(logic);
        if (!test || (operator === 'and' && test.operator !== '!=')) return null;
        const kind = program.kinds.of(right);
        if (kind === 'bool' || right.bare.type === 'boolean_operator') return null;
        const repairs = () => [
          [replace(right, `${test.left.text} ${test.operator} ${right.text}`)],
        ];
        const isType = !right.variable && /^(int|float|str|list|tuple|dict|set)$/.test(right.text);
        if (isLiteral(right) || isType) return clear(node, repairs);
        const isValue = kind
          ? kind === program.kinds.of(resolve(test.right))
          : right.type === 'subscript';
        const isAlike = isValue && test.operator === '==' && isCondition(node);
        return (isAlike ? faint : suspect)(node, repairs);
      }),
    usedRightly: (program) => repeatedSubjects(program).length > 0,
    inject: (program) =>
      everywhere(repeatedSubjects(program).map(({ node, right }) => replace(node, right.text))),
  },
  {
    id: 'neither-is-written-with-or',
    belief: '`x != a or x != b` means that `x` is neither `a` nor `b`.',
    feedback:
      'Every value differs from at least one of the two, so this is always true. Use `and`, or `x not in (a, b)`.',
    teacherNote: 'Ask for a value that makes the condition false. There is none.',
    harmful: true,
    example: "reply = 'y'\nif reply != 'y' «or¦and» reply != 'n':\n    print('Type y or n')",
    prediction: ['n = 1\nprint(n != 1 or n != 2)', 'True', 'False'],
    detect: (program) =>
      pairsOfDifferences(program, 'or').map(({ node, left, right }) =>
        clear(node, () => [[replace({ start: left.end, end: right.start }, ' and ')]]),
      ),
    inject: (program) =>
      everywhere(
        pairsOfDifferences(program, 'and').map(({ left, right }) =>
          replace({ start: left.end, end: right.start }, ' or '),
        ),
      ),
  },
  {
    id: 'true-needs-no-capital',
    belief: '`true` and `false` can be written without capitals.',
    feedback: 'Python spells them `True` and `False`. Without the capital it looks for a variable.',
    teacherNote:
      'Most other languages use lower case. Point out that the editor colours the word once it is right.',
    harmful: true,
    example: 'found = «false¦False»\nprint(found)',
    prediction: ['done = true\nprint(done)', 'NameError', 'true'],
    detect: (program) =>
      collect(program.scopes.unresolved, (name) => {
        const meant = ['True', 'False'].find((word) => word.toLowerCase() === name.text);
        return meant !== undefined && clear(name, () => [[replace(name, meant)]]);
      }),
    inject: (program) =>
      everywhere(
        [...program.all('true'), ...program.all('false')].map((node) => replace(node, node.type)),
      ),
  },
];

/** The second comparison in `x == a or x == b`. */
function repeatedSubjects(program: Program): Operation[] {
  return collect(program.logic, (logic) => {
    const [first, second] = [comparisonBefore(logic), asOperation(logic.right, '==')];
    const isRepeat =
      logic.operator === 'or' && first?.operator === '==' && sameCode(first.left, second?.left);
    return isRepeat && second;
  });
}

/** `x != a` and `x != b`, for two different fixed values. */
function pairsOfDifferences(program: Program, joinedBy: string): Operation[] {
  return program.logic.filter(({ left, operator, right }) => {
    const [first, second] = [asOperation(left.bare, '!='), asOperation(right.bare, '!=')];
    if (operator !== joinedBy || !first || !second || !sameCode(first.left, second.left))
      return false;
    return (
      isLiteral(first.right) && isLiteral(second.right) && !sameCode(first.right, second.right)
    );
  });
}
