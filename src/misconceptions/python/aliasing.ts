import { insertBefore, replace } from '../../python/edits';
import {
  changeAt,
  functionAround,
  isEverChanged,
  loopAround,
  readsAfter,
  soleWrite,
} from '../../python/flow';
import { classCalled } from '../../python/functions';
import type { Program } from '../../python/program';
import {
  asBuiltinCall,
  asCall,
  asOperation,
  isDiscarded,
  type Operation,
} from '../../python/shapes';
import { sameCode, type Node } from '../../python/tree';
import { clear, collect, everywhere, faint, harmless, suspect } from './misconception';
import type { Occurrence, PythonMisconception } from './misconception';

/** How many other links, either side of one, may be part of the same insertion. */
const NEARBY = 6;
const UNCHANGEABLE = ['int', 'float', 'bool', 'str', 'range'];

/** `second = first`, where both are variables and the value could be changed. */
function aliases(program: Program): Operation[] {
  return program.assignments.filter(({ left, right }) => {
    const write = right.variable?.writes[0];
    if (!left.variable || !write || left.variable === right.variable) return false;
    const isData = write.kind === 'parameter' || write.kind === 'assign';
    return isData && !UNCHANGEABLE.includes(program.kinds.likely(right) ?? '');
  });
}

function sharedChange({ node, left, right }: Operation, copy: string): Occurrence | undefined {
  const repairs = () => [[replace(right, copy)]];
  const ofSecond = readsAfter(left.variable, node).filter((read) => soleWrite(read)?.name === left);
  const ofFirst = readsAfter(right.variable, node).filter(
    (read) => soleWrite(read) === soleWrite(right),
  );
  // A name that is moved along, as in a linked list, is an alias on purpose.
  if (left.variable?.writes.length !== 1) return suspect(node, repairs);

  const isSeenAfter = (changed: Node[], other: Node[]) => {
    const change = changed.find(changeAt);
    const loop = change && loopAround(change);
    const isAfter = (read: Node) =>
      read.start > (change?.start ?? Infinity) || loop?.contains(read);
    return other.some(isAfter);
  };
  if (isSeenAfter(ofSecond, ofFirst) || isSeenAfter(ofFirst, ofSecond)) return clear(node, repairs);
  if (ofSecond.some(changeAt)) return harmless(clear(node, repairs));
  // The only reason for the second name is to keep something safe.
  const isGiven = right.variable?.writes[0]?.kind === 'parameter' && ofFirst.length === 0;
  return (isGiven || ofFirst.some(changeAt) ? faint : suspect)(node, repairs);
}

/** One list made before a loop, and added to another on every turn. */
function sharedRows(program: Program): Occurrence[] {
  return collect(program.methodCalls('append'), ({ node, args: [row] }) => {
    const made = soleWrite(row);
    const loop = loopAround(node);
    if (!row || !loop || made?.kind !== 'assign' || loop.contains(made.name)) return null;
    if (program.kinds.of(row) !== 'list') return null;
    return clear(node, () => [[replace(row, `list(${row.text})`)]]);
  });
}

/** What a call or a slice is a copy of. */
function copied(node: Node): Node | undefined {
  const call = asCall(node);
  if (call?.name === 'copy' || call?.name === 'deepcopy') return call.args[0] ?? call.receiver;
  const isWholeSlice = node.type === 'subscript' && node.children[1]?.text === ':';
  return isWholeSlice ? node.children[0] : asBuiltinCall(node, 'list', 'dict', 'set')?.args[0];
}

function withoutCopying(program: Program, wantsList: boolean) {
  return everywhere(
    collect(program.assignments, ({ right }) => {
      const original = copied(right);
      const isList = program.kinds.likely(original) === 'list';
      return original?.variable && isList === wantsList && replace(right, original.text);
    }),
  );
}

const makesCopies = (program: Program) =>
  program.assignments.some(({ right }) => copied(right)?.variable);

