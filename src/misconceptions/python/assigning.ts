import {
  insertBefore,
  remove,
  replace,
  replaceOperator,
  replaceWithLines,
} from '../../python/edits';
import {
  functionAround,
  isEverChanged,
  isRead,
  isReadAfter,
  loopAround,
  soleWrite,
} from '../../python/flow';
import type { Program } from '../../python/program';
import {
  asOperation,
  assignmentIn,
  asUpdate,
  baseName,
  isDiscarded,
  isLiteral,
  type Operation,
} from '../../python/shapes';
import { firstFrom, sameCode } from '../../python/tree';
import { isOnlyLookedAt, isTried } from './lost-results';
import { clear, collect, everywhere, hint, harmless, suspect } from './misconception';
import type { Occurrence, PythonMisconception } from './misconception';

/** A formula that is read after something that it was worked out from has changed. */
function outOfDate(program: Program, { node, left, right }: Operation): Occurrence | undefined {
  const formula = left.variable;
  const last = formula?.reads.at(-1);
  if (!formula || !last || formula.writes.length > 1 || isEverChanged(formula)) return undefined;
  const repairs = () => [formula.reads.map((read) => replace(read, `(${right.text})`))];
  let found: Occurrence | undefined;

  for (const source of program.variablesIn(right)) {
    const until = Math.max(
      last.start,
      loopAround(last)?.contains(node) ? 0 : (loopAround(last)?.end ?? 0),
    );
    const position = firstFrom(source.writes, node.end + 1);
    const change =
      (source.writes[position]?.start ?? Infinity) <= until ? source.writes[position] : undefined;
    if (source.scope !== formula.scope || functionAround(last) !== functionAround(node)) continue;
    if (!change) {
      if (isEverChanged(source) && isReadAfter(source, node)) found ??= suspect(node, repairs);
      continue;
    }
    const before = source.writes[position - 1];
    const loop = change.kind === 'loop' ? change.name.statement : undefined;
    // The first value was only there so that the formula could be written.
    const isPlaceholder = before?.kind === 'assign' && loop?.child('body')?.contains(last);
    const isPointless = change.kind !== 'loop' && !right.variable && !isRead(change);
    if (isPlaceholder || isPointless) return clear(node, repairs);
    const isFixed = isLiteral(before?.value) && right.bare.type === 'binary_operator';
    found = isFixed ? hint(node, repairs) : (found ?? suspect(node, repairs));
  }
  return found;
}