export const ALIASING: PythonMisconception[] = [
  {
    id: 'assignment-copies-a-list',
    sameAs: 13,
    belief: 'Assigning a list to another variable makes a separate copy of it.',
    feedback:
      '`b = a` gives the same list a second name, so a change through one shows in both. For a copy, use `a.copy()`.',
    teacherNote:
      'Draw variables as labels tied to objects, not as boxes. Two labels can hang on one list.',
    harmful: true,
    ordinary: true,
    example: "team = ['Ada', 'Bo']\nbackup = team«¦.copy()»\nteam.append('Cy')\nprint(backup)",
    prediction: ['first = [1]\nsecond = first\nsecond.append(2)\nprint(first)', '[1, 2]', '[1]'],
    detect: (program) => [
      ...collect(aliases(program), (alias) => {
        const isList = [alias.left, alias.right].some(
          (name) => program.kinds.likely(name) === 'list',
        );
        return isList && sharedChange(alias, `${alias.right.text}.copy()`);
      }),
      ...sharedRows(program),
    ],
    usedRightly: makesCopies,
    inject: (program) => withoutCopying(program, true),
  },
  {
    id: 'assignment-copies-an-object',
    sameAs: 55,
    belief: 'Assigning one variable to another makes a separate copy of any object.',
    feedback:
      'Assignment never copies. Both names lead to one object, so copy it yourself before changing it.',
    teacherNote:
      'Numbers and strings cannot change, so they seem to be copied. Use `is` to show that there is only one object.',
    harmful: true,
    ordinary: true,
    example: "prices = {'tea': 2}\nsale = prices«¦.copy()»\nsale['tea'] = 1\nprint(prices)",
    prediction: ["old = {'n': 1}\nnew = old\nnew['n'] = 2\nprint(old['n'])", '2', '1'],
    limits:
      'On lists alone it cannot be told from the narrower belief about lists, which is then put first.',
    detect: (program) =>
      collect(aliases(program), (alias) => {
        const { text } = alias.right;
        const isObject = classCalled(soleWrite(alias.right)?.value);
        return sharedChange(
          alias,
          isObject ? `__import__('copy').copy(${text})` : `${text}.copy()`,
        );
      }),
    usedRightly: makesCopies,
    inject: (program) => [...withoutCopying(program, false), ...withoutCopying(program, true)],
  },
  {
    id: 'default-list-is-made-afresh',
    belief: 'A default value such as `[]` is made afresh on every call.',
    feedback:
      'The default is made once, when the function is defined, and every call shares it. Use `None`, and make the list inside.',
    teacherNote:
      'Call the function twice with no argument, and ask where the first item came from.',
    harmful: true,
    example:
      'def order(item, basket=«[]¦None»):\n«¦    if basket is None:\n        basket = []\n»    basket.append(item)\n    return basket',
    tests: "assert order('tea') == ['tea']\nassert order('jam') == ['jam']",
    prediction: [
      'def add(item, bag=[]):\n    bag.append(item)\n    return bag\n\nadd(1)\nprint(add(2))',
      '[1, 2]',
      '[2]',
    ],
    detect: (program) =>
      collect(
        [...program.all('default_parameter'), ...program.all('typed_default_parameter')],
        (node) => {
          const [name, value] = [node.child('name'), node.child('value')];
          const first = program.definitionAround(node)?.body.children[0];
          // A default dictionary is usually a cache, and is shared on purpose.
          if (!name || !first || value?.type !== 'list' || !isEverChanged(name.variable))
            return null;
          const fresh = `${name.text} = ${value.text} if ${name.text} is None else ${name.text}`;
          return clear(node, () => [[replace(value, 'None'), insertBefore(first, fresh)]]);
        },
      ),
  },
  {
    id: 'linking-keeps-the-rest-of-the-list',
    sameAs: 67,
    belief: 'Pointing a node’s `next` at a new node keeps the rest of the linked list attached.',
    feedback:
      'The old `next` is overwritten, and the rest is lost. First set the new node’s `next` to it.',
    teacherNote:
      'Have students hold string between them as links. Whoever lets go first drops the rest of the line.',
    harmful: true,
    example:
      'class Link:\n    def __init__(self, value, next=None):\n        self.value = value\n        self.next = next\n\ndef insert_after(link, value):\n    added = Link(value)\n«¦    added.next = link.next\n»    link.next = added',
    tests: 'head = Link(1, Link(3))\ninsert_after(head, 2)\nassert head.next.next.value == 3',
    prediction: [
      'class Link:\n    next = None\n\na, b, c = Link(), Link(), Link()\na.next = c\na.next = b\nprint(b.next is c)',
      'False',
      'True',
    ],
    detect(program) {
      const all = program.assignments.filter(({ left }) => isLink(left));
      return collect(all, ({ node, left, right }, position) => {
        const links = all.slice(Math.max(0, position - NEARBY), position + NEARBY);
        const made = asCall(soleWrite(right)?.value ?? right);
        if (!made || !classCalled(made.node) || made.args.length + made.keywords.length > 1)
          return null;
        const onward = links.find((link) => sameCode(link.left.children[0], right));
        if (onward && onward.node.start < node.start) return null;
        const [last, name] = [left.text, right.variable ? right.text : program.freshName('added')];
        const steps = [
          ...(right.variable ? [] : [`${name} = ${right.text}`]),
          `${name}.next = ${last}`,
        ];
        const repairs = () => [[insertBefore(node.statement, ...steps), replace(right, name)]];
        if (onward) return sameCode(onward.right, left) && clear(node, repairs);
        const earlier = links.some(
          (link) =>
            link.node.start < node.start &&
            sameCode(link.left, left) &&
            link.node.statement.parent === node.statement.parent,
        );
        return (earlier || isInMiddle(program, left) ? clear : suspect)(node, repairs);
      });
    },
    inject: (program) =>
      collect(program.assignments, ({ node, left, right }) => {
        return isLink(left) && isLink(right) && isDiscarded(node) && [replace(node, 'pass')];
      }),
  },
];

function isLink(node: Node): boolean {
  return node.type === 'attribute' && node.children[1]?.text === 'next';
}

/** Whether the node was found by its value, so that it is not known to be the last. */
function isInMiddle(program: Program, link: Node): boolean {
  const region = functionAround(link) ?? loopAround(link) ?? link.statement;
  const tests = collect(program.within(region, 'comparison_operator'), (node) => asOperation(node));
  const isOfNode = (side: Node) =>
    side.type === 'attribute' && sameCode(side.children[0], link.children[0]);
  const conditions = program
    .within(region, 'attribute')
    .filter((node) => isLink(node) && node.field === 'condition');
  const looksForEnd = conditions.length > 0 || tests.some(({ left }) => isLink(left));
  return !looksForEnd && tests.some(({ left }) => isOfNode(left));
}