export const ASSIGNING: PythonMisconception[] = [
  {
    id: 'variables-follow-their-formula',
    sameAs: 54,
    belief: 'After `c = a + b`, `c` updates whenever `a` or `b` changes.',
    feedback:
      'An assignment works out the value once and stores it. Work it out again after the change.',
    teacherNote:
      'That is how a spreadsheet works, and how equations read. Trace the values in a table, line by line.',
    harmful: true,
    example:
      'def bill(price):\n«    total = price * 2\n¦»    price = price + 1\n«¦    total = price * 2\n»    return total',
    tests: 'assert bill(4) == 10',
    prediction: ['price = 2\ntotal = price * 10\nprice = 3\nprint(total)', '20', '30'],
    detect: (program) =>
      collect(program.assignments, (assignment) => outOfDate(program, assignment)),
    inject: (program) =>
      collect(program.assignments, ({ node: { statement }, right }) => {
        const sources = program.variablesIn(right);
        const { previous } = statement;
        const changed = assignmentIn(previous)?.left.variable;
        if (previous && changed && changed.writes.length > 1 && sources.includes(changed)) {
          return [insertBefore(previous, statement.text), remove(statement)];
        }
        const loop = statement.parent?.parent;
        const counter = loop?.type === 'for_statement' ? loop.children[0]?.variable : undefined;
        if (!loop || !counter || !sources.includes(counter)) return null;
        return [insertBefore(loop, `${counter.name} = 0`, statement.text), remove(statement)];
      }),
  },
  {
    id: 'expression-updates-its-variable',
    belief: 'Writing `x + 1` on its own changes `x`.',
    feedback:
      'That works out a value and drops it. To change the variable, assign to it: `x = x + 1`.',
    teacherNote: 'Read the line aloud as a noun, “one more than x”, not as an order.',
    harmful: true,
    example: 'score = 4\nscore «+¦+=» 1\nprint(score)',
    prediction: ['score = 4\nscore + 1\nprint(score)', '4', '5'],
    detect: (program) =>
      collect(program.arithmetic, ({ node, left, operator }) => {
        if (!isDiscarded(node) || !baseName(left)?.variable || isOnlyLookedAt(node, left))
          return null;
        return (
          /^[-+*/%]/.test(operator) &&
          !isTried(node) &&
          clear(node, () => [[replaceOperator(node, `${operator}=`)]])
        );
      }),
    inject: (program) =>
      everywhere(
        collect(program.all('expression_statement'), (statement) => {
          const update = asUpdate(statement);
          return (
            update &&
            replace(update.node, `${update.left.text} ${update.operator} ${update.right.text}`)
          );
        }),
      ),
  },
  {
    id: 'double-equals-assigns',
    belief: '`==` gives a variable a value.',
    feedback: '`==` only asks whether two values are equal. One `=` assigns.',
    teacherNote:
      'It often appears just after `=` in an `if` was corrected. Read `=` as “becomes” and `==` as “is equal to?”.',
    harmful: true,
    example: 'found = False\nfound «==¦=» True\nprint(found)',
    prediction: ['lives = 3\nlives == 0\nprint(lives)', '3', '0'],
    detect: (program) =>
      collect(program.comparisons, ({ node, left, operator }) => {
        if (
          operator !== '==' ||
          !isDiscarded(node) ||
          !baseName(left) ||
          isOnlyLookedAt(node, left)
        )
          return null;
        return clear(node, () => [[replaceOperator(node, '=')]]);
      }),
    inject: (program) =>
      everywhere(
        collect(program.assignments, ({ node, left }) => {
          return (
            baseName(left) && left.variable?.writes[0]?.name !== left && replaceOperator(node, '==')
          );
        }),
      ),
  },
  {
    id: 'equals-plus-adds',
    belief: '`x =+ 1` adds to `x`.',
    feedback: '`x =+ 1` sets `x` to plus one. To add, the sign comes first: `x += 1`.',
    teacherNote: 'There is no error message, so show the spacing that Python sees: `x = +1`.',
    harmful: true,
    example: 'score = 4\nscore «=+¦+=» 1\nprint(score)',
    prediction: ['score = 4\nscore =+ 1\nprint(score)', '1', '5'],
    detect: (program) =>
      collect(program.assignments, ({ node, left, right }) => {
        const sign = /^=([+-]) /.exec(program.source.slice(right.start - 1, right.start + 2))?.[1];
        if (!sign || left.variable?.writes[0]?.name === left) return null;
        const repairs = () => [
          [replace({ start: right.start - 1, end: right.start + 1 }, `${sign}=`)],
        ];
        return (sign === '+' ? clear : suspect)(node, repairs);
      }),
    inject: (program) =>
      everywhere(
        collect(
          program.updates,
          ({ node, operator }) => operator === '+=' && replaceOperator(node, '=+'),
        ),
      ),
  },
  {
    id: 'two-assignments-swap',
    belief: '`a = b` followed by `b = a` swaps the two values.',
    feedback:
      'The first line overwrites `a`, so both end up the same. Swap in one step: `a, b = b, a`.',
    teacherNote: 'Ask students to swap the drinks in two full glasses.',
    harmful: true,
    example:
      'left, right = 1, 2\n«left = right\nright = left¦left, right = right, left»\nprint(left, right)',
    prediction: ['a, b = 1, 2\na = b\nb = a\nprint(a, b)', '2 2', '2 1'],
    detect: (program) =>
      collect(program.assignments, ({ node: { statement }, left, right }) => {
        const next = asOperation(assignmentIn(statement.next)?.node, '=');
        if (!next || !sameCode(left, next.right) || !sameCode(right, next.left)) return null;
        const swap = `${left.text}, ${right.text} = ${right.text}, ${left.text}`;
        const occurrence = clear(next.node, () => [
          [replace({ start: statement.start, end: next.node.end }, swap)],
        ]);
        return soleWrite(right)?.value?.variable === left.variable && left.variable
          ? harmless(occurrence)
          : occurrence;
      }),
    inject: (program) =>
      collect(program.assignments, ({ node, left, right }) => {
        const [a, b] = left.children;
        const isSwap =
          left.type === 'pattern_list' &&
          sameCode(a, right.children[1]) &&
          sameCode(b, right.children[0]);
        return (
          isSwap && [
            replaceWithLines(node.statement, `${a?.text} = ${b?.text}`, `${b?.text} = ${a?.text}`),
          ]
        );
      }),
  },
];
